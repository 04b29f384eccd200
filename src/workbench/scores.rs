use serde_json::json;

use crate::page::{Align, Page, Tone};
use crate::session::{Done, Entry, Group, Report, Runnable, Session, scores};
use crate::text::thousands;

inventory::submit! { Entry {
    menu: Some((6, "Scores", "the leaderboard")),
    ..Entry::new::<Scores>("scores", Group::Other).scriptable()
}}

/// Show the leaderboard and each player's record
#[derive(clap::Args)]
struct Scores;

impl Runnable for Scores {
    fn run(&self, session: &mut Session) -> Done {
        session.record_owed_scores();
        let (mut page, mut json) = (Page::default(), json!({}));
        for (board, standings) in scores::leaderboard(&session.home)? {
            json[board.game] = standings.iter().map(|it| it.json.clone()).collect();
            if !standings.is_empty() {
                let rows = (1..).zip(standings).map(|(place, it)| {
                    let label = it.label.unwrap_or_else(|| format!("{}.", thousands(place)));
                    [label.into(), Tone::Strong.of(it.player), it.words.into()]
                });
                page.say(Tone::Strong.of(board.heading))
                    .table([Align::Right, Align::Left, Align::Left], rows);
            }
        }
        if page.lines().is_empty() {
            page.say("No scores yet. A game counts if you finish it unaided: no chosen word, board or seed, no changed creatures, and no hint, undo or load.");
        }
        session.report(Report { page, json })
    }
}
