//! A list to pick from with the keys.

use std::time::{Duration, Instant};

use rustyline::{KeyCode, KeyEvent, Modifiers};

use super::editor::Editor;
use super::keys::Catch;
use super::output::Output;
use crate::page::{Align, Page, Tone};
use crate::session::{Choice, Input};

const FOOTER: &str = "↑↓ and Enter, a digit, or Esc ";
/// An Enter this soon after a digit is habit, and not a choice from a list that has yet to be read.
const REFLEX: Duration = Duration::from_millis(300);

pub fn choose(items: &[Choice], editor: &mut Editor, output: &mut Output) -> Input {
    let (mut place, mut typed) = (0, String::new());
    loop {
        let height = output.page(&page(items, place));
        let (_, caught) = editor.read(FOOTER, false, None, Catch::Key(None));
        output.erase(height + 1);
        let Catch::Key(Some(KeyEvent(code, modifiers))) = caught else { return Input::Cancelled };
        let is_a_reflex = editor.picked_at.take().is_some_and(|at| at.elapsed() < REFLEX);
        let so_far = std::mem::take(&mut typed);
        match (code, modifiers == Modifiers::CTRL) {
            // Once a name is begun, `j`, `k` and `q` are letters like any other.
            (KeyCode::Char(letter), false)
                if letter.is_alphabetic() && !(so_far.is_empty() && "jkq".contains(letter)) =>
            {
                typed = format!("{so_far}{}", letter.to_lowercase());
                let is_meant =
                    |item: &Choice| item.title.to_lowercase().split(' ').any(|word| word.starts_with(&typed));
                place = items.iter().position(is_meant).unwrap_or(place);
            }
            (KeyCode::Down | KeyCode::Tab | KeyCode::Char('j'), false) | (KeyCode::Char('N'), true) => {
                place += 1
            }
            (KeyCode::Up | KeyCode::Char('k'), false) | (KeyCode::Char('P'), true) => {
                place += items.len() - 1
            }
            (KeyCode::Enter, _) | (KeyCode::Char('J' | 'M'), true) if !is_a_reflex => {
                return Input::Line((place + 1).to_string());
            }
            (KeyCode::Esc | KeyCode::Char('q'), false) | (KeyCode::Char('C' | 'D'), true) => {
                return Input::Cancelled;
            }
            (KeyCode::Char(digit @ '1'..='9'), false) if digit as usize - ('1' as usize) < items.len() => {
                editor.picked_at = Some(Instant::now());
                return Input::Line(digit.into());
            }
            _ => {}
        }
        place %= items.len();
    }
}

fn page(items: &[Choice], place: usize) -> Page {
    let rows = items.iter().enumerate().map(|(index, Choice { title, about })| {
        let (marker, tone) = if index == place { ('>', Tone::Key) } else { (' ', Tone::Plain) };
        let digit = char::from_digit(index as u32 + 1, 10).unwrap_or(' ');
        [tone.of(format_args!("{marker} {digit} {title}")), Tone::Dim.of(about)]
    });
    let mut page = Page::default();
    page.table([Align::Left; 2], rows);
    page
}
