//! The chance to win as a column for each move.

use crate::page::{Line, Page, Tone};

const EIGHTHS: [char; 9] = [' ', '▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
/// From the top row down.
const AXIS: [&str; 5] = ["100% │", "     │", " 50% │", "     │", "  0% │"];
const MARGIN: usize = 6;
const WIDEST_COLUMN: usize = 3;

pub struct MoveBar {
    pub chance: f64,
    /// What was played then.
    pub key: char,
    pub is_a_mistake: bool,
}

/// Where there are more columns than room, each stands for a stretch by a mistake in it, or else by its first move.
pub fn chart(columns: &[MoveBar], width: usize) -> Page {
    let room = width.saturating_sub(MARGIN).max(1);
    let stretches = columns.chunks(columns.len().div_ceil(room).max(1));
    let shown: Vec<&MoveBar> =
        stretches.map(|all| all.iter().find(|it| it.is_a_mistake).unwrap_or(&all[0])).collect();
    let step = (room / shown.len().max(1)).min(WIDEST_COLUMN);
    let row = |start: &str, cell: &dyn Fn(&MoveBar) -> (Tone, String)| {
        shown.iter().map(|column| cell(column)).fold(Tone::Dim.of(start), |line: Line, (tone, text)| {
            line.and(tone, format_args!("{text:step$}"))
        })
    };
    let tone = |column: &MoveBar, usual| if column.is_a_mistake { Tone::Bad } else { usual };
    let mut page = Page::default();
    for (below, label) in (0..AXIS.len()).rev().zip(AXIS) {
        page.draw(row(label, &|column| {
            // Any chance at all shows.
            let height = ((column.chance * (8 * AXIS.len()) as f64).round() as usize)
                .max(usize::from(column.chance > 0.0));
            let block = EIGHTHS[height.saturating_sub(8 * below).min(8)];
            (tone(column, Tone::Notice), block.to_string().repeat((step - 1).max(1)))
        }));
    }
    let blank = " ".repeat(MARGIN);
    page.draw(row(&blank, &|column| (tone(column, Tone::Key), column.key.into())));
    if shown.iter().any(|column| column.is_a_mistake) {
        page.draw(row(&blank, &|column| (Tone::Bad, if column.is_a_mistake { "?" } else { "" }.into())));
    }
    page
}

#[cfg(test)]
mod tests {
    use super::{MoveBar, chart};

    #[test]
    fn a_mistake_shows_however_narrow_the_screen() {
        let column = |step: u8| MoveBar {
            chance: f64::from(step) / 7.0,
            key: char::from(b'a' + step),
            is_a_mistake: step == 5,
        };
        let columns: Vec<MoveBar> = (0..8).map(column).collect();
        insta::assert_snapshot!([80, 14, 9, 0].map(|width| chart(&columns, width).to_string()).join("\n"));
    }
}
