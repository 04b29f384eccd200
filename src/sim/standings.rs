//! What a round robin in both seats says of its entrants.

use super::rate::Rate;
use super::totals::Totals;
use crate::sorting::Arrange;

/// How one hero did against one foe.
#[derive(Clone, Copy, Debug)]
pub struct PairResult {
    pub wins: Rate,
    pub draws: u64,
    pub losses: u64,
    /// How far off either side's share may be.
    pub margin: f64,
}

impl From<&Totals> for PairResult {
    fn from(totals: &Totals) -> Self {
        Self {
            wins: totals.win_rate(),
            draws: totals.draws(),
            losses: totals.losses(),
            margin: totals.margin(),
        }
    }
}

impl PairResult {
    pub fn unfinished(self) -> u64 {
        self.wins.trials - self.wins.hits - self.draws - self.losses
    }

    /// Of the battles, with a draw as half.
    pub fn heros_share(self) -> f64 {
        self.share(self.wins.hits)
    }

    pub fn foes_share(self) -> f64 {
        self.share(self.losses)
    }

    fn share(self, won: u64) -> f64 {
        (won as f64 + self.draws as f64 / 2.0) / self.wins.trials.max(1) as f64
    }
}

/// By hero and then by foe. A pair that could not be played has no record, and counts for nobody.
pub struct Standings(pub Vec<Vec<Option<PairResult>>>);

impl Standings {
    pub fn rate(&self, hero: usize, foe: usize) -> Option<f64> {
        self.0[hero][foe].map(|record| record.heros_share())
    }

    /// How often it wins against the others as the hero, and as the foe.
    pub fn seats(&self, entrant: usize) -> [Option<f64>; 2] {
        [
            mean(self.others(entrant).filter_map(|foe| self.rate(entrant, foe))),
            mean(self.others(entrant).filter_map(|hero| self.0[hero][entrant].map(PairResult::foes_share))),
        ]
    }

    pub fn score(&self, entrant: usize) -> Option<f64> {
        mean(self.seats(entrant).into_iter().flatten())
    }

    /// Best first, and of two that are level, the one that was entered first.
    pub fn ranking(&self) -> Vec<usize> {
        let scores: Vec<f64> = self.everybody().map(|entrant| self.score(entrant).unwrap_or(-1.0)).collect();
        let mut ranking: Vec<usize> = self.everybody().collect();
        ranking.arrange_by(|&one, &other| scores[other].total_cmp(&scores[one]));
        ranking
    }

    /// The best score less the worst.
    pub fn spread(&self) -> f64 {
        let scores = || self.everybody().filter_map(|entrant| self.score(entrant));
        (scores().fold(0.0, f64::max) - scores().fold(1.0, f64::min)).max(0.0)
    }

    /// How often the hero wins against its own kind.
    pub fn mirror_rate(&self) -> Option<f64> {
        mean(self.everybody().filter_map(|entrant| self.rate(entrant, entrant)))
    }

    pub fn beats_everybody(&self, entrant: usize) -> bool {
        self.others(entrant).all(|other| self.lead(entrant, other).is_some())
    }

    pub fn loses_to_everybody(&self, entrant: usize) -> bool {
        self.others(entrant).all(|other| self.lead(other, entrant).is_some())
    }

    /// The `most` clearest circles of three in which each beats the next, and how many there are in all.
    pub fn circles(&self, most: usize) -> (Vec<[usize; 3]>, usize) {
        let leads: Vec<Vec<Option<f64>>> = self
            .everybody()
            .map(|one| self.everybody().map(|other| self.lead(one, other)).collect())
            .collect();
        let (mut clearest, mut count): (Vec<(f64, [usize; 3])>, usize) = (Vec::new(), 0);
        for first in self.everybody() {
            let later = || first + 1..self.0.len();
            for (second, lead) in later().filter_map(|second| Some((second, leads[first][second]?))) {
                for third in later() {
                    let Some((next, last)) = leads[second][third].zip(leads[third][first]) else { continue };
                    let least = lead.min(next).min(last);
                    clearest.insert(
                        clearest.partition_point(|(other, _)| *other >= least),
                        (least, [first, second, third]),
                    );
                    clearest.truncate(most);
                    count += 1;
                }
            }
        }
        (clearest.into_iter().map(|(_, circle)| circle).collect(), count)
    }

    /// How much more often one beats the other than the other way round, over both seats. Nothing
    /// unless that is more than luck would give.
    fn lead(&self, one: usize, other: usize) -> Option<f64> {
        let (home, away) = self.0[one][other].zip(self.0[other][one])?;
        let lead = (home.heros_share() - home.foes_share()).midpoint(away.foes_share() - away.heros_share());
        (lead > home.margin + away.margin).then_some(lead)
    }

    fn everybody(&self) -> std::ops::Range<usize> {
        0..self.0.len()
    }

    fn others(&self, entrant: usize) -> impl Iterator<Item = usize> {
        self.everybody().filter(move |&other| other != entrant)
    }
}

fn mean(values: impl Iterator<Item = f64>) -> Option<f64> {
    let (sum, count) = values.fold((0.0, 0_u32), |(sum, count), value| (sum + value, count + 1));
    (count > 0).then(|| sum / f64::from(count))
}

#[cfg(test)]
mod tests {
    use super::{PairResult, Rate, Standings};

    /// From each hero's wins in 1,000 battles, none of them unfinished.
    fn standings<const N: usize>(wins: [[u64; N]; N]) -> Standings {
        let record = |hits| {
            let wins = Rate { hits, trials: 1_000 };
            Some(PairResult { wins, draws: 0, losses: 1_000 - hits, margin: wins.margin() })
        };
        Standings(wins.map(|row| row.map(record).into()).into())
    }

    #[test]
    fn moving_first_and_luck_beat_nobody() {
        let standings = standings([[700, 710], [690, 700]]);
        assert_eq!(standings.seats(0), [Some(0.71), Some(0.31)]);
        assert!(!standings.beats_everybody(0) && !standings.loses_to_everybody(1));
    }

    #[test]
    fn a_circle_is_found_once_and_in_its_direction() {
        let mut standings = standings([
            [500, 100, 900, 0],
            [900, 500, 200, 0],
            [100, 800, 500, 0],
            [1_000, 1_000, 1_000, 500],
        ]);
        assert_eq!(standings.circles(5), (vec![[0, 2, 1]], 1));
        assert_eq!(standings.ranking(), [3, 1, 0, 2]);
        assert!(standings.beats_everybody(3));
        standings.0[0][3] = None;
        assert!(!standings.beats_everybody(3));
        assert_eq!(standings.score(3), Some(1.0));
    }
}
