//! `player` and `scores`, and the recording of results.

use serde_json::{Value, json};

use crate::diagnostic::{Diagnostic, Error};
use crate::modes::Report;
use crate::outcome::Outcome;
use crate::page::{Align, Line, Page, Tone};
use crate::session::game::{Game, Setup};
use crate::session::reply::Done;
use crate::session::state::Session;
use crate::session::store::{Feat, Scores, ScoresError};
use crate::text::{count, is_hidden, thousands};

const LONGEST_NAME: usize = 40;

impl Session<'_> {
    pub(super) fn set_player(&mut self, name: &str) -> Done {
        let name = name.trim();
        if name.is_empty() || name.contains(is_hidden) || name.chars().count() > LONGEST_NAME {
            return Err(Error::new(format_args!(
                "a player's name has 1 to {LONGEST_NAME} characters, and no control codes"
            ))
            .into());
        }
        self.player = unicode_normalization::UnicodeNormalization::nfc(name).collect();
        Ok(())
    }

    pub(super) fn player(&mut self, name: &str) -> Done {
        if !name.is_empty() {
            self.set_player(name)?;
        }
        self.remark(Report {
            page: Line::from(format!("Playing as {}, until you quit.", self.player)).into(),
            json: json!({ "player": self.player }),
        });
        Ok(())
    }

    /// Records the game in play, if it is ranked and has just ended.
    pub(super) fn keep_score(&mut self) {
        let Some(game) = self.games.last_mut().filter(|game| game.is_ranked && game.mode.outcome().is_some())
        else {
            return;
        };
        game.is_ranked = false;
        match feat(game).map_or(Ok(()), |feat| Scores::record(&self.home, &self.player, feat)) {
            Ok(()) => {}
            Err(ScoresError::Io(error)) => self.warn_of_home(error),
            Err(kept) => {
                self.console.report(&Diagnostic::warning(format_args!("this game is not recorded: {kept}")))
            }
        }
    }

    pub(super) fn scores(&mut self) -> Done {
        let scores = Scores::read(&self.home).map_err(Error::new)?;
        self.report(Report { page: page(&scores), json: scores_json(&scores) });
        Ok(())
    }
}

fn feat(game: &Game) -> Option<Feat> {
    let won = game.mode.outcome()? == Outcome::Won;
    let count = |name| game.value(name).map(i64::unsigned_abs);
    match &game.setup {
        Setup::Battle { matchup, .. } => {
            matchup.is_classic().then_some(Feat::Array { won, rank: count("enemy.rank")? })
        }
        Setup::Adventure(_) => None,
        Setup::Hangman(_) => Some(Feat::Hangman { won }),
        Setup::Puzzle(_) => Some(Feat::Puzzle {
            size: format!("{}x{}", count("rows")?, count("columns")?),
            moves: count("moves")?,
        }),
    }
}

fn scores_json(scores: &Scores) -> Value {
    let hangman = scores.hangman().into_iter().map(|(player, it)| {
        json!({ "player": player, "wins": it.wins, "games": it.games, "streak": it.streak, "best_streak": it.best_streak })
    });
    let array = scores.array().into_iter().map(|(player, it)| {
        json!({ "player": player, "rank": it.furthest_rank, "wins": it.wins, "games": it.games })
    });
    let puzzle = scores
        .puzzle()
        .into_iter()
        .map(|(size, player, moves)| json!({ "player": player, "size": size, "moves": moves }));
    json!({ "hangman": hangman.collect::<Value>(), "battle": array.collect::<Value>(), "puzzle": puzzle.collect::<Value>() })
}

fn page(scores: &Scores) -> Page {
    let hangman = scores.hangman().into_iter().map(|(player, it)| {
        (
            player,
            format!(
                "{} in {}, streak {} (best {})",
                count(it.wins, "win"),
                count(it.games, "game"),
                it.streak,
                it.best_streak
            ),
        )
    });
    let array = scores.array().into_iter().map(|(player, it)| {
        (
            player,
            format!(
                "reached foe {}, {} in {}",
                it.furthest_rank,
                count(it.wins, "win"),
                count(it.games, "game")
            ),
        )
    });
    let place = |(place, (player, record)): (usize, (&str, String))| {
        [format!("{}.", thousands(place + 1)).into(), Tone::Strong.of(player), record.into()]
    };
    let puzzle = scores
        .puzzle()
        .into_iter()
        .map(|(size, player, moves)| [size.into(), Tone::Strong.of(player), count(moves, "move").into()]);
    let boards: [(&str, Vec<[Line; 3]>); 3] = [
        ("Hangman", hangman.enumerate().map(place).collect()),
        ("Dwemthy's Array", array.enumerate().map(place).collect()),
        ("Puzzle", puzzle.collect()),
    ];
    let mut page = Page::default();
    for (title, rows) in boards.into_iter().filter(|(_, rows)| !rows.is_empty()) {
        page.say(Tone::Strong.of(title)).table([Align::Right, Align::Left, Align::Left], rows);
    }
    if page.lines().is_empty() {
        page.say("No scores yet. A game counts if you finish it unaided: no chosen word, board or seed, no changed creatures, and no hint, undo or load.");
    }
    page
}
