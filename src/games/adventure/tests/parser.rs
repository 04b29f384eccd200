//! The conventions of text adventures, each as a player would type it.

use super::{begin, value};
use crate::session::Playthrough;

pub const FERRY: &str = r#"
name = "Ferry"

[[creatures]]
name = "MunicipalGoose"
description = "It has views."
life = 900
strength = 0
charisma = 0
weapon = 0
answer = "peck"
commands.peck = { help = "a nip", damage = 0 }

[places.shed]
name = "The Old Potting Shed"
description = [{ when = "has.rake", text = "A bare nail." }, "A rake hangs on a nail."]
items = ["rake", "red cap", "blue cap", "coin"]
scenery.photographs = "All of hats."
exits = { north = "jetty", east = "yard", west = "study" }

[places.jetty]
scenery."ferryman, Charon" = "He is wet."
exits.south = "shed"
exits.north = { to = "isle", when = "flag.paid", refuse = "Not for nothing." }

[[places.jetty.actions]]
on = ["give coin to ferryman", "pay ferryman"]
when = "has.coin"
text = "He bites it."
remove = ["coin"]
set = { paid = 1 }

[[places.jetty.actions]]
on = "pay ferryman"
text = [{ when = "flag.paid", text = "Once is enough." }, "With what?"]

[[places.jetty.actions]]
on = "ask ferryman about photographs"
text = "He is in one, {name}, at the age of {life * 2}."

[[places.jetty.actions]]
on = ["talk to ferryman", "show anything to ferryman"]
text = "He nods."

[places.yard]
battle = "MunicipalGoose"
exits.west = "shed"

[places.study]
riddle = { word = "quilt", clue = "Warm." }
exits.east = "shed"

[places.isle]
end = true

[items]
rake.commands.comb.damage = 7
rake.actions = [{ on = "hit ferryman with rake", text = "He is used to it.", secret = true }]
"red cap" = {}
"blue cap".gain.life = 5
coin.name = "a gold coin"
"#;

/// The game after these lines, and what it said to the last.
fn after(lines: &str) -> (Playthrough, String) {
    let mut game = begin(FERRY);
    let said = lines.split('|').map(|line| game.hear([line])).collect::<Vec<_>>().pop().unwrap();
    (game, said)
}

#[test]
fn lines_give_these_moves() {
    let cases = [
        ("x rake|take it", "take rake"),
        ("take rake and gold coin", "take rake|take coin"),
        ("get the rake, the coin|drop them", "take rake|take coin|drop rake|drop coin"),
        ("take all except the caps", "take rake|take coin"),
        ("take everything but rake and red cap", "take blue cap|take coin"),
        ("take rake. n", "take rake|go north"),
        ("pick the rake up and go north then s", "take rake|go north|go south"),
        ("n then s|n|go potting shed", "go north|go south|go north|go south"),
        ("take cap|the red one", "take red cap"),
        ("take cap|n", "go north"),
        ("take rake|drop|rake|n|take rake", "take rake|drop rake|go north|take rake"),
        ("take coin. n|hand the gold coin to Charon", "take coin|go north|give coin to ferryman"),
        ("take coin. n|x coin|give it to the ferryman", "take coin|go north|give coin to ferryman"),
        ("take coin. n|x ferryman|give him the coin", "take coin|go north|give coin to ferryman"),
        ("take coin. n|use coin on ferryman", "take coin|go north|give coin to ferryman"),
        ("take coin. n|give coin", "take coin|go north|give coin to ferryman"),
        ("take coin. n|pay|g", "take coin|go north|pay ferryman"),
        (
            "take all. n|give rake to ferryman|use rake on ferryman",
            "take rake|take red cap|take blue cap|take coin|go north|hit ferryman with rake",
        ),
        ("take rake|hit ferryman with rake", "take rake"),
        (
            "e|throw bomb|use sword on goose|kill the goose with boomerang|g|bomb the goose",
            "go east|*|/|^|^|*",
        ),
        ("take rake. e|attack goose|with lettuce|use rake", "take rake|go east|%|!"),
        // What was meant for the next place is no guess at its riddle, and a new word is still a guess.
        ("w|say the quilt|leave|enter the jetty", "go west|guess quilt|go east|go north"),
        ("w then e|g|where|look|flee", "go west|g|guess where|go back"),
    ];
    for (lines, moves) in cases {
        assert_eq!(after(lines).0.log().trim().replace('\n', "|"), moves, "{lines}");
    }
}

#[test]
fn lines_get_these_answers() {
    let cases = [
        ("x photos", "All of hats."),
        ("x photos|again", "All of hats."),
        ("take cap", "which do you mean: `red cap` or `blue cap`?"),
        ("x cap|blue", "life\u{a0}+5"),
        ("take it", "take what?"),
        ("where", "A rake hangs on a nail."),
        ("take rake|where am i", "A bare nail."),
        ("z", "Time passes"),
        ("sit", "You sit"),
        ("take rake|give rake", "Give rake to whom?"),
        ("give rake to goose", "You see no `goose` here."),
        ("n|n", "Not for nothing."),
        ("n|pay the ferryman", "With what?"),
        ("take coin. n. pay ferryman|pay him", "Once is enough."),
        ("n|ask charon about the photos", "He is in one, Rabbit, at the age of 20."),
        ("n|ask ferryman about the weather", "He nods."),
        ("take rake. n|show rake to ferryman", "He nods."),
        ("e|attack goose", "with what?"),
        ("e|x goose", "life\u{a0}900"),
        ("e|look at the goose", "a nip"),
        ("e|take rake", "must wait"),
        ("take rake|n|drop rake|s", "A rake hangs on a nail."),
        ("take coin. n|give ferryman", "Give ferryman to whom?"),
        ("e|hit it", "with what?"),
        ("score", "You have found"),
        ("lok", "did you mean `look`?"),
        ("hlep", "did you mean `help`?"),
        ("shave", "try `look`"),
    ];
    for (lines, answer) in cases {
        let (_, said) = after(lines);
        assert!(said.contains(answer), "{lines}: {said}");
    }
}

#[test]
fn an_item_gives_its_gain_once_and_its_commands_while_it_is_carried() {
    let (game, _) = after("take blue cap and rake|drop all|take blue cap|e");
    assert_eq!((value(&game, "life"), game.legal().contains(&"!".to_owned())), (15, false));
}

#[test]
fn exits_and_the_map_use_the_names_of_places() {
    let (game, map) = after("n|map");
    assert!(map.contains("+Old Potting Shed"), "{map}");
    assert!(game.view().page(80).to_string().contains("(Old Potting Shed)"));
}

#[test]
fn a_noun_after_all_narrows_it() {
    for (line, log) in [
        ("take both caps", "take red cap\ntake blue cap\n"),
        ("take all of them", "take rake\ntake red cap\ntake blue cap\ntake coin\n"),
        ("take all caps except red. take coin. drop all caps", "take blue cap\ntake coin\ndrop blue cap\n"),
    ] {
        let mut game = begin(FERRY);
        game.hear([line]);
        assert_eq!(game.log(), log, "{line}");
    }
}
