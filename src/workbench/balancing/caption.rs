//! Who fights whom, and how. A win rate means little without its strategy.

use serde_json::{Value, json};

use crate::combat::{Creature, DwemthysArray, Policy, Position};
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
        let [hero, foe] = [&position.hero, &position.enemy].map(label);
        let rules =
            plan.autopilot(position)?.map_or_else(|| "best".to_owned(), |pilot| pilot.rules().join("; "));
        let how = match plan {
            Plan::Innate => format!("by its own strategy, `{}`", excerpt(&rules)),
            Plan::Rules(_) => format!("by `{}`", excerpt(&rules)),
            Plan::Best(_) => "with best play".to_owned(),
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

fn label(side: &DwemthysArray) -> String {
    match side.size() - side.rank() {
        0 => side.name().to_owned(),
        more => format!("{} and {} more", side.name(), thousands(more)),
    }
}
