//! `sim` beside loops that were written by hand for one fight each.

use crate::by_hand::{self, SEED, STRATEGY, Totals};
use crate::program::{Cost, Program};
use crate::{Baseline, party, reactions};

const ARCHER: &str = "name = 'Archer'\nlife = 12\nstrength = 0\ncharisma = 0\nweapon = 0\nanswer = 'shoot'\n\
                      traits.arrows = 2\ncommands.shoot = { cost.arrows = 1, damage = 'd8' }";

pub fn all(baseline: &Baseline) {
    let program = Program::new();
    program.write("duel.toml", include_str!("../../examples/duel.toml"));
    program.write("party.toml", include_str!("../../examples/party.toml"));
    program.write("archer.toml", ARCHER);
    let grotto = format!("Rabbit ScubaArgentine --strategy '{STRATEGY}'");
    let workload = |what, fight: &str, battles: u64, by_hand: fn() -> Totals| {
        compare(baseline, &program, what, &format!("sim {fight} --battles {battles} --seed {SEED}"), by_hand);
    };
    workload("the grotto", &grotto, by_hand::BATTLES, || by_hand::play(SEED));
    workload("reactions", "TorchDame TheDamp --creatures duel.toml", reactions::BATTLES, reactions::play);
    workload("a party", "Company Ambush --creatures party.toml", party::BATTLES, party::play);
    let (cost, answers) = program.fastest(3, "sim archer.toml archer.toml --seed 1");
    baseline.print("sim of two archers who run out of arrows", cost);
    println!(
        "  {} stalemates in {} battles",
        answers[0]["unfinished_by"]["stalemate"], answers[0]["battles"]
    );
}

/// The three take turns, so that all meet the same spells of noise.
fn compare(baseline: &Baseline, program: &Program, what: &str, line: &str, by_hand: fn() -> Totals) {
    let Totals { wins, turns, .. } = by_hand();
    let simulate = |threads| {
        let (cost, answers) = program.fastest(1, &format!("{line} --threads {threads}"));
        assert_eq!([&answers[0]["wins"], &answers[0]["turns"]], [wins, turns], "the totals differ");
        cost
    };
    let round = |_| [Cost { seconds: by_hand().seconds, megabytes: None }, simulate(1), simulate(2)];
    let rounds: Vec<[Cost; 3]> = (0..5).map(round).collect();
    let [hand, one, two] = [0, 1, 2].map(|who| {
        let costs = rounds.iter().map(|round| round[who]);
        costs.min_by(|one, other| one.seconds.total_cmp(&other.seconds)).unwrap()
    });
    baseline.print(&format!("sim of {what}, on one thread"), one);
    println!(
        "  {wins} wins in {turns} turns, as by hand, at {:.3} of its speed; two threads have {:.2} times that",
        hand.seconds / one.seconds,
        one.seconds / two.seconds
    );
}
