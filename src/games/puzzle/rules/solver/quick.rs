//! Solving as a person does: finish the top row or the left column, whichever is shorter, and never
//! touch it again. The last few cells are left to the search for a shortest solution.

use super::herd::{Places, herd};
use super::search::SearchBudget;
use super::shortest::shortest;
use crate::games::puzzle::rules::{Board, Goal, Tile};
use crate::watch::{Interrupted, Watch};

const CELLS_LEFT_TO_SEARCH: usize = 9;
/// The last two tiles of a line are turned into place within this many lines.
const TURNING_ROOM: usize = 3;

pub fn solve(board: &Board, watch: &dyn Watch) -> Result<Vec<Tile>, Interrupted> {
    let size = board.size();
    if let Goal::Between(_) = board.goal() {
        let (cornered, numbers, way_back) = board.cornered();
        return Ok(solve(&cornered, watch)?
            .into_iter()
            .map(|tile| numbers[usize::from(tile) - 1])
            .chain(way_back)
            .collect());
    }
    if board.goal() == Goal::BlankFirst {
        return Ok(size.turn_tiles(&solve(&board.turned(), watch)?));
    }
    let mut work =
        PartialSolution { board: board.clone(), settled: vec![false; size.cells()], moves: Vec::new() };
    let (mut top, mut left) = (0, 0);
    while size.without(top, left).cells() > CELLS_LEFT_TO_SEARCH {
        watch.check()?;
        let rest = size.without(top, left);
        if rest.rows() >= rest.columns() {
            work.finish_line(rest.columns(), |along, inward| size.cell(top + inward, left + along));
            top += 1;
        } else {
            work.finish_line(rest.rows(), |along, inward| size.cell(top + along, left + inward));
            left += 1;
        }
    }
    let (rest, numbers) = work.board.without(top, left);
    for tile in shortest(&rest, SearchBudget::UNLIMITED, watch)?.into_iter().flatten() {
        work.note(numbers[usize::from(tile) - 1]);
    }
    Ok(work.moves)
}

struct PartialSolution {
    board: Board,
    /// The cells that the blank must keep out of.
    settled: Vec<bool>,
    moves: Vec<Tile>,
}

impl PartialSolution {
    /// `cell` finds a cell by how far it is along the line, and how far in from it.
    fn finish_line(&mut self, length: usize, cell: impl Fn(usize, usize) -> usize) {
        for home in (0..length - 2).map(|along| cell(along, 0)) {
            self.herd([home], None, |places| places.tiles == [home]);
            self.settled[home] = true;
        }
        // The corner cannot be filled once its neighbour is, so the last two tiles go in together.
        let homes @ [inner, corner] = [cell(length - 2, 0), cell(length - 1, 0)];
        if !homes.iter().all(|&home| self.board.is_home(home)) {
            let room: Vec<usize> = (0..TURNING_ROOM)
                .flat_map(|inward| [cell(length - 2, inward), cell(length - 1, inward)])
                .collect();
            self.herd([inner], None, |places| places.tiles == [corner]);
            self.settled[corner] = true;
            self.herd([corner], None, |places| {
                room.contains(&places.tiles[0]) && room.contains(&places.blank)
            });
            self.settled[corner] = false;
            self.herd(homes, Some(&room), |places| places.tiles == homes);
        }
        (self.settled[inner], self.settled[corner]) = (true, true);
    }

    /// Moves the tiles with these homes until they are `done`, keeping to `room` if there is one.
    fn herd<const N: usize>(
        &mut self,
        homes: [usize; N],
        room: Option<&[usize]>,
        done: impl Fn(Places<N>) -> bool,
    ) {
        let open = |cell: usize| !self.settled[cell] && room.is_none_or(|room| room.contains(&cell));
        let path = herd(&self.board, homes.map(|home| home as Tile + 1), open, done);
        for cell in path.expect("the open cells are two wide, so the blank can get round any tile") {
            let tile = self.board.slide_from(cell);
            self.note(tile);
        }
    }

    /// Sliding one tile twice in a row changes nothing, so both moves are dropped.
    fn note(&mut self, tile: Tile) {
        if self.moves.pop_if(|last| *last == tile).is_none() {
            self.moves.push(tile);
        }
    }
}
