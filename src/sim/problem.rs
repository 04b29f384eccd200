//! What can go wrong in setting up a simulation.

use crate::diagnostic::problems;

problems! { pub enum SimProblem {
    Syntax {
        NotASweep => "expected TRAIT=FROM..TO[:STEP], such as enemy.life=20..100:10";
        NotARate => "expected a rate from 0% to 100%";
    }
    Invalid {
        BackwardsSweep(from: i64, to: i64) => "the range runs backwards; write {to}..{from}";
        StepBelowOne => "the step must be at least 1";
    }
    Limit { TooManyValues(limit: u64) => "that is past the limit of {limit} values; take a larger step"; }
}}

impl std::error::Error for SimProblem {}
