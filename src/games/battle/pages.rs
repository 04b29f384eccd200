//! What a battle says about itself.

use super::matchup::Matchup;
use super::sheet::{about, in_words, label, portrait};
use crate::combat::{Battle, Body, Creature, Ending, Place, Position, Side, Slot};
use crate::creature::{Form, STATS};
use crate::dice::SeededDice;
use crate::outcome::Outcome;
use crate::page::{Align, Line, Page, Tone};
use crate::text::{count, excerpt, thousands};

const EPITAPHS: [&str; 8] = [
    "The funeral is brief. So was everything else.",
    "Historians will call it an afternoon.",
    "You are survived by some lettuce.",
    "A plaque goes up. It has your name wrong.",
    "The moment of silence runs longer than the fight did.",
    "Somewhere an understudy is putting on the ears.",
    "Your mother is told that it was very close.",
    "The undertaker had kept the engine running.",
];

const TRIUMPHS: [&str; 4] = [
    "Nobody had planned for this. There is no cake.",
    "The bookmakers ask to see your birth certificate.",
    "You are carried home, mostly by the wind.",
    "A distant trombone is put back in its case, unused.",
];

const STALEMATES: [&str; 3] = [
    "Both sides will describe it differently.",
    "The undertaker puts away his tape, and looks at you both.",
    "Nothing is settled, and everybody is home for tea.",
];

const HUMBLINGS: [&str; 3] = [
    "You are alive, which will take some living down.",
    "The walk home is uphill.",
    "Your mother is told that you were very sensible.",
];

pub fn opening(matchup: &Matchup, battle: &Battle) -> Page {
    let [hero, enemy] = [&matchup.hero, &matchup.enemy].map(|lineup| excerpt(&lineup.to_string()));
    let array = matchup.enemy.only().filter(|only| matches!(only.form, Form::Group(_)));
    let about = array.and_then(|array| array.description()).unwrap_or_default();
    let mut page = Page::default();
    page.say(
        Line::from("You are ")
            .and(Tone::Strong, hero)
            .plain(", against ")
            .and(Tone::Strong, enemy)
            .plain(format_args!(". {about}")),
    );
    if !battle.position().is_a_duel() {
        let tip = "Type a command, and a target's number or name if you like. `help` says more.";
        page.say(Tone::Dim.of(tip));
        return page;
    }
    page.append(portrait(&battle.enemy().species().definition));
    let keys = battle.commands().fold(Line::default(), |line, (key, name)| {
        line.plain("  ").and(Tone::Key, key).plain(format_args!("\u{a0}{name} "))
    });
    page.hang(2, keys).say(Tone::Dim.of("Type a key, then Enter. `help` says more, and `hint` advises."));
    page
}

pub fn ending(battle: &Battle, mut flavour: SeededDice) -> Page {
    let (hero, enemy, is_a_duel) = (battle.hero(), battle.enemy(), battle.position().is_a_duel());
    let turns = count(battle.turns(), if is_a_duel { "turn" } else { "round" });
    let [heroes, foes] = Side::BOTH.map(|side| {
        format!("{} of {}", battle.position().standing(side).len(), battle.position().places(side).len())
    });
    let mut pick = |lines: &[&'static str]| lines[flavour.index(lines.len())];
    let (foe, [own, theirs]) = (enemy.name(), [hero.life(), enemy.life()].map(thousands));
    let price = match hero.size() {
        _ if battle.position().places(Side::Hero).len() > 1 => format!("and left {heroes} of you standing"),
        1 => format!("with {own} life left"),
        size => format!("and {} of your {}", thousands(hero.rank()), thousands(size)),
    };
    let reach = match enemy.size() {
        _ if battle.position().places(Side::Enemy).len() > 1 => format!("left {foes} foes standing"),
        1 => format!("left {foe} with {theirs} life"),
        size => format!("reached {foe}, {} of {}", thousands(enemy.rank()), thousands(size)),
    };
    let (verdict, account, remark) = match battle.ending() {
        Some(ending) if ending.outcome() == Outcome::Won => {
            (Tone::Good.of("You win!"), format!("It took {turns}, {price}."), pick(&TRIUMPHS))
        }
        Some(ending) if ending.is_a_draw() => (
            Tone::Notice.of("A draw."),
            match is_a_duel {
                true => format!("After {turns} you have {own} life, and {foe} has {theirs}."),
                false => format!("After {turns}, one side has nobody left on the field."),
            },
            pick(&STALEMATES),
        ),
        ending => {
            let remarks: &[_] = if ending == Some(Ending::HeroDied) { &EPITAPHS } else { &HUMBLINGS };
            (Tone::Bad.of("You lose."), format!("You lasted {turns} and {reach}."), pick(remarks))
        }
    };
    let mut page = Page::from(verdict.plain(format_args!(" {account}")));
    page.say(remark);
    page
}

/// Its numbers as they are now, and how it fights.
pub fn creature(position: &Position, place: Place) -> Page {
    let (foe, definition) = (position.at(place), &position.at(place).species().definition);
    let stats = STATS.into_iter().filter_map(|stat| Some((stat, foe.value(stat)?)));
    let numbers =
        stats.chain(foe.traits()).map(|(name, value)| format!("  {name}\u{a0}{}", thousands(value)));
    let mut page = Page::default();
    page.hang(2, Tone::Strong.of(position.name_at(place)).plain(numbers.collect::<String>()));
    definition.description().into_iter().for_each(|about| _ = page.say(about));
    if definition.answer().is_none() && place.side() == Side::Enemy {
        let most = foe.get(Slot::STRENGTH).saturating_add(foe.get(Slot::WEAPON)).saturating_sub(1);
        page.say(format!("It answers each move with a blow of up to {}.", thousands(most.max(0))));
        return page;
    }
    let commands = foe.species().commands.iter().filter(|it| !it.is_waiting());
    page.table(
        [Align::Left; 2],
        commands.map(|it| [Tone::Notice.of(&it.name), in_words(&it.written).into()]),
    );
    page
}

pub fn help(battle: &Battle) -> Page {
    let mut page =
        Page::from(Tone::Strong.of(battle.hero().name()).plain(": type a key, its name, or a run of keys"));
    let rows = battle.hero().species().offered().map(|(_, command)| {
        let free = if command.is_free && command.written.help.is_some() { " (free)" } else { "" };
        [label(command.key, &command.written), Line::from(about(&command.written)).and(Tone::Dim, free)]
    });
    page.table([Align::Left; 2], rows);
    if !battle.position().is_a_duel() {
        page.say("A target may follow, by its number or its name. Without one, the command aims itself. `x NAME` describes anybody.");
    }
    page
}

/// In a battle where no blow is rolled and nobody has magick, those two rules are left out.
pub fn rules(battle: &Battle) -> Page {
    let species = || battle.position().cast().species.iter();
    let has_magick = species().any(|it| it.definition.value("charisma") > Some(0));
    let rolls_blows = has_magick
        || species().flat_map(|it| &it.commands).any(|it| it.written.fight.is_some())
        || species().any(|it| it.definition.value("weapon") > Some(0));
    let mut page = Page::from(Tone::Strong.of("The rules of battle"));
    let rules = [
        ("A turn", "You use one command. If the enemy still stands, it answers."),
        (
            "A round",
            "Everybody who stands acts once, the highest initiative first, and otherwise in order, heroes before foes. A side loses when it has nobody left.",
        ),
        (
            "A blow",
            "deals rand(strength + weapon), where rand(n) is 0 to n - 1. Your weapon is the command's; the enemy answers with its own.",
        ),
        (
            "Magick",
            "Whoever is hit rolls rand(charisma). If that leaves 7 when divided by 9, a quarter of the roll is added to its life.",
        ),
        ("Death", "comes at 0 life. If both sides fall at once, you lose."),
        (
            "Going",
            "A creature may also go alive. If the last of a side yields or is spared, that side loses. If it leaves, it is a draw.",
        ),
        (
            "An array",
            "is a queue that fights as one creature. When one dies the next emerges, and gives the answer in the same turn.",
        ),
        ("Intent", "Some foes show what they will do next, and what it is likely to cost you."),
        ("Effects", "such as poison last while their number is above 0. `status` explains them."),
        (
            "Refusals",
            "A command that you cannot pay for costs no turn, and nor does a free one. If you can do nothing, `wait`.",
        ),
    ];
    let applies = |(topic, _): &(&str, &str)| match *topic {
        "A turn" => battle.position().is_a_duel(),
        "A round" => !battle.position().is_a_duel(),
        "A blow" => rolls_blows,
        "Magick" => has_magick,
        "Going" => battle.position().cast().has_exits,
        _ => true,
    };
    page.table(
        [Align::Left; 2],
        rules.into_iter().filter(applies).map(|(topic, rule)| [Tone::Strong.of(topic), rule.into()]),
    );
    page.say(Tone::Dim.of("The original is by the programmer known as why the lucky stiff."));
    page
}
