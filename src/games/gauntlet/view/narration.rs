//! A move's events, in words.

use serde_json::{Value, json};

use crate::combat::{Body, Creature};
use crate::games::battle::sheet::picture;
use crate::games::campaign::Encounter;
use crate::games::campaign::view::{answer, prose, sheet};
use crate::games::gauntlet::course::RewardKind;
use crate::games::gauntlet::run::{Run, RunEvent};
use crate::outcome::Outcome;
use crate::page::{Line, Page, Tone, USUAL_WIDTH};
use crate::session::{Game, Story, Topic, Weight};
use crate::text::{count, thousands};

/// `run` is as the events left it.
pub fn tell(events: &[RunEvent], run: &Run, story: &mut Story) {
    for &event in events {
        story.tell(Weight::Milestone, || words(event, run));
    }
}

/// Of the challenge that has just been chosen, if one has.
pub fn beginning(run: &Run, story: &mut Story) {
    let Some((path, encounter)) = run.challenge() else { return };
    story.tell(Weight::Milestone, || {
        let mut page = Page::default();
        let tip = match encounter {
            Encounter::Battle(battle) => {
                let foe = battle.battle.enemy();
                page.append(picture(&foe.species().definition));
                page.say(Line::from("You face ").and(Tone::Strong, foe.name()).plain(battle.company() + "."));
                match battle.position().is_a_duel() {
                    true => (run.score == 0).then_some("Type a key or its name. The foe's `next:` comes after your move."),
                    false => Some("A number after the key picks your target."),
                }
            }
            Encounter::Riddle { .. } => Some("Type a letter or the whole word. If you run out of lives, you lose the stake."),
            Encounter::Lock(_) => Some(
                "Put the tiles in order, blank last. Type a tile's number, or press the arrows. Look before you slide. `give up` pays the stake.",
            ),
        };
        tip.into_iter().for_each(|tip| _ = page.say(Tone::Dim.of(tip)));
        (json!({ "type": "challenge", "kind": path.kind().name() }), page)
    });
    encounter.game().prologue(story);
}

/// Of the challenge that is about to end. A death is left to the run's own ending.
pub fn result(run: &Run, verdict: Outcome, story: &mut Story) {
    let Some((path, encounter)) = run.challenge() else { return };
    let points = Tone::Good.of(format_args!("+{}.", count(path.kind().points(), "point")));
    let line = match (encounter, verdict) {
        (Encounter::Battle(_), Outcome::Lost) if run.stopper().is_some() => return,
        (Encounter::Battle(_), Outcome::Lost) => {
            let line = Tone::Notice.of("A draw.").plain(" You go on up, with no points and no prize.");
            return answer("draw", line.into(), story);
        }
        (Encounter::Battle(game), _) => {
            Line::from(format!("Won in {}. ", count(game.battle.turns(), "turn")))
        }
        (Encounter::Lock(_), Outcome::Lost) => Tone::Bad.of("The lock seizes, and is smug about it."),
        (Encounter::Lock(_), _) => Line::from("The lock opens. "),
        (Encounter::Riddle { game, .. }, _) => {
            let ending = game.page(Topic::Ending, USUAL_WIDTH);
            ending.lines().first().map(|(verdict, _)| verdict.clone().plain(" ")).unwrap_or_default()
        }
    };
    let (kind, line) =
        if verdict == Outcome::Won { ("victory", line.then(points)) } else { ("defeat", line) };
    answer(kind, line.into(), story);
}

fn words(event: RunEvent, run: &Run) -> (Value, Page) {
    let mut page = Page::default();
    let json = match event {
        RunEvent::Chose => {
            page.append(sheet(&run.hero, &run.fighter(), None));
            json!({ "type": "hero", "name": run.contender().definition.name })
        }
        RunEvent::Entered { act } => {
            let entered = &run.course.acts[act];
            page.gap().say(Tone::Notice.of(&entered.name)).append(prose(&entered.description));
            if act == 0 && run.course.terms.lanes.is_some() {
                page.say(Tone::Dim.of(
                    "On the map, a path leads straight up or one step to either side. `!` marks a hard foe.",
                ));
            }
            json!({ "type": "act", "act": act + 1 })
        }
        RunEvent::Rested { life } => {
            page.say(Tone::Good.of(format_args!("You rest, and get {} life back.", thousands(life))));
            json!({ "type": "rest", "life": life })
        }
        RunEvent::Recovered { life } => {
            if life > 0 {
                page.say(
                    Tone::Good
                        .of(format_args!("There is an interval. You get {} life back.", thousands(life))),
                );
            }
            json!({ "type": "recover", "life": life })
        }
        RunEvent::LostStake { life } => {
            page.say(Tone::Bad.of(format_args!("That costs you {} life.", thousands(life))));
            json!({ "type": "stake", "life": life })
        }
        RunEvent::Paid { life } => {
            page.say(Tone::Bad.of(format_args!("It costs you {} life to try.", thousands(life))));
            json!({ "type": "fee", "life": life })
        }
        RunEvent::GaveUp(item) => {
            let old = &run.reward(item).item;
            page.say(format!("You leave {} on the stairs.", old.name));
            json!({ "type": "give_up", "item": old.id.text() })
        }
        RunEvent::Received(item) => {
            let taken = run.reward(item);
            let how = if taken.kind() == RewardKind::Command { " It has a key in every fight." } else { "" };
            page.say(Tone::Good.of(format_args!("You have {}.", taken.item.name)).and(Tone::Dim, how));
            json!({ "type": "item", "item": taken.item.id.text() })
        }
    };
    (json, page)
}
