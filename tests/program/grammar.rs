//! A line means the same in the shell, on a pipe, in a script and to `check`.

use crate::sandbox::Sandbox;

const SOUND: [&str; 27] = [
    "repeat 2 sim Rabbit Rabbit --battles 10",
    "repeat 2 'sim Rabbit Rabbit --battles 10'",
    "repeat 2 sim Rabbit Rabbit --strategy '% if life < 5; ^' --battles 10 --set life=30",
    "repeat 2 repeat 2 ^ --seed 3",
    "auto ^ --seed 3",
    "--seed 3 auto ^",
    "auto '% if life < 5; ^' --set life=50 --json",
    "auto % if 'life < 5' ; ^",
    "auto ^ while turns < 2 --set life=900",
    "auto '^ while turns < 2'",
    "% while life < 5",
    "^",
    "lettuce --seed 4",
    "expect life == 10",
    "expect -1 < 0",
    "expect life == 10 --json",
    "hint --help",
    "auto --help",
    "help while",
    "exit",
    "EXIT",
    "dwemthy list",
    "Show Teeth Deer",
    "status --seed 2",
    "restart --set enemy.life=3",
    "puzzle 2x3 --difficulty easy",
    "solve 1 2 3 0",
];

const FAULTY: [(&str, &str); 24] = [
    ("hangman --set life=3", "`--set` goes with"),
    ("repeat 2 hangman --set life=3", "`--set` goes with"),
    ("expect sim.nonsense == 0", "nothing here has `sim.nonsense`"),
    ("expect sim.wins == 0", "after a `sim` there are"),
    ("expect lfie > 0", "did you mean `life`?"),
    ("expect", "expected `expect TEST`"),
    ("^ while nonsense", "nothing here has"),
    ("batle", "did you mean `battle`?"),
    ("battle Nobody", "no creature named"),
    ("battle --set wings=2", "no trait `wings`"),
    ("auto zap", "no command `zap`"),
    ("auto ^ --sed 3", "expected `if`"),
    ("repeat many ^", "expected a count"),
    ("sim --battles none", "invalid value"),
    ("sim --vary wings=1..3", "no trait `wings`"),
    ("hangman --length 99", "no word in the list fits"),
    ("puzzle --board '2 1 3 0'", "cannot be solved"),
    ("solve", "no puzzle in play"),
    ("undo", "nothing to undo"),
    ("resume puzzle", "no puzzle is open"),
    ("resume", "no other game is open"),
    ("expect rate >= 65", "tested by a range"),
    ("run nowhere.dw", "does not exist"),
    ("end", "closes no `define`"),
];

#[test]
fn every_way_in_gives_the_same_verdict() {
    let sandbox = Sandbox::new();
    let verdicts =
        SOUND.map(|line| (line, None)).into_iter().chain(FAULTY.map(|(line, cause)| (line, Some(cause))));
    for (line, cause) in verdicts {
        sandbox.write("line.dw", line);
        let ways = [
            sandbox.run(line),
            sandbox.pipe("", line),
            sandbox.run("run line.dw"),
            sandbox.run("check line.dw"),
        ];
        let statuses = if cause.is_some() { [2, 0, 2, 1] } else { [0; 4] };
        for (way, (run, status)) in
            ["shell", "pipe", "run", "check"].into_iter().zip(ways.iter().zip(statuses))
        {
            let is_as_expected = cause.map_or(run.err.is_empty(), |cause| run.err.contains(cause));
            assert!(is_as_expected && run.status == status, "`{line}` by {way}: {run:?}");
        }
    }
}

#[test]
fn a_seed_gives_one_game_wherever_it_is_typed() {
    let sandbox = Sandbox::new();
    let line = "auto ^ --seed 3 --set life=200 --json";
    let game = sandbox.run(line).ok().position();
    assert_eq!((&game["seed"], &game["outcome"]), (&3.into(), &"lost".into()));
    assert_eq!(sandbox.pipe("--json", line).ok().position(), game);
    assert_eq!(sandbox.write("line.dw", line).run("run line.dw").ok().position(), game);
    sandbox.pipe("--set life=200", "^\nauto --seed 3").complains("has its seed already");
}

#[test]
fn check_follows_a_script_through_its_games_and_the_scripts_that_it_runs() {
    let sandbox = Sandbox::new();
    sandbox.write("hare.dw", "define\nname = 'Hare'\nextends = 'Rabbit'\nend");
    let sound = "run hare.dw\nbattle Hare Hare\n^\nundo\npuzzle\n1 2\nresume battle\nexpect bombs\nadventure\nn\nauto\nexpect enemy.life";
    sandbox.write("sound.dw", sound).run("check sound.dw").ok();
    sandbox.write("faulty.dw", "puzzle\nsideways\nexpect life\nhangman\nauto\nbattle Nobody\nzap");
    sandbox.run("check faulty.dw").fails(1, "4 errors");
}

#[test]
fn resume_alone_returns_to_the_game_left_last() {
    let run = Sandbox::new().pipe("hangman --json", "puzzle\nadventure\nresume");
    assert_eq!(run.ok().last()["mode"], "puzzle");
}
