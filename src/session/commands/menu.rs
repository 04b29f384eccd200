//! `menu`: the games, the rules, the scores and the door.

use crate::modes::ModeName;
use crate::page::{Align, Page, Tone};
use crate::session::console::Choice;
use crate::session::language::Statement;
use crate::session::reply::Done;
use crate::session::state::Session;

use super::dispatch::Caller;

#[derive(Clone, Copy)]
pub enum Item {
    Game(ModeName),
    Command(&'static str),
}

const ITEMS: [(&str, &str, Item); 7] = [
    ("Battle", "Dwemthy's Array", Item::Game(ModeName::Battle)),
    ("Hangman", "a word, six lives", Item::Game(ModeName::Hangman)),
    ("Puzzle", "sliding tiles", Item::Game(ModeName::Puzzle)),
    ("Adventure", "the long way round", Item::Game(ModeName::Adventure)),
    ("Rules", "of the game in play", Item::Command("rules")),
    ("Scores", "the leaderboard", Item::Command("scores")),
    ("Exit", "back to the shell", Item::Command("quit")),
];

pub fn item_numbered(input: &str) -> Option<Item> {
    ITEMS.get(input.parse::<usize>().ok()?.checked_sub(1)?).map(|(.., item)| *item)
}

impl Session<'_> {
    pub(super) fn menu(&mut self) -> Done {
        let items = ITEMS.map(|(name, about, item)| match item {
            Item::Game(mode) if self.is_left_open(mode) => (name, "go on with yours"),
            _ => (name, about),
        });
        let choice = if self.is_scripted() || self.wants_json() {
            Choice::Unavailable
        } else {
            self.console.choose(&items)
        };
        match choice {
            Choice::Picked(place) => return self.pick(ITEMS[place].2),
            Choice::Closed => {}
            Choice::Unavailable => {
                let rows = (1..)
                    .zip(items)
                    .map(|(number, (name, about))| [Tone::Key.of(number), name.into(), Tone::Dim.of(about)]);
                let mut page = Page::default();
                page.table([Align::Left; 3], rows).say("Type a number.");
                self.say(page);
                self.menu_is_open = true;
            }
        }
        Ok(())
    }

    pub(super) fn pick(&mut self, item: Item) -> Done {
        let command = match item {
            Item::Game(mode) if self.is_left_open(mode) => return self.resume(mode),
            Item::Game(mode) => mode.word(),
            Item::Command(command) => command,
        };
        self.execute(&Statement::typed(command)?, Caller::Nested)
    }

    fn is_left_open(&self, mode: ModeName) -> bool {
        self.games.iter().any(|game| game.setup.name() == mode && game.mode.outcome().is_none())
    }
}
