//! Which seed the next game gets.

use crate::dice::{Stream, seed_from};
use crate::host::Host;

/// Each game's seed follows from the one before.
#[derive(Clone, Copy, Debug)]
pub struct Seeds {
    pub next: u64,
    pub origin: SeedOrigin,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SeedOrigin {
    Chance,
    /// By `--seed`.
    Given,
    /// It follows from one that was given, and so could be known in advance.
    Derived,
}

impl Seeds {
    pub fn fresh(host: &dyn Host) -> Self {
        Self { next: seed_from(host.fresh_seed()), origin: SeedOrigin::Chance }
    }

    pub fn given(seed: u64) -> Self {
        Self { next: seed, origin: SeedOrigin::Given }
    }

    /// Once a game has been dealt from `seed`.
    pub fn after(self, seed: u64) -> Self {
        let origin = if self.origin == SeedOrigin::Chance { SeedOrigin::Chance } else { SeedOrigin::Derived };
        Self { next: Stream::NextGame.seed(seed, 0), origin }
    }
}
