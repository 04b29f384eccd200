//! The real program on a pseudo-terminal.

use std::io::Write;
use std::process::{Command, Stdio};
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use expectrl::session::OsSession;
use expectrl::{Eof, Expect, Session};
use rustix::process::{Pid, Signal, kill_process};
use rustix::termios::{LocalModes, tcgetattr};
use signal_hook::consts::{SIGHUP, SIGINT};
use signal_hook::flag::register_conditional_default;

use crate::sandbox::Sandbox;

const UP: &str = "\x1b[A";
const DOWN: &str = "\x1b[B";
const RIGHT: &str = "\x1b[C";
const LEFT: &str = "\x1b[D";
const ESC: &str = "\x1b";
const CTRL_C: &str = "\x03";
const CTRL_D: &str = "\x04";

struct Terminal {
    session: OsSession,
    /// All that has been waited through.
    seen: String,
}

impl Terminal {
    fn open(sandbox: &Sandbox, arguments: &str) -> Self {
        let mut command = sandbox.command(arguments);
        command.env("TERM", "xterm").env("NO_COLOR", "1");
        Self::running(command)
    }

    fn running(command: Command) -> Self {
        // A child inherits a signal that is ignored, as these are in a background job, but not one that is handled.
        for signal in [SIGINT, SIGHUP] {
            register_conditional_default(signal, Arc::new(AtomicBool::new(true))).unwrap();
        }
        let mut session = Session::spawn(command).unwrap();
        session.set_expect_timeout(Some(Duration::from_secs(60)));
        Self { session, seen: String::new() }
    }

    #[track_caller]
    fn sees(&mut self, text: &str) -> &mut Self {
        let found = self
            .session
            .expect(text)
            .unwrap_or_else(|error| panic!("no `{text}` ({error}) after:\n{}", self.seen));
        self.seen += &String::from_utf8_lossy(found.as_bytes());
        self
    }

    /// Waits until the line editor is listening, which it shows by asking for bracketed paste.
    #[track_caller]
    fn types(&mut self, keys: impl AsRef<[u8]>) -> &mut Self {
        self.sees("\x1b[?2004h").presses(keys)
    }

    fn presses(&mut self, keys: impl AsRef<[u8]>) -> &mut Self {
        self.session.send(keys).unwrap();
        self
    }

    #[track_caller]
    fn ends(&mut self) {
        self.session.expect(Eof).unwrap();
        let status = format!("{:?}", self.session.get_process().wait().unwrap());
        assert!(status.starts_with("Exited") && status.ends_with(", 0)"), "{status}");
    }
}

const STURDY: &str = "--seed 1 --set life=900";

#[test]
fn tab_completes_commands_and_creatures() {
    let sandbox = Sandbox::new();
    let mut terminal = Terminal::open(&sandbox, STURDY);
    terminal.types("boo\t\r").sees("Rabbit's boomerang");
    terminal.types("sho\t teeth\t\r").sees("The antlers are teeth");
    terminal.types(CTRL_D).ends();
}

#[test]
fn history_lasts_and_keeps_no_secret() {
    let sandbox = Sandbox::new();
    let mut terminal = Terminal::open(&sandbox, STURDY);
    terminal.types("show dragon\r").types("hangman --word parsnip\r").types("parsnip\r").sees("You win");
    terminal.types("hangman --word\r").types("turnip\r").sees("6 letters");
    assert!(!terminal.seen.contains("turnip"));
    terminal.types("turnip\r").sees("You win").types(CTRL_D).ends();
    assert!(!sandbox.read("home/history").contains("nip"));
    Terminal::open(&sandbox, STURDY).types(format!("{UP}\r")).sees("It has read ahead");
}

#[test]
fn enter_asks_a_friend_for_another_word_and_no_key_is_remembered() {
    let sandbox = Sandbox::new();
    let mut terminal = Terminal::open(&sandbox, "hangman --word parsnip");
    terminal.types("give up\r").types("\r").types("kale\r").sees("4 letters");
    terminal.types("words fetch nowhere?key=sesame pets\r").types("words --header 'Key: sesame'\r");
    terminal.types("rules\r").types(CTRL_D).ends();
    assert!(!sandbox.read("home/history").contains("sesame"));
}

#[test]
fn odds_show_this_turn_and_an_estimate_at_once_and_ctrl_c_prints_the_bounds_so_far() {
    let sandbox = Sandbox::new();
    let mut terminal = Terminal::open(&sandbox, "odds Rabbit DwarvenAngel --set life=1000");
    terminal
        .sees("7.0\r\n")
        .sees("% so far; solving: ")
        .presses(CTRL_C)
        .sees("Interrupted")
        .sees("boomerang");
}

#[test]
fn ctrl_c_clears_a_line_and_stops_long_work() {
    let sandbox = Sandbox::new();
    let mut terminal = Terminal::open(&sandbox, STURDY);
    terminal.types(format!("***{CTRL_C}")).sees("Ctrl-D leaves");
    terminal
        .types("sim --battles 1000000000000\r")
        .sees("Ctrl-C stops")
        .presses(CTRL_C)
        .sees("Win rate")
        .sees("Interrupted");
    terminal.types("expect turns == 0\r").sees("Yes").types("quit\r").ends();
}

#[test]
fn fast_typing_and_pastes_lose_nothing() {
    let sandbox = Sandbox::new();
    let mut terminal = Terminal::open(&sandbox, STURDY);
    terminal
        .types(format!("{}\x1b[200~%\n%\n\x1b[201~\rexpect turns == 22\r", "%\r".repeat(20)))
        .sees("Yes: turns == 22");
}

#[test]
fn stray_keys_cost_no_turn() {
    let sandbox = Sandbox::new();
    let mut terminal = Terminal::open(&sandbox, STURDY);
    terminal.types("\r").types(b"\xff").sees("not valid UTF-8").types(ESC);
    // Only the pause after it tells Esc from the start of a sequence.
    std::thread::sleep(Duration::from_millis(500));
    terminal.presses("expect turns == 0\r").sees("Yes: turns == 0");
}

#[test]
fn after_a_death_enter_plays_again() {
    let sandbox = Sandbox::new();
    Terminal::open(&sandbox, "--seed 3")
        .types("^\r")
        .sees("You lose")
        .types("\r")
        .sees("seed 3292050812892294");
}

#[test]
fn the_menu_continues_a_saved_game() {
    let sandbox = Sandbox::new();
    sandbox.pipe("hangman --word cab", "c\nsave 'my word'").ok();
    Terminal::open(&sandbox, "menu").types("7").types("expect hidden == 2\r").sees("Yes");
}

#[test]
fn the_games_that_can_be_won_are_one_key_from_the_first_death() {
    for (key, game) in [("1", "GAUNTLET"), ("2", "ADVENTURE")] {
        Terminal::open(&Sandbox::new(), "--seed 3")
            .types("^\r")
            .sees("That is the joke")
            .types(key)
            .sees(game);
    }
}

#[test]
fn that_offer_outlasts_other_lines() {
    Sandbox::new().pipe("--seed 3", "^\nhelp\n2").ok().says("ADVENTURE");
}

#[test]
fn an_enter_on_the_heels_of_a_digit_picks_nothing() {
    Terminal::open(&Sandbox::new(), "menu").types("3\r3").sees("1 to 15");
}

#[test]
fn the_menu_takes_every_key_that_it_promises() {
    let sandbox = Sandbox::new();
    let mut terminal = Terminal::open(&sandbox, "menu");
    for (key, marked) in
        [(DOWN, 2), ("j", 3), ("\x0e", 4), (UP, 3), ("k", 2), ("\x10", 1), (UP, 9), (DOWN, 1), (DOWN, 2)]
    {
        terminal.types(key).sees(&format!("> {marked}"));
    }
    terminal.types("\r").types("\r").sees("HANGMAN");
    terminal.types("menu\r").types("2").sees("Go on").types(ESC).types("3").types("3").sees("1 to 15");
    terminal.types("menu\r").types(ESC).types("expect moves == 0\r").sees("Yes");
    terminal.types("menu\r").types("adventure\r").sees("ADVENTURE");
    terminal.types("menu\r").types("9").ends();
}

#[test]
fn arrow_keys_slide_tiles_but_never_guess() {
    let sandbox = Sandbox::new();
    let mut terminal = Terminal::open(&sandbox, "puzzle --board '1 2 3 4 0 5 7 8 6'");
    terminal
        .types(RIGHT)
        .sees("1 move")
        .types(LEFT)
        .types(DOWN)
        .types(UP)
        .types(LEFT)
        .sees("5 moves")
        .types(UP)
        .sees("6 moves");
    assert!(terminal.seen.contains("\x1b[9A"), "the board is drawn over: {:?}", terminal.seen);
    terminal.types("expect won\r").sees("Yes").types("hangman --word cab\r");
    terminal.types(format!("{LEFT}{RIGHT}{DOWN}\r")).types("expect turns == 0\r").sees("Yes");
}

#[test]
fn a_fight_in_the_gauntlet_is_drawn_in_place() {
    let sandbox = Sandbox::new();
    let mut terminal = Terminal::open(&sandbox, "gauntlet --seed 11");
    terminal.types("1\r").types("1\r").types("/\r").sees("Rabbit's sword");
    // The twelve lines of the position, and the prompt.
    assert!(terminal.seen.contains("\x1b[13A"), "{:?}", terminal.seen);
    terminal.types(CTRL_D).ends();
}

#[test]
fn an_adventure_saves_itself_after_a_challenge_and_offers_to_go_on() {
    let sandbox = Sandbox::new();
    sandbox.write("tea.toml", crate::docs::blocks("docs/adventures.md", "toml").remove(0));
    let mut terminal = Terminal::open(&sandbox, "adventure tea.toml --seed 1");
    terminal.types("open teapot. give glasses to cook\r").types("n\r").types("auto\r").types("s\r");
    assert!(terminal.types("").seen.contains("Wasp") && sandbox.path("home/saves/auto-tea.dw").exists());
    // Neither of these may throw the game away unasked.
    terminal.presses("restart\r").types(ESC).types("adventure tea.toml\r").types("\r").types(CTRL_D).ends();

    let mut terminal = Terminal::open(&sandbox, "adventure tea.toml");
    terminal.sees("Go on").types("\r").sees("The kettle is on");
    terminal.types("n\r").types("up\r").types("biscuit\r").sees("It was worth it");
}

#[test]
fn the_echo_of_ctrl_c_fits_on_the_line_of_the_bar() {
    let sandbox = Sandbox::new();
    let mut terminal = Terminal::open(&sandbox, "sim --battles 1000000000000");
    terminal.sees("Ctrl-C stops").presses(CTRL_C).sees("Win rate");
    let after_bar = terminal.seen.rsplit("stops)").next().unwrap();
    assert!(after_bar.trim_start_matches("^C").starts_with("\r\x1b[2K"), "{after_bar:?}");
}

#[test]
fn a_signal_to_end_gives_the_terminal_back() {
    let sandbox = Sandbox::new();
    for signal in [Signal::TERM, Signal::HUP] {
        let mut terminal = Terminal::open(&sandbox, STURDY);
        let screen = terminal.types("").session.get_process().get_raw_handle().unwrap();
        let is_raw = || !tcgetattr(&screen).unwrap().local_modes.contains(LocalModes::ICANON);
        assert!(is_raw());
        kill_process(Pid::from_raw(terminal.session.get_process().pid().as_raw()).unwrap(), signal).unwrap();
        terminal.sees("\x1b[?2004l");
        assert!(!is_raw());
        assert!(format!("{:?}", terminal.session.get_process().wait().unwrap()).starts_with("Signaled"));
    }
}

#[test]
fn colour_is_left_out_where_it_is_unwanted() {
    let sandbox = Sandbox::new();
    for (term, arguments, is_coloured) in [
        ("xterm", "list", true),
        ("xterm", "--color never --help", false),
        ("dumb", "list", false),
        ("dumb", "--help", false),
        ("dumb", "show nobody", false),
        ("dumb", "list --color always", true),
    ] {
        let mut command = sandbox.command(arguments);
        command.env("TERM", term).env("CI", "true");
        let all = Terminal::running(command).session.expect(Eof).unwrap();
        assert_eq!(all.as_bytes().contains(&0x1b), is_coloured, "{term} {arguments}");
    }
}

#[test]
fn a_bad_byte_costs_the_history_only_its_line() {
    let sandbox = Sandbox::new();
    sandbox.write("home/history", b"#V2\nlist\nsh\xffow\nshow dragon\n");
    let mut terminal = Terminal::open(&sandbox, STURDY);
    terminal.types(format!("{UP}\r")).sees("It has read ahead").types("status\r").types(CTRL_D).ends();
    assert_eq!(sandbox.read("home/history"), "#V2\nlist\nshow dragon\nstatus\n");
}

#[test]
fn a_run_that_a_closed_pipe_cuts_short_is_no_pass() {
    let sandbox = Sandbox::new();
    sandbox.write("red.dw", "list\nexpect 0\n").write("done.dw", "list\n");
    for (arguments, input, status) in [
        ("run red.dw", "", 2),
        ("", "status\nexpect 0\n", 2),
        ("solve -", "1203\n1203\n1203\n", 2),
        ("list", "", 0),
        ("run done.dw", "", 0),
        ("solve -", "1203\n", 0),
        ("", "", 0),
    ] {
        let ((stdin, mut typed), (_, closed)) = (std::io::pipe().unwrap(), std::io::pipe().unwrap());
        typed.write_all(input.as_bytes()).unwrap();
        drop(typed);
        let output =
            sandbox.command(arguments).stdin(stdin).stdout(closed).stderr(Stdio::piped()).output().unwrap();
        assert_eq!(
            (output.status.code(), output.stderr),
            (Some(status), Vec::new()),
            "{arguments} < {input}"
        );
    }
}

#[test]
fn ctrl_c_ends_a_command_of_the_shell_as_the_signal_would() {
    let sandbox = Sandbox::new();
    let mut terminal = Terminal::open(&sandbox, "sim --battles 1000000000000 --csv");
    terminal.sees("Ctrl-C stops").presses(CTRL_C).sees("worked out so far").session.expect(Eof).unwrap();
    let status = format!("{:?}", terminal.session.get_process().wait().unwrap());
    assert!(status.contains("SIGINT"), "{status}");
}

#[test]
#[cfg(target_os = "linux")]
fn signals_that_the_parent_ignores_stay_ignored() {
    let (sandbox, mut command) = (Sandbox::new(), Command::new("sh"));
    command.args(["-c", "trap '' HUP INT; exec \"$0\"", env!("CARGO_BIN_EXE_dwemthy")]);
    command.env("DWEMTHY_HOME", sandbox.path("home")).env("TERM", "xterm");
    let mut terminal = Terminal::running(command);
    terminal.sees("battle");
    let pid = Pid::from_raw(terminal.session.get_process().pid().as_raw()).unwrap();
    kill_process(pid, Signal::HUP).unwrap();
    terminal.presses("expect turns == 0\r").sees("Yes").types("quit\r").ends();
}
