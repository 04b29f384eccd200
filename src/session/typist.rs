//! Somebody at the keys, for tests.

use super::{Input, Part, Prompt, Session};
use crate::memory_host::MemoryHost;

/// Gives all that is seen in a sitting. A line that ends in a tab asks for completions, `#2` picks from
/// a list, and `#meanwhile a;b` has a whole sitting in another terminal.
pub fn sit(host: &MemoryHost, lines: &str) -> String {
    let (mut session, mut lines, mut seen) =
        (Session::new(host.clone()), lines.lines().peekable(), String::new());
    let mut reply = session.take_arguments(Vec::new());
    loop {
        for part in &reply.parts {
            match part {
                Part::Text(page) | Part::Position(page) => seen += &format!("{page}\n"),
                Part::Diagnostic(diagnostic) => seen += &diagnostic.message(),
                Part::Data(_) | Part::History(_) | Part::Superseded | Part::Color(_) => {}
            }
        }
        let input = match reply.prompt {
            Prompt::Closed { .. } => return seen,
            Prompt::Choice { choices } => {
                seen.extend(choices.iter().map(|choice| format!("{}  {}\n", choice.title, choice.about)));
                let pick =
                    lines.next_if(|line| line.strip_prefix('#').is_some_and(|it| it.parse::<u8>().is_ok()));
                pick.map_or(Input::Unanswered, |pick| Input::Line(pick[1..].into()))
            }
            _ => lines.next().map_or(Input::End, |line| {
                if let Some(lines) = line.strip_prefix("#meanwhile ") {
                    sit(host, &lines.replace(';', "\n"));
                }
                let Some(typed) = line.strip_suffix('\t') else { return Input::Line(line.into()) };
                seen += &format!("{:?}", session.complete(typed).1);
                Input::Cancelled
            }),
        };
        reply = session.take(input);
    }
}
