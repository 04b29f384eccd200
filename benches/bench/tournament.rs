//! A tournament's time against its number of pairs.

use crate::Baseline;
use crate::program::Program;

const COMMANDS: &str = "strategy = 'heal if life < 15; bomb; hit'\nanswer = 'heal if life < 15; bomb; hit'\n\
                        traits = { potions = 2, bombs = 1 }\ncommands.hit.fight = 'weapon'\n\
                        commands.bomb = { cost.bombs = 1, fight = 20 }\n\
                        commands.heal = { cost.potions = 1, gain.life = '2d6' }\n";

pub fn all(baseline: &Baseline) {
    for (what, commands) in [("plain creatures", ""), ("creatures with three commands", COMMANDS)] {
        let [small, large] = [64, 200].map(|size| {
            let program = Program::new();
            for number in 0..size {
                // They are all near a match for each other, which takes the most battles.
                let [life, strength, weapon] = [30 + number * 7 % 31, 2 + number % 7, 5 + number * 3 % 8];
                let stats = format!("life = {life}\nstrength = {strength}\ncharisma = 20\nweapon = {weapon}");
                program.write(
                    &format!("pack/{number}.toml"),
                    format!("name = 'Imp{number}'\n{stats}\n{commands}"),
                );
            }
            let (cost, answers) = program.fastest(1, "tournament pack --seed 1");
            assert!(answers[0]["margin"].as_f64().unwrap() <= 0.01 && answers[0]["failures"][0].is_null());
            baseline.print(&format!("a tournament of {size} {what}"), cost);
            cost.seconds / f64::from(size * size)
        });
        println!("  a pair of the larger takes {:.2} times as long", large / small);
    }
}
