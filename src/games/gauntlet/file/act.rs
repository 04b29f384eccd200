//! Reads `[[acts]]`.

use std::ops::RangeInclusive;

use super::TOP_KEYS;
use super::problem::CourseProblem;
use crate::creature::Lineup;
use crate::diagnostic::{Diagnostic, Findings, Passage};
use crate::document::{Fields, Node};
use crate::games::campaign::Bestiary;
use crate::games::campaign::reading::{name, prose, size, texts};
use crate::games::gauntlet::course::{Act, PathKind, Stop, Tier, Tiles};
use crate::limits;
use crate::text::fold;

const USUAL_HEALING: i64 = 35;
const USUAL_STAKE: i64 = 15;
const USUAL_SHUFFLE: i64 = 10;
const USUAL_SPARE_MOVES: usize = 4;
/// Further from home than this, a board may be too much for `hint`.
const LONGEST_SHUFFLE: i64 = 24;
const PERCENT: RangeInclusive<i64> = 0..=100;

pub fn read_all(
    nodes: Vec<Node>,
    has_riddles: bool,
    bestiary: &mut Bestiary,
    findings: &mut Findings,
) -> Vec<Act> {
    let (mut acts, mut floors) = (Vec::new(), 0);
    for (number, node) in (1..).zip(nodes) {
        let too_many = node.blame(CourseProblem::TooMany("floors"));
        let act = read(number, node, has_riddles, bestiary, findings);
        floors += act.floors.len().max(1);
        if floors > limits::FLOORS {
            findings.add(too_many);
            break;
        }
        acts.push(act);
    }
    acts
}

fn read(
    number: usize,
    node: Node,
    has_riddles: bool,
    bestiary: &mut Bestiary,
    findings: &mut Findings,
) -> Act {
    let (no_floors, errors) = (node.blame(CourseProblem::MissingFloors), findings.errors());
    let mut fields = Fields::of(node, findings);
    let name = fields.take("name", |node| name(&node)).unwrap_or_else(|| format!("Act {number}"));
    let description = prose(&mut fields, "description");
    let written =
        fields.take("floors", |node| node.into_list()?.into_iter().map(floor).collect::<Result<Vec<_>, _>>());
    let pools = Tier::ALL.map(|tier| fields.take(tier.name(), texts).unwrap_or_default());
    let recovery = fields.take("recovery", |node| whole(&node, PERCENT)).unwrap_or(USUAL_HEALING);
    let (rest, ()) = stop(&mut fields, "rest", ("heal", USUAL_HEALING), |_| ());
    let (riddle, ()) = stop(&mut fields, "riddle", ("stake", USUAL_STAKE), |_| ());
    let (lock, tiles) = stop(&mut fields, "lock", ("stake", USUAL_STAKE), tiles);
    fields.finish(&TOP_KEYS);

    let written = written.unwrap_or_default();
    if findings.errors() == errors {
        findings.keep(if written.is_empty() { Err(no_floors) } else { Ok(()) });
        check_paths(&written.concat(), &pools, has_riddles, findings);
    }
    let mut lineup = |foe| bestiary.lineup(&[foe], findings);
    let foes: [Vec<Lineup>; 3] = pools.map(|pool| pool.into_iter().filter_map(&mut lineup).collect());
    let floors = written.into_iter().map(|paths| paths.into_iter().map(|(kind, _)| kind).collect()).collect();
    Act { name, description, floors, foes, rest, riddle, lock, tiles, recovery }
}

fn floor(node: Node) -> Result<Vec<(PathKind, Passage)>, Diagnostic> {
    let (empty, words) = (node.blame(CourseProblem::EmptyFloor), texts(node)?);
    if words.iter().all(|word| word.text().is_empty()) {
        return Err(empty);
    }
    let path = |word: Passage| match PathKind::all().find(|kind| kind.name() == fold(word.text())) {
        Some(kind) => Ok((kind, word)),
        None => Err(word
            .blame(CourseProblem::UnknownPath(word.text().into()))
            .suggest(word.text(), PathKind::all().map(PathKind::name))),
    };
    words.into_iter().map(path).collect()
}

fn check_paths(
    paths: &[(PathKind, Passage)],
    pools: &[Vec<Passage>; 3],
    has_riddles: bool,
    findings: &mut Findings,
) {
    let first = |wanted| paths.iter().find(|(kind, _)| *kind == wanted).map(|(_, word)| word);
    for (tier, pool) in Tier::ALL.into_iter().zip(pools) {
        match (first(PathKind::Fight(tier)), pool.first()) {
            (Some(path), None) => findings.add(path.blame(CourseProblem::NoFoes(tier.name()))),
            (None, Some(foe)) => findings.add(foe.blame(CourseProblem::UnmetFoes(tier.name()))),
            _ => {}
        }
    }
    if let Some(path) = first(PathKind::Riddle).filter(|_| !has_riddles) {
        findings.add(path.blame(CourseProblem::NoRiddles));
    }
}

/// The table under `key`, with whatever else `more` takes from it.
fn stop<T>(
    act: &mut Fields,
    key: &'static str,
    (share, usual): (&'static str, i64),
    more: impl FnOnce(&mut Fields) -> T,
) -> (Stop, T) {
    let node = act.node(key).unwrap_or_else(|| Node::table(Passage::typed(key).span(), Vec::new()));
    let mut fields = Fields::of(node, act.findings);
    let description = prose(&mut fields, "description").replace('\n', " ");
    let share = fields.take(share, |node| whole(&node, PERCENT)).unwrap_or(usual);
    let more = more(&mut fields);
    fields.finish(&TOP_KEYS);
    (Stop { description, share }, more)
}

fn tiles(fields: &mut Fields) -> Tiles {
    let size = fields.take("size", |node| size(&node)).unwrap_or_default();
    let shuffle =
        fields.take("shuffle", |node| whole(&node, 1..=LONGEST_SHUFFLE)).unwrap_or(USUAL_SHUFFLE) as usize;
    let moves = fields.take("moves", |node| match whole(&node, 1..=1_000)? as usize {
        moves if moves < shuffle => Err(node.blame(CourseProblem::TooFewMoves(shuffle))),
        moves => Ok(moves),
    });
    Tiles { size, shuffle, moves: moves.unwrap_or(shuffle + USUAL_SPARE_MOVES) }
}

fn whole(node: &Node, range: RangeInclusive<i64>) -> Result<i64, Diagnostic> {
    let number = node.number_or_text()?.text().trim().trim_end_matches('%').parse().ok();
    number.filter(|number| range.contains(number)).ok_or_else(|| node.blame(CourseProblem::OutOfRange(range)))
}
