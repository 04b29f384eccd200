//! `battle`, which is also what is played when nothing is asked for.

use std::path::PathBuf;

use super::game::BattleGame;
use super::matchup::{Matchup, Sides};
use crate::combat::Setting;
use crate::diagnostic::Error;
use crate::host::{Folder, Host};
use crate::registry::Registry;
use crate::session::{
    Deal, Dealer, Done, Entry, Group, Notes, Operand, Role, Runnable, Seeds, Session, start,
};

inventory::submit! { Entry {
    role: Role::Starts,
    takes_settings: true,
    operand: Operand::Creature,
    menu: Some((1, "Battle", "Dwemthy's Array")),
    variants: &[("The Array", "the Rabbit against all six, as intended", "battle"), ("The grotto", "the Rabbit against one diver, at even odds", "battle ScubaArgentine"), ("TeaLady", "poison, against a goose that gambles", "battle TeaLady CasinoGoose"), ("WereRabbit", "against a clock that bides its time", "battle WereRabbit GrandfatherClock"), ("A party", "three against three, all at once", "battle TeaLady,WereRabbit,Rabbit CasinoGoose,VampireMoth,ScubaArgentine --party")],
    example: Some(("battle ScubaArgentine --seed 7", "a repeatable fight in the grotto")),
    unasked: Some(|session| Ok(Box::new(BattleDealer::new(&Sides::default(), session)?))),
    ..Entry::new::<StartBattle>("battle [[HERO] FOE]", Group::Games).scriptable()
}}

/// Fight [default: the Rabbit against DwemthysArray]
#[derive(clap::Args)]
struct StartBattle {
    #[command(flatten)]
    sides: Sides,
}

impl Runnable for StartBattle {
    fn run(&self, session: &mut Session) -> Done {
        let dealer = BattleDealer::new(&self.sides, session)?;
        start::start(session, dealer)
    }
}

struct BattleDealer {
    matchup: Matchup,
    /// How it was asked for and from which folder, unless it came out of a save.
    request: Option<(Sides, PathBuf)>,
}

impl BattleDealer {
    fn new(sides: &Sides, session: &Session) -> Result<Self, Error> {
        let Session { registry, scope, .. } = session;
        let settings = if scope.is_in_a_save() { scope.own_settings() } else { &scope.settings };
        let request = (!scope.is_in_a_save()).then(|| (sides.clone(), scope.folder().to_owned()));
        Ok(Self { matchup: sides.resolve(registry, session.folder(), settings)?, request })
    }
}

impl Dealer for BattleDealer {
    fn deal(&mut self, Seeds { next: seed, .. }: Seeds, _: &mut Notes) -> Result<Deal, Error> {
        let game = BattleGame::new(self.matchup.opening()?, self.matchup.clone(), seed)?;
        Ok(Deal::new(game, seed, true))
    }

    fn amend(&mut self, settings: &[Setting]) -> Result<(), Error> {
        let mut amended = self.matchup.clone();
        amended.settings.retain(|old| settings.iter().all(|new| new.path() != old.path()));
        amended.settings.extend_from_slice(settings);
        amended.opening().map(|_| self.matchup = amended)
    }

    fn reload(&mut self, registry: &Registry, host: &dyn Host) -> Result<bool, Error> {
        let Some((sides, path)) = &self.request else { return Ok(false) };
        let fresh = sides.resolve(registry, Folder { host, path }, &self.matchup.settings)?;
        Ok(std::mem::replace(&mut self.matchup, fresh).recipe() != self.matchup.recipe())
    }
}
