//! `odds`: the chance to win, and what each command may bring in this turn.

use serde_json::{Value, json};

use super::scenario::Scenario;
use crate::combat::{Autopilot, Body, Position};
use crate::formula::Strategy;
use crate::games::battle::Plan;
use crate::odds::{Chance, CommandOdds, Forecast, Method, OddsBudget};
use crate::page::{Align, Line, Page, Tone};
use crate::session::{Command, Done, Entry, Group, Operand, Report, Role, Session};
use crate::sim::{Rate, percent};
use crate::text::{count, excerpt};

/// Stands before a figure that is not exact.
const ROUGHLY: &str = "~";

inventory::submit! { Entry {
    role: Role::Asks,
    takes_settings: true,
    operand: Operand::Creature,
    ..Entry::new::<Odds>("odds", Group::Questions).scriptable()
}}

/// Work out the odds of each command and of winning [default: the battle in progress]
#[derive(clap::Args)]
struct Odds {
    #[command(flatten)]
    scenario: Scenario,
}

impl Command for Odds {
    fn run(&self, session: &mut Session) -> Done {
        let (plan, (position, _)) = (self.scenario.plan()?, self.scenario.position(session)?);
        let strategy = if let Plan::Rules(strategy) = &plan { Some(strategy) } else { None };
        self.scenario.take_advice(session);
        let autopilot = strategy.map(|strategy| Autopilot::typed(&position, strategy)).transpose()?;
        let (seed, watch) = (session.table.seeds.next, &*session.context.watch);
        let forecast = Forecast::new(&position, autopilot.as_ref(), seed, OddsBudget::FULL, watch)?;
        let mut page = verdict(&forecast, strategy);
        page.gap().append(table(&forecast.moves, &position));
        session.report(Report { page, json: json(&forecast, &position) })
    }

    fn rehearse(&self, session: &mut Session) -> Done {
        Ok(self.scenario.validate(session).map(drop)?)
    }
}

fn verdict(forecast: &Forecast, strategy: Option<&Strategy>) -> Page {
    let play = match (strategy, &forecast.tried) {
        (Some(strategy), _) => format!("`{}`", excerpt(&strategy.to_string())),
        (None, Some(_)) => "the best strategy tried".to_owned(),
        (None, None) => "best play".to_owned(),
    };
    let headline = Line::from(format!("Chance to win with {play}: ")).and(Tone::Strong, forecast.win);
    let [low, high] = forecast.win.interval().map(percent);
    let source = match forecast.win {
        Chance::Exact(_) => return headline.and(Tone::Dim, " (exact)").into(),
        Chance::Narrow(_) => format!("it is proved to lie between {low} and {high}"),
        Chance::Simulated(rate) => {
            format!("{} give a 95% interval of {low} to {high}", count(rate.trials, "battle"))
        }
    };
    let mut page = Page::from(headline.and(Tone::Notice, " (estimate)"));
    page.say(format!("Too large to solve; {source}."));
    if let Some(tried) = &forecast.tried {
        let ceiling = match forecast.proved.high {
            high @ ..0.999 => format!(", but not past {}", percent(high)),
            _ => String::new(),
        };
        page.say(format!("The strategy: {tried}.")).say(format!("A cleverer one may do better{ceiling}."));
    }
    page
}

fn table(moves: &[CommandOdds], position: &Position) -> Page {
    use Align::{Left, Right};
    let mut page = Page::default();
    if moves.is_empty() {
        page.say(
            Tone::Dim.of("The opening decides the first turn. `odds` within the battle weighs each command."),
        );
        return page;
    }
    let has_wins = moves.iter().any(|each| each.win.is_some());
    let heading =
        ["", "kill", "die", "damage", if has_wins { "win" } else { "" }].map(|word| Tone::Dim.of(word));
    let rows = moves.iter().map(|each| row(each, position));
    page.table([Left, Right, Right, Right, Right], [heading].into_iter().chain(rows)).gap();
    let win = if has_wins { "; win is for the battle, if you play it now" } else { "" };
    page.say(Tone::Dim.of(format_args!("Kill, die and mean damage are for this turn{win}.")));
    if moves.iter().any(|each| each.prospect.samples.is_some() || each.win.is_some_and(is_estimate)) {
        page.say(Tone::Dim.of(format_args!("{ROUGHLY} marks an estimate.")));
    }
    page
}

fn row(each: &CommandOdds, position: &Position) -> [Line; 5] {
    let (command, prospect) = (&position.hero.species().commands[each.command], each.prospect);
    let tone = if each.is_best { Tone::Strong } else { Tone::Plain };
    let mut label = Tone::Key.of(command.key);
    if command.name != command.key.to_string() {
        label = label.plain(" ").and(tone, &command.name);
    }
    let share = |chance: f64| match prospect.samples {
        Some(trials) => {
            figure(Chance::Simulated(Rate { hits: (chance * trials as f64).round() as u64, trials }))
        }
        None => percent(chance),
    };
    let mark = if prospect.samples.is_some() { ROUGHLY } else { "" };
    let damage = match prospect.damage {
        damage @ ..1e7 => format!("{mark}{damage:.1}"),
        damage => format!("{mark}{damage:.2e}"),
    };
    let win = tone.of(each.win.map(figure).unwrap_or_default());
    [label, share(prospect.kill).into(), share(prospect.die).into(), damage.into(), win]
}

/// Short enough for a column.
fn figure(chance: Chance) -> String {
    let mark = if is_estimate(chance) { ROUGHLY } else { "" };
    format!("{mark}{chance}").replace("under ", "<").replace("over ", ">")
}

fn is_estimate(chance: Chance) -> bool {
    chance.method() == Method::Estimate
}

fn json(forecast: &Forecast, position: &Position) -> Value {
    let moves = forecast.moves.iter().map(|each| {
        let (command, prospect) = (&position.hero.species().commands[each.command], each.prospect);
        let mut json = json!({
            "key": command.key,
            "name": command.name,
            "kill": prospect.kill,
            "die": prospect.die,
            "damage": prospect.damage,
            "sampled": prospect.samples.is_some(),
        });
        if let Some(win) = each.win {
            json["win"] = json!(win.value());
            json["interval"] = json!(win.interval());
            json["method"] = json!(win.method());
            json["best"] = json!(each.is_best);
        }
        json
    });
    json!({
        "win": forecast.win.value(),
        "interval": forecast.win.interval(),
        "method": forecast.win.method(),
        "bounds": [forecast.proved.low, forecast.proved.high],
        "tried": forecast.tried,
        "moves": moves.collect::<Vec<_>>(),
    })
}
