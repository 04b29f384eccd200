//! Word lists as people have them, their clues, and the ways to begin and end a game of hangman.

use std::collections::BTreeSet;

use serde_json::json;

use crate::sandbox::Sandbox;

/// Every word that a list deals, in order of the alphabet and each with its clue; and what was said of it.
#[track_caller]
fn dealt(list: &str, options: &str) -> (String, String) {
    let run = Sandbox::new()
        .write("list", list)
        .pipe(&format!("hangman --words list --json {options}"), "give up\ni give up\nrestart\n".repeat(8));
    assert_eq!(run.status, 0, "{list}: {}", run.err);
    let entry = |game: serde_json::Value| {
        let clue = game["clue"].as_str().map(|clue| format!("={clue}")).unwrap_or_default();
        Some(game["word"].as_str()?.to_owned() + &clue)
    };
    let words: BTreeSet<String> = run.objects().into_iter().filter_map(entry).collect();
    (Vec::from_iter(words).join("|"), run.err)
}

#[test]
fn the_words_are_found_in_any_shape_and_a_note_says_how() {
    for list in [
        "3\nhare/SM\nheron\nlantern/SM\tpo:noun",
        "hare/S\nheron/M\nlantern",
        "lantern 90412\nhare 311\nheron 2",
        "word count\nlantern 90412\nhare 311\nheron 2",
        "1111\tlantern\n1112\thare\n1113\theron",
        "1 lantern\n2 hare\n3 heron",
        "1. lantern\n2. hare\n3. heron",
        "- lantern\n- hare\n- heron",
        "lantern, hare, heron",
        "lantern;hare;heron;",
        "\"lantern\", \"hare\", \"heron\"",
        "lantern,\nhare,\nheron",
        "\"lantern\"\n\"hare\"\n\"heron\"",
        "thing,uses\nlantern,9\nhare,3\nheron,1",
        "kind,word\ntool,lantern\nbeast,hare\nbird,heron",
        r#"[{"word": "hare", "score": 1}, {"word": "heron", "tags": ["n"]}, {"word": "lantern"}]"#,
        r#"[["hare", 1], ["heron", 2], ["lantern", 3]]"#,
        r#"{"birds": ["heron"], "others": ["hare", "lantern"]}"#,
        r#"{"error": null, "tags": ["x"], "data": {"words": ["hare", "heron", "lantern"]}}"#,
        "{\"word\": \"hare\"}\n{\"word\": \"heron\"}\n{\"word\": \"lantern\"}",
    ] {
        let (words, said) = dealt(list, "");
        assert_eq!(words, "hare|heron|lantern", "{list}");
        assert!(said.starts_with("note: from list, took") && !said.contains("warning"), "{list}: {said}");
    }
    assert_eq!(dealt("# mine\n// truly\n[\"hare\",\n\"heron\"]", ""), ("hare|heron".into(), String::new()));
}

#[test]
fn a_hint_becomes_the_clue() {
    for list in [
        "word,hint\nheron,\"Tall, grey\"\nhare,",
        "Word, Hint\nheron, Tall, grey\nhare",
        "word,hint\nheron,\"Tall,\ngrey\"\n,\nword,hint\nhare,",
        "sep=;\nMy pets;\n\nclue;answer\nTall, grey;heron\n;hare",
        "word\tdefinition\nheron\tTall, grey\nhare\t",
        r#"[{"word": "heron", "definition": "Tall, grey"}, {"word": "hare", "definition": null}]"#,
    ] {
        assert_eq!(dealt(list, "").0, "hare|heron=Tall, grey", "{list}");
    }
    assert_eq!(dealt("heron,A bird\nhare,A beast", "").0, "hare=A beast|heron=A bird");
}

#[test]
fn what_may_be_a_phrase_stays_one() {
    for (list, is_doubted) in [
        ("ac/dc|catch-22|hare|well, well", false),
        ("1,000 cranes|20,000 leagues", false),
        ("hello, world|ready, steady, go", true),
        ("i came, i saw, i conquered", true),
        ("apollo 13|area 51|catch 22", true),
        ("101 dalmatians|12 monkeys", true),
        ("alien: covenant|mission: impossible", true),
    ] {
        let (words, said) = dealt(&list.replace('|', "\n"), "");
        assert_eq!(words, list);
        assert!(!is_doubted || said.contains("`--column"), "{list}: {said}");
        assert_eq!(dealt(&list.replace('|', "\n"), "--column line"), (list.into(), String::new()));
    }
    assert_eq!(dealt(r#"[{"about": "pets"}, "hare"]"#, "").0, "hare");
}

#[test]
fn a_column_settles_what_is_ambiguous() {
    let pairs = "dog,hund\ncat,katze";
    let sandbox = Sandbox::new();
    sandbox
        .write("list", pairs)
        .run("hangman --words list")
        .fails(2, "1 (`dog`) or 2 (`hund`)")
        .complains("--column");
    sandbox.run("hangman --words list --column 3").fails(2, "has no column `3`");
    sandbox
        .write("list", "word,hint\nhare,\"Fast\nheron,Tall")
        .run("hangman --words list")
        .fails(2, "never closed");
    sandbox.write("list", "word,hint,level").run("hangman --words list").fails(2, "holds no words");
    for (list, column, words) in [
        (pairs, "2", "hund|katze"),
        ("<3 you\nhare", "line", "<3 you|hare"),
        (pairs, "all", "cat|dog|hund|katze"),
        ("English,German\ndog,hund", "german", "hund"),
        ("word\nhare\nheron", "word", "hare|heron"),
        ("hare 3\nice cream 2", "1", "hare|ice cream"),
        ("hare - a beast\nheron - a bird", "1", "hare=a beast|heron=a bird"),
        (r#"{"birds": ["heron"], "beasts": ["hare"]}"#, "birds", "heron"),
        (r#"{"heron": "A bird"}"#, "1", "heron=A bird"),
    ] {
        assert_eq!(dealt(list, &format!("--column {column}")).0, words, "{list}");
    }
}

#[test]
fn a_clue_is_shown_and_is_saved_with_its_word() {
    let sandbox = Sandbox::new();
    sandbox.write("list", "word,hint\nheron,It's #1 at \"fishing\"\u{1b}");
    sandbox.pipe("hangman --words list", "e\nsave mine").says("Clue   It's #1 at \"fishing\"\n");
    std::fs::remove_file(sandbox.path("list")).unwrap();
    let games = sandbox.pipe("load mine --json", "restart").ok().objects();
    assert_eq!(json!([games[0]["clue"], games[1]["clue"]]), json!(["It's #1 at \"fishing\"", null]));
}

#[test]
fn a_stored_list_is_never_guessed_at() {
    let stored = "# dwemthy word list, format 1\n[1] a,b\n[2] c,d\n";
    assert_eq!(dealt(stored, ""), ("[1] a,b|[2] c,d".into(), String::new()));
    let sandbox = Sandbox::new();
    sandbox.write("home/words/pets.txt", include_str!("../fixtures/words-2.txt"));
    sandbox.pipe("hangman --words pets", "gerbil\nexpect won").ok().says("It digs, and is not a mole");
}

#[test]
fn a_bare_difficulty_is_the_option() {
    for level in ["easy", "normal", "HARD"] {
        let word = |option: &str| {
            Sandbox::new().pipe(&format!("hangman {option} {level} --seed 1 --json"), "give up").ok().last()
        };
        assert_eq!(word(""), word("--difficulty"));
    }
}

#[test]
fn giving_up_loses_and_is_saved_unless_it_could_be_the_word() {
    let sandbox = Sandbox::new();
    sandbox.pipe("hangman --word parsnip", "p\nGive  Up\nsave mine").ok().says("The word was parsnip");
    assert_eq!(sandbox.run("load mine --json").ok().last()["outcome"], "lost");
    sandbox.pipe("hangman --word 'give up'", "give up\nexpect won\nrestart\ngive up\nexpect won").ok();
    sandbox.pipe("hangman --word 'hot dog'", "give up\nexpect lives == 5\nI give up\nexpect lost").ok();
}
