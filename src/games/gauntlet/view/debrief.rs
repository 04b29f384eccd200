//! What `review` says of a whole run.

use serde::Serialize;
use serde_json::json;

use crate::games::battle::bar;
use crate::games::gauntlet::run::Run;
use crate::outcome::Outcome;
use crate::page::{Align, Line, Page, Tone};
use crate::session::Report;
use crate::text::thousands;

/// On a narrower screen there are no bars.
const ROOMY: usize = 64;

#[derive(Serialize)]
pub struct FloorAccount {
    pub floor: usize,
    pub kind: &'static str,
    /// Of its foe.
    pub name: String,
    /// As it began.
    pub life: i64,
    pub lost: i64,
    /// What good play would have lost in a fight. All the life means that it would have died too.
    pub good_play: Option<i64>,
}

/// A decision that had a better one.
#[derive(Serialize)]
pub struct Regret {
    pub floor: usize,
    /// In a fight.
    pub turn: Option<u64>,
    pub played: String,
    pub better: String,
    pub reason: String,
    /// In life. Outside a fight it is a rule of thumb.
    pub cost: f64,
    #[serde(rename = "fatal")]
    pub was_fatal: bool,
}

pub fn debrief(run: &Run, floors: &[FloorAccount], regrets: &[Regret], width: usize) -> Report {
    use Align::{Left, Right};
    let fights = || floors.iter().filter_map(|floor| Some([floor.lost, floor.good_play?]));
    let [lost, good_play] = [0, 1].map(|side| fights().fold(0, |sum, it| it[side].saturating_add(sum)));
    let most = floors.iter().map(|floor| floor.lost).max().unwrap_or(0).max(1);
    let is_roomy = width >= ROOMY;
    let row = |floor: &FloorAccount| {
        let excess = floor.good_play.map_or(0, |par| floor.lost - par);
        let tone = if excess * 10 > run.hero.life().full { Tone::Bad } else { Tone::Notice };
        [
            floor.floor.to_string().into(),
            if floor.lost < 0 {
                Tone::Good.of(format_args!("+{}", thousands(-floor.lost)))
            } else {
                Tone::Strong.of(thousands(floor.lost))
            },
            floor.good_play.map(thousands).unwrap_or_default().into(),
            bar(floor.lost.max(0) as f64 / most as f64, if is_roomy { 12 } else { 0 }, tone),
            if is_roomy || floor.name.is_empty() {
                Tone::Dim.of(floor.kind).plain(" ")
            } else {
                Line::default()
            }
            .plain(&floor.name),
        ]
    };
    let heading = ["floor", "you", "good play", "", ""].map(|word| Tone::Dim.of(word));
    let mut page = Page::from(Tone::Strong.of("The run: life lost on each floor"));
    page.table([Right, Right, Right, Left, Left], [heading].into_iter().chain(floors.iter().map(row)));
    page.say(format!(
        "Your fights cost {} life, where good play would have paid about {}.",
        thousands(lost),
        thousands(good_play)
    ));
    if let Some(last) = floors.last().filter(|last| last.good_play.is_some_and(|par| par >= last.life)) {
        page.say(format!(
            "You came to {} with {} life, and good play finds no way through from there.",
            last.name,
            thousands(last.life)
        ));
    }
    page.say(Tone::Strong.of(match run.outcome {
        _ if regrets.is_empty() => "No one decision cost you much.",
        Some(Outcome::Won) => "You won, and could have won by more",
        _ => "What mattered most",
    }));
    regrets.iter().for_each(|regret| _ = page.hang(4, words(regret)));
    Report {
        page,
        json: json!({ "floors": floors, "lost": lost, "good_play": good_play, "decisions": regrets }),
    }
}

fn words(Regret { floor, turn, played, better, reason, cost, was_fatal }: &Regret) -> Line {
    let (when, price) = match turn {
        Some(turn) if *was_fatal => (format!(", turn {turn}"), " threw the fight away".to_owned()),
        Some(turn) => {
            (format!(", turn {turn}"), format!(" cost about {} life", thousands(cost.round() as i64)))
        }
        None => (String::new(), " looks like the weaker choice".to_owned()),
    };
    let line = Line::from(format!("  Floor {floor}{when}: ")).and(Tone::Bad, played).plain(price);
    line.plain(". Better was ").and(Tone::Key, better).plain(format_args!(": {reason}."))
}
