//! The reach of the solver, and how well `best` plays within its budget and past it.

use serde_json::Value;

use crate::Baseline;
use crate::program::Program;

/// Fights and their chances with best play, from a value iteration written apart from this program. They
/// are good to 0.00002.
const KNOWN: [(&str, f64); 8] = [
    ("Rabbit ScubaArgentine", 0.579_253),
    ("Rabbit ScubaArgentine --set life=100", 0.995_566),
    ("Rabbit IndustrialRaverMonkey:3 --set life=150", 0.991_495),
    ("Rabbit AssistantViceTentacleAndOmbudsman --set life=600", 0.528_206),
    ("Rabbit DwarvenAngel --set life=1000", 0.247_138),
    ("DwarvenAngel AssistantViceTentacleAndOmbudsman", 0.988_511),
    ("Dragon IntrepidDecomposedCyclist", 0.990_598),
    ("Dragon Dragon", 0.676_269),
];

const PACKS: [(&str, &str); 4] = [
    (include_str!("../../examples/duel.toml"), "TorchDame TheDamp"),
    (include_str!("../../examples/gamebook.toml"), "LuckyReader Footnote"),
    (include_str!("../../examples/cards.toml"), "Cardsharp Croupier"),
    (include_str!("../../examples/pets.toml"), "Emberling,Puddle,Tuft Tuft,Emberling,Puddle"),
];

/// More than the lives can grow in these, and no table holds them.
const TOO_LARGE: [&str; 4] = [
    "Rabbit DwemthysArray",
    "Rabbit IndustrialRaverMonkey,TeethDeer",
    "WereRabbit NightShift",
    "WereRabbit TeaLady",
];

pub fn exact(baseline: &Baseline) {
    for (fight, chance) in KNOWN {
        let [low, high] = measure(baseline, &Program::new(), 2, fight);
        assert!(high - low <= 1e-4 && (low - 2e-5..high + 2e-5).contains(&chance), "it should be {chance}");
    }
    for (pack, fight) in PACKS {
        let program = Program::new();
        program.write("creatures/pack.toml", pack);
        let [low, high] = measure(baseline, &program, 2, fight);
        assert!(high - low <= 1e-4, "it should be exact");
    }
    for fight in TOO_LARGE {
        measure(baseline, &Program::new(), 2, fight);
    }
    let twenty_more = format!("battle ScubaArgentine\nhint{}", "\nhint".repeat(20));
    for (what, lines) in [
        ("hint in the grotto", "battle ScubaArgentine\nhint"),
        ("the same, and twenty more", &twenty_more),
        ("hint against the Angel, with 1,000 life", "battle DwarvenAngel --set life=1000\nhint"),
        ("hint against the Array", "hint"),
    ] {
        baseline.print(what, Program::new().fastest(2, lines).0);
    }
}

pub fn best_play() {
    const BATTLES: u32 = 100_000;
    println!("wins in {BATTLES} battles, as a share of the true best; and the gap that the solver leaves");
    for (fight, chance) in KNOWN {
        let results = ["100%", "3%", "0.1%"].map(|budget| {
            let sim = format!("sim {fight} --budget {budget} --strategy best --battles {BATTLES} --seed 1");
            let (_, answers) = Program::new().fastest(1, &format!("{sim}\nodds {fight} --budget {budget}"));
            let [low, high] = proved(&answers[1]);
            format!("{budget}: {:.3} ({:.4})", answers[0]["win_rate"].as_f64().unwrap() / chance, high - low)
        });
        println!("{fight:<60}{}", results.join("  "));
    }
}

fn measure(baseline: &Baseline, program: &Program, runs: usize, fight: &str) -> [f64; 2] {
    let (cost, answers) = program.fastest(runs, &format!("odds {fight} --seed 1"));
    let [low, high] = proved(&answers[0]);
    baseline.print(fight, cost);
    println!("  {low:.6} to {high:.6}; it says {:.6}", answers[0]["win"].as_f64().unwrap());
    [low, high]
}

fn proved(odds: &Value) -> [f64; 2] {
    [0, 1].map(|end| odds["bounds"][end].as_f64().unwrap())
}
