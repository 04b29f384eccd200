use std::path::Path;

use super::creature::Individual;
use super::{Autopilot, Battle, Creature, Deed, Event, Position, Referee, Side, Silent, Turn};
use crate::diagnostic::Passage;
use crate::dice::SeededDice;
use crate::formula::Strategy;
use crate::outcome::Outcome;
use crate::registry::Registry;
use crate::testing::Rolls;

/// Without strength or charisma, a creature rolls only what a test is about.
const DUMMY: &str = "name = 'Dummy'\nlife = 10\nstrength = 0\ncharisma = 0\nweapon = 0\n";

/// A registry in which `A` and `B` are dummies with these additions.
fn registry(a: &str, b: &str) -> Registry {
    let mut registry = Registry::built_in();
    registry.define(DUMMY).unwrap();
    for (name, body) in [("A", a), ("B", b)] {
        registry.define(&format!("name = '{name}'\nextends = 'Dummy'\n{body}")).unwrap();
    }
    registry
}

fn opening(registry: &Registry, hero: &str, foe: &str) -> Position {
    let [hero, foe] = [hero, foe].map(|lineup| registry.lineup(lineup, Path::new("")).unwrap());
    Position::opening(&hero, &foe).unwrap()
}

/// Plays the hero's first command on exactly these rolls.
fn play(position: &mut Position, rolls: &[(i64, i64)]) -> Vec<Event> {
    let (cast, mut events) = (position.cast().clone(), Vec::new());
    Turn { referee: &mut Referee::new(&cast), position, dice: &mut Rolls::new(rolls), sink: &mut events }
        .play(0)
        .unwrap();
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
    let registry = registry("weapon = 99", "weapon = 7");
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
    let mut individuals =
        Position { hero: Individual::new(cast.clone(), 0), enemy: Individual::new(cast.clone(), 1) };
    fn fight(position: &mut Position<impl Creature>, referee: &mut Referee) -> Vec<Event> {
        let (mut events, mut dice) = (Vec::new(), SeededDice::new(3));
        while position.outcome().is_none() {
            Turn { referee, position, dice: &mut dice, sink: &mut events }.play(0).unwrap();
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
    let mut position = opening(&registry(bite, "weapon = 2"), "A", "B");
    let events = play(&mut position, &[]);
    assert_eq!(lives(&position), [14, 6]);
    assert_eq!(position.enemy.traits(), [("poison", 2)]);
    assert!(events.iter().any(|event| event.deed == Deed::Say { line: "A took 4 from B".into() }));
}

#[test]
fn a_hero_that_dies_of_its_own_command_strikes_no_blow() {
    let registry =
        registry("[commands.'!']\ncost = { life = 10 }\ndrain = { life = 6 }\nfight = 5", "weapon = 9");
    let mut position = opening(&registry, "A:2", "B");
    play(&mut position, &[]);
    assert_eq!((position.hero.rank(), lives(&position)), (2, [10, 4]));
    play(&mut position, &[]);
    assert_eq!((position.outcome(), lives(&position)), (Some(Outcome::Lost), [0, 0]));
}

#[test]
fn a_foe_answers_by_its_rules_or_else_with_the_plain_blow() {
    let foe = "weapon = 3\nanswer = 'roar if rand(10) < 3'\n[commands.'!']\nname = 'roar'\nfight = 8";
    let mut position = opening(&registry("", foe), "A", "B");
    play(&mut position, &[(10, 2), (8, 5)]);
    play(&mut position, &[(10, 3), (3, 1)]);
    assert_eq!(lives(&position), [4, 10]);
}

#[test]
fn each_turn_runs_for_the_hero_first_and_stops_at_a_fall() {
    let poison = "[each_turn]\ndrain = { life = 5 }";
    let mut position = opening(&registry(poison, poison), "A", "B");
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
    let mut position = opening(&registry(&hero, ""), "A:2", "B");
    play(&mut position, &[]);
    assert_eq!((position.hero.life(), position.hero.value("t19")), (13, Some(37)));
    play(&mut position, &[]);
    assert_eq!((position.hero.rank(), position.hero.value("t19")), (2, Some(19)));
}

#[test]
fn a_cost_sees_the_costs_before_it() {
    let hero = "[traits]\nmana = 5\n[commands.'!']\nname = 'hex'\ncost = { mana = 2, life = 'mana * 3' }";
    let mut battle = Battle::new(&registry(hero, ""), "A", "B", 1).unwrap();
    battle.play("hex").unwrap();
    assert_eq!((battle.hero().life(), battle.hero().value("mana")), (1, Some(3)));
    assert_eq!(battle.play("!").unwrap_err().to_string(), "error: hex costs 3 life, and A has 1");
}

#[test]
fn a_fault_names_its_formula_and_leaves_the_battle_as_it_was() {
    let hero = "[commands.'!']\ngain = { life = '1d6' }\nsay = '{1 / (enemy.life - 10)}'\n[commands.'+']\nfight = 99";
    let mut battle = Battle::new(&registry(hero, ""), "A", "B", 1).unwrap();
    let mut untouched = battle.clone();
    assert!(
        battle.play("!").unwrap_err().to_string().contains("division by zero in `1 / (enemy.life - 10)`")
    );
    assert_eq!(battle.play("+").unwrap(), untouched.play("+").unwrap());
    assert_eq!(battle.position(), untouched.position());

    let (mut position, cast) = (opening(&registry(hero, ""), "A", "B"), battle.position().cast());
    let mut unheard = Turn {
        referee: &mut Referee::new(cast),
        position: &mut position,
        dice: &mut SeededDice::new(1),
        sink: &mut Silent,
    };
    assert!(unheard.play(0).is_err());
}

#[test]
fn undo_rewinds_the_dice_across_checkpoints() {
    let tough = "life = 1000000\nweapon = 9";
    let mut battle = Battle::new(&registry(tough, tough), "A", "B", 5).unwrap();
    let turns: Vec<Vec<Event>> = (0..2050).map(|_| battle.play("!").unwrap()).collect();
    assert!((0..4).all(|_| battle.undo()));
    assert_eq!((0..4).map(|_| battle.play("!").unwrap()).collect::<Vec<_>>(), turns[2046..]);
}

#[test]
fn the_heros_random_never_changes() {
    let mut battle = Battle::new(&registry("", "life = 9999"), "Rabbit", "B", 42).unwrap();
    let random =
        Autopilot::typed(battle.position(), &Strategy::parse(Passage::typed("random")).unwrap()).unwrap();
    for _ in 0..16 {
        battle.play(&battle.choose(&random).unwrap().unwrap().to_string()).unwrap();
    }
    assert_eq!(battle.keys(), "^/^^***///^%//^/");
    assert_eq!(battle.position().side(Side::Hero).value("bombs"), Some(0));
}
