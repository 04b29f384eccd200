//! Nothing that a user made is lost or passed over without a word.

use serde_json::Value;

use crate::sandbox::{STATS, Sandbox};

#[test]
fn a_save_that_was_added_to_anywhere_is_kept() {
    let sandbox = Sandbox::new();
    let save = || sandbox.pipe("battle C# Rabbit --seed 1 --set life=99", "!\nsave ./a.dw");
    sandbox.write("creatures/c.toml", format!("name = 'C#'\n{STATS}art = '''\n###\n# #'''"));
    save().ok();
    save().ok().says("Saved over");
    let sound = sandbox.read("a.dw");
    for (old, new) in [
        ("\nreplay", "\n# the bold move\nreplay"),
        ("\nreplay", "\nexpect life == 99\nreplay"),
        ("--seed 1", "--seed 1 # lucky"),
        ("life = 20", "life = 20 # or 21?"),
        ("format 1", "# for Tuesday\nformat 1"),
        (" !\nend", " !\nexpect turns == 1\nend"),
        (" !\nend", " !\nend\nhint"),
    ] {
        let edited = sound.replacen(old, new, 1);
        sandbox.write("a.dw", &edited);
        save().complains("is kept");
        assert!(sandbox.read("a.dw") == edited && edited != sound, "{new}");
    }
}

#[test]
fn whatever_plays_can_be_saved() {
    let sandbox = Sandbox::new();
    sandbox.creature("while", STATS).creature("A", STATS).creature("B", STATS);
    sandbox.creature("Long", &format!("array = [{}]", "'A','B',".repeat(123_000)));
    for sides in ["while while", "Rabbit Long"] {
        let saved =
            sandbox.pipe(&format!("battle {sides} --set life=99 --json"), "auto while turns < 1\nsave s");
        assert_eq!(sandbox.run("load s --json").ok().position(), saved.ok().position());
    }
}

#[cfg(unix)]
#[test]
fn a_write_goes_through_a_link_and_clears_up_after_killed_ones() {
    let sandbox = Sandbox::new();
    sandbox.write("home/words.txt", "ox").write("cloud/.dwemthy-staged-abc123", "half a fi");
    std::os::unix::fs::symlink("../cloud/scores.json", sandbox.path("home/scores.json")).unwrap();
    for wins in 1..=2 {
        sandbox.pipe("hangman --words home/words.txt", "ox").ok();
        assert_eq!(
            sandbox.read("cloud/scores.json").parse::<Value>().unwrap()["hangman"]["tester"]["wins"],
            wins
        );
    }
    assert!(sandbox.path("home/scores.json").is_symlink());
    assert_eq!(sandbox.path("cloud").read_dir().unwrap().count(), 1);
}

#[cfg(unix)]
#[test]
fn a_tilde_is_home_wherever_a_path_is_typed() {
    let sandbox = Sandbox::new();
    sandbox.write("user/imp.toml", format!("name = 'Imp'\n{STATS}")).write("user/words.txt", "ox");
    sandbox.write("user/walk.toml", "name = 'Walk'\nplaces = { a.exits.n = 'b', b.end = true }");
    sandbox.write("user/board.txt", "1 2 0 3");
    let lines = "battle ~/imp.toml\nsave ~/game.dw\nload ~/game.dw\nrun ~/game.dw\ncheck ~/imp.toml\n\
                 show Imp --creatures ~/imp.toml\nadventure ~/walk.toml\nhangman --words ~/words.txt\nsolve ~/board.txt";
    let input = std::fs::File::open(sandbox.write("lines", lines).path("lines")).unwrap();
    let output = sandbox.command("").env("HOME", sandbox.path("user")).stdin(input).output().unwrap();
    assert_eq!(String::from_utf8_lossy(&output.stderr), "");
    assert!(sandbox.path("user/game.dw").exists() && !sandbox.path("~").exists());
}

#[test]
fn creatures_are_found_in_subfolders_and_under_notepads_name() {
    let sandbox = Sandbox::new();
    let creature = |name, life| format!("name = '{name}'\nextends = 'Rabbit'\nlife = {life}");
    sandbox
        .write("creatures/deep/er/imp.toml", creature("Imp", 1))
        .write("creatures/deep/imp.toml", creature("Imp", 2));
    sandbox.write("creatures/elf.toml.txt", creature("Elf", 3)).write("creatures/.git/orc.toml", "broken");
    #[cfg(unix)]
    std::os::unix::fs::symlink("..", sandbox.path("creatures/deep/up")).unwrap();
    let life = |name| sandbox.run(&format!("show {name} --json")).ok().last()["life"].clone();
    assert_eq!([life("Imp"), life("Elf"), life("creatures/elf.toml.txt")], [2, 3, 3]);
    sandbox.run("check creatures").ok().says("checked 3 files");
    sandbox
        .write("creatures/elf.toml", creature("Elf", 4))
        .run("check creatures")
        .complains("elf.toml.txt is passed over");
    assert_eq!(life("Elf"), 4);
    let empty = sandbox.write("notes/imp.yaml", "name: Imp").run("check notes");
    assert!(!empty.complains("nothing to check in notes").out.contains("ok"));
}

#[test]
fn a_slip_in_toml_is_blamed_on_its_real_cause() {
    for (line, cause, is_curly) in [
        ("description = \"it’s fine\" oops", "imp.toml:3:27", false),
        ("description = oops # it’s fine", "imp.toml:3:15", false),
        ("description = “it’s fine”", "imp.toml:3:15", true),
        ("description = \"it’s fine”", "imp.toml:3:25", true),
        ("life = 0x", "no digits", false),
        ("life = 0xffffffffffffffffff", "too large for 64 bits", false),
    ] {
        let run = Sandbox::new().creature("Imp", &format!("extends = 'Rabbit'\n{line}")).run("check");
        assert_eq!(run.fails(1, cause).err.contains("curly"), is_curly, "{line}");
    }
}

#[test]
fn a_new_file_names_a_schema_that_is_there() {
    let sandbox = Sandbox::new();
    sandbox.run("new Aux").ok().says("aux-creature.toml");
    let file = sandbox.read("creatures/aux-creature.toml");
    let path = format!("creatures/{}", file.lines().next().unwrap().strip_prefix("#:schema ").unwrap());
    assert_eq!(sandbox.read(&path).parse::<Value>().unwrap()["title"], "dwemthy creature");
    sandbox.write(&path, "{}").run("new Imp").ok();
    assert_eq!(sandbox.read(&path), "{}");
}
