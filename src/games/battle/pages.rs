//! What a battle says about itself.

use super::matchup::Matchup;
use super::sheet::{about, is_plain_words, label, portrait};
use crate::combat::{Battle, Body, Creature, Slot};
use crate::creature::{Form, STATS, Trigger};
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

pub fn opening(matchup: &Matchup, battle: &Battle) -> Page {
    let [hero, enemy] = [&matchup.hero, &matchup.enemy].map(|lineup| excerpt(&lineup.to_string()));
    let array = matchup.enemy.only().filter(|only| matches!(only.form, Form::Array(_)));
    let about = array.and_then(|array| array.description()).unwrap_or_default();
    let mut page = Page::default();
    page.say(
        Line::from("You are ")
            .and(Tone::Strong, hero)
            .plain(", against ")
            .and(Tone::Strong, enemy)
            .plain(format_args!(". {about}")),
    );
    page.append(portrait(&battle.enemy().species().definition));
    let keys = battle.commands().fold(Line::default(), |line, (key, name)| {
        line.plain("  ").and(Tone::Key, key).plain(format_args!("\u{a0}{name} "))
    });
    page.hang(2, keys).say(Tone::Dim.of("Type a key, then Enter. `help` says more, and `hint` advises."));
    page
}

pub fn ending(battle: &Battle, mut flavour: SeededDice) -> Page {
    let (hero, enemy, turns) = (battle.hero(), battle.enemy(), count(battle.turns(), "turn"));
    let mut pick = |lines: &[&'static str]| lines[flavour.index(lines.len())];
    let (verdict, account, remark) = if battle.outcome() == Some(Outcome::Won) {
        let price = match hero.size() {
            1 => format!("with {} life left", thousands(hero.life())),
            size => format!("and {} of your {}", thousands(hero.rank()), thousands(size)),
        };
        (Tone::Good.of("You win!"), format!("It took {turns}, {price}."), pick(&TRIUMPHS))
    } else {
        let reach = match enemy.size() {
            1 => format!("left {} with {} life", enemy.name(), thousands(enemy.life())),
            size => format!("reached {}, {} of {}", enemy.name(), thousands(enemy.rank()), thousands(size)),
        };
        (Tone::Bad.of("You lose."), format!("You lasted {turns} and {reach}."), pick(&EPITAPHS))
    };
    let mut page = Page::from(verdict.plain(format_args!(" {account}")));
    page.say(remark);
    page
}

pub fn foe(battle: &Battle) -> Page {
    let (foe, definition) = (battle.enemy(), &battle.enemy().species().definition);
    let stats = STATS.into_iter().filter_map(|stat| Some((stat, foe.value(stat)?)));
    let numbers =
        stats.chain(foe.traits()).map(|(name, value)| format!("  {name}\u{a0}{}", thousands(value)));
    let mut page = Page::default();
    page.hang(2, Tone::Strong.of(foe.name()).plain(numbers.collect::<String>()));
    definition.description().into_iter().for_each(|about| _ = page.say(about));
    let Some(rules) = definition.answer() else {
        let most = foe.get(Slot::STRENGTH).saturating_add(foe.get(Slot::WEAPON)).saturating_sub(1);
        page.say(format!("It answers each move with a blow of up to {}.", thousands(most.max(0))));
        return page;
    };
    let commands =
        foe.species().commands.iter().filter(|it| !it.is_waiting()).map(|it| (&*it.name, about(&it.written)));
    let hooks = definition.file.hooks().map(|it| (it.trigger.map_or("", Trigger::key), about(&it.command)));
    let rows = [("chooses", rules.to_string())]
        .into_iter()
        .chain(commands)
        .chain(hooks)
        .filter(|(_, text)| is_plain_words(text));
    page.table([Align::Left; 2], rows.map(|(name, text)| [Tone::Notice.of(name), text.into()]));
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
    page
}

pub fn rules() -> Page {
    let mut page = Page::from(Tone::Strong.of("The rules of battle"));
    let rules = [
        ("A turn", "You use one command. If the enemy still stands, it answers."),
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
    page.table([Align::Left; 2], rules.map(|(topic, rule)| [Tone::Strong.of(topic), rule.into()]));
    page.say(Tone::Dim.of("The game is why the lucky stiff's."));
    page
}
