//! Who fights whom, and how. A win rate means little without its strategy.

use serde_json::{Value, json};

use crate::combat::{Creature, DwemthysArray, Policy, Position, Side};
use crate::diagnostic::Error;
use crate::formula::Strategy;
use crate::games::battle::Plan;
use crate::page::{Page, Tone};
use crate::text::{excerpt, thousands};

pub struct Caption {
    pub page: Page,
    /// The first columns of a spreadsheet's rows.
    pub json: Value,
}

impl Caption {
    pub fn new(position: &Position, plan: &Plan, answer: Option<&Strategy>) -> Result<Self, Error> {
        let [hero, foe] = Side::BOTH.map(|side| label(position, side));
        let rules =
            plan.autopilot(position)?.map_or_else(|| "best".to_owned(), |pilot| pilot.rules().join("; "));
        let own = if position.is_a_duel() { format!(", `{}`", excerpt(&rules)) } else { String::new() };
        let how = match plan {
            Plan::Innate if position.places(Side::Hero).len() > 1 => "each by its own strategy".to_owned(),
            Plan::Innate => format!("by the hero's own strategy{own}"),
            _ => manner(plan),
        };
        let answer = answer.map(Strategy::to_string);
        let reply =
            answer.as_ref().map(|answer| format!(", answered by `{}`", excerpt(answer))).unwrap_or_default();
        Ok(Self {
            page: Tone::Dim.of(format_args!("{hero} against {foe}, {how}{reply}")).into(),
            json: json!({ "hero": hero, "foe": foe, "strategy": rules, "enemy_strategy": answer }),
        })
    }
}

/// How a hero plays by it.
pub fn manner(plan: &Plan) -> String {
    match plan {
        Plan::Innate => "by its own strategy".to_owned(),
        Plan::Rules(rules) => format!("by `{}`", excerpt(&rules.to_string())),
        Plan::Best(_) => "with best play".to_owned(),
    }
}

fn label(position: &Position, side: Side) -> String {
    let queue = |array: &DwemthysArray| match array.size() - array.rank() {
        0 => array.name().to_owned(),
        more => format!("{} and {} more", array.name(), thousands(more)),
    };
    let places: Vec<String> = position.standing(side).map(|place| queue(position.at(place))).collect();
    let run =
        |run: &[String]| if run.len() > 1 { format!("{}:{}", run[0], run.len()) } else { run[0].clone() };
    Vec::from_iter(places.chunk_by(PartialEq::eq).map(run)).join(",")
}
