//! One face for the two solvers: a grid for a duel, and a graph for parties.

use super::budget::{Culprit, OddsBudget};
use super::graph::{Explorer, Graph};
use super::solve::{Bounds, GridBook, GridSolver};
use crate::combat::{Autopilot, Order, Position};
use crate::diagnostic::Error;
use crate::watch::Watch;

pub enum Solver<'a> {
    Grid(Box<GridSolver<'a>>),
    Graph(Box<Explorer<'a>>),
}

/// What is kept of a solved battle. It serves only the battle that it was made for.
#[derive(Debug)]
pub enum Book {
    Grid(Box<GridBook>),
    Graph(Box<Graph>),
}

impl<'a> Solver<'a> {
    /// Goes as far as the budget allows with the bounds on the opening. No strategy means best play.
    /// When interrupted, it keeps what it has.
    pub fn solve(
        opening: &'a Position,
        strategy: Option<&'a Autopilot>,
        budget: OddsBudget,
        watch: &'a dyn Watch,
    ) -> Result<Self, Error> {
        Ok(if opening.is_a_duel() {
            Self::Grid(GridSolver::solve(opening, strategy, budget, watch)?.into())
        } else {
            Self::Graph(Explorer::solve(opening, &[opening], strategy, budget, watch)?.into())
        })
    }

    /// Bounds on best play from positions that follow from the opening, each perhaps after a given order.
    /// The earlier ones get the budget first.
    pub fn survey(
        opening: &'a Position,
        asked: &[(&Position, Option<Order>)],
        budget: OddsBudget,
        watch: &'a dyn Watch,
    ) -> Result<(Self, Vec<Bounds>), Error> {
        if opening.is_a_duel() {
            let asked = asked.iter().map(|&(position, order)| (position, order.map(|it| it.command)));
            let (solver, bounds) = GridSolver::survey(opening, &asked.collect::<Vec<_>>(), budget, watch)?;
            return Ok((Self::Grid(solver.into()), bounds));
        }
        let roots: Vec<&Position> = asked.iter().map(|&(position, _)| position).collect();
        let explorer = Explorer::solve(opening, &roots, None, budget, watch)?;
        let bounds =
            asked.iter().map(|&(position, order)| explorer.graph.bounds(position, order).widened()).collect();
        Ok((Self::Graph(explorer.into()), bounds))
    }

    pub fn opening(&self) -> Bounds {
        match self {
            Self::Grid(grid) => grid.opening(),
            Self::Graph(explorer) => explorer.graph.bounds(explorer.opening(), None).widened(),
        }
    }

    /// The bounds if this order is given first.
    pub fn after(&self, order: Order) -> Bounds {
        match self {
            Self::Grid(grid) => grid.after(order.command),
            Self::Graph(explorer) => explorer.graph.bounds(explorer.opening(), Some(order)).widened(),
        }
    }

    /// What keeps the battle from being solved.
    pub fn culprit(&self) -> Culprit {
        match self {
            Self::Grid(grid) => grid.culprit(),
            Self::Graph(explorer) => explorer.culprit.clone().unwrap_or(Culprit::Crowd),
        }
    }

    pub fn into_book(self) -> Book {
        match self {
            Self::Grid(grid) => Book::Grid(grid.into_book().into()),
            Self::Graph(explorer) => Book::Graph(explorer.graph.into()),
        }
    }
}

impl Book {
    /// The order that earns the lower bound, if any way to win is known.
    pub fn order(&self, position: &Position) -> Option<Order> {
        match self {
            Self::Grid(grid) => grid.command(position).map(Order::from),
            Self::Graph(graph) => graph.order(position),
        }
    }

    pub fn bounds(&self, position: &Position) -> Bounds {
        match self {
            Self::Grid(grid) => grid.bounds(position),
            Self::Graph(graph) => graph.bounds(position, None),
        }
    }

    /// How many positions it knows.
    pub fn size(&self) -> usize {
        match self {
            Self::Grid(grid) => grid.cells(),
            Self::Graph(graph) => graph.size(),
        }
    }

    /// If not, it is of a likeness of the battle, and may even give an order that would be refused.
    pub fn is_exact(&self) -> bool {
        !matches!(self, Self::Grid(grid) if !grid.is_exact())
    }
}
