//! What `sim` says of one simulation.

use std::ops::RangeInclusive;

use indexmap::IndexMap;
use serde_json::{Value, json};

use super::{members, shares};
use crate::combat::{Ending, Policy, Position, Side};
use crate::games::battle::Pilot;
use crate::page::{Line, Page, Tone};
use crate::session::{Report, merged};
use crate::sim::{SampleSize, Simulation, StopReason, Totals, percent};
use crate::sorting::Arrange;
use crate::text::{count, thousands};

const HISTOGRAM_ROWS: usize = 7;
const ROWS_OF_LIFE: usize = 5;
const FOES_SHOWN: usize = 8;

/// A winning seed is given only if it `can_be_replayed`, which a battle from its middle cannot.
pub fn report(
    simulation: &Simulation,
    pilot: &Pilot,
    (totals, stop): (&Totals, StopReason),
    can_be_replayed: bool,
    width: usize,
) -> Report {
    let winning_seed =
        totals.first_win.filter(|_| can_be_replayed).map(|number| simulation.battle_seed(number));
    let lengths = totals.lengths.rows(HISTOGRAM_ROWS);
    let lives = totals.lives.each_ref().map(|lives| {
        let living = lives.rows(ROWS_OF_LIFE);
        let dead = totals.battles() - living.iter().map(|(_, battles)| battles).sum::<u64>();
        Some((0..=0, dead)).filter(|_| dead > 0).into_iter().chain(living).collect::<Vec<_>>()
    });
    let names = pilot.rules().into_iter().chain(["wait".to_owned()]);
    let mut rules: Vec<(String, u64)> = names.zip(totals.plays.iter().copied()).collect();
    rules.pop_if(|(_, waits)| *waits == 0);
    let species = simulation.opening.cast().species.iter().map(|species| species.name.clone());
    let mut foes: Vec<(String, u64)> =
        species.zip(totals.defeats.iter().copied()).filter(|(_, defeats)| *defeats > 0).collect();

    let mut json = totals_json(totals);
    json["winning_seed"] = winning_seed.into();
    json["seed"] = simulation.seed.into();
    json["unfinished_by"] =
        json!({ "no_rule": totals.stuck, "stalemate": totals.stalemates, "max_turns": totals.cut_off });
    json["stopped"] = json!(stop);
    json["lengths"] = histogram_json(&lengths);
    json["lives"] = json!({ "hero": histogram_json(&lives[0]), "enemy": histogram_json(&lives[1]) });
    json["endings"] =
        Ending::ALL.into_iter().map(|it| (it.to_string(), totals.endings[it as usize])).collect();
    json["ended_by"] = foes.iter().map(|(name, losses)| json!({ "name": name, "losses": losses })).collect();
    json["rules"] = rules.iter().map(|(rule, plays)| json!({ "rule": rule, "plays": plays })).collect();

    let commands = commands(simulation.opening, totals);
    let share = |plays: u64| plays as f64 / totals.moves.max(1) as f64;
    json["commands"] = commands.iter().map(|(name, &(key, plays))| json!({ "key": key, "name": name, "plays": plays, "share": share(plays) })).collect();

    let mut page = summary(totals, stop, simulation);
    if let Some(seed) = winning_seed {
        page.say(
            Line::from("To watch a win, fight this battle with ")
                .and(Tone::Key, format_args!("--seed\u{a0}{seed}"))
                .plain(" and `auto` the same strategy."),
        );
    }
    let is_a_duel = simulation.opening.is_a_duel();
    if !is_a_duel {
        let members = members::report(simulation.opening, totals, width);
        page.append(members.page);
        json = merged(json, members.json);
    }
    if foes.len() > FOES_SHOWN {
        foes.arrange_by_key(|(_, defeats)| std::cmp::Reverse(*defeats));
        foes.truncate(FOES_SHOWN);
    }
    let mean = totals.turns as f64 / totals.battles().max(1) as f64;
    if simulation.opening.cast().has_exits {
        let each =
            Ending::ALL.map(|it| (it, totals.endings[it as usize] as f64 / totals.battles().max(1) as f64));
        page.append(shares::endings("How they ended", each.into_iter(), width));
    }
    let mut section = |title: &str, rows: Vec<(String, u64)>, whole: u64| {
        let rows = rows.into_iter().map(|(label, part)| (label, part as f64 / whole.max(1) as f64));
        page.append(shares::table(title, rows, width));
    };
    let [turns, own, theirs] =
        if is_a_duel { ["Turns", "hero's", "foe's"] } else { ["Rounds", "heroes'", "foes'"] };
    section(&format!("{turns} in a battle (mean {mean:.1})"), labelled(&lengths), totals.battles());
    section(&format!("The {own} life at the end"), labelled(&lives[0]), totals.battles());
    section(&format!("The {theirs} life at the end"), labelled(&lives[1]), totals.battles());
    section("Who ended the lost battles", foes, totals.losses());
    let label = |key: char, name: &str| {
        if name.contains(char::is_alphanumeric) && is_a_duel {
            format!("{key} {name}")
        } else {
            name.to_owned()
        }
    };
    let commands: Vec<(String, u64)> =
        commands.into_iter().map(|(name, (key, plays))| (label(key, name), plays)).collect();
    if matches!(pilot, Pilot::Rules(_)) && rules.len() > 1 && !say_the_same(&rules, &commands) {
        section("How often each rule played", rules, totals.moves);
    }
    section("How often each command was played", commands, totals.moves);
    Report { page, json }
}

fn histogram_json(rows: &[(RangeInclusive<u64>, u64)]) -> Value {
    rows.iter()
        .map(|(range, battles)| json!({ "from": range.start(), "to": range.end(), "battles": battles }))
        .collect()
}

fn labelled(rows: &[(RangeInclusive<u64>, u64)]) -> Vec<(String, u64)> {
    let row = |(range, battles): &(RangeInclusive<u64>, u64)| match (range.start(), range.end()) {
        (from, to) if from == to => (thousands(from), *battles),
        (from, to) => (format!("{} to {}", thousands(from), thousands(to)), *battles),
    };
    rows.iter().map(row).collect()
}

/// Each command's first key and its plays, by name and in the order written. `wait` is there only if it was needed.
fn commands<'a>(position: &'a Position, totals: &Totals) -> IndexMap<&'a str, (char, u64)> {
    let mut commands = IndexMap::new();
    for hero in position.members(Side::Hero) {
        for (place, command) in position.cast().species[hero].commands.iter().enumerate() {
            let plays = totals.uses.get(hero).map_or(0, |uses| uses[place]);
            if plays > 0 || !command.written.is_hidden() {
                commands.entry(&*command.name).or_insert((command.key, 0)).1 += plays;
            }
        }
    }
    commands
}

/// Whether two tables would have the same figures, in whatever order.
fn say_the_same(one: &[(String, u64)], other: &[(String, u64)]) -> bool {
    let figures = |rows: &[(String, u64)]| {
        let mut figures: Vec<u64> = rows.iter().map(|&(_, plays)| plays).collect();
        figures.sort_unstable();
        figures
    };
    let (one, other) = (figures(one), figures(other));
    other.ends_with(&one) && one.iter().sum::<u64>() == other.iter().sum::<u64>()
}

pub fn totals_json(totals: &Totals) -> Value {
    json!({
        "battles": totals.battles(),
        "wins": totals.wins(),
        "losses": totals.losses(),
        "unfinished": totals.unfinished(),
        "turns": totals.turns,
        "win_rate": totals.win_rate().value(),
        "interval": totals.win_rate().interval(),
        "life_left": totals.life_left(),
        "draws": totals.draws(),
    })
}

fn summary(totals: &Totals, stop: StopReason, simulation: &Simulation) -> Page {
    let rate = totals.win_rate();
    let [low, high] = rate.interval().map(percent);
    let trust = match totals.wins() {
        0 => "  (no wins; this is the top of the 95% interval)".to_owned(),
        _ => format!("  (95% interval: {low} to {high})"),
    };
    let mut page = Page::from(Line::from("Win rate ").and(Tone::Strong, rate).plain(trust));
    let [wins, losses, unfinished] = [totals.wins(), totals.losses(), totals.unfinished()].map(thousands);
    let draws =
        if totals.draws() > 0 { format!("{} drawn, ", thousands(totals.draws())) } else { String::new() };
    page.say(format!(
        "{}: {wins} won, {draws}{losses} lost, {unfinished} unfinished.",
        count(totals.battles(), "battle")
    ));
    if let Some(life) = totals.life_left() {
        let whom = if simulation.opening.places(Side::Hero).len() > 1 { "heroes" } else { "hero" };
        page.say(format!("A win leaves the {whom} {life:.1} life, on average."));
    }
    let budget = match simulation.budget {
        SampleSize::Until { turns, .. } => turns / simulation.opening.foes_to_a_hero(),
        SampleSize::Battles(_) => 0,
    };
    let notices = [
        (totals.stuck > 0, format!("In {} no rule applied.", count(totals.stuck, "battle"))),
        (
            totals.stalemates > 0,
            format!(
                "{} came to a stalemate, in which no life could change any more.",
                count(totals.stalemates, "battle")
            ),
        ),
        (
            totals.cut_off > 0,
            format!(
                "{} reached the limit of {} (`--max-turns`).",
                count(totals.cut_off, "battle"),
                count(simulation.max_turns, if simulation.opening.is_a_duel() { "turn" } else { "move" })
            ),
        ),
        (
            stop == StopReason::OutOfTurns,
            format!("Stopped at the budget of {} turns; `--battles` plays more.", thousands(budget)),
        ),
        (stop == StopReason::Interrupted, "Interrupted: these are the battles played so far.".to_owned()),
    ];
    for (_, notice) in notices.into_iter().filter(|(applies, _)| *applies) {
        page.say(Tone::Notice.of(notice));
    }
    page
}

/// For a report of many simulations, which has no room to say why.
pub fn note_unfinished(page: &mut Page, battles: u64) {
    if battles > 0 {
        page.say(Tone::Notice.of(format_args!("Unfinished, and so not won: {}.", count(battles, "battle"))));
    }
}
