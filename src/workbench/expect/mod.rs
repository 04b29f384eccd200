//! `expect`: a test that fails a script.

mod rate;

use serde_json::json;

pub use rate::LatestRate;

use crate::diagnostic::{Diagnostic, Error, Passage, problems};
use crate::formula::{Formula, Name};
use crate::page::Page;
use crate::session::{
    Done, Entry, Figures, Group, Report, Runnable, Session, SessionProblem, Syntax, test, with_mistake,
};
use crate::text::{excerpt, list};
use rate::Band;

const ABOUT: &str =
    "Fail unless a test holds, such as `won and turns < 9`, or `rate 45%..55%` after a `sim` or `odds`";

inventory::submit! { Entry::with_syntax("expect TEST", Group::Scripting, Syntax::Prose { about: ABOUT, parse }).scriptable() }

problems! { enum ExpectProblem {
    Failed {
        Unmet(test: String, actual: Vec<String>) =>
            ("expected `{}`{}{}", excerpt(test), if actual.is_empty() { "" } else { ", but " }, list(actual, "and"));
    }
    Warning {
        RoundedDown => "`/` rounds down to a whole number, so 93 / 100 * 100 is 0",
            "multiply before you divide; a win rate is best tested by `expect rate 45%..55%`";
    }
}}

/// While there is one among the session's notes, a failed test is counted and the script goes on.
#[derive(Clone, Copy, Default)]
pub struct ExpectCounts {
    pub passed: u64,
    pub failed: u64,
}

struct Expect {
    text: Passage,
    test: Test,
}

enum Test {
    Formula(Formula),
    Rate(Band),
}

fn parse(text: Passage) -> Result<Box<dyn Runnable>, Error> {
    let test = match Band::parse(&text) {
        _ if text.text().is_empty() => {
            return Err(text.blame(SessionProblem::Expected("expect TEST")).into());
        }
        Some(band) => Test::Rate(band?),
        None => Test::Formula(Formula::parse_without_dice(text.clone(), "a test").map_err(|error| {
            let (first, rest) = text.split_word();
            match Figures::publisher(first.text()) {
                Some(_) if rest.text().contains(['%', '.']) => error.help(format_args!(
                    "a figure with a fraction is tested by a range, as in `expect {} 45%..`",
                    excerpt(first.text())
                )),
                _ => error,
            }
        })?),
    };
    Ok(Box::new(Expect { text, test }))
}

impl Runnable for Expect {
    fn run(&self, session: &mut Session) -> Done {
        let text = self.text.text();
        let failure = self.failure(session)?.map(Error::from);
        match (failure, session.notes.get::<Option<ExpectCounts>>()) {
            (None, counts) => {
                counts.iter_mut().for_each(|counts| counts.passed += 1);
                session.confirm(&format!("Yes: {text}."), json!({ "expect": text }))
            }
            (Some(failure), None) => Err(failure.into()),
            (Some(failure), Some(counts)) => {
                counts.failed += 1;
                failure.diagnostics().iter().for_each(|diagnostic| session.warn(diagnostic.clone()));
                session.report(Report {
                    page: Page::default(),
                    json: with_mistake(json!({ "expect": text }), &failure),
                })
            }
        }
    }

    fn rehearse(&self, session: &mut Session) -> Done {
        match &self.test {
            Test::Rate(_) => drop(self.failure(session)?),
            Test::Formula(formula) => {
                warn_of_rounding(session, formula);
                test::readings(session, formula)?;
            }
        }
        Ok(())
    }
}

impl Expect {
    /// Nothing if the test holds.
    fn failure(&self, session: &mut Session) -> Result<Option<Diagnostic>, Error> {
        let actual = match &self.test {
            Test::Rate(band) => match band.miss(session, &self.text)? {
                Some(found) => vec![found],
                None => return Ok(None),
            },
            Test::Formula(formula) => {
                warn_of_rounding(session, formula);
                if test::holds(session, formula)? {
                    return Ok(None);
                }
                test::readings(session, formula)?
                    .iter()
                    .map(|(name, value)| format!("{name} is {value}"))
                    .collect()
            }
        };
        Ok(Some(self.text.blame(ExpectProblem::Unmet(self.text.text().into(), actual))))
    }
}

fn warn_of_rounding(session: &mut Session, test: &Formula) {
    let is_a_share = |part: &Name, whole: &Name| whole.path == "sim.battles" && part.path != "sim.turns";
    if test.scales_a_quotient() || test.divides(is_a_share) {
        session.warn_of_line(test.passage().blame(ExpectProblem::RoundedDown));
    }
}
