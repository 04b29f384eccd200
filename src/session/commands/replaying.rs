//! The statements that only saves hold: `format`, `replay` and `end`.

use crate::diagnostic::{Diagnostic, Error, Source};
use crate::dice::split_mix;
use crate::session::game::Game;
use crate::session::reply::Done;
use crate::session::state::Session;
use crate::text::thousands;

pub const FORMAT: u64 = 1;

/// What a check is made of. A value that the mode lacks counts as 0. Released saves depend on
/// this list, and on no mode gaining one of these names.
const VITAL: [&str; 9] =
    ["rank", "life", "enemy.rank", "enemy.life", "lives", "hidden", "home", "blank", "place"];

pub fn check(game: &Game) -> char {
    const CHARACTERS: &[u8] = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
    let values = game.mode.values();
    let value = |name| values.iter().find(|(known, _)| known == name).map_or(0, |(_, value)| *value);
    let hash = VITAL.into_iter().fold(0, |hash, name| split_mix(hash, value(name) as u64));
    CHARACTERS[(hash % CHARACTERS.len() as u64) as usize].into()
}

pub fn check_format(version: u64) -> Result<(), Error> {
    let age = match version {
        FORMAT => return Ok(()),
        0 => "unknown to",
        _ => "newer than",
    };
    Err(Error::new(format_args!("save format {version} is {age} this program, which reads format {FORMAT}")))
}

pub fn cut_short(save: &Source) -> Diagnostic {
    Diagnostic::error(format_args!(
        "{} is cut short: this save has no `end`",
        save.name.as_deref().unwrap_or_default()
    ))
}

pub fn stray_end() -> Error {
    Error::new("this `end` closes no `define`")
}

impl Session<'_> {
    pub(super) fn open_save(&mut self, version: u64) -> Done {
        check_format(version)?;
        if let Some(script) = self.scripts.last_mut() {
            script.before_save.get_or_insert_with(|| self.registry.clone());
        }
        Ok(())
    }

    pub(super) fn close_save(&mut self) -> Done {
        match self.scripts.last_mut().and_then(|script| script.before_save.take()) {
            Some(registry) => self.registry = registry,
            None if self.games.last().is_some_and(|game| game.replayed > 0) => {}
            None => return Err(stray_end().into()),
        }
        self.reply.is_stale = true;
        Ok(())
    }

    pub(super) fn replay(&mut self, checks: &str, moves: &[String]) -> Done {
        let game = self.game()?;
        game.is_ranked = false;
        if game.replayed > 0 {
            self.context.story.abridge();
        }
        for (input, expected) in moves.iter().zip(checks.chars()) {
            let played = self.play(input);
            let game = self.game()?;
            game.replayed += 1;
            let departure =
                format_args!("the replay departs from the record at turn {}", thousands(game.replayed));
            match played {
                Ok(()) if check(game) == expected => {}
                Ok(()) => {
                    return Err(Diagnostic::error(departure)
                        .help("the save has been edited or damaged")
                        .into());
                }
                Err(error) => return Err(error.map(|cause| cause.prefixed(departure)).into()),
            }
        }
        // The position is drawn once, at the save's `end`.
        self.reply.is_stale = false;
        Ok(())
    }
}
