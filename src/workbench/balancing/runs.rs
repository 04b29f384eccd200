//! `sim gauntlet`: whole runs, played by a bot.

use clap::ValueEnum;
use serde_json::{Value, json};

use super::shares::bar_width;
use crate::diagnostic::{Diagnostic, problems};
use crate::games::battle::bar;
use crate::games::gauntlet::Course;
use crate::games::gauntlet::survey::{Bot, FoeTally, HeroTally, RewardTally, Survey};
use crate::page::{Align, Line, Page, Tone};
use crate::session::{Report, merged};
use crate::sim::{Rate, percent};
use crate::sorting::Arrange;
use crate::text::{count, excerpt, list, list_at_most};

problems! { pub enum RunsProblem {
    Unknown { NoSuchBot(name: String) => ("`{}` is not a bot that plays gauntlets", excerpt(name)), "`--strategy` takes careful, hint or random"; }
    Invalid {
        ForBattles(option: &'static str) => "`{option}` goes with a battle, and this is a gauntlet", "change the file, or walk up to the fight and ask there";
        ForGauntlets => "`--level` and `--twist` go with a gauntlet, and this is a battle", "try `sim gauntlet --level 1`";
    }
}}

const FOES_SHOWN: usize = 5;
/// Fewer runs or offers than this say too little to be remarked on.
const FEW: u64 = 15;
const ALWAYS_TAKEN: f64 = 0.8;

pub fn bot(strategy: Option<&str>) -> Result<Bot, Diagnostic> {
    let named =
        |name: &str| Bot::from_str(name.trim(), true).map_err(|_| RunsProblem::NoSuchBot(name.into()).into());
    strategy.map_or(Ok(Bot::default()), named)
}

/// For each hero.
pub fn usual_runs(bot: Bot, course: &Course) -> u64 {
    let in_all: u64 = match bot {
        Bot::Careful => 120,
        Bot::Hint => 60,
        Bot::Random => 2_000,
    };
    in_all.div_ceil(course.contenders.len() as u64)
}

pub fn report(survey: &Survey, course: &Course, bot: Bot, width: usize) -> Report {
    let (rate, room) = (survey.win_rate(), bar_width(width));
    let twist = course.twist.as_ref().map(|twist| format!(" with {}", twist.name)).unwrap_or_default();
    let caption = format!(
        "{}, level {}{twist}: {} by `{}`",
        course.name,
        course.level,
        count(rate.trials, "run"),
        bot.name()
    );
    let [low, high] = rate.interval().map(percent);
    let mut page = Page::from(Line::from(caption));
    let headline = Line::from("Win rate ").and(Tone::Strong, percent(rate.value()));
    page.say(headline.and(Tone::Dim, format_args!("  (95% interval: {low} to {high})")));
    remarks(survey, bot).into_iter().for_each(|remark| _ = page.hang(2, Tone::Notice.of(remark)));

    let share =
        |rate: Rate, label: String| [bar(rate.value(), room, Tone::Notice), whole(rate).into(), label.into()];
    let aligned = [Align::Left, Align::Right, Align::Left];
    let heroes = survey.heroes.iter().map(|hero| share(wins(hero), excerpt(&hero.name)));
    page.say(Tone::Strong.of("Wins by hero")).table(aligned, heroes);
    let floors = (1..).zip(&survey.deaths).filter(|&(_, &deaths)| deaths > 0);
    let floors =
        floors.map(|(floor, &hits)| share(Rate { hits, trials: rate.trials }, format!("floor {floor}")));
    if rate.hits < rate.trials {
        page.say(Tone::Strong.of("Runs that end on each floor"))
            .table(aligned, floors)
            .append(killers(survey));
    }
    page.append(rewards(survey));
    let json = json!({
        "gauntlet": course.name,
        "level": course.level,
        "strategy": bot.name(),
        "battles": rate.trials,
        "wins": rate.hits,
        "win_rate": rate.value(),
        "interval": rate.interval(),
    });
    Report { page, json: merged(json, json!(survey)) }
}

/// One for each hero.
pub fn rows(survey: &Survey, course: &Course) -> Vec<Value> {
    let row = |hero: &HeroTally| {
        let (name, rate) = (&hero.name, wins(hero));
        json!({ "gauntlet": course.name, "level": course.level, "hero": name, "runs": rate.trials, "wins": rate.hits, "win_rate": rate.value(), "interval": rate.interval() })
    };
    survey.heroes.iter().map(row).collect()
}

fn wins(hero: &HeroTally) -> Rate {
    Rate { hits: hero.wins, trials: hero.runs }
}

fn whole(rate: Rate) -> String {
    if rate.trials == 0 { String::new() } else { format!("{:.0}%", 100.0 * rate.value()) }
}

/// What an author should not have to find in the tables.
fn remarks(survey: &Survey, bot: Bot) -> Vec<String> {
    let (rate, mut remarks) = (survey.win_rate(), Vec::new());
    let furthest = survey.deaths.iter().rposition(|&deaths| deaths > 0).map_or(0, |floor| floor + 1);
    let winless =
        Vec::from_iter(survey.heroes.iter().filter(|it| it.wins == 0 && it.runs >= FEW).map(|it| &it.name));
    if rate.hits == 0 {
        remarks
            .push(format!("No run was won, and none got past floor {furthest} of {}.", survey.deaths.len()));
    } else if rate.hits == rate.trials {
        remarks.push("No run was lost.".to_owned());
    } else if !winless.is_empty() && bot != Bot::Random {
        remarks.push(format!("No run was won as {}.", list(winless, "or")));
    }
    if survey.unfinished > 0 {
        remarks.push(format!(
            "{} stuck in a fight that would not end, and counted as lost.",
            count(survey.unfinished, "run")
        ));
    }
    let taken = |it: &RewardTally| Rate { hits: it.taken, trials: it.offered };
    let obvious =
        survey.rewards.values().filter(|it| it.offered >= FEW && taken(it).interval()[0] > ALWAYS_TAKEN);
    let obvious = Vec::from_iter(obvious.map(|it| &it.name));
    if !obvious.is_empty() {
        remarks.push(format!("Hardly a choice, since nearly always taken: {}.", list_at_most(8, obvious)));
    }
    remarks
}

fn killers(survey: &Survey) -> Page {
    let mut foes = Vec::from_iter(survey.foes.values().filter(|foe| foe.kills > 0));
    foes.arrange_by_key(|foe| (std::cmp::Reverse(foe.kills), &foe.name));
    let row = |foe: &&FoeTally| {
        let (fatal, life) =
            (Rate { hits: foe.kills, trials: foe.fights }, foe.life_taken as f64 / foe.fights as f64);
        [foe.fights.to_string(), whole(fatal), format!("{life:.1}"), excerpt(&foe.name)].map(Line::from)
    };
    let (heading, mut page) = (["fights", "fatal", "life", ""].map(|it| Tone::Dim.of(it)), Page::default());
    if !foes.is_empty() {
        page.say(Tone::Strong.of("The foes that end the most, and the life that a fight takes"));
        page.table(
            [Align::Right, Align::Right, Align::Right, Align::Left],
            [heading].into_iter().chain(foes.iter().take(FOES_SHOWN).map(row)),
        );
    }
    page
}

/// The most often taken first.
fn rewards(survey: &Survey) -> Page {
    use Align::{Left, Right};
    let (mut rewards, mut page) =
        (Vec::from_iter(survey.rewards.values().filter(|it| it.offered > 0)), Page::default());
    rewards.arrange_by_key(|it| (std::cmp::Reverse(1_000 * it.taken / it.offered), &it.name));
    let row = |it: &&RewardTally| {
        let [with, without] =
            [(it.wins, it.taken), (it.wins_without, it.passed)].map(|(hits, trials)| Rate { hits, trials });
        let worth = (with.trials.min(without.trials) >= FEW)
            .then(|| format!("{:+.0}", 100.0 * (with.value() - without.value())));
        let [taken, in_wins] = [(it.taken, it.offered), (it.wins, survey.win_rate().hits)]
            .map(|(hits, trials)| whole(Rate { hits, trials }));
        [it.offered.to_string(), taken, in_wins, whole(with), worth.unwrap_or_default(), excerpt(&it.name)]
            .map(Line::from)
    };
    if !rewards.is_empty() {
        let heading = ["offered", "taken", "in wins", "then won", "worth", ""].map(|word| Tone::Dim.of(word));
        page.say(Tone::Strong.of("Rewards"));
        page.table(
            [Right, Right, Right, Right, Right, Left],
            [heading].into_iter().chain(rewards.iter().map(row)),
        );
        page.say(Tone::Dim.of("Worth is the points of win rate by which runs that took it beat those that passed it over, once there are enough of both."));
    }
    page
}
