//! The moves of a game, and enough of its past states to take any of them back.

#[derive(Clone, Debug)]
pub struct History<State> {
    /// One move to a line.
    log: String,
    /// For each move, whether it is taken back together with the one before.
    is_joined: Vec<bool>,
    /// The opening, then the state after every [`Self::STRIDE`] moves, each with the log's length.
    checkpoints: Vec<(State, usize)>,
}

impl<State: Clone> History<State> {
    const STRIDE: usize = 512;

    pub fn new(opening: State) -> Self {
        Self { log: String::new(), is_joined: Vec::new(), checkpoints: vec![(opening, 0)] }
    }

    pub fn opening(&self) -> &State {
        &self.checkpoints[0].0
    }

    pub fn moves(&self) -> std::str::Lines<'_> {
        self.log.lines()
    }

    pub fn len(&self) -> usize {
        self.is_joined.len()
    }

    /// Adds a move, which has led to `state`.
    pub fn push(&mut self, played: &str, is_joined: bool, state: &State) {
        self.log.extend([played, "\n"]);
        self.is_joined.push(is_joined);
        if self.len().is_multiple_of(Self::STRIDE) {
            self.checkpoints.push((state.clone(), self.log.len()));
        }
    }

    /// Forgets the last move. Gives an earlier state, and the moves that lead from it to the present.
    pub fn take_back(&mut self) -> Option<(State, std::str::Lines<'_>)> {
        loop {
            let is_joined = self.is_joined.pop()?;
            self.log.pop();
            self.log.truncate(self.log.rfind('\n').map_or(0, |end| end + 1));
            if !is_joined {
                break;
            }
        }
        self.checkpoints.truncate(self.len() / Self::STRIDE + 1);
        self.checkpoints.last().map(|(state, start)| (state.clone(), self.log[*start..].lines()))
    }
}
