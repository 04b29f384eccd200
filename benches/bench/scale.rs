//! Each kind of input at one size and at ten times that size.

use serde_json::{Value, json};

use crate::Baseline;
use crate::program::Program;

pub fn all(baseline: &Baseline) {
    compare(baseline, "creature files", 1_000, |program, size| {
        for number in 0..size {
            let text = include_str!("../../creatures/rabbit.toml")
                .replace("\"Rabbit\"", &format!("\"Rabbit{number}\""));
            program.write(&format!("warren/{number}.toml"), text);
        }
        "check warren".into()
    });
    compare(baseline, "lines of script", 10_000, |program, size| {
        let lines = "%\nexpect not lost\nundo\nstatus --color never\n".repeat(size / 4);
        program.write("long.dw", format!("battle --set life=1000 --seed 1\n{lines}"));
        "run long.dw".into()
    });
    compare(baseline, "turns saved and loaded", 100_000, |_, size| {
        format!(
            "battle --set life=1000 --set enemy.life=100000000 --seed 1\nauto % while turns < {size}\nsave long\nload long"
        )
    });
    for (what, more) in [("places walked", ""), ("places walked, saved and loaded", "\nsave far\nload far")] {
        compare(baseline, what, 500, |program, size| {
            let place = |it: usize| {
                let exits = format!("exits = {{ n = 'p{}', s = 'p{}' }}", it + 1, it.saturating_sub(1));
                format!(
                    "p{it} = {{ {exits}, items = 'k{it}', actions = [{{ on = 'bow', set.bows = 'flag.bows + 1' }}] }}\n"
                )
            };
            let items: String = (0..size - 1).map(|it| format!("k{it} = {{}}\n")).collect();
            let places: String = (0..size - 1).map(place).collect();
            program.write(
                "far.toml",
                format!("name = 'Far'\n[items]\n{items}[places]\n{places}p{}.end = true", size - 1),
            );
            let walk: String =
                (0..size - 2).map(|it| format!("take k{it}\nbow\nn\nback\nn\nexpect has.k{it}\n")).collect();
            program.write("far.dw", format!("adventure far.toml\n{walk}"));
            format!("run far.dw{more}")
        });
    }
    compare(baseline, "words", 50_000, |program, size| {
        program.write("words.txt", (0..size).map(|number| word(number) + "\n").collect::<String>());
        "hangman --words words.txt\nhint".into()
    });
    compare(baseline, "records of JSON", 100_000, |program, size| {
        let record = |number: usize| format!(r#"{{"word":"{}","n":{number}}}"#, word(number));
        program.write(
            "words.json",
            format!(r#"{{"data":[{}]}}"#, Vec::from_iter((0..size).map(record)).join(",")),
        );
        "hangman --words words.json".into()
    });
    compare(baseline, "items with a command, for a fiftieth as many heroes", 500, |program, size| {
        let hero = |it| format!("[[creatures]]\nname = 'H{it}'\nextends = 'Rabbit'\ntraits.t{it} = 1\n");
        let item = |it| format!("[items.i{it}]\ngain.life = 1\ncommands.c{it}.damage = 'strength'\n");
        let names = Vec::from_iter((0..size / 50).map(|it| format!("H{it}")));
        let (heroes, items): (String, String) =
            ((0..size / 50).map(hero).collect(), (0..size).map(item).collect());
        let act = "[[acts]]\nname = 'A'\nfloors = ['easy']\neasy = ['Dragon']";
        program.write("wide.toml", format!("name = 'Wide'\nheroes = {names:?}\n{act}\n{heroes}{items}"));
        "check wide.toml".into()
    });
    compare(baseline, "heirs of a misspelt parent", 500, |program, size| {
        let heir = |it| format!("[[creatures]]\nname = 'Imp{it}'\nextends = 'Rabit'\n");
        program.write("heirs.toml", (0..size).map(heir).collect::<String>());
        "check heirs.toml".into()
    });
    compare(baseline, "rows imported", 500, |program, size| {
        let row = |it| {
            format!(
                "\"Imp, No. {it}\",{},15,14,12,8,1/4,2d6+3,\"{}\"\n",
                it + 1,
                "Prose, at length. ".repeat(12)
            )
        };
        let rows: String = (0..size).map(row).collect();
        program.write("imps.csv", format!("Name,HP,AC,Dex,Con,Wis,CR,commands.bite.damage,Text\n{rows}"));
        "import imps.csv".into()
    });
    compare(baseline, "players in the scores", 1_000, |program, size| {
        let record = json!({ "games": 1, "wins": 1, "streak": 1, "best_streak": 1, "since": 1 });
        let hangman: Value = (0..size).map(|number| (format!("player {number}"), record.clone())).collect();
        let scores = json!({ "format": 1, "results": size, "hangman": hangman, "array": {}, "puzzle": {} });
        program.write("home/scores.json", scores.to_string());
        program.write("one.txt", "ox");
        "hangman --words one.txt\nox\nscores".into()
    });
}

/// A different one for each number.
fn word(number: usize) -> String {
    (0..6).map(|place| char::from(b'a' + (number / 13_usize.pow(place) % 13) as u8)).collect()
}

fn compare(baseline: &Baseline, what: &str, size: usize, prepare: impl Fn(&Program, usize) -> String) {
    let [small, large] = [size, size * 10].map(|size| {
        let program = Program::new();
        let (cost, _) = program.fastest(3, &prepare(&program, size));
        baseline.print(&format!("{size} {what}"), cost);
        cost.seconds
    });
    println!("  ten times the input takes {:.1} times as long", large / small);
}
