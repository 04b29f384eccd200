//! What `review` says.

use serde_json::{Value, json};

use super::chart::{MoveBar, chart};
use super::transcript::Transcript;
use crate::combat::Ending;
use crate::combat::{Creature, Order, Position};
use crate::odds::{Appraisal, Move, Review};
use crate::outcome::Conclusion;
use crate::page::{Line, Page, Tone};
use crate::session::Report;
use crate::sorting::Arrange;
use crate::text::{count, thousands};

const COSTLIEST_SHOWN: usize = 3;
/// A smaller cost, or stroke of luck, is not worth a word.
const TRIFLE: f64 = 0.001;
/// A move that costs this much is marked in the chart.
const MISTAKE: f64 = 0.02;

/// One move, with all that is known of it.
#[derive(Clone, Copy)]
struct AnnotatedMove<'a> {
    turn: u64,
    position: &'a Position,
    played: Order,
    appraisal: Appraisal,
}

pub fn report(transcript: &Transcript, review: &Review, width: usize) -> Report {
    let moves = transcript.moves.iter().zip(&transcript.turns).zip(&review.moves);
    let entries = moves.map(|((Move { position, order }, &turn), &appraisal)| AnnotatedMove {
        turn,
        position,
        played: *order,
        appraisal,
    });
    let entries: Vec<AnnotatedMove> = entries.collect();
    Report { page: page(transcript, review, &entries, width), json: json(transcript, review, &entries) }
}

fn page(transcript: &Transcript, review: &Review, entries: &[AnnotatedMove], width: usize) -> Page {
    let [hero, foe] = [&transcript.end.hero, &transcript.end.enemy].map(|side| match side.size() {
        1 => side.name().to_owned(),
        size => format!("{} ({} of {})", side.name(), thousands(side.rank()), thousands(size)),
    });
    let title =
        if transcript.end.is_a_duel() { format!("{hero} against {foe}: the") } else { "The".to_owned() };
    let mut page = Page::from(Tone::Strong.of(format_args!("{title} chance to win")));
    if transcript.skipped > 0 {
        page.say(
            Tone::Dim.of(format_args!(
                "This is the end of it, after {}.",
                count(transcript.skipped, "earlier move")
            )),
        );
    }
    let column = |AnnotatedMove { position, played, appraisal, .. }: &AnnotatedMove| MoveBar {
        chance: appraisal.chance,
        key: position.command(*played).key,
        is_a_mistake: appraisal.cost >= MISTAKE,
    };
    let last = MoveBar { chance: review.end, key: ' ', is_a_mistake: false };
    page.append(chart(&entries.iter().map(column).chain([last]).collect::<Vec<_>>(), width));

    let mut costliest: Vec<&AnnotatedMove> =
        entries.iter().filter(|it| it.appraisal.cost >= TRIFLE).collect();
    costliest.arrange_by(|one, other| other.appraisal.cost.total_cmp(&one.appraisal.cost));
    for entry in costliest.into_iter().take(COSTLIEST_SHOWN) {
        page.hang(2, mistake(entry));
    }
    let swing =
        entries.iter().max_by(|one, other| one.appraisal.luck.abs().total_cmp(&other.appraisal.luck.abs()));
    if let Some(AnnotatedMove { turn, appraisal, .. }) = swing.filter(|it| it.appraisal.luck.abs() >= TRIFLE)
    {
        let points = figure(appraisal.luck, appraisal.is_estimate);
        page.say(format!(
            "The dice did most on turn {}, when they {} {points} points.",
            thousands(turn),
            gave_or_took(appraisal.luck)
        ));
    }
    page.say(account(review, transcript.end.ending().map(Ending::conclusion)));
    if review.is_estimate {
        page.say(Tone::Dim.of("~ marks an estimate, where solving would take too long."));
    }
    page
}

fn mistake(
    AnnotatedMove { turn, position, played, appraisal: Appraisal { chance, best, cost, is_estimate, .. } }: &AnnotatedMove,
) -> Line {
    let [cost, with, without] = [*cost, *chance, chance - cost].map(|value| figure(value, *is_estimate));
    Line::from(format!("Turn {}: ", thousands(turn)))
        .and(Tone::Bad, position.describe(*played))
        .plain(format_args!(" cost {cost} points. It left {without}%, where "))
        .and(Tone::Key, position.describe(*best))
        .plain(format_args!(" kept {with}%."))
}

/// The sum that leads from the first chance to the last, and what to make of it.
fn account(review: &Review, outcome: Option<Conclusion>) -> Line {
    let (start, cost, luck) = (review.start(), review.cost(), review.luck());
    let [first, choice, dice, last] =
        [start, cost, luck, review.end].map(|value| figure(value, review.is_estimate));
    if review.moves.is_empty() {
        return format!("No move has been made. Best play wins {first}% of the time.").into();
    }
    let verdict = match outcome {
        None => format!("Best play now wins {last}%."),
        Some(Conclusion::Drawn) if cost < MISTAKE => "A draw, and no win was thrown away for it.".to_owned(),
        Some(Conclusion::Drawn) => "A draw, where a win could still be had.".to_owned(),
        Some(Conclusion::Lost) if start < 0.01 => "It was never really on.".to_owned(),
        Some(Conclusion::Lost) if cost < MISTAKE => "You played well. Blame the dice.".to_owned(),
        Some(Conclusion::Lost) if cost > -luck => "This one was mostly you.".to_owned(),
        Some(Conclusion::Lost) => "This one was mostly the dice.".to_owned(),
        Some(Conclusion::Won) if luck < MISTAKE => "You earned it.".to_owned(),
        Some(Conclusion::Won) if cost < MISTAKE => "Well played, and well rolled.".to_owned(),
        Some(Conclusion::Won) => "The dice have covered for you.".to_owned(),
    };
    let sum = format!(
        "You began at {first}%. Your choices cost {choice} points, and luck {} {dice}. ",
        gave_or_took(luck)
    );
    Line::from(sum).and(Tone::Strong, verdict)
}

fn gave_or_took(luck: f64) -> &'static str {
    if luck < 0.0 { "took" } else { "gave" }
}

/// In percentage points, without its sign.
fn figure(value: f64, is_estimate: bool) -> String {
    format!("{}{:.1}", if is_estimate { "~" } else { "" }, 100.0 * value.abs())
}

fn json(transcript: &Transcript, review: &Review, entries: &[AnnotatedMove]) -> Value {
    let moves = entries.iter().map(|AnnotatedMove { turn, position, played, appraisal }| {
        json!({
            "turn": turn,
            "played": position.line(*played),
            "best": position.line(appraisal.best),
            "chance": appraisal.chance,
            "cost": appraisal.cost,
            "luck": appraisal.luck,
            "estimate": appraisal.is_estimate,
        })
    });
    json!({
        "start": review.start(),
        "cost": review.cost(),
        "luck": review.luck(),
        "end": review.end,
        "outcome": transcript.end.ending().map(Ending::conclusion),
        "ending": transcript.end.ending(),
        "estimate": review.is_estimate,
        "skipped": transcript.skipped,
        "moves": moves.collect::<Value>(),
    })
}
