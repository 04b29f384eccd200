//! What people really type and save is read as they mean it, or gets a message that names the cause.

use serde_json::json;

use crate::sandbox::{Run, STATS, Sandbox};

/// The built-in adventure, played by its walkthrough up to a line, and then by these.
fn adventure(up_to: &str, lines: &str) -> Run {
    let walkthrough =
        include_str!("../../scripts/adventure-walkthrough.dw").lines().filter(|it| !it.starts_with('#'));
    let before: Vec<_> = walkthrough.take_while(|line| *line != up_to).collect();
    Sandbox::new().pipe("", format!("{}\n{lines}", before.join("\n")))
}

fn world(items: &str, places: &str, lines: &str) -> Run {
    let toml = format!("name = 'T'\n[items]\n{items}\n[places]\n{places}\nz.end = true");
    Sandbox::new().write("t.toml", toml).pipe("adventure t.toml", lines)
}

#[test]
fn a_line_that_is_no_use_of_its_command_is_the_games() {
    let run = adventure(
        "take cardigan",
        "check aunt\nshow cardigan\nsolve puzzle\ntake cardigan\nup\nrun west\nexpect at.allotment",
    );
    run.ok().says("outlived nine heroes").says("to whom?").says("for you to do");
    adventure("take cardigan", "check aunt.toml").complains("aunt.toml");
    for game in ["puzzle", "adventure"] {
        let sandbox = Sandbox::new();
        let objects = sandbox.pipe(&format!("{game} --json"), "new game").ok().objects();
        assert!(objects[0]["seed"] != objects[1]["seed"] && !sandbox.path("creatures").exists());
    }
}

#[test]
fn the_adventure_takes_what_its_players_type() {
    for (up_to, lines, expected) in [
        ("go customs", "enter revolving door\nexpect at.lobby", "Yes"),
        ("go customs", "go through door\nexpect at.lobby", "Yes"),
        ("go customs", "x rose", "keeping time"),
        ("go customs", "x bell", "on a buoy"),
        ("3 5 4 2 1 4 5", "slide 3\nmove tile 5\nexpect moves == 2", "Yes"),
        ("queue", "a queue\nexpect won.cloakroom", "Yes"),
        ("go burrow", "s\ngoose, pardon the marrow\nexpect has.pardon", "Yes"),
        ("take cardigan", "oops", "No harm done"),
        ("take cardigan", "poke ant\nx photographs\noops aunt", "outlived"),
        ("take cardigan", "about", "examine, x"),
        ("take cardigan", "take cardigan\nsave\nup\nrestore\nexpect at.burrow and has.cardigan", "Yes"),
        ("auto", "x goose", "gains strength"),
    ] {
        assert_eq!(adventure(up_to, lines).says(expected).status, 0, "{lines}");
    }
    assert!(!adventure("auto", "x goose").out.contains("rand("));
    adventure("take cardigan", "q\nexpect won").ok();
    let refused = adventure("take cardigan", "up");
    assert!(refused.err.starts_with("\"Not dressed like that,\""), "{}", refused.err);
}

#[test]
fn names_lists_and_accents_are_taken_as_meant() {
    world("", "a = { scenery.'Dr. Down' = 'Dour.', exits.down = 'z' }", "x Dr. Down\nexpect at.a")
        .ok()
        .says("Dour.");
    world("cup.name = 'a café cup'", "a = { items = 'cup', exits.n = 'z' }", "take cafe cup\nexpect has.cup")
        .ok();
    let put = |item| format!("{{ on = 'put {item} in slots', remove = '{item}' }}");
    let place = format!(
        "a = {{ reward = 'dash, numeral', scenery.slots = '', actions = [{}, {}], exits.n = 'z' }}",
        put("dash"),
        put("numeral")
    );
    world(
        "dash = {}\nnumeral = {}",
        &place,
        "put dash and numeral in slots\nexpect not has.dash and not has.numeral",
    )
    .ok();
}

#[test]
fn boards_and_slides_are_taken_as_written() {
    let sandbox = Sandbox::new();
    for (arguments, moves) in [
        ("'2 3 4 1 5 x 7 6 8'", 19),
        ("'(1, 3, 4, 8, 0, 2, 7, 5, 6)'", 16),
        ("'((1, 2, 3), (4, 0, 5))'", 1),
        ("'2 8 3 1 6 4 7 0 5' --goal '1 2 3 8 0 4 7 6 5'", 5),
    ] {
        let solution = sandbox.run(&format!("solve {arguments} --json")).ok().last();
        assert_eq!(
            (solution["moves"].as_array().unwrap().len(), &solution["optimal"]),
            (moves, &json!(true))
        );
    }
    sandbox.run("solve '2 8 3 1 6 4 7 0 5' --goal '1 2 3 8 0 4 7 6 5'").says("6 8 2 1 8");
    sandbox.run("solve '1 2 3 4 5 6 7 8 0' --goal '1 2 3 8 0 4 7 6 5'").fails(2, "cannot be solved");
    let board = "puzzle --board '1 2 3 4 5 0 7 8 6'";
    sandbox.pipe(board, "move 5 left\nexpect moves == 0").fails(0, "can only slide right");
    sandbox.pipe(board, "move 5 right\nexpect moves == 1\nsolve it\nshuffle\nexpect moves == 0").ok();
}

#[test]
fn creatures_are_found_or_their_absence_is_explained() {
    let sandbox = Sandbox::new();
    sandbox
        .write("two.csv", "name,life\nImp,3")
        .write("one.json", "{\"name\": \"Imp\"}")
        .write("none/a.csv", "");
    sandbox.run("list --creatures two.csv").fails(2, "two.csv is not TOML");
    sandbox.run("list --creatures one.json").fails(2, "one.json is not TOML");
    sandbox.run("list --creatures none").fails(0, "no creatures in none");

    sandbox.write("far/creatures/imp.toml", format!("[[creatures]]\nname = 'Imp'\n{STATS}"));
    sandbox.run("battle far/creatures/imp.toml").ok().says("Imp");
    sandbox
        .write("far/imp.dw", "battle Imp")
        .write("far/g.toml", "name = 'G'\n[[acts]]\nname = 'A'\nfloors = ['easy']\neasy = ['Imp']");
    for arguments in ["run far/imp.dw", "gauntlet far/g.toml", "check far/imp.dw", "check far/g.toml"] {
        sandbox.run(arguments).ok();
    }
    sandbox.pipe("", "run far/imp.dw\nshow Imp").complains("no creature named `Imp`");
}

#[test]
fn an_heir_loses_no_command_and_a_missing_parent_is_named_once() {
    let sandbox = Sandbox::new();
    sandbox.creature("Twin", "extends = 'Rabbit'\ncommands.Lunge.damage = 1\ncommands.lunge.damage = 2");
    sandbox.run("check Twin").fails(1, "`lunge` is set twice");
    sandbox
        .creature("Both", "extends = 'Rabbit'\ncommands.'^'.fight = 77\ncommands.boomerang.gain.life = 88");
    sandbox.run("show Both").says("gain life = 88; fight = 77");
    let heir = |number| format!("[[creatures]]\nname = 'Imp{number}'\nextends = 'Rabit'\n");
    sandbox.write("pack.toml", (0..300).map(heir).collect::<String>());
    sandbox.run("check pack.toml").fails(1, "1 error,");
    sandbox.write("deep.toml", format!("name = 'Deep'\n\n{}b = 1", "a.".repeat(200)));
    sandbox.run("check deep.toml").fails(1, "nests deeper").complains("deep.toml:3");
}

#[test]
fn word_lists_give_words_and_not_what_stands_beside_them() {
    for (text, options, words) in [
        (
            ";;; sounds\njigsaw JH IH1 G S AO2\nheron  HH EH1 R AH0 N\nheron(2) HH IY1 R AH0 N",
            "",
            &["jigsaw", "heron"][..],
        ),
        ("word\tclue\nheron\t\"Big bird\nowl\tIt hoots\nruler\t12\"\n", "", &["heron", "owl", "ruler"]),
        ("#,german,english\n1,hund,dog\n2,katze,cat", "--column german", &["hund", "katze"]),
        ("word,count\nheron,2\nowl,3\nTotal,5", "", &["heron", "owl"]),
    ] {
        let sandbox = Sandbox::new();
        let run = sandbox.write("list.txt", text).pipe(
            &format!("hangman --words list.txt {options} --seed 1 --json"),
            "give up\nrestart\n".repeat(20),
        );
        let dealt: std::collections::BTreeSet<String> =
            run.objects().iter().filter_map(|it| Some(it["word"].as_str()?.to_owned())).collect();
        assert_eq!(dealt, words.iter().map(|&word| word.to_owned()).collect(), "{text}");
    }
    let sandbox = Sandbox::new();
    sandbox
        .write("cards.txt", "word\tclue\nheron\tA <b>tall</b> bird<br>if 1 < 2")
        .write("tags.txt", "jigsaw NN\nrun VB");
    assert_eq!(sandbox.run("hangman --words cards.txt --json").last()["clue"], "A tall bird if 1 < 2");
    sandbox.run("hangman --words tags.txt").complains("words with codes");
}

#[test]
fn a_bot_always_has_a_move_and_sees_what_a_mistake_left() {
    let sandbox = Sandbox::new();
    let stranded = sandbox.pipe("adventure --seed 1 --json", "take cardigan\nup\ndrop cardigan\ndown").last();
    assert_eq!(stranded["legal"], json!(["take cardigan"]));
    let undone = sandbox.pipe("battle --set life=900 --json", "%\nrepeat 3 undo").last();
    assert_eq!((&undone["code"], &undone["turns"]), (&json!("refused"), &json!(0)));
    for question in ["sim", "odds"] {
        sandbox.pipe("gauntlet", format!("1\n{question}")).complains("no battle is in progress");
    }
}

#[test]
fn the_gauntlet_says_what_is_so() {
    let run = Sandbox::new().pipe("gauntlet --seed 11", "1\n1\nrules");
    assert!(
        run.out.find("rules of the gauntlet") < run.out.find("rules of battle")
            && !run.out.contains("Magick")
    );
    let sandbox = Sandbox::new();
    sandbox.creature("Wall", &format!("{STATS}on.hit.damage = 0"));
    sandbox.creature("Gnat", &format!("{STATS}intent = 'nip'\ncommands.nip.damage = 2"));
    sandbox.run("battle Wall Gnat").says("next: nip, 0");
}
