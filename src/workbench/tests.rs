//! A game and a command that exist only here get all that the others get, by registering.

use crate::diagnostic::Error;
use crate::memory_host::MemoryHost;
use crate::outcome::Outcome;
use crate::page::{Line, Page};
use crate::session::*;
use crate::watch::Watch;

/// Count to ten
#[derive(clap::Args, Clone, serde::Serialize)]
struct Counting {
    #[arg(skip)]
    total: i64,
}

inventory::submit! { Entry {
    role: Role::Starts,
    menu: Some((10, "Counting", "up to ten")),
    ..Entry::new::<Counting>("counting", Group::Games).scriptable()
}}

impl Runnable for Counting {
    fn run(&self, session: &mut Session) -> Done {
        start::start(session, self.clone())
    }
}

impl Dealer for Counting {
    fn deal(&mut self, seeds: Seeds, _: &mut Notes) -> Result<Deal, Error> {
        Ok(Deal::new(self.clone(), seeds.next, true))
    }
}

impl View for Counting {
    fn page(&self, _: usize) -> Page {
        Line::from(format!("Position at {}", self.total)).into()
    }
}

#[rustfmt::skip]
impl Game for Counting {
    fn name(&self) -> &'static str { "counting" }
    fn read(&self, phrase: &str, _: &mut Context) -> Result<Vec<String>, Error> {
        if phrase == "another" { Ok(vec![phrase.into()]) } else { Err(SessionProblem::Expected("another").into()) }
    }
    fn apply(&mut self, _: &str, _: &mut Context) -> Result<(), Error> { self.total += 1; Ok(()) }
    fn outcome(&self) -> Option<Outcome> { (self.total == 10).then_some(Outcome::Won) }
    fn hint(&mut self, _: &dyn Watch) -> Result<Report, Error> { Err(SessionProblem::GameOver.into()) }
    fn page(&self, topic: Topic, _: usize) -> Page { Line::from(format!("{topic:?} at {}", self.total)).into() }
    fn view(&self) -> Box<dyn View> { Box::new(self.clone()) }
    fn options(&self) -> Vec<MoveOption> { vec![MoveOption::new("another", "Another", "adds one")] }
    fn values(&self) -> Vec<(String, i64)> { vec![("total".into(), self.total)] }
    fn vocabulary(&self) -> Vec<String> { vec!["another".into(), "go north".into()] }
    fn recipe(&self) -> Recipe { Recipe { command: vec!["counting".into()], definitions: Vec::new() } }
    fn fingerprint(&self) -> Vec<i64> { vec![self.total] }
}

/// Say hello
#[derive(clap::Args)]
struct Wave;

inventory::submit! { Entry::new::<Wave>("wave", Group::Other) }

impl Runnable for Wave {
    fn run(&self, session: &mut Session) -> Done {
        session.say(Line::from("Hello."))
    }
}

#[test]
fn a_game_and_a_command_need_only_register() {
    let host = MemoryHost::default();
    host.put("wave.dw", "wave");
    let waver =
        "define\nname = 'Waver'\nextends = 'Rabbit'\ncommands.'~'.name = 'wave'\nend\nbattle Waver Rabbit";
    for (lines, expected) in [
        ("help all", "counting  menu"),
        ("help counting", "Count to ten"),
        ("help wave", "Say hello"),
        ("wave", "Hello."),
        ("battle\nmenu\n10\nanother", "Position at 1"),
        ("wa\t", r#"["wave"]"#),
        ("an\t", r#"["another"]"#),
        ("go n\t", r#"["north"]"#),
        ("resume c\t", r#"["counting"]"#),
        ("battle Rabbit,tee\t", r#"["TeethDeer"]"#),
        ("sim --str\t", r#"["--strategy"]"#),
        ("hangman --difficulty e\t", r#"["easy"]"#),
        ("repeat 3 another\nundo\nexpect total == 2", "Yes"),
        ("repeat 4 another\nsave four\nrestart\nload four\nundo\nexpect total == 3", "Yes"),
        ("load \t", r#"["four"]"#),
        ("save 'my game'\nload my\t", r#"["'my game'"]"#),
        ("load \"my g\t", r#"["'my game'"]"#),
        ("define\nname = \"O'Brien\"\nextends = 'Rabbit'\nend\nsim Rabbit,O'B\t", r#"["\"O'Brien\""]"#),
        ("define\nname = 'C#Man'\nextends = 'Rabbit'\nend\nshow c\t", r#"["'C#Man'", "#),
        ("define small", "up to a line `end`"),
        ("define small\nquit\nend", "this `define` has no `end`"),
        ("run wave.dw", "a script cannot use this command"),
        (&format!("{waver}\nwave"), "Waver uses wave"),
        (&format!("{waver}\ndwemthy wave"), "Hello."),
        ("hangman --word wove\nwave", "It is not `wave`"),
        ("hangman --word woven\nwave", "Hello."),
    ] {
        let seen = typist::sit(&host, &format!("counting\n{lines}"));
        assert!(seen.contains(expected), "{lines}:\n{seen}");
    }
}

#[test]
fn every_variant_in_the_menu_starts_its_game() {
    for entry in Entry::all() {
        for (_, _, line) in entry.variants.iter().filter(|(.., line)| !line.ends_with("--word")) {
            let seen = typist::sit(&MemoryHost::default(), &format!("adventure\n{line}"));
            assert!(
                seen.rsplit_once("  seed ").unwrap().0.ends_with(&entry.name().to_uppercase()),
                "{line}: {seen}"
            );
        }
    }
}
