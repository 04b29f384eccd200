//! Keys that act at once, caught inside the line editor so that none typed ahead is lost.

use std::sync::{Arc, Mutex};

use rustyline::{
    Cmd, ConditionalEventHandler, Event, EventContext, KeyCode, KeyEvent, Modifiers, RepeatCount,
};

use crate::session::Shortcuts;

/// What the editor is to do with keys, and what it has caught.
#[derive(Clone, Debug, Default)]
pub enum Catch {
    #[default]
    Nothing,
    /// One of these keys on an empty line ends it, and stands for a line.
    Shortcut(Shortcuts, Option<String>),
    /// Any key ends the line.
    Key(Option<KeyEvent>),
    /// Text goes here, and not to the screen.
    Secret(String),
}

#[derive(Clone, Default)]
pub struct Catcher(Arc<Mutex<Catch>>);

impl Catcher {
    pub fn replace(&self, catch: Catch) -> Catch {
        self.0.lock().map(|mut held| std::mem::replace(&mut *held, catch)).unwrap_or_default()
    }
}

impl ConditionalEventHandler for Catcher {
    fn handle(&self, event: &Event, _: RepeatCount, _: bool, context: &EventContext) -> Option<Cmd> {
        let key = *event.get(0)?;
        match &mut *self.0.lock().ok()? {
            Catch::Shortcut(Shortcuts { arrows, digits }, caught) if context.line().is_empty() => {
                *caught = Some(match key.0 {
                    KeyCode::Up if *arrows => "up".into(),
                    KeyCode::Down if *arrows => "down".into(),
                    KeyCode::Left if *arrows => "left".into(),
                    KeyCode::Right if *arrows => "right".into(),
                    KeyCode::Char(digit @ '1'..='9') if digit as usize - '0' as usize <= *digits => {
                        digit.into()
                    }
                    _ => return None,
                });
                Some(Cmd::AcceptLine)
            }
            Catch::Nothing | Catch::Shortcut(..) => None,
            Catch::Key(caught) => {
                *caught = Some(key);
                Some(Cmd::AcceptLine)
            }
            Catch::Secret(secret) => {
                match key {
                    KeyEvent(KeyCode::Enter, _)
                    | KeyEvent(KeyCode::Char('J' | 'M' | 'C' | 'D'), Modifiers::CTRL) => return None,
                    KeyEvent(KeyCode::Backspace, _) => drop(secret.pop()),
                    KeyEvent(KeyCode::Char('U'), Modifiers::CTRL) => secret.clear(),
                    KeyEvent(KeyCode::Char(character), Modifiers::NONE) => secret.push(character),
                    _ => {}
                }
                Some(Cmd::Noop)
            }
        }
    }
}
