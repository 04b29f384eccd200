//! What `odds` says of one battle.

use serde_json::{Value, json};

use super::shares;
use crate::combat::{Body, Creature, Order, Position, Side};
use crate::formula::Strategy;
use crate::odds::{Basis, Chance, CommandOdds, Culprit, Forecast, Method, Toll};
use crate::page::{Align, Line, Page, Tone};
use crate::session::merged;
use crate::sim::{Rate, at_least, at_most, percent};
use crate::text::{count, excerpt, list, thousands};

/// Stands before a figure that is not exact.
const ROUGHLY: &str = "~";
/// On a narrower screen, the table gives only the key of each command.
const ROOM_FOR_NAMES: usize = 50;

pub fn verdict(forecast: &Forecast, strategy: Option<&Strategy>) -> Page {
    let play = match (strategy, &forecast.tried) {
        (Some(strategy), _) => format!("`{}`", excerpt(&strategy.to_string())),
        (None, Some(_)) => "the best strategy tried".to_owned(),
        (None, None) => "best play".to_owned(),
    };
    let headline = Line::from(format!("Chance to win with {play}: ")).and(Tone::Strong, forecast.win);
    let is_exact = forecast.win.basis == Basis::Exact;
    let mut page = Page::from(match forecast.win.is_unknown() {
        true => headline,
        false if is_exact => headline.and(Tone::Dim, " (exact)"),
        false => headline.and(Tone::Notice, " (estimate)"),
    });
    if let Basis::Simulation { wins, cut_off } = forecast.win.basis {
        let [low, high] = forecast.win.interval.map(percent);
        page.say(format!("{} give a 95% interval of {low} to {high}.", count(wins.trials, "battle")));
        if cut_off > 0 {
            let battles = count(cut_off, "battle");
            page.say(Tone::Notice.of(format_args!(
                "The limit on turns (`--max-turns`) cut off {battles}, which could go either way."
            )));
        }
    }
    if let Some(tried) = &forecast.tried {
        page.say(format!("The strategy: {tried}."));
    }
    if let Some(proof) = proof(forecast).filter(|_| !is_exact) {
        let play = if strategy.is_some() { "it" } else { "best play" };
        page.say(format!("It is proved that {play} wins {proof} of the time."));
    }
    if let Some(culprit) = &forecast.culprit {
        page.say(format!("Too large to solve: {}.", blame(culprit)));
        let advice = match culprit {
            Culprit::Traits(_) => "A larger `--budget`, such as 400%, buys tighter bounds.",
            Culprit::Crowd => "A larger `--budget`, such as 400%, may be enough.",
            Culprit::Formula(_) | Culprit::Die(_) | Culprit::Life => "A larger `--budget` buys more battles.",
        };
        page.say(Tone::Dim.of(advice));
    }
    if forecast.is_interrupted {
        page.say(Tone::Notice.of("Interrupted: this is what was worked out so far."));
    }
    page
}

/// Nothing for a battle that only a death can end.
pub fn endings(forecast: &Forecast, position: &Position, width: usize) -> Page {
    let Some(endings) = forecast.endings.filter(|_| position.cast().has_exits) else {
        return Page::default();
    };
    let title = if endings.method == Method::Exact { "How it ends" } else { "How it ends (estimate)" };
    shares::endings(title, endings.each(), width)
}

/// Nothing if the bounds are too wide to say anything.
fn proof(forecast: &Forecast) -> Option<String> {
    let (low, high) = (forecast.proved.low, forecast.proved.high);
    let ends = [(low > 0.000_1).then(|| at_least(low)), (high < 0.999_9).then(|| at_most(high))];
    ends.into_iter().flatten().reduce(|low, high| format!("{low} and {high}"))
}

fn blame(culprit: &Culprit) -> String {
    match culprit {
        Culprit::Formula(text) => format!("`{}` has too many values", excerpt(text)),
        Culprit::Die(sides) => {
            format!("`strength` + `weapon`, or `charisma`, makes a die of {} sides", thousands(*sides))
        }
        Culprit::Crowd => "its members can stand in too many ways".to_owned(),
        Culprit::Life => "`life` is too high".to_owned(),
        Culprit::Traits(traits) if traits.is_empty() => "one turn has too many outcomes".to_owned(),
        Culprit::Traits(traits) => {
            let ranges = traits.iter().map(|(side, name, values)| {
                let whose = if *side == Side::Enemy { "enemy." } else { "" };
                let values = values
                    .as_ref()
                    .map(|it| format!(" from {} to {}", thousands(*it.start()), thousands(*it.end())));
                format!("`{whose}{name}`{}", values.unwrap_or_default())
            });
            format!("it has too many values of {}", list(ranges, "and"))
        }
    }
}

pub fn table(moves: &[CommandOdds], tolls: &[(Order, Toll)], position: &Position, width: usize) -> Page {
    use Align::{Left, Right};
    let mut page = Page::default();
    if moves.is_empty() {
        page.say(
            Tone::Dim.of("The opening decides the first turn. `odds` within the battle weighs each command."),
        );
        return page;
    }
    let has_wins = moves.iter().any(|each| each.win.is_some());
    let ([kill, die], meaning) = match position.cast().has_exits {
        true => (["foe out", "you out"], "Out is dead or gone. That and mean damage are"),
        false => (["kill", "die"], "Kill, die and mean damage are"),
    };
    let [win, life] =
        [("win", has_wins), ("life cost", !tolls.is_empty())].map(|(word, is)| if is { word } else { "" });
    let heading = ["", kill, die, "damage", win, life].map(|word| Tone::Dim.of(word));
    let rows = moves.iter().map(|each| row(each, tolls, position, width));
    page.table([Left, Right, Right, Right, Right, Right], [heading].into_iter().chain(rows)).gap();
    let span = match position.is_a_duel() {
        true => "for this turn".to_owned(),
        false => format!("for {}, up to your next move", position.name_at(position.hero.place())),
    };
    let win = if has_wins { "; win is for the battle, if you play it now" } else { "" };
    page.say(Tone::Dim.of(format_args!("{meaning} {span}{win}.")));
    if !tolls.is_empty() {
        page.say(Tone::Dim.of("Life cost is what the rest of the fight would take, played well. It is an estimate, and wounds carry."));
    }
    if moves.iter().any(|each| {
        each.prospect.samples.is_some() || each.win.is_some_and(|win| figure(win).starts_with(ROUGHLY))
    }) {
        page.say(Tone::Dim.of(format_args!("{ROUGHLY} marks an estimate.")));
    }
    page
}

/// No more than the hero has.
fn life_cost(order: Order, tolls: &[(Order, Toll)], position: &Position) -> Option<f64> {
    let (_, toll) = tolls.iter().find(|(it, _)| *it == order)?;
    Some(toll.life.min(position.hero.life() as f64))
}

fn row(each: &CommandOdds, tolls: &[(Order, Toll)], position: &Position, width: usize) -> [Line; 6] {
    let (command, prospect) = (position.command(each.order), each.prospect);
    let is_best = tolls.first().map_or(each.is_best, |&(cheapest, _)| cheapest == each.order);
    let tone = if is_best { Tone::Strong } else { Tone::Plain };
    let mut label = Tone::Key.of(position.spell(each.order));
    if command.name != command.key.to_string() && width >= ROOM_FOR_NAMES {
        label = label.plain(" ").and(tone, position.describe(each.order));
    }
    let share = |chance: f64| match prospect.samples {
        Some(trials) => {
            figure(Chance::simulated(Rate { hits: (chance * trials as f64).round() as u64, trials }, 0))
        }
        None => short(percent(chance)),
    };
    let mark = if prospect.samples.is_some() { ROUGHLY } else { "" };
    let damage = match prospect.damage {
        damage @ ..1e7 => format!("{mark}{damage:.1}"),
        damage => format!("{mark}{damage:.2e}"),
    };
    let life = life_cost(each.order, tolls, position).map(|life| format!("{life:.1}"));
    let win = tone.of(each.win.map(figure).unwrap_or_default());
    [
        label,
        share(prospect.kill).into(),
        share(prospect.die).into(),
        damage.into(),
        win,
        tone.of(life.unwrap_or_default()),
    ]
}

/// Short enough for a column.
fn figure(chance: Chance) -> String {
    match chance.basis {
        _ if chance.is_unknown() => "?".to_owned(),
        Basis::Exact => short(chance),
        Basis::Bounds | Basis::Simulation { .. } => match chance.value {
            ..0.000_1 => format!("{ROUGHLY}0%"),
            0.999_9.. => format!("{ROUGHLY}100%"),
            value => format!("{ROUGHLY}{}", percent(value)),
        },
    }
}

fn short(chance: impl ToString) -> String {
    chance.to_string().replace("under ", "<").replace("over ", ">")
}

pub fn json(forecast: &Forecast, tolls: &[(Order, Toll)], position: &Position) -> Value {
    let moves = forecast.moves.iter().map(|each| {
        let (command, prospect) = (position.command(each.order), each.prospect);
        let mut json = json!({
            "key": command.key,
            "name": command.name,
            "kill": prospect.kill,
            "die": prospect.die,
            "damage": prospect.damage,
            "sampled": prospect.samples.is_some(),
        });
        if !position.is_a_duel() {
            json["move"] = position.line(each.order).into();
            json["target"] = each.order.target.map(|target| position.name_at(target)).into();
        }
        if let Some(life) = life_cost(each.order, tolls, position) {
            json["life_cost"] = life.into();
        }
        if let Some(win) = each.win {
            json["win"] = json!(win.value);
            json["interval"] = json!(win.interval);
            json["method"] = json!(win.method());
            json["best"] = json!(each.is_best);
        }
        json
    });
    let rest = json!({
        "tried": forecast.tried,
        "too_large": forecast.culprit.as_ref().map(blame),
        "cut_off": if let Basis::Simulation { cut_off, .. } = forecast.win.basis { cut_off } else { 0 },
        "interrupted": forecast.is_interrupted,
        "moves": moves.collect::<Vec<_>>(),
        "endings": forecast.endings.map(|it| it.each().map(|(ending, chance)| (ending.to_string(), chance)).collect::<Value>()),
        "endings_method": forecast.endings.map(|it| it.method),
    });
    merged(win_json(forecast), rest)
}

pub fn win_json(Forecast { win, proved, .. }: &Forecast) -> Value {
    json!({ "win": win.value, "interval": win.interval, "method": win.method(), "bounds": [proved.low, proved.high] })
}
