//! Parts of a whole, as a table of bars.

use crate::combat::Ending;
use crate::games::battle::bar;
use crate::outcome::Conclusion;
use crate::page::{Align, Page, Tone};
use crate::sim::percent;
use crate::text::excerpt;

/// Nothing, if there are no rows.
pub fn table(title: &str, rows: impl IntoIterator<Item = (String, f64)>, width: usize) -> Page {
    let row = |(label, share): (String, f64)| {
        [bar(share, bar_width(width), Tone::Notice), percent(share).into(), excerpt(&label).into()]
    };
    let (rows, mut page) = (Vec::from_iter(rows.into_iter().map(row)), Page::default());
    if !rows.is_empty() {
        page.say(Tone::Strong.of(title)).table([Align::Left, Align::Right, Align::Left], rows);
    }
    page
}

/// Of those that come about.
pub fn endings(title: &str, shares: impl Iterator<Item = (Ending, f64)>, width: usize) -> Page {
    let row = |(ending, share): (Ending, f64)| {
        let result = match ending.conclusion() {
            Conclusion::Won => "won",
            Conclusion::Drawn => "drawn",
            Conclusion::Lost => "lost",
        };
        (format!("{result}: {}", ending.to_string().replace('.', " ")), share)
    };
    table(title, shares.filter(|&(_, share)| share > 0.0).map(row), width)
}

pub fn bar_width(screen: usize) -> usize {
    (screen / 4).min(20)
}
