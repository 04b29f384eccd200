//! What a gauntlet says about itself.

use super::position::heading;
use super::summary;
use crate::games::campaign::Encounter;
use crate::games::campaign::view::prose;
use crate::games::gauntlet::floors::Guest;
use crate::games::gauntlet::run::{Run, Situation};
use crate::page::{Line, Page, Tone};
use crate::session::Topic;
use crate::text::list;

pub fn page(topic: Topic, run: &Run, guests: &[Guest], width: usize) -> Page {
    let inner = || run.encounter().map(|it| it.game().page(topic, width)).unwrap_or_default();
    let mut page = Page::default();
    match topic {
        Topic::Opening => return opening(run, guests),
        Topic::Ending => return summary::ending(run),
        Topic::Recap | Topic::Status => page.append(bearings(run)).append(inner()),
        Topic::Help => page.append(inner()).append(help(run)),
        Topic::Rules => page.append(rules()).gap().append(inner()),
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
    page.say(Tone::Dim.of("Type a number. The run saves itself. With `hint` or `undo` it cannot be ranked."));
    page
}

/// What the position leaves out: the floor and the foe's rule in a challenge, and else the boss to come.
fn bearings(run: &Run) -> Page {
    let mut page = Page::default();
    let foe = |name: &str, about: &str| Tone::Strong.of(name).plain(format_args!(": {about}"));
    match (&run.situation, run.boss()) {
        _ if run.outcome.is_some() => {}
        (Situation::Challenge(_, encounter), _) => {
            page.say(heading(run.floor + 1, run.floors.len()));
            encounter.foe().into_iter().for_each(|(name, about)| _ = page.hang(2, foe(name, about)));
        }
        (Situation::Paths | Situation::Rewards(_), Some((floor, boss))) if floor > run.floor => {
            let about = boss.members()[0].definition.description().unwrap_or_default();
            page.hang(
                2,
                Line::from(format!("On floor {} waits ", floor + 1)).then(foe(&boss.to_string(), about)),
            );
        }
        _ => {}
    }
    page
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
        "`next:` is what the foe will do after your move. `status` repeats its rule.",
        "A blow is whatever hits. Tannin, a trap or a returning boomerang is none, and no rule about blows touches it.",
        "A riddle or a lock that beats you takes its stake in life.",
        "An easy foe scores 10, a riddle or lock 15, a hard foe 25 and a boss 50. A win adds 100, and 1 for each percent of life left.",
        "`hint`, `undo`, `odds` and a `review` in mid-fight leave the run unranked, and so does `--seed`.",
    ]);
    page
}
