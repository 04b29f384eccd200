//! A table of win rates in which each has a shade, so that it reads without colour.

use unicode_width::UnicodeWidthStr;

use crate::page::{Align, Line, Page, Tone};

/// Each with the percentage at which the next takes over.
const SHADES: [(char, Tone, u8); 5] = [
    ('·', Tone::Bad, 20),
    ('░', Tone::Bad, 40),
    ('▒', Tone::Plain, 60),
    ('▓', Tone::Good, 80),
    ('█', Tone::Good, 100),
];
const INDENT: &str = "  ";
/// The width of `100█`.
const FIGURE: usize = 4;
const LONGEST_LABEL: usize = 24;

pub struct HeatMap {
    pub columns: Vec<String>,
    /// Each with its label, and a rate for each column unless that is unknown.
    pub rows: Vec<(String, Vec<Option<f64>>)>,
    /// How much of a label must be shown. The rest gives way to the rates.
    pub least_label: usize,
}

impl HeatMap {
    /// As the room runs out it gives up long labels, then the figures, and at last merges columns.
    pub fn page(&self, width: usize) -> Page {
        let (room, count) =
            (width.saturating_sub(INDENT.len() + self.least_label + 1).max(8), self.columns.len());
        let heading_width = 1 + self.columns.iter().map(|label| label.width()).max().unwrap_or(0);
        let tight = heading_width.max(FIGURE);
        let cell = if (tight + 1) * count + LONGEST_LABEL / 2 <= room {
            tight + 1
        } else {
            (room / count).clamp(1, tight)
        };
        let merged = count.div_ceil(room);
        let body = cell * count.div_ceil(merged);
        let longest = self.rows.iter().map(|(label, _)| label.width()).max().unwrap_or(0);
        let label_width =
            longest.min(LONGEST_LABEL).min(self.least_label + room - body).max(self.least_label);
        let start = |label: &str| {
            Line::from(INDENT).then(Line::from(cut(label, label_width)).padded(label_width + 1, Align::Left))
        };

        let heading = match &self.columns[..] {
            [first, .., last] if cell < heading_width => {
                format!("{first} {last:>0$}", body.saturating_sub(first.len() + 1))
            }
            all => all.iter().map(|label| format!("{label:>0$} ", cell - 1)).collect(),
        };
        let mut page = Page::default();
        page.draw(start("").and(Tone::Dim, heading));
        for (label, rates) in &self.rows {
            let cells = rates.chunks(merged).map(|rates| {
                let rate = rates.iter().copied().sum::<Option<f64>>().map(|sum| sum / rates.len() as f64);
                if cell >= FIGURE { figure(rate).padded(cell, Align::Right) } else { shade(rate, cell) }
            });
            page.draw(cells.fold(start(label), Line::then));
        }
        let legend = SHADES.map(|(shade, _, top)| format!("{shade}\u{a0}to\u{a0}{top}%")).join("  ");
        let means =
            if merged > 1 { format!("  Each is the mean of {merged} columns.") } else { String::new() };
        page.hang(INDENT.len(), Tone::Dim.of(format_args!("{INDENT}{legend}{means}")));
        page
    }
}

fn whole_percent(rate: f64) -> u8 {
    (100.0 * rate).round() as u8
}

fn shade(rate: Option<f64>, width: usize) -> Line {
    let found = rate.and_then(|rate| SHADES.into_iter().find(|&(.., top)| whole_percent(rate) <= top));
    let (shade, tone, _) = found.unwrap_or(('?', Tone::Notice, 0));
    tone.of(shade.to_string().repeat(width))
}

fn figure(rate: Option<f64>) -> Line {
    rate.map_or_else(
        || shade(None, 1).plain(' '),
        |known| Line::from(whole_percent(known).to_string()).then(shade(rate, 1)),
    )
}

fn cut(label: &str, width: usize) -> &str {
    let ends = label.char_indices().map(|(start, character)| start + character.len_utf8());
    &label[..ends.take_while(|&end| label[..end].width() <= width).last().unwrap_or(0)]
}

#[cfg(test)]
mod tests {
    use super::HeatMap;

    #[test]
    fn it_gives_up_its_labels_and_then_its_figures_to_fit() {
        let rates =
            |shift: u32| (0..10).map(|step| (step != 4).then(|| f64::from(step + shift) / 10.0)).collect();
        let map = HeatMap {
            columns: (1..=10).map(|number| number.to_string()).collect(),
            rows: vec![("1 兎 of the Moon".into(), rates(0)), ("2 Imp".into(), rates(1))],
            least_label: 1,
        };
        insta::assert_snapshot!([80, 50, 40, 12].map(|width| map.page(width).to_string()).join("\n"));
    }
}
