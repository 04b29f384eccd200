pub mod menagerie;

use super::creature::Individual;
use super::*;
use crate::diagnostic::Passage;
use crate::dice::{Dice, SeededDice};
use crate::formula::Strategy;
use crate::host::Folder;
use crate::outcome::Outcome;
use crate::registry::Registry;
use crate::testing::Rolls;

/// Without strength or charisma, a creature rolls only what a test is about.
const DUMMY: &str = "name = 'Dummy'\nlife = 10\nstrength = 0\ncharisma = 0\nweapon = 0\n";

/// A registry in which `A` and `B` are dummies with these additions.
pub fn dummies(a: &str, b: &str) -> Registry {
    let mut registry = Registry::built_in();
    registry.define(DUMMY).unwrap();
    for (name, body) in [("A", a), ("B", b)] {
        registry.define(&format!("name = '{name}'\nextends = 'Dummy'\n{body}")).unwrap();
    }
    registry
}

pub fn opening(registry: &Registry, hero: &str, foe: &str) -> Position {
    let [hero, foe] = [hero, foe].map(|lineup| registry.lineup(lineup, Folder::default()).unwrap());
    Position::opening(&hero, &foe).unwrap()
}

pub fn autopilot(position: &Position, rules: &str) -> Autopilot {
    Autopilot::typed(position, &Strategy::parse(Passage::typed(rules)).unwrap()).unwrap()
}

/// Plays the hero's first command on exactly these rolls.
fn play(position: &mut Position, rolls: &[(i64, i64)]) -> Vec<Event> {
    let (cast, mut events) = (position.cast().clone(), Vec::new());
    Turn::new(&mut Referee::new(&cast), position, &mut Rolls::new(rolls), &mut events).play(0).unwrap();
    events
}

fn lives(position: &Position<impl Creature>) -> [i64; 2] {
    [position.hero.life(), position.enemy.life()]
}

#[test]
fn a_turn_rolls_damage_then_magick_for_each_side() {
    let mut position = opening(&Registry::built_in(), "Rabbit", "ScubaArgentine");
    play(&mut position, &[(15, 9), (91, 88), (37, 12), (44, 16)]);
    assert_eq!(lives(&position), [10 - 12 + 4, 46 - 9 + 22]);
}

#[test]
fn the_newcomer_answers_and_the_array_falls_once() {
    let registry = dummies("weapon = 99", "weapon = 7");
    let mut position = opening(&registry, "A", "Dummy,B");
    play(&mut position, &[(99, 10), (7, 3)]);
    assert_eq!((lives(&position), position.enemy.name(), position.enemy.rank()), ([7, 10], "B", 2));

    let events = play(&mut position, &[(99, 50)]);
    assert_eq!(events.iter().filter(|event| event.deed == Deed::Fall).count(), 1);
    assert_eq!(
        (position.outcome(), lives(&position), position.enemy.name()),
        (Some(Outcome::Won), [7, 0], "B")
    );
}

#[test]
fn the_rules_cannot_tell_an_array_from_one_creature() {
    let mut arrays = opening(&Registry::built_in(), "Dragon", "Dragon");
    let cast = arrays.cast().clone();
    let mut individuals = Position {
        hero: Individual::new(cast.clone(), 0, arrays.hero.place()),
        enemy: Individual::new(cast.clone(), 1, arrays.enemy.place()),
        is_open: true,
        parting: None,
        melee: None,
    };
    fn fight(position: &mut Position<impl Creature>, referee: &mut Referee) -> Vec<Event> {
        let (mut events, mut dice) = (Vec::new(), SeededDice::new(3));
        while position.outcome().is_none() {
            Turn::new(referee, position, &mut dice, &mut events).play(0).unwrap();
        }
        events
    }
    let referee = &mut Referee::new(&cast);
    assert_eq!(fight(&mut arrays, referee), fight(&mut individuals, referee));
}

#[test]
fn later_steps_read_what_earlier_ones_really_moved() {
    let bite = "[commands.'!']\ndrain = { life = 4, weapon = 9, gold = 1 }\ninflict = { poison = 'drain.weapon' }\n\
                gain = { life = 'drain.life + drain.gold' }\nsay = '{name} took {gain.life} from {enemy.name}'";
    let mut position = opening(&dummies(bite, "weapon = 2"), "A", "B");
    let events = play(&mut position, &[]);
    assert_eq!(lives(&position), [14, 6]);
    assert_eq!(position.enemy.traits(), [("poison", 2)]);
    assert!(events.iter().any(|event| event.deed == Deed::Say { line: "A took 4 from B".into() }));
}

#[test]
fn a_hero_that_dies_of_its_own_command_strikes_no_blow() {
    let registry =
        dummies("[commands.'!']\ncost = { life = 10 }\ndrain = { life = 6 }\nfight = 5", "weapon = 9");
    let mut position = opening(&registry, "A:2", "B");
    play(&mut position, &[]);
    assert_eq!((position.hero.rank(), lives(&position)), (2, [10, 4]));
    play(&mut position, &[]);
    assert_eq!((position.outcome(), lives(&position)), (Some(Outcome::Lost), [0, 0]));
}

#[test]
fn a_foe_answers_by_its_rules_or_else_with_the_plain_blow() {
    let foe = "weapon = 3\nanswer = 'roar if rand(10) < 3'\n[commands.'!']\nname = 'roar'\nfight = 8";
    let mut position = opening(&dummies("", foe), "A", "B");
    play(&mut position, &[(10, 2), (8, 5)]);
    play(&mut position, &[(10, 3), (3, 1)]);
    assert_eq!(lives(&position), [4, 10]);
}

#[test]
fn each_turn_runs_for_the_hero_first_and_stops_at_a_fall() {
    let poison = "[each_turn]\ndrain = { life = 5 }";
    let mut position = opening(&dummies(poison, poison), "A", "B");
    play(&mut position, &[]);
    play(&mut position, &[]);
    assert_eq!((position.outcome(), lives(&position)), (Some(Outcome::Won), [5, 0]));
}

#[test]
fn the_last_of_many_traits_is_played_and_renewed_like_the_first() {
    let traits: String = (0..20).map(|number| format!("t{number} = {number}\n")).collect();
    let hero = format!(
        "[traits]\n{traits}[commands.'!']\ngain = {{ t19 = 'start.t18' }}\nset = {{ life = '50 - t19' }}"
    );
    let mut position = opening(&dummies(&hero, ""), "A:2", "B");
    play(&mut position, &[]);
    assert_eq!((position.hero.life(), position.hero.value("t19")), (13, Some(37)));
    play(&mut position, &[]);
    assert_eq!((position.hero.rank(), position.hero.value("t19")), (2, Some(19)));
}

#[test]
fn a_cost_sees_the_costs_before_it() {
    let hero = "[traits]\nmana = 5\n[commands.'!']\nname = 'hex'\ncost = { mana = 2, life = 'mana * 3' }";
    let mut battle = Battle::new(&dummies(hero, ""), "A", "B", 1).unwrap();
    battle.play("hex").unwrap();
    assert_eq!((battle.hero().life(), battle.hero().value("mana")), (1, Some(3)));
    assert_eq!(battle.play("!").unwrap_err().to_string(), "error: hex costs 3 life, and A has 1");
}

#[test]
fn a_fault_names_its_formula_and_leaves_the_battle_as_it_was() {
    let hero = "[commands.'!']\ngain = { life = '1d6' }\nsay = '{1 / (enemy.life - 10)}'\n[commands.'+']\nfight = 99";
    let mut battle = Battle::new(&dummies(hero, ""), "A", "B", 1).unwrap();
    let mut untouched = battle.clone();
    assert!(
        battle.play("!").unwrap_err().to_string().contains("division by zero in `1 / (enemy.life - 10)`")
    );
    assert_eq!(battle.play("+").unwrap(), untouched.play("+").unwrap());
    assert_eq!(battle.position(), untouched.position());

    let (mut position, cast) = (opening(&dummies(hero, ""), "A", "B"), battle.position().cast());
    assert!(
        Turn::new(&mut Referee::new(cast), &mut position, &mut SeededDice::new(1), &mut Silent)
            .play(0)
            .is_err()
    );
}

#[test]
fn undo_rewinds_the_dice_across_checkpoints() {
    let tough = "life = 1000000\nweapon = 9";
    let mut battle = Battle::new(&dummies(tough, tough), "A", "B", 5).unwrap();
    let turns: Vec<Vec<Event>> = (0..2050).map(|_| battle.play("!").unwrap()).collect();
    assert!((0..4).all(|_| battle.undo()));
    assert_eq!((0..4).map(|_| battle.play("!").unwrap()).collect::<Vec<_>>(), turns[2046..]);
}

#[test]
fn the_heros_random_never_changes() {
    let mut battle = Battle::new(&dummies("", "life = 9999"), "Rabbit", "B", 42).unwrap();
    let random = autopilot(battle.position(), "random");
    let mut keys = String::new();
    for turn in 0..16 {
        keys.extend(battle.choose(&random).unwrap().map(|order| battle.position().command(order).key));
        battle.play(&keys[turn..]).unwrap();
    }
    assert_eq!(keys, "^/^^***///^%//^/");
    assert_eq!(battle.position().side(Side::Hero).value("bombs"), Some(0));
}

#[test]
fn a_phase_keeps_to_its_footprint() {
    let leech = "life = 40\nweapon = 4\nanswer = '! if enemy.mana > rand(4)'\n[traits]\nmana = 5\n\
                 [commands.'!']\nwhen = 'mana > 1'\ndrain = { mana = 1, life = '1d4' }\nfight = 'start.mana'";
    let poisoner = "life = 30\ncharisma = 20\n[commands.'!']\ninflict = { poison = 'rand(weapon + 2)' }\n\
                    [commands.'+']\nfight = 'enemy.life % 7'\n[each_turn]\ndrain = { life = 'enemy.poison' }";
    let (registry, mut dice) = (dummies(leech, poisoner), SeededDice::new(1));
    let lineups = [("A", "B"), ("B:2", "A,Dummy,A"), ("Rabbit:3", "DwemthysArray"), ("A,B", "B,A")];
    let plain = lineups.repeat(20).into_iter().map(|(hero, foe)| opening(&registry, hero, foe));
    for mut position in plain.chain((0..200).map(menagerie::battle)) {
        let mut next = Some(Phase::OPENING);
        for _ in 0..200 {
            let usable = Referee::new(position.cast()).usable(&position).unwrap();
            if next.is_none() && position.outcome().is_some() {
                break;
            }
            let phase = next.unwrap_or_else(|| Phase::chosen(usable[dice.index(usable.len())]));
            next = step_within_footprint(&mut position, phase, &mut dice);
        }
    }
}

/// Runs a phase, and again on the same dice with every slot outside its reads disturbed.
fn step_within_footprint(position: &mut Position, phase: Phase, dice: &mut SeededDice) -> Option<Phase> {
    let (before, Footprint { reads, writes, next }) = (position.clone(), Footprint::of(position, phase));
    let slots = before.cast().slots.iter().flat_map(|(_, slot)| [slot, slot.start()]);
    let slots = slots.chain(Some(before.cast().slots.intent()).filter(|&slot| slot != Slot::ZERO));
    let all: Vec<_> = slots.flat_map(|slot| Side::BOTH.map(|side| (side, slot))).collect();
    let mut disturbed = before.clone();
    for &(side, slot) in all.iter().filter(|&it| !reads.contains(it)) {
        // Any phase may depend on whether a life is above 0.
        if slot != Slot::LIFE || before.side(side).life() > 0 {
            disturbed.side_mut(side).set(slot, 1 + dice.roll(50));
        }
    }
    let run = |position: &mut Position, mut dice: SeededDice| {
        let referee = &mut Referee::new(before.cast());
        let follower = Turn::new(referee, position, &mut dice, &mut Silent).step(phase).unwrap();
        let written: Vec<i64> = writes.iter().map(|&(side, slot)| position.side(side).get(slot)).collect();
        (follower, written, position.hero.rank(), position.enemy.rank(), dice)
    };
    let result = run(position, dice.clone());
    assert_eq!(result, run(&mut disturbed, dice.clone()), "{phase:?} read outside its footprint");
    for (side, slot) in all {
        let (old, new) = (before.side(side), position.side(side));
        let cause = (side, if old.rank() == new.rank() { slot } else { Slot::LIFE });
        assert!(old.get(slot) == new.get(slot) || writes.contains(&cause), "{phase:?} wrote {cause:?}");
    }
    assert_eq!(Phase::unpack(phase.pack().0, phase.pack().1), phase);
    *dice = result.4;
    result.0.inspect(|follower| {
        assert!(next.contains(&(follower.stage, follower.side)), "{phase:?} led to {follower:?}")
    })
}
