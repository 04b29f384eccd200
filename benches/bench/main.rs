//! Benchmarks of the real program. `cargo bench -- NAME` runs one, and `cargo bench` all but the long
//! `pairs` and `best`. `cargo bench -- puzzle FILE` solves the boards in a file, and
//! `cargo bench -- pairs NAME` has only the fights in which that creature is the hero.
//!
//! Each time is also given as a ratio to a hand-written battle loop in the same run, and each peak
//! of memory as a ratio to the program at its first prompt.

mod by_hand;
mod odds;
mod pairs;
mod party;
mod program;
mod puzzle;
mod reactions;
mod scale;
mod sim;
mod tournament;

use program::{Cost, Program};

/// What the ratios are ratios to.
struct Baseline {
    by_hand: by_hand::Totals,
    at_rest: Cost,
}

impl Baseline {
    fn print(&self, what: &str, cost: Cost) {
        let time = cost.seconds / self.by_hand.seconds;
        let memory = cost.megabytes.zip(self.at_rest.megabytes);
        let memory = memory
            .map(|(peak, at_rest)| format!("{peak:7.1} MB ({:.1}x)", peak / at_rest))
            .unwrap_or_default();
        println!("{what:<60}{:8.3} s ({time:5.3}x){memory}", cost.seconds);
    }
}

fn main() {
    let arguments: Vec<String> =
        std::env::args().skip(1).filter(|argument| !argument.starts_with("--")).collect();
    let is_named = |name: &str| arguments.first().is_some_and(|wanted| wanted == name);
    let is_wanted = |name: &str| arguments.is_empty() || is_named(name);
    let baseline = Baseline { by_hand: by_hand::fastest(), at_rest: Program::new().fastest(20, "").0 };
    baseline.print(
        "baseline: the hand-written loop",
        Cost { seconds: baseline.by_hand.seconds, megabytes: None },
    );
    baseline.print("baseline: start to first prompt", baseline.at_rest);
    if is_wanted("start") {
        for game in ["gauntlet", "gauntlet --level 10", "adventure"] {
            baseline
                .print(&format!("start to the first prompt of {game}"), Program::new().fastest(20, game).0);
        }
    }
    if is_wanted("sim") {
        sim::all(&baseline);
    }
    if is_wanted("party") {
        party::all(&baseline);
    }
    if is_wanted("tournament") {
        tournament::all(&baseline);
    }
    if is_wanted("odds") {
        odds::exact(&baseline);
    }
    if is_named("pairs") {
        pairs::all(&baseline, arguments.get(1).map_or("", String::as_str));
    }
    if is_named("best") {
        odds::best_play();
    }
    if is_wanted("puzzle") {
        puzzle::all(&baseline, arguments.get(1).map(String::as_str));
    }
    if is_wanted("scale") {
        scale::all(&baseline);
    }
}
