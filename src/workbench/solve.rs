use serde_json::json;

use crate::diagnostic::{Error, problems};
use crate::games::puzzle::PuzzleGame;
use crate::games::puzzle::rules::solver::{self, SearchBudget, Solution, TABLED_CELLS};
use crate::games::puzzle::rules::{Board, Tile};
use crate::page::{Page, Tone};
use crate::session::{Command, Done, Entry, Group, Input, Prompt, Report, Session};
use crate::text::count;

inventory::submit! { Entry::new::<Solve>("solve", Group::Questions).scriptable() }

/// Solve a sliding puzzle [default: the one in progress]
#[derive(clap::Args)]
struct Solve {
    /// Row by row, with 0 for the blank; or - to read a board a line
    tiles: Vec<String>,
    /// Find the fewest moves, however long that takes
    #[arg(long)]
    optimal: bool,
}

impl Command for Solve {
    fn run(&self, session: &mut Session) -> Done {
        match self.tiles.join(" ").as_str() {
            "-" => self.solve_each_line(session),
            tiles => self.solve(session, tiles),
        }
    }

    fn rehearse(&self, session: &mut Session) -> Done {
        if self.tiles.is_empty() && session.has_lost_track() {
            return Ok(());
        }
        Ok(board(session, &self.tiles.join(" ")).map(drop)?)
    }

    fn forbidden_deed(&self) -> Option<&'static str> {
        (self.tiles == ["-"]).then_some("read standard input")
    }
}

problems! { enum SolveProblem { Invalid {
    NoPuzzle => "there is no puzzle in play", "give the tiles, as in `solve 8 6 7 2 5 4 3 0 1`";
    Unsolved(boards: usize) => ("{} could not be solved", count(boards, "board"));
}}}

impl Solve {
    fn solve(&self, session: &mut Session, tiles: &str) -> Done {
        let board = board(session, tiles)?;
        if session.table.playing().is_some_and(|game: &PuzzleGame| *game.board() == board) {
            session.table.unrank();
        }
        let budget = if self.optimal { SearchBudget::UNLIMITED } else { SearchBudget::STANDARD };
        let solution = solver::solve(&board, budget, &*session.context.watch)?;
        let json = json!({ "moves": solution.moves, "optimal": solution.optimal });
        session.report(Report { page: page(&board, &solution), json })
    }

    /// Each board is answered as it comes. In a terminal, an empty line ends the list.
    fn solve_each_line(&self, session: &mut Session) -> Done {
        let (mut refused, json) = (0, session.reply.json);
        for number in 1.. {
            let done = match session.console.read(Prompt { label: "board", ..Prompt::default() }) {
                Input::End | Input::Cancelled => break,
                Input::Unreadable(why) => Err(why.into()),
                Input::Line(line) => match line.split('#').next().unwrap_or_default().trim() {
                    "" if session.console.is_interactive() => break,
                    "" | "-" => continue,
                    tiles => self.solve(session, tiles),
                },
            };
            session.context.watch.check()?;
            let done = done
                .map_err(|halt| halt.map(|error| error.map(|it| it.prefixed(format_args!("line {number}")))));
            refused += usize::from(done.is_err());
            session.answer(&done, false);
            session.reply.json = json;
        }
        session.mark_answered();
        if refused == 0 { Ok(()) } else { Err(SolveProblem::Unsolved(refused).into()) }
    }
}

fn board(session: &Session, tiles: &str) -> Result<Board, Error> {
    match tiles {
        "" => Ok(session.table.playing::<PuzzleGame>().ok_or(SolveProblem::NoPuzzle)?.board().clone()),
        _ => Ok(tiles.parse::<Board>()?),
    }
}

fn page(board: &Board, solution: &Solution) -> Page {
    if solution.moves.is_empty() {
        return Tone::Good.of("Already solved.").into();
    }
    let verdict = if solution.optimal {
        ", the fewest possible:".to_owned()
    } else if board.size().cells() <= TABLED_CELLS {
        ", which may not be the shortest (the search ran out of budget; `--optimal` lifts it):".to_owned()
    } else {
        format!(", which may not be the shortest (a full search takes at most {TABLED_CELLS} cells):")
    };
    let tiles: Vec<String> = solution.moves.iter().map(Tile::to_string).collect();
    let mut page = Page::from(Tone::Strong.of(count(tiles.len(), "move")).plain(verdict));
    page.draw(Tone::Key.of(tiles.join(" ")));
    page
}
