use serde_json::json;

use crate::diagnostic::{Error, Passage, problems};
use crate::formula::Formula;
use crate::session::{Command, Done, Entry, Group, Session, SessionProblem, Syntax, test};
use crate::text::{excerpt, list};

const ABOUT: &str = "Fail unless a test holds, such as `won and turns < 9`";

inventory::submit! { Entry::with_syntax("expect TEST", Group::Scripting, Syntax::Prose { about: ABOUT, parse }).scriptable() }

problems! { enum ExpectProblem { Failed {
    Unmet(test: String, actual: Vec<String>) =>
        ("expected `{}`{}{}", excerpt(test), if actual.is_empty() { "" } else { ", but " }, list(actual, "and"));
}}}

struct Expect(Formula);

fn parse(test: Passage) -> Result<Box<dyn Command>, Error> {
    if test.text().is_empty() {
        return Err(test.blame(SessionProblem::Expected("expect TEST")).into());
    }
    Ok(Box::new(Expect(Formula::parse_without_dice(test, "a test")?)))
}

impl Command for Expect {
    fn run(&self, session: &mut Session) -> Done {
        let Self(test) = self;
        if test::holds(session, test)? {
            return session.confirm(&format!("Yes: {}.", test.text()), json!({ "expect": test.text() }));
        }
        let actual =
            test::readings(session, test)?.iter().map(|(name, value)| format!("{name} is {value}")).collect();
        Err(test.passage().blame(ExpectProblem::Unmet(test.text().into(), actual)).into())
    }

    fn rehearse(&self, session: &mut Session) -> Done {
        Ok(test::readings(session, &self.0).map(drop)?)
    }
}
