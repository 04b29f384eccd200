//! All about one level of a gauntlet that no seed changes.

use std::sync::Arc;

use crate::creature::{Definition, Lineup, Table};
use crate::diagnostic::Error;
use crate::games::campaign::{Hero, Item};
use crate::games::puzzle::rules::Size;

#[derive(Clone)]
pub struct Course {
    pub name: String,
    pub opening: String,
    pub ending: String,
    pub contenders: Vec<Contender>,
    pub acts: Vec<Act>,
    pub riddles: Vec<Riddle>,
    /// What a save needs: the outside creatures, then the gauntlet's own text.
    pub definitions: Arc<[(Option<String>, String)]>,
    pub terms: Terms,
    pub level: usize,
    /// That of each level that the gauntlet has, from 1. The first `level` of them are in force.
    pub rules: Vec<StatedRule>,
    pub twist: Option<StatedRule>,
}

/// What a level can change about the run as a whole. At level 0, none is set.
#[derive(Clone, Copy, Default)]
pub struct Terms {
    /// How many learnt commands a hero has room for. With a limit, each also has a key of its own.
    pub slots: Option<usize>,
    /// How many times as likely to be offered a reward is, if it suits the hero. With a lean, one that was
    /// passed over also waits until the others of its kind have had their turn.
    pub lean: Option<usize>,
    /// How many paths a floor has. With lanes, the act has a map, and a path leads only to those beside it.
    pub lanes: Option<usize>,
}

#[derive(Clone, serde::Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct StatedRule {
    pub name: String,
    pub rule: String,
}

/// The levels at which a hero, a foe or a reward appears.
pub type Tenure = std::ops::RangeInclusive<usize>;

/// A hero, with the rewards that it may be offered.
#[derive(Clone)]
pub struct Contender {
    pub definition: Arc<Definition>,
    /// Heroes to whom an item means the same share it.
    pub rewards: Vec<Arc<Reward>>,
    /// What the rules in force make it carry.
    pub burdens: Vec<Item>,
}

#[derive(Clone)]
pub struct Reward {
    pub item: Item,
    pub description: String,
    /// What it does, in plain words.
    pub help: String,
    /// It is for a hard foe or a boss.
    pub is_rare: bool,
    pub tenure: Tenure,
    /// The folded names of the heroes whom offers of it lean towards.
    pub suits: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RewardKind {
    Command,
    Upgrade,
    Relic,
}

#[derive(Clone)]
pub struct Act {
    pub name: String,
    pub description: String,
    /// For each floor, the paths that it may offer.
    pub floors: Vec<Vec<PathKind>>,
    /// By [`Tier`].
    pub foes: [Vec<Lineup>; 3],
    pub rest: Stop,
    pub riddle: Stop,
    pub lock: Stop,
    pub tiles: Tiles,
    /// How many wrong guesses lose a riddle.
    pub guesses: usize,
    /// The share of the hero's life, in percent, that comes back when the act ends.
    pub recovery: i64,
}

/// A path with no foe on it.
#[derive(Clone)]
pub struct Stop {
    pub description: String,
    /// The share of the hero's life, in percent, that a rest gives or a lost gamble takes.
    pub share: i64,
    /// The share that it costs to try.
    pub fee: i64,
}

#[derive(Clone, Copy)]
pub struct Tiles {
    pub size: Size,
    /// How many slides scramble it.
    pub shuffle: usize,
    /// How many the player has, which is always enough.
    pub moves: usize,
}

#[derive(Clone)]
pub struct Riddle {
    pub clue: String,
    /// The clue fits any of them.
    pub words: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tier {
    Easy,
    Hard,
    Boss,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PathKind {
    Fight(Tier),
    Rest,
    Riddle,
    Lock,
}

impl Tier {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Hard, Self::Boss];

    pub fn name(self) -> &'static str {
        ["easy", "hard", "boss"][self as usize]
    }
}

impl PathKind {
    pub fn all() -> impl Iterator<Item = Self> {
        Tier::ALL.map(Self::Fight).into_iter().chain([Self::Rest, Self::Riddle, Self::Lock])
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Fight(tier) => tier.name(),
            Self::Rest => "rest",
            Self::Riddle => "riddle",
            Self::Lock => "lock",
        }
    }

    pub fn points(self) -> u64 {
        match self {
            Self::Rest => 0,
            Self::Fight(Tier::Easy) => 10,
            Self::Riddle | Self::Lock => 15,
            Self::Fight(Tier::Hard) => 25,
            Self::Fight(Tier::Boss) => 50,
        }
    }

    pub fn has_rare_prize(self) -> bool {
        matches!(self, Self::Fight(Tier::Hard | Tier::Boss))
    }
}

impl Course {
    pub fn rules_in_force(&self) -> &[StatedRule] {
        &self.rules[..self.level]
    }

    /// That of the level above, if there is one. A run with a twist leads nowhere.
    pub fn next_rule(&self) -> Option<&StatedRule> {
        self.rules.get(self.level).filter(|_| self.twist.is_none())
    }
}

impl Act {
    pub fn pool(&self, tier: Tier) -> &[Lineup] {
        &self.foes[tier as usize]
    }

    pub fn offers(&self, kind: PathKind) -> bool {
        self.floors.iter().flatten().any(|&path| path == kind)
    }
}

impl Contender {
    /// As it sets out.
    pub fn hero(&self) -> Hero {
        let mut hero = Hero::new(&self.definition);
        self.burdens.iter().for_each(|burden| hero.receive(burden));
        hero
    }

    pub fn fighter<'a>(&'a self, hero: &Hero, items: impl Iterator<Item = &'a Item>) -> Definition {
        hero.fighter(&self.definition, items.chain(&self.burdens))
    }

    /// Whether it teaches a command, and does not merely change one of the hero's.
    pub fn needs_a_slot(&self, reward: &Reward) -> bool {
        reward.item.commands().any(|(key, _)| !self.has_command(key.text()))
    }

    pub fn has_command(&self, key: &str) -> bool {
        Table::keys(&self.definition.file.commands).any(|own| own == key)
    }

    /// Whether a battle can begin, whichever rewards it has taken. Only their effects can stand in the way.
    pub fn ensure_can_face(&self, foes: &Lineup) -> Result<(), Error> {
        let items =
            self.rewards.iter().map(|reward| &reward.item).filter(|item| item.lesson.effects.is_some());
        let mut hero = self.hero();
        items.clone().for_each(|item| hero.receive(item));
        hero.facing(self.fighter(&hero, items), foes).map(drop)
    }
}

impl Reward {
    pub fn kind(&self) -> RewardKind {
        if self.item.commands().next().is_some() {
            RewardKind::Command
        } else if self.item.lesson.routines().next().is_some() {
            RewardKind::Relic
        } else {
            RewardKind::Upgrade
        }
    }
}

impl RewardKind {
    pub const ALL: [Self; 3] = [Self::Command, Self::Upgrade, Self::Relic];

    pub fn name(self) -> &'static str {
        ["command", "upgrade", "relic"][self as usize]
    }
}
