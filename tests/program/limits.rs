//! Past each limit comes a refusal that names it, and up to it all is well.

use crate::sandbox::{STATS, Sandbox};

/// Builds something of the limit's size and then one larger.
fn limit(most: usize, cause: &str, attempt: impl Fn(&Sandbox, usize) -> String) {
    let sandbox = Sandbox::new();
    sandbox.run(&attempt(&sandbox, most)).ok();
    sandbox.run(&attempt(&sandbox, most + 1)).fails(2, cause);
}

fn fighting(sandbox: &Sandbox, formula: String) -> String {
    sandbox.creature("Imp", &format!("{STATS}[commands.'!']\nfight = '{formula}'"));
    "sim Imp Rabbit --battles 1".into()
}

fn script(sandbox: &Sandbox, text: String) -> String {
    sandbox.write("s.dw", text);
    "run s.dw".into()
}

fn padded(text: &str, padding: &str, size: usize) -> String {
    text.to_owned() + &padding.repeat(size - text.len())
}

#[test]
fn file_sizes() {
    limit(1 << 20, "limit of 1 MiB", |sandbox, size| {
        sandbox.write("imp.toml", padded(&format!("name = 'Imp'\n{STATS}"), "#", size));
        "show imp.toml".into()
    });
    limit(1 << 20, "limit of 1 MiB", |sandbox, size| {
        script(sandbox, format!("define\n{}\nend", padded(&format!("name = 'Imp'\n{STATS}"), "#", size - 1)))
    });
    limit(32 << 20, "limit of 32 MiB", |sandbox, size| script(sandbox, padded("rules\n", "#", size)));
    limit(64 << 10, "limit of 64 KiB", |sandbox, size| script(sandbox, padded("rules ", "#", size)));
    Sandbox::new()
        .write("w.txt", vec![b'a'; (32 << 20) + 1])
        .run("hangman --words w.txt")
        .fails(2, "limit of 32 MiB");
}

#[test]
fn formulas() {
    limit(64, "limit of 64", |sandbox, depth| {
        fighting(sandbox, format!("{}life{}", "(".repeat(depth), ")".repeat(depth)))
    });
    limit(499, "limit of 1,000 tokens", |sandbox, terms| fighting(sandbox, "life + ".repeat(terms) + "1"));
    limit(1000, "limit of 1,000 dice", |sandbox, dice| fighting(sandbox, format!("{dice}d6")));
    limit(1000, "limit of 1,000 rules", |sandbox, rules| {
        script(sandbox, format!("auto {}", "^;".repeat(rules)))
    });
}

#[test]
fn traits() {
    limit(64, "limit of 64 traits", |sandbox, count| {
        let traits: String = (1..count).map(|number| format!("t{number} = 1\n")).collect();
        sandbox.creature("Imp", &format!("extends = 'Rabbit'\n[traits]\n{traits}"));
        "show Imp".into()
    });
}

#[test]
fn nesting() {
    for link in ["extends = 'BELOW'", "array = ['BELOW']"] {
        limit(64, "limit of 64", |sandbox, depth| {
            sandbox.creature("C0", STATS);
            for level in 1..=depth {
                sandbox.creature(&format!("C{level}"), &link.replace("BELOW", &format!("C{}", level - 1)));
            }
            format!("battle C{depth}")
        });
    }
    limit(64, "limit of 64", |sandbox, depth| {
        for level in 1..depth {
            sandbox.write(&format!("{level}.dw"), format!("run {}.dw", level + 1));
        }
        sandbox.write(&format!("{depth}.dw"), "rules");
        "run 1.dw".into()
    });
}

#[test]
fn loops_within_scripts_within_loops() {
    for verb in ["run", "load"] {
        let sandbox = Sandbox::new();
        sandbox
            .run(&script(&sandbox, format!("{}{verb} s.dw", "repeat 1 ".repeat(63))))
            .fails(2, "limit of 256");
    }
}

#[test]
fn lineups() {
    limit(1_000_000, "limit of 1,000,000", |_, size| format!("battle Rabbit:{},Dragon Dragon", size - 1));
    let sandbox = Sandbox::new();
    sandbox.creature("Thousand", "array = ['Rabbit:1000']").creature("Million", "array = ['Thousand:1000']");
    sandbox
        .creature("Billion", "array = ['Million:1000']")
        .run("battle Billion")
        .fails(2, "1,000,000,000 creatures are past the limit");
}

#[test]
fn boards() {
    limit(12, "12", |_, side| format!("puzzle {side}"));
}

#[test]
fn a_line_shares_its_budget_with_all_that_it_calls() {
    let sandbox = Sandbox::new();
    let endless = "battle --set life=99999 --set enemy.life=99999 --seed 1";
    sandbox.write("turns.dw", format!("{endless}\nrepeat 60 %\nrepeat 60 %"));
    sandbox.run("run turns.dw --max-turns 100").ok();
    sandbox.write("outer.dw", "run turns.dw").run("run outer.dw --max-turns 100").fails(2, "limit of 100");
    sandbox
        .write("loop.dw", "repeat 2000 repeat 2000 expect 1")
        .run("run loop.dw")
        .fails(2, "limit of 1,000,000 repeated commands");
    sandbox
        .write("greedy.dw", "battle --max-turns 2000000")
        .run("run greedy.dw")
        .fails(2, "a script cannot raise");
}

#[cfg(target_os = "linux")]
#[test]
fn threads_limits_every_command() {
    use std::io::{BufRead, BufReader, Write};
    use std::process::Stdio;

    let threads_after = |arguments: &str, line: &str| {
        let sandbox = Sandbox::new();
        let mut command = sandbox.command(&format!("battle ScubaArgentine --json {arguments}"));
        command.env("RAYON_NUM_THREADS", "3").stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut child = command.spawn().unwrap();
        writeln!(child.stdin.as_mut().unwrap(), "{line}").unwrap();
        let answer = BufReader::new(child.stdout.as_mut().unwrap()).lines().nth(1).unwrap().unwrap();
        assert!(!answer.contains("\"error\""), "{answer}");
        let threads = std::fs::read_dir(format!("/proc/{}/task", child.id())).unwrap().count();
        child.wait().unwrap();
        threads
    };
    let at_rest = threads_after("", "status");
    for line in ["odds", "hint", "sim --strategy best --battles 10", "solve --optimal 1 2 3 / 0 4 5 / 7 8 6"]
    {
        assert_eq!(threads_after("", &format!("{line} --threads 1")), at_rest, "{line}");
        assert_eq!(threads_after("--threads 1", line), at_rest, "{line}");
    }
    assert_eq!(threads_after("", "odds"), at_rest + 3);
    assert_eq!(threads_after("--threads 256", "odds"), at_rest + 256);
}
