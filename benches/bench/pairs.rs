//! `odds` at the usual budget, for every pair of the built-in and the example creatures.

use std::path::Path;

use crate::Baseline;
use crate::program::{Cost, Program};

const MOST_BASELINES: f64 = 12.0;
const MOST_MEGABYTES: f64 = 512.0;
const WORST_SHOWN: usize = 5;

/// Each fight has a process of its own, so that the peak of memory is its own.
pub fn all(baseline: &Baseline, only_hero: &str) {
    let (program, examples) = (Program::new(), Path::new(env!("CARGO_MANIFEST_DIR")).join("examples"));
    for path in std::fs::read_dir(examples).unwrap().map(|entry| entry.unwrap().path()) {
        let name = path.file_name().unwrap().to_str().unwrap();
        program.write(&format!("creatures/{name}"), std::fs::read(&path).unwrap());
    }
    let list = program.sit().ask("list");
    let fighters = list["creatures"].as_array().unwrap().iter().filter(|it| it["abstract"] != true);
    let names: Vec<&str> = fighters.map(|it| it["name"].as_str().unwrap()).collect();

    let (mut fights, mut exact) = (Vec::<(String, Cost)>::new(), 0);
    for hero in names.iter().filter(|hero| only_hero.is_empty() || **hero == only_hero) {
        for foe in &names {
            let (cost, answers) = program.fastest(1, &format!("odds {hero} {foe} --seed 1"));
            exact += usize::from(answers[0]["method"] == "exact");
            fights.push((format!("{hero} {foe}"), cost));
        }
        let own = fights[fights.len() - names.len()..].iter();
        let (slowest, cost) = own.max_by(|one, other| one.1.seconds.total_cmp(&other.1.seconds)).unwrap();
        baseline.print(slowest, *cost);
    }
    println!("the largest, and then the slowest:");
    let (seconds, megabytes) = (|cost: &Cost| cost.seconds, |cost: &Cost| cost.megabytes.unwrap_or(0.0));
    for measure in [megabytes, seconds] {
        fights.sort_by(|(_, one), (_, other)| measure(other).total_cmp(&measure(one)));
        fights.iter().take(WORST_SHOWN).for_each(|(fight, cost)| baseline.print(fight, *cost));
    }
    baseline.print("the median pair", fights[fights.len() / 2].1);
    let is_past =
        |cost| seconds(cost) > MOST_BASELINES * baseline.by_hand.seconds || megabytes(cost) > MOST_MEGABYTES;
    println!(
        "  {} pairs, {exact} of them exact; {} past {MOST_BASELINES} baselines or {MOST_MEGABYTES} MB",
        fights.len(),
        fights.iter().filter(|(_, cost)| is_past(cost)).count()
    );
}
