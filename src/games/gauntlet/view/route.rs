//! What lies ahead in this act: its boss, and the map if it has lanes.

use serde::Serialize;

use crate::games::gauntlet::advice::{Adviser, BossOutlook, Effort};
use crate::games::gauntlet::floors::Path;
use crate::games::gauntlet::run::Run;
use crate::page::{Align, Line, Page, Tone};
use crate::text::thousands;
use crate::watch::Unwatched;

/// The most floors that a map shows.
const HEIGHT: usize = 6;

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct BossView<'a> {
    floor: usize,
    name: String,
    rule: &'a str,
    /// The life that it would take from the hero as it is now, played well. Nothing, if all would not be enough.
    cost: Option<i64>,
    /// Whether that is more than the hero has.
    deadly: bool,
    /// The same in words.
    outlook: String,
}

/// A floor on the map.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Landing {
    floor: usize,
    paths: Vec<Lane>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct Lane {
    kind: &'static str,
    /// Of its foe.
    name: Option<String>,
    /// Whether the hero can still get there.
    open: bool,
}

impl<'a> BossView<'a> {
    /// A battle that cannot be played out says why when it is fought.
    pub fn new(run: &'a Run) -> Option<Self> {
        let adviser = Adviser { run, effort: Effort::FORECAST, watch: &Unwatched };
        let BossOutlook { floor, foes, cost, most_life } = adviser.boss().ok()??;
        let (cost, life) = (cost.map(|cost| (cost.round() as i64).max(0)), run.hero.life().now);
        let takes = |cost| format!("Played well, that fight takes about {} life", thousands(cost));
        let outlook = match cost {
            None if floor == run.floor => "No way to beat it is in sight, even from full life.".to_owned(),
            None => {
                "No way to beat it is in sight as you are, even from full life: look for rewards.".to_owned()
            }
            Some(cost) if cost < life => format!("{} as you are now.", takes(cost)),
            Some(cost) if floor == run.floor => format!("{}, so you will need luck.", takes(cost)),
            Some(cost) if cost < most_life => format!("{}: look for a rest, or rewards.", takes(cost)),
            Some(cost) if life == most_life => {
                format!("{}, and no rest is within reach: look for rewards.", takes(cost))
            }
            Some(cost) => format!(
                "{}, and rests can give you only {}: look for rewards.",
                takes(cost),
                thousands(most_life - life)
            ),
        };
        let rule = foes.members()[0].definition.description().unwrap_or_default();
        Some(Self {
            floor: floor + 1,
            name: foes.to_string(),
            rule,
            cost,
            deadly: cost.is_none_or(|it| it >= life),
            outlook,
        })
    }

    /// On its own floor, the choice has its name and its rule.
    pub fn page(&self, floor: usize) -> Page {
        let mut page = Page::default();
        if self.floor > floor {
            let line = Line::from(format!("  On floor {} waits ", self.floor)).and(Tone::Strong, &self.name);
            page.hang(
                4,
                line.plain(if self.rule.is_empty() { ".".to_owned() } else { format!(": {}", self.rule) }),
            );
        }
        page.hang(4, Line::from("    ").and(if self.deadly { Tone::Bad } else { Tone::Dim }, &self.outlook));
        page
    }
}

/// The floors of this act that have yet to be chosen on, from the lowest. None, without lanes.
pub fn map(run: &Run) -> Vec<Landing> {
    let (mut reached, mut map) = (vec![run.route.last().copied()], Vec::new());
    let floors = (run.route.len()..run.known_floors().end).filter(|_| run.course.terms.lanes.is_some());
    for floor in floors.take(HEIGHT) {
        let lane = |(lane, path): (usize, &Path)| Lane {
            kind: path.kind().name(),
            name: if let Path::Fight(_, foes) = path { Some(foes.to_string()) } else { None },
            open: reached.iter().any(|&below| run.lanes_from(below, floor).contains(&lane)),
        };
        let paths: Vec<Lane> = run.floors[floor].paths.iter().enumerate().map(lane).collect();
        reached = (0..paths.len()).filter(|&lane| paths[lane].open).map(Some).collect();
        map.push(Landing { floor: floor + 1, paths });
    }
    map
}

/// The highest floor first. The boss has lines of its own, and a map of one floor would only repeat the choices.
pub fn draw(map: &[Landing], floor: usize, width: usize) -> Page {
    let map = Vec::from_iter(map.iter().filter(|it| it.paths.iter().any(|lane| lane.kind != "boss")));
    let (lanes, mut page) = (map.iter().map(|it| it.paths.len()).max().unwrap_or(1), Page::default());
    let room = (width.saturating_sub(4) / lanes).clamp(6, 24);
    for landing in map.iter().rev().filter(|_| map.iter().any(|it| it.floor > floor)) {
        let (is_here, mut numbers) = (landing.floor == floor, 1..);
        let mut line = Tone::Dim.of(format_args!("{:2}{} ", landing.floor, if is_here { ">" } else { " " }));
        for Lane { kind, name, open } in &landing.paths {
            let number = (is_here && *open).then(|| numbers.next()).flatten();
            let cell = number.map_or("  ".into(), |number| Tone::Key.of(number).plain(" "));
            let cell = match name {
                _ if !open => cell.and(Tone::Dim, "·"),
                Some(name) if *kind == "easy" => cell.plain(name),
                Some(name) => cell.and(Tone::Bad, name).cut(room - 2).and(Tone::Bad, "!"),
                None => cell.and(if *kind == "rest" { Tone::Good } else { Tone::Notice }, kind),
            };
            line = line.then(cell.cut(room - 1).padded(room, Align::Left));
        }
        page.draw(line);
    }
    page
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_name_on_the_map_keeps_its_mark_and_its_distance() {
        let lane = |kind, name: &str| Lane { kind, name: Some(name.to_owned()), open: true };
        let paths =
            vec![lane("hard", "LateChimneySweep"), lane("easy", "LateChimneySweep"), lane("hard", "Bat")];
        let map = draw(&[Landing { floor: 2, paths }], 1, 40).to_string();
        assert_eq!(map.trim_end(), " 2    LateChi…!   LateChim…   Bat!");
    }
}
