//! A creature that notes what the rules ask about its life, and so learns which other lives would
//! have gone the same way.
//!
//! This is why the rules ask the narrowest question that will do, such as `is_dead` or `add`. A plain `get` of a
//! life is still right, but it makes every life a case of its own.

use std::cell::Cell;
use std::rc::Rc;

use crate::combat::{Body, Creature, DwemthysArray, Individual, Position, Slot};
use crate::formula::Purpose;

/// The other lives for which a phase would have gone just as it did. The rules asked some questions about the life
/// that they were run with, and any life from `down` below it to `up` above it gets the same answers, so one run
/// serves for them all.
#[derive(Clone, Copy, Debug)]
pub struct Leeway {
    pub down: i64,
    pub up: i64,
    /// It can differ only by multiples of this.
    pub period: i64,
    /// Whether anything was asked but whether it is dead.
    pub is_read: bool,
}

impl Leeway {
    pub const ANY: Self = Self { down: i64::MAX, up: i64::MAX, period: 1, is_read: false };
    const NONE: Self = Self { down: 0, up: 0, period: 1, is_read: true };

    pub fn and(self, other: Self) -> Self {
        Self {
            down: self.down.min(other.down),
            up: self.up.min(other.up),
            period: least_common_multiple(self.period, other.period),
            is_read: self.is_read || other.is_read,
        }
    }

    /// That which keeps a life on the same side of each end of a range.
    fn around(life: i64, low: i64, high: i64) -> Self {
        let (floor, ceiling) = match life {
            _ if life < low => (i64::MIN, low - 1),
            _ if life > high => (high + 1, i64::MAX),
            _ => (low, high),
        };
        Self { down: life.saturating_sub(floor), up: ceiling.saturating_sub(life), ..Self::ANY }
    }
}

/// It saturates, which is as good: no two lives are that far apart.
pub fn least_common_multiple(one: i64, other: i64) -> i64 {
    let (mut divisor, mut rest) = (one, other);
    while rest != 0 {
        (divisor, rest) = (rest, divisor % rest);
    }
    (one / divisor).saturating_mul(other)
}

/// Its copies all take the same notes.
#[derive(Clone)]
pub struct Probe {
    array: DwemthysArray,
    /// Its life has only been added to, so it still follows from the life that it began with.
    pub is_anchored: bool,
    leeway: Rc<Cell<Leeway>>,
}

impl Probe {
    /// Gives the notes so far, and starts afresh.
    pub fn take_leeway(&self) -> Leeway {
        self.leeway.replace(Leeway::ANY)
    }

    /// Whether a blow has taken its life so far below 0 that no sheet should reach there.
    pub fn is_overkilled(&self) -> bool {
        const DEEPEST: i64 = -4_096;
        self.note(Slot::LIFE, || Leeway::around(self.peek(), i64::MIN, DEEPEST));
        self.peek() <= DEEPEST
    }

    /// Its life, without a note.
    pub fn peek(&self) -> i64 {
        self.array.life()
    }

    #[inline]
    fn note(&self, slot: Slot, leeway: impl FnOnce() -> Leeway) {
        if slot == Slot::LIFE && self.is_anchored {
            self.leeway.set(self.leeway.get().and(leeway()));
        }
    }
}

impl Position<Probe> {
    pub fn probing(position: &Position) -> Self {
        let [hero, enemy] = [&position.hero, &position.enemy].map(|array| Probe {
            array: array.clone(),
            is_anchored: true,
            leeway: Rc::new(Cell::new(Leeway::ANY)),
        });
        Self { hero, enemy, is_open: position.is_open, parting: position.parting, melee: None }
    }

    #[inline]
    pub fn start_from(&mut self, position: &Position) {
        self.restore_seats(position);
        (self.hero.is_anchored, self.enemy.is_anchored) = (true, true);
    }

    #[inline]
    pub fn go_on_from(&mut self, other: &Self) {
        self.restore_seats(other);
        (self.hero.is_anchored, self.enemy.is_anchored) = (other.hero.is_anchored, other.enemy.is_anchored);
    }
}

impl PartialEq for Probe {
    fn eq(&self, other: &Self) -> bool {
        self.is_anchored == other.is_anchored && self.array == other.array
    }
}

impl Creature for Probe {}

impl Body for Probe {
    const HEEDS_PURPOSE: bool = true;

    #[inline(always)]
    fn current(&self) -> &Individual {
        self.array.current()
    }

    #[inline(always)]
    fn current_mut(&mut self) -> &mut Individual {
        self.array.current_mut()
    }

    fn give_way(&mut self) -> bool {
        self.is_anchored = false;
        self.array.give_way()
    }

    #[inline]
    fn get(&self, slot: Slot) -> i64 {
        self.get_for(slot, Purpose::Value)
    }

    #[inline]
    fn set(&mut self, slot: Slot, value: i64) {
        self.is_anchored &= slot != Slot::LIFE;
        self.array.set(slot, value);
    }

    #[inline]
    fn get_for(&self, slot: Slot, purpose: Purpose) -> i64 {
        self.note(slot, || match purpose {
            Purpose::Value => Leeway::NONE,
            Purpose::Range(low, high) => Leeway { is_read: true, ..Leeway::around(self.peek(), low, high) },
            Purpose::Remainder(period) => Leeway { period, is_read: true, ..Leeway::ANY },
        });
        self.array.get(slot)
    }

    #[inline]
    fn add(&mut self, slot: Slot, amount: i64) -> Option<()> {
        self.array.add(slot, amount)
    }

    #[inline]
    fn subtract(&mut self, slot: Slot, amount: i64) {
        self.array.subtract(slot, amount);
    }

    fn affordable(&self, slot: Slot, wanted: i64) -> i64 {
        if wanted <= 0 || self.get_for(slot, Purpose::Range(wanted, i64::MAX)) >= wanted {
            wanted
        } else {
            self.get(slot)
        }
        .max(0)
    }

    #[inline]
    fn is_dead(&self) -> bool {
        self.note(Slot::LIFE, || Leeway::around(self.peek(), i64::MIN, 0));
        self.array.is_dead()
    }
}
