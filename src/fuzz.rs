//! The ways in for the targets in fuzz/. Each may refuse its text, but must not panic.

use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use crate::combat::{Autopilot, Battle};
use crate::creature::Origin;
use crate::diagnostic::{Error, Passage, Source};
use crate::dice::SeededDice;
use crate::formula::{Formula, Name, Strategy, Template};
use crate::memory_host::MemoryHost;
use crate::registry::{Draft, Registry};
use crate::session::{Part, Session};
use crate::watch::Watch;

thread_local! {
    static REGISTRY: Registry = Registry::built_in();
}

pub fn formula(text: &str) {
    render(Template::parse(Passage::typed(text)).map_err(Error::from));
    render(Formula::parse(Passage::typed(text)).map_err(Error::from).and_then(|formula| {
        Ok(formula.evaluate(&|name: &Name| name.path.len() as i64 - 3, &mut SeededDice::new(1))?)
    }));
}

pub fn strategy(text: &str) {
    render(REGISTRY.with(|registry| {
        let battle = Battle::new(registry, "WereRabbit,TeaLady", "NightShift", 1)?;
        play(Autopilot::typed(battle.position(), &Strategy::parse_for_hero(Passage::typed(text))?)?, battle)
    }));
}

pub fn creature(text: &str) {
    let mut registry = REGISTRY.with(Registry::clone);
    render(registry.add(Draft::parse(Source::typed(text), Origin::Defined)).and_then(|draft| {
        let name = &draft.name;
        let battle = Battle::new(&registry, name, name, 1)?;
        play(Autopilot::innate(battle.position())?, battle)
    }));
}

pub fn script(text: &str) {
    run(&["check"], "fuzzed.dw", text, "");
    run(&["run"], "fuzzed.dw", text, "");
}

pub fn save(text: &str) {
    run(&["load"], "fuzzed.dw", text, "");
}

pub fn adventure(text: &str) {
    let lines =
        "take all\nx it\nhint\nn\nauto\nflee\ne\nmap\ns\nw\nuse key\ndrop all\nundo\ni\nsave s\nload s";
    run(&["adventure"], "fuzzed.toml", text, lines);
}

pub fn gauntlet(text: &str) {
    run(&["gauntlet"], "fuzzed.toml", text, &"1\nauto\n2\ngive up\nstatus\nsave s\nload s\n".repeat(3));
}

pub fn words(text: &str) {
    run(&["hangman", "--words"], "fuzzed", text, "e\nhint\nsave s\nload s\ngive up");
}

fn play(autopilot: Autopilot, mut battle: Battle) -> Result<(), Error> {
    while battle.outcome().is_none()
        && battle.turns() < 30
        && let Some(order) = battle.choose(&autopilot)?
    {
        battle.play(&battle.position().spell(order))?;
    }
    Ok(())
}

fn render<T>(result: Result<T, Error>) {
    drop(result.map_err(|error| error.to_string()));
}

/// Gives `text` to a command as a file, and then types these lines.
fn run(command: &[&str], name: &str, text: &str, lines: &str) {
    let mut session = Session::new(MemoryHost::default().put(name, text).clone());
    session.set_watch(Impatient(AtomicU32::new(0)));
    session.front.is_interactive = false;
    let words = command.iter().chain([&name, &"--seed=1", &"--max-turns=300"]).map(Into::into);
    let (mut reply, mut lines) = (session.take_arguments(words.collect()), lines.lines());
    loop {
        for part in &reply.parts {
            if let Part::Diagnostic(diagnostic) = part {
                diagnostic.render(true, Some(60));
            }
        }
        let Some(line) = lines.next().filter(|_| !reply.is_last()) else { break };
        reply = session.send(line);
    }
}

/// Presses Ctrl-C once it has been asked often enough.
struct Impatient(AtomicU32);

impl Watch for Impatient {
    fn interrupted(&self) -> bool {
        self.0.fetch_add(1, Relaxed) > 2_000
    }

    fn progress(&self, _: &str, _: u64, _: Option<u64>) {
        self.0.fetch_add(500, Relaxed);
    }
}
