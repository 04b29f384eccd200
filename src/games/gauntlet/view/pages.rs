//! What a gauntlet says about itself.

use super::position::{GauntletView, heading};
use super::summary;
use crate::games::campaign::Encounter;
use crate::games::campaign::view::prose;
use crate::games::gauntlet::course::StatedRule;
use crate::games::gauntlet::floors::Guest;
use crate::games::gauntlet::run::{Run, Situation};
use crate::page::{Page, Tone};
use crate::session::Topic;
use crate::text::{count, list};

pub fn page(topic: Topic, run: &Run, guests: &[Guest], width: usize) -> Page {
    let inner = || run.encounter().map(|it| it.game().page(topic, width)).unwrap_or_default();
    let mut page = Page::default();
    match topic {
        Topic::Opening => return opening(run, guests),
        Topic::Ending => return summary::ending(run),
        Topic::Recap | Topic::Status => page.append(bearings(run, width)).append(inner()),
        Topic::Help => page.append(inner()).append(help(run)),
        Topic::Rules => page.append(rules()).append(level_rules(run)).gap().append(inner()),
    };
    page
}

fn opening(run: &Run, guests: &[Guest]) -> Page {
    let mut page = Page::from(Tone::Strong.of(&run.course.name));
    page.append(prose(&run.course.opening));
    for (number, act) in run.course.acts.iter().enumerate() {
        let here = guests.iter().filter(|guest| guest.act == number);
        let here: Vec<_> = here.map(|it| format!("{} ({})", it.definition.name, it.tier.name())).collect();
        if !here.is_empty() {
            page.hang(2, Tone::Notice.of(format_args!("Visiting {}: {}.", act.name, list(here, "and"))));
        }
    }
    page.append(level_rules(run));
    if run.course.level == 0 && !run.course.rules.is_empty() {
        let levels = count(run.course.rules.len(), "level");
        page.say(
            Tone::Dim.of(format_args!("This is level 0. A win, or `--level 1`, leads to {levels} above it.")),
        );
    }
    page.say(Tone::Dim.of("Type a number. The run saves itself. With `hint` or `undo` it cannot be ranked."));
    page
}

/// Those in force.
fn level_rules(run: &Run) -> Page {
    let (course, mut page) = (&run.course, Page::default());
    let levels = (1_usize..).map(|level| format!("Level {level}")).zip(course.rules_in_force());
    for (label, StatedRule { name, rule }) in
        levels.chain(course.twist.as_ref().map(|it| ("Twist".to_owned(), it)))
    {
        let title = if name.starts_with(&label) { name.clone() } else { format!("{label}, {name}") };
        page.hang(2, Tone::Notice.of(title).plain(format_args!(": {rule}")));
    }
    page
}

/// What the position leaves out: the floor in a riddle or a lock, and what lies ahead while a reward is chosen.
fn bearings(run: &Run, width: usize) -> Page {
    match &run.situation {
        _ if run.outcome.is_some() => Page::default(),
        Situation::Challenge(Encounter::Riddle { .. } | Encounter::Lock(_)) => heading(run).into(),
        Situation::Rewards(_) | Situation::Crowded(_) => GauntletView::new(run).ahead(0, width),
        _ => Page::default(),
    }
}

fn help(run: &Run) -> Page {
    // There `i` is a letter, and `retire` could be a guess.
    let is_in_a_riddle = matches!(run.encounter(), Some(Encounter::Riddle { .. }));
    let rows = [
        ("1, 2, 3", "choose; a name or a kind, such as `hard`, does too", run.challenge().is_none()),
        ("give up", "leave the lock, and lose the stake", run.moves_left().is_some()),
        (if is_in_a_riddle { "build" } else { "build, i" }, "your commands, upgrades and relics", true),
        ("retire", "end the run here", !is_in_a_riddle),
    ];
    let mut page = Page::default();
    page.commands(rows.into_iter().filter(|row| row.2).map(|(line, about, _)| (line, about)));
    page
}

fn rules() -> Page {
    let mut page = Page::from(Tone::Strong.of("The rules of the gauntlet"));
    page.bullets([
        "On each floor, take one path. Beat its foe, riddle or lock, and take one reward of three.",
        "Wounds carry, and death ends the run. All else is as new in every fight.",
        "A rest gives back some life, and so does the end of an act.",
        "`next:` is what the foe will do after your move, and `then:` what is sure to follow. Each move's row has the lives that it would leave, once the foe has answered.",
        "A blow is whatever hits. Tannin, traps and a returning boomerang are not blows, so no rule about blows touches them.",
        "A riddle or a lock that beats you takes its stake in life.",
        "An easy foe scores 10, a riddle or lock 15, a hard foe 25 and a boss 50. A win adds 100, 50 for each level, and 1 for each percent of life left.",
        "`hint`, `undo`, `odds` and a `review` in mid-fight leave the run unranked, and so does `--seed`.",
    ]);
    page
}
