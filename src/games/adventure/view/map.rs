//! The places seen, drawn on a grid if they fit on one, and listed if they do not.

use std::collections::{BTreeMap, HashMap, VecDeque};

use indexmap::{IndexMap, IndexSet};
use serde::{Serialize, Serializer};

use crate::games::adventure::direction::Compass;
use crate::games::adventure::journey::Journey;
use crate::games::adventure::logic::PlaceId;
use crate::games::adventure::state::PlaceStatus;
use crate::games::adventure::world::{Exit, Place};
use crate::page::{Line, Page, Tone};

/// A row and a column. Places stand on the even ones, and the ways between them on the others.
type MapCell = (isize, isize);

type Naming = fn(&Place) -> &str;

const TALLEST: isize = 40;

pub fn map(journey: &Journey, width: usize) -> Page {
    let mut drawings =
        [short_name, last_word].into_iter().filter_map(|name| draw(&lay_out(journey, name)?, width));
    let mut page = drawings.next().unwrap_or_else(|| list(journey));
    page.say(Tone::Dim.of("[here]  +safe  !not yet won  ? unseen.  `go PLACE` walks back to one."));
    page
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct MapPlace<'a> {
    place: &'a str,
    name: &'a str,
    safe: bool,
    /// Its challenge still stands.
    barred: bool,
    /// Where each leads, if that has been seen.
    exits: IndexMap<&'static str, Option<&'a str>>,
}

/// The places seen, the nearest first. Past so many, a bot would be sent most of a large world with every move.
pub fn serialize<S: Serializer>(journey: &Journey, serializer: S) -> Result<S::Ok, S::Error> {
    const MOST: usize = 100;
    let (places, is_seen) = (&journey.world.places, |place| journey.visit(place) != PlaceStatus::Unseen);
    let (mut nearest, mut next) = (IndexSet::from([journey.here()]), 0);
    while let Some(&place) = nearest.get_index(next).filter(|_| nearest.len() < MOST) {
        nearest.extend(places[place].exits.iter().map(|exit| exit.to).filter(|&to| is_seen(to)));
        next += 1;
    }
    // There may be no way back to some.
    nearest.extend(journey.seen().take(MOST));
    let way = |exit: &Exit| (exit.direction.name(), is_seen(exit.to).then(|| places[exit.to].id.text()));
    serializer.collect_seq(nearest.into_iter().take(MOST).map(|place| MapPlace {
        place: places[place].id.text(),
        name: &places[place].name,
        safe: journey.world.is_safe(place),
        barred: journey.visit(place) == PlaceStatus::Barred,
        exits: places[place].exits.iter().map(way).collect(),
    }))
}

/// Less its article.
pub fn short_name(place: &Place) -> &str {
    ["The ", "the ", "A ", "An "]
        .iter()
        .find_map(|article| place.name.strip_prefix(article))
        .unwrap_or(&place.name)
}

/// For a grid that has no room for more. `go` understands it.
fn last_word(place: &Place) -> &str {
    let last = place.name.rsplit(' ').next().filter(|word| word.chars().count() > 2);
    last.unwrap_or(&place.name)
}

fn label(place: PlaceId, journey: &Journey, naming: Naming) -> Line {
    let name = naming(&journey.world.places[place]);
    match journey.visit(place) {
        _ if place == journey.here() => Tone::Strong.of(format_args!("[{name}]")),
        PlaceStatus::Unseen => Tone::Notice.of("?"),
        PlaceStatus::Barred => Tone::Bad.of(format_args!("!{name}")),
        _ if journey.world.is_safe(place) => Tone::Good.of(format_args!("+{name}")),
        PlaceStatus::Cleared => name.into(),
    }
}

/// One step that way, and the mark for it. A stair is drawn like a way north or south, but dotted.
fn step(direction: Compass) -> Option<(MapCell, &'static str)> {
    Some(match direction {
        Compass::North => ((-1, 0), "|"),
        Compass::South => ((1, 0), "|"),
        Compass::East => ((0, 1), "--"),
        Compass::West => ((0, -1), "--"),
        Compass::Up => ((-1, 0), ":"),
        Compass::Down => ((1, 0), ":"),
        Compass::Northeast => ((-1, 1), "/"),
        Compass::Southwest => ((1, -1), "/"),
        Compass::Northwest => ((-1, -1), "\\"),
        Compass::Southeast => ((1, 1), "\\"),
        Compass::In | Compass::Out => return None,
    })
}

/// Nothing, if two places fall on one cell or one place on two.
fn lay_out(journey: &Journey, name: Naming) -> Option<BTreeMap<MapCell, Line>> {
    let start = journey.world.start;
    let mut cells = BTreeMap::from([((0, 0), label(start, journey, name))]);
    let mut placed: HashMap<PlaceId, MapCell> = HashMap::from([(start, (0, 0))]);
    let mut queue = VecDeque::from([start]);
    while let Some(place) = queue.pop_front() {
        let (row, column) = placed[&place];
        for exit in &journey.world.places[place].exits {
            let ((down, right), mark) = step(exit.direction)?;
            let beyond = (row + 2 * down, column + 2 * right);
            cells.insert((row + down, column + right), Tone::Dim.of(mark));
            match placed.insert(exit.to, beyond) {
                Some(cell) if cell == beyond => {}
                None if cells.insert(beyond, label(exit.to, journey, name)).is_none() => {
                    queue.extend(Some(exit.to).filter(|&to| journey.visit(to) != PlaceStatus::Unseen));
                }
                _ => return None,
            }
        }
    }
    // An action may have led where no exit does.
    journey.seen().all(|place| placed.contains_key(&place)).then_some(cells)
}

/// Nothing, if it is too large for a screen.
fn draw(cells: &BTreeMap<MapCell, Line>, screen: usize) -> Option<Page> {
    let mut widths: BTreeMap<isize, usize> = BTreeMap::new();
    for (&(_, column), line) in cells {
        widths.entry(column).and_modify(|width| *width = line.width().max(*width)).or_insert(line.width());
    }
    let (top, bottom) = (cells.first_key_value()?.0.0, cells.last_key_value()?.0.0);
    if widths.values().sum::<usize>() > screen || bottom - top > TALLEST {
        return None;
    }
    let mut page = Page::default();
    for row in top..=bottom {
        let cell = |line: Line, (&column, &width): (&isize, &usize)| {
            let content = cells.get(&(row, column)).cloned().unwrap_or_default();
            // A way east or west runs right up to the label.
            let padding = |side: isize, length: usize| {
                let is_joined = row % 2 == 0 && column % 2 == 0 && cells.contains_key(&(row, column + side));
                Tone::Dim.of(if is_joined { "-" } else { " " }.repeat(length))
            };
            let spare = width - content.width();
            line.then(padding(-1, spare / 2)).then(content).then(padding(1, spare - spare / 2))
        };
        page.draw(widths.iter().fold(Line::default(), cell));
    }
    Some(page)
}

fn list(journey: &Journey) -> Page {
    let mut page = Page::default();
    for place in journey.seen() {
        let line = journey.world.places[place].exits.iter().fold(
            label(place, journey, short_name).plain(":"),
            |line, exit| {
                line.and(Tone::Dim, format_args!("  {}\u{a0}", exit.direction.name()))
                    .then(label(exit.to, journey, short_name))
            },
        );
        page.hang(4, line);
    }
    page
}
