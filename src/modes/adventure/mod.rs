//! Where adventures plug in. There are none yet.
use crate::creature::Registry;
use crate::diagnostic::{Diagnostic, Error, Source};
use std::sync::Arc;
pub struct Adventure;
pub type AdventureMode = crate::modes::battle::BattleMode;
impl Adventure {
    pub fn built_in() -> Result<Self, Error> {
        Err(Error::new("none yet"))
    }
    pub fn parse(_: Source, _: &Registry) -> Result<Self, Error> {
        Self::built_in()
    }
    pub fn check(_: Source, _: &Registry) -> Vec<Diagnostic> {
        Vec::new()
    }
    pub fn name(&self) -> &str {
        ""
    }
    pub fn begin(self: &Arc<Self>, _: u64) -> Result<AdventureMode, Error> {
        Err(Error::new("none yet"))
    }
}
