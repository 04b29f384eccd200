//! However a file was saved, it reads the same or says why not.

use crate::sandbox::Sandbox;

const CREATURE: &str = "name = \"Zoë\"\nart = '''\n(a\u{a0}b)\n'''\nlife = 10\nstrength = 1\ncharisma = 2\nweapon = 3\n\n[traits]\nmana = 4\n";
const SCRIPT: &str =
    "#!/usr/bin/env -S dwemthy run\nbattle Rabbit Rabbit --seed 4\nauto ^ if life > 0\nexpect turns > 0\n";

fn ways_of_saving(text: &str) -> Vec<Vec<u8>> {
    let windows = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    vec![
        windows.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        windows.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        windows.into(),
        text.replace('\n', "\r").into(),
        text.trim_end().into(),
        text.replace(' ', "\u{a0}").into(),
        format!("```\n{text}```\n").into(),
    ]
}

#[test]
fn a_creature_reads_the_same_however_it_was_saved() {
    let shown = |bytes: &[u8]| Sandbox::new().write("z.toml", bytes).run("show z.toml").ok().out.clone();
    let mut ways = ways_of_saving(CREATURE);
    ways.push(
        CREATURE.replace("life = 10", "Life = \"10\"").replace("[traits]\nmana", "[Traits]\nMANA").into(),
    );
    let clean = shown(CREATURE.as_bytes());
    for bytes in ways {
        assert_eq!(shown(&bytes), clean, "{:?}", String::from_utf8_lossy(&bytes));
    }
}

#[test]
fn a_script_runs_the_same_however_it_was_saved() {
    let played = |bytes: &[u8]| Sandbox::new().write("s.DW", bytes).run("run s.DW").ok().out.clone();
    let mut ways = ways_of_saving(SCRIPT);
    ways.push(SCRIPT.replace("^ if life > 0", "“^ if Life > 0”").replace("battle", "Battle").into());
    let clean = played(SCRIPT.as_bytes());
    for bytes in ways {
        assert_eq!(played(&bytes), clean, "{:?}", String::from_utf8_lossy(&bytes));
    }
}

#[test]
fn what_cannot_be_read_names_its_cause() {
    let cases: [(Vec<u8>, &str); 7] = [
        (format!("{CREATURE}answer = '! if life < 5'").into(), "move it above"),
        (CREATURE.replace("\"Zoë\"", "“Zoë”").into(), "curly quotes"),
        (format!("Here it is:\n```toml\n{CREATURE}```\nEnjoy!").into(), "code fence"),
        (b"name = \"Zo\xeb\"".into(), "encoding other than UTF-8"),
        (b"\n".into(), "is empty"),
        (format!("Life = 3\n{CREATURE}").into(), "`life` is set twice"),
        (format!("{CREATURE}strength = 9").into(), "move it above"),
    ];
    for (bytes, cause) in cases {
        Sandbox::new().write("z.toml", bytes).run("show z.toml").fails(2, cause);
    }
}

/// The sandbox fails any run that prints a control code.
#[test]
fn a_strangers_text_never_reaches_the_terminal_as_control_codes() {
    let text = r#""\u001b[2J\u009b31m\u0007""#;
    let sandbox = Sandbox::new();
    sandbox.creature("Imp", &format!("extends = 'Rabbit'\nart = {text}\ndescription = {text}\n[commands.'^']\nhelp = {text}\nsay = {text}"));
    sandbox.pipe("battle Imp Imp", "help\n^\nshow Imp\nsave imp\nload imp").ok().says("␛[2J");
    assert_eq!(sandbox.run("show Imp --json").last()["description"], "\u{1b}[2J\u{9b}31m\u{7}");
    sandbox
        .write("a.toml", format!("name = {text}\nextends = 'Rabbit'"))
        .run("show a.toml")
        .fails(2, "control character");
    sandbox.write("b.toml", "name = 'B' \u{1b}]0;title\u{7}").run("check b.toml").fails(1, "␛]0;title␇");
    sandbox.write("c.dw", "battle --\u{1b}[2J\u{9b}").run("run c.dw").fails(2, "c.dw:1");
}

#[test]
fn play_goes_on_with_one_warning_where_the_data_folder_cannot_be_written() {
    let sandbox = Sandbox::new();
    let run = sandbox
        .write("home", "in the way")
        .write("w.txt", "ox")
        .pipe("hangman --words w.txt", "ox\nrestart\nox");
    assert_eq!(
        (run.status, run.out.matches("You win").count(), run.err.matches("warning").count()),
        (0, 2, 1),
        "{run:?}"
    );
}
