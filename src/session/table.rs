//! The games that are open: at most one of each kind, the last being the one in play.

use std::path::PathBuf;

use super::dealer::{Deal, Dealer};
use super::game::Game;
use super::playthrough::Playthrough;
use super::rank::Rank;
use super::seeds::{SeedOrigin, Seeds};
use super::transcript::Transcript;

pub struct OpenGames {
    pub games: Vec<OpenGame>,
    pub seeds: Seeds,
}

pub struct OpenGame {
    pub game: Playthrough,
    pub dealer: Box<dyn Dealer>,
    pub seed: u64,
    pub seed_origin: SeedOrigin,
    pub rank: Rank,
    /// How many of a save's moves have been played into it.
    pub replayed: u64,
    /// A rehearsal has passed over moves, so the real game would stand elsewhere.
    pub has_skipped_moves: bool,
    /// The player has moved since it was last saved.
    pub is_unsaved: bool,
    /// It has written its file itself.
    pub is_autosaved: bool,
    /// Its file is to stay ranked.
    pub has_ticket: bool,
    /// The file that it was last saved to or loaded from, and what that held.
    pub file: Option<(PathBuf, String)>,
    /// Of its last automatic save.
    pub transcript: Option<Transcript>,
}

impl OpenGames {
    pub fn current(&self) -> Option<&OpenGame> {
        self.games.last()
    }

    pub fn named(&self, name: &str) -> Option<&OpenGame> {
        self.games.iter().find(|open| open.game.name() == name)
    }

    /// The game that is taking the moves, if it is of this type.
    pub fn playing<G: Game>(&self) -> Option<&G> {
        self.current()?.game.playing()
    }

    pub fn begin(&mut self, dealer: Box<dyn Dealer>, Deal { game, seed, is_fair }: Deal) {
        let seed_origin = self.seeds.origin;
        let is_ranked = is_fair && (seed_origin == SeedOrigin::Chance || game.occasion.is_some());
        if game.occasion.is_none() {
            self.seeds = self.seeds.after(seed);
        }
        self.bring_forward(OpenGame {
            game,
            dealer,
            seed,
            seed_origin,
            rank: if is_ranked { Rank::Ranked } else { Rank::Unranked },
            replayed: 0,
            has_skipped_moves: false,
            is_unsaved: false,
            is_autosaved: false,
            has_ticket: false,
            file: None,
            transcript: None,
        });
    }

    /// Makes it the game in play, in place of any other of its kind.
    pub fn bring_forward(&mut self, open: OpenGame) {
        self.games.retain(|other| other.game.name() != open.game.name());
        self.games.push(open);
    }
}
