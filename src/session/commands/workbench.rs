//! The questions: `sim`, `odds` and `solve`.

use super::dispatch::Caller;
use crate::combat::Position;
use crate::diagnostic::{Diagnostic, Error, Passage};
use crate::games::battle::{self, Plan, SimOptions};
use crate::games::puzzle;
use crate::games::puzzle::rules::Board;
use crate::modes::Stage;
use crate::session::console::{Input, Prompt};
use crate::session::language::Question;
use crate::session::reply::Done;
use crate::session::state::Session;
use crate::text::count;

impl Session<'_> {
    /// The position asked about, and whether it is an opening.
    fn subject(&mut self, question: &Question) -> Result<(Position, bool), Error> {
        let Some(battle) = self.battle().filter(|_| !question.sides.are_given()) else {
            return Ok((
                question.sides.resolve(&self.registry, self.folder(), &self.settings)?.opening()?,
                true,
            ));
        };
        if battle.outcome().is_some() {
            return Err(Diagnostic::error("this battle is over")
                .help("`restart` or `undo` first, or name a hero and a foe")
                .into());
        }
        let (mut position, is_opening) = (battle.position().clone(), battle.turns() == 0);
        self.own_settings().iter().try_for_each(|setting| setting.apply(&mut position))?;
        Ok((position, is_opening))
    }

    pub(super) fn sim(&mut self, question: &Question, options: &SimOptions) -> Done {
        let plan = question.plan()?;
        let (position, is_opening) = self.subject(question)?;
        if matches!(plan, Plan::Best) {
            self.take_advice(question);
        }
        let simulation = options.simulation(&position, self.seeds.next, self.max_turns);
        let (width, watch) = (self.context.width, &*self.context.watch);
        let (report, tally) = match &options.vary {
            None => battle::simulate(&simulation, &plan, is_opening, width, watch)?,
            Some(sweep) => battle::chart(&simulation, &plan, sweep, options.target, width, watch)?,
        };
        self.last_simulation = Some(tally);
        self.report(report);
        Ok(())
    }

    pub(super) fn odds(&mut self, question: &Question) -> Done {
        let strategy = match question.plan()? {
            Plan::Rules(strategy) => Some(strategy),
            Plan::Innate | Plan::Best => None,
        };
        let (position, _) = self.subject(question)?;
        self.take_advice(question);
        self.report(battle::odds(&position, strategy.as_ref(), self.seeds.next, &*self.context.watch)?);
        Ok(())
    }

    /// Working out the battle in progress is as good as a hint.
    fn take_advice(&mut self, question: &Question) {
        let is_about_play = !question.sides.are_given() && self.battle().is_some();
        if let Some(game) = self.games.last_mut() {
            game.is_ranked &= !is_about_play;
        }
    }

    pub(super) fn solve(&mut self, tiles: &str, optimal: bool, caller: Caller) -> Done {
        let in_play = self.games.last().and_then(|game| match game.mode.stage() {
            Stage::Puzzle(board) => Some(board.clone()),
            Stage::Battle(_) | Stage::Other => None,
        });
        let board = match tiles {
            "-" => return self.solve_each_line(optimal, caller),
            "" => in_play.clone().ok_or_else(|| {
                Diagnostic::error("there is no puzzle in play")
                    .help("give the tiles, as in `solve 8 6 7 2 5 4 3 0 1`")
            })?,
            _ => tiles.parse::<Board>().map_err(Error::new)?,
        };
        if in_play.as_ref() == Some(&board) {
            self.game()?.is_ranked = false;
        }
        self.report(puzzle::solve(&board, optimal, &*self.context.watch)?);
        Ok(())
    }

    /// Each board is answered as it comes. In a terminal, an empty line ends the list.
    fn solve_each_line(&mut self, optimal: bool, caller: Caller) -> Done {
        let (mut refused, json) = (0, self.reply.json);
        for number in 1.. {
            let done = match self.console.read(Prompt { label: "board", ..Prompt::default() }) {
                Input::End | Input::Cancelled => break,
                Input::Unreadable(why) => Err(Error::new(why).into()),
                Input::Line(line) => match line.split('#').next().unwrap_or_default().trim() {
                    "" if self.console.is_interactive() => break,
                    "" | "-" => continue,
                    tiles => self.solve(tiles, optimal, caller),
                },
            };
            self.context.watch.check()?;
            let done = done
                .map_err(|halt| halt.map(|error| error.map(|it| it.prefixed(format_args!("line {number}")))));
            refused += usize::from(done.is_err());
            self.answer(&done, false);
            self.reply.json = json;
        }
        self.mark_answered();
        if refused == 0 {
            Ok(())
        } else {
            Err(Error::new(format_args!("{} could not be solved", count(refused, "board"))).into())
        }
    }
}

impl Question {
    pub(super) fn plan(&self) -> Result<Plan, Error> {
        Plan::parse(self.strategy.as_deref().map(Passage::typed))
    }
}
