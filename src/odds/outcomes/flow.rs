//! Where a battle ends under one policy. The chance is carried forward from state to state until next to none is left.

use super::layout::{Layout, Lives};
use super::states::{SheetId, States};
use super::stepper::{Stepper, Transition};
use crate::combat::{Ending, Phase, Policy, Position, Referee};
use crate::dice::merge_equal;
use crate::every_roll::EveryRoll;
use crate::odds::budget::{Cutoff, Meter};

/// The first states stand for the endings, and then comes one for a hero that is stuck.
const STUCK: SheetId = Ending::ALL.len() as SheetId;
const FIRST: SheetId = STUCK + 1;
/// What may still be under way when it stops.
const TOLERANCE: f64 = 1e-6;
/// A state that holds a smaller share of that is not worth following yet.
const TRICKLE: f64 = 1e-8;
/// Following an edge again costs about this small a share of finding it.
const EDGES_IN_AN_OUTCOME: u64 = 32;

type Edges = Box<[(SheetId, f64)]>;

struct Flow<'a, P> {
    policy: &'a P,
    states: States,
    /// By state, once it has been followed.
    edges: Vec<Option<Edges>>,
    stepper: Stepper<'a>,
    referee: Referee<'a>,
    from: Position,
    bytes: u64,
}

/// By [`Ending`]. What they lack of 1 is the chance that the battle gets stuck or never ends.
pub fn endings(
    opening: &Position,
    policy: &impl Policy,
    meter: Meter,
    most_bytes: u64,
) -> Result<[f64; Ending::ALL.len()], Cutoff> {
    let mut flow = Flow {
        policy,
        states: States::new(Layout::new(opening, Lives::Sparse), FIRST),
        edges: Vec::new(),
        stepper: Stepper::new(opening, meter),
        referee: Referee::new(opening.cast()),
        from: opening.clone(),
        bytes: 0,
    };
    flow.states.intern((!opening.is_open).then_some(Phase::OPENING), opening);
    let mut held = vec![0.0; FIRST as usize + 1];
    held[FIRST as usize] = 1.0;
    let under_way = |held: &[f64]| held[FIRST as usize..].iter().sum::<f64>();
    loop {
        let before = under_way(&held);
        flow.sweep(&mut held, before * TRICKLE, most_bytes)?;
        let left = under_way(&held);
        if left < TOLERANCE || before - left < TOLERANCE && flow.is_trapped(&held)? {
            return Ok(Ending::ALL.map(|ending| held[ending as usize]));
        }
    }
}

impl<P: Policy> Flow<'_, P> {
    /// Each state that holds at least so much passes it all on.
    fn sweep(&mut self, held: &mut Vec<f64>, least: f64, most_bytes: u64) -> Result<(), Cutoff> {
        let mut looks = held.len() as u64;
        for state in FIRST as usize.. {
            self.edges.resize(held.len(), None);
            match held.get(state) {
                None => break,
                Some(&chance) if chance < least => continue,
                Some(_) => {}
            }
            if self.edges[state].is_none() {
                self.edges[state] = Some(self.follow(state as SheetId)?);
                held.resize(self.states.len(), 0.0);
                if self.bytes + self.states.bytes() + 32 * held.len() as u64 > most_bytes {
                    return Err(Cutoff::Spent);
                }
            }
            let chance = std::mem::take(&mut held[state]);
            for &(next, share) in self.edges[state].iter().flatten() {
                held[next as usize] += chance * share;
                looks += 1;
            }
        }
        self.stepper.meter.spend(1 + looks / EDGES_IN_AN_OUTCOME)
    }

    fn follow(&mut self, state: SheetId) -> Result<Edges, Cutoff> {
        let phases = match self.states.layout.unpack(self.states.row(state), &mut self.from) {
            Some(phase) => vec![(Some(phase), 1.0)],
            None => self.choices()?,
        };
        let (states, mut edges) = (&mut self.states, Vec::new());
        for (phase, chosen) in phases {
            let Some(phase) = phase else {
                edges.push((STUCK, chosen));
                continue;
            };
            self.stepper.branch(
                &self.from,
                phase,
                &mut |Transition { position, next, chance, .. }| {
                    let ending = position.ending().filter(|_| next.is_none());
                    edges.push((
                        ending.map_or_else(|| states.intern(next, position), |it| it as SheetId),
                        chosen * chance,
                    ));
                    Ok(())
                },
            )?;
        }
        merge_equal(&mut edges);
        self.bytes += 16 * edges.len() as u64;
        Ok(edges.into())
    }

    /// Each turn that the policy may begin, with its chance. No turn means that it is stuck.
    fn choices(&mut self) -> Result<Vec<(Option<Phase>, f64)>, Cutoff> {
        let (mut dice, mut choices) = (EveryRoll::default(), Vec::new());
        loop {
            let pick = self.policy.next_move(&mut self.referee, &self.from, &mut dice)?;
            choices.push((
                pick.map(|pick| Phase::chosen(pick.order.command)),
                self.stepper.meter.settle(&dice)?,
            ));
            if !dice.advance() {
                return Ok(choices);
            }
        }
    }

    /// Whether nearly all that is under way is in states from which no end can be reached.
    fn is_trapped(&mut self, held: &[f64]) -> Result<bool, Cutoff> {
        let edges = |state: usize| self.edges.get(state).and_then(Option::as_ref);
        // The ends, and the states that have yet to be followed, have no edges.
        let mut may_end: Vec<bool> = (0..held.len()).map(|state| edges(state).is_none()).collect();
        let mut has_spread = true;
        while std::mem::take(&mut has_spread) {
            self.stepper.meter.spend(held.len() as u64 / 4)?;
            for state in (0..held.len()).rev() {
                if !may_end[state]
                    && edges(state).is_some_and(|edges| edges.iter().any(|&(next, _)| may_end[next as usize]))
                {
                    (may_end[state], has_spread) = (true, true);
                }
            }
        }
        let free = (FIRST as usize..held.len()).filter(|&state| may_end[state]);
        Ok(free.map(|state| held[state]).sum::<f64>() < TOLERANCE)
    }
}
