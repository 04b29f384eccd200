//! Moving in the game in play.

use serde_json::json;

use super::command::Entry;
use super::game::{Game, Topic};
use super::problem::SessionProblem;
use super::rank::Rank;
use super::scores::{self, Feat};
use super::state::{Done, Session};
use super::table::OpenGame;
use crate::creature::RESERVED;
use crate::diagnostic::{Error, ErrorKind};
use crate::page::{Page, Tone};

impl Session<'_> {
    /// The game in play. Where none is open it is the usual one, as it is for bare `dwemthy`.
    pub fn open_game(&mut self) -> Result<&mut OpenGame, Error> {
        if self.table.games.is_empty() {
            let unasked = Entry::all().iter().find_map(|entry| entry.unasked);
            let mut dealer = unasked.expect("one game is played unasked")(self)?;
            let deal = dealer.deal(self.table.seeds, &mut self.notes)?;
            self.table.begin(dealer, deal);
        }
        Ok(self.table.games.last_mut().expect("a game has just been opened"))
    }

    /// Replaces the game in play by one with the next seed, and with the line's `--set` options.
    pub(super) fn deal_again(&mut self) -> Result<(), Error> {
        let (table, settings) = (&mut self.table, self.scope.own_settings());
        let Some(open) = table.games.last_mut() else { return Ok(()) };
        if !settings.is_empty() {
            open.dealer.amend(settings)?;
        }
        let deal = open.dealer.deal(table.seeds, &mut self.notes)?;
        let dealer = table.games.remove(table.games.len() - 1).dealer;
        table.begin(dealer, deal);
        Ok(())
    }

    /// A look at the game in play, or at the usual one without leaving it open.
    pub fn peek<T>(&mut self, look: impl FnOnce(&dyn Game) -> T) -> Result<T, Error> {
        let (open, seeds) = (self.table.games.len(), self.table.seeds);
        let seen = look(&*self.open_game()?.game);
        self.table.games.truncate(open);
        self.table.seeds = seeds;
        Ok(seen)
    }

    /// Whether the game in play has its own use for a line that starts with a command. A word that the prompt
    /// has gained since the reserved list was closed gives way to any use at all.
    pub(super) fn game_claims(&mut self, line: &str) -> bool {
        let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        if !word.starts_with(char::is_alphabetic) || RESERVED.contains(&word.to_ascii_lowercase().as_str()) {
            return !rest.is_empty() && self.table.current().is_some_and(|open| open.game.takes_over(line));
        }
        let mut unheard = self.context.muted();
        let claims = |game: &dyn Game| match line.to_lowercase() {
            // This one has always left, even where it would do as a guess.
            exit if exit == "exit" => game.vocabulary().contains(&exit),
            _ => game.phrases(line).is_ok_and(|phrases| game.read(phrases[0], &mut unheard).is_ok()),
        };
        self.peek(claims).unwrap_or(false)
    }

    /// The title and seed, a page on `topic`, and then the position.
    pub fn introduce(&mut self, topic: Option<Topic>) -> Done {
        let is_newcomer = self.table.games.len() <= 1 && !self.scope.is_scripted();
        let width = self.context.width;
        let OpenGame { game, seed, .. } = self.open_game()?;
        let mut page = Page::from(
            Tone::Strong.of(game.name().to_uppercase()).and(Tone::Dim, format_args!("  seed {seed}")),
        );
        page.append(topic.map(|topic| game.page(topic, width)).unwrap_or_default());
        if let Some(welcome) = game.manners().welcome.filter(|_| is_newcomer && topic == Some(Topic::Opening))
        {
            page.say(Tone::Dim.of(welcome));
        }
        self.show(page.gap());
        self.reply.is_stale = true;
        Ok(())
    }

    /// A line that was not a command. If the game has no use for it either, it may be a slip.
    pub(super) fn play_typed(&mut self, line: &str) -> Done {
        let (was_idle, seeds) = (self.table.games.is_empty(), self.table.seeds);
        let played = if self.scope.rehearsal.is_some() { self.read_only(line) } else { self.play(line) };
        let Err(error) = played else { return Ok(()) };
        let game = &self.open_game()?.game;
        // A whole sentence that is refused has been understood.
        if game.innermost().manners().has_own_suggestions
            || error.kind() == ErrorKind::Refused && line.contains(' ')
        {
            return Err(error.into());
        }
        let is_in_a_world = game.manners().has_own_suggestions;
        let vocabulary = game.vocabulary();
        // A slip must not leave the player in a game that nobody asked for.
        if was_idle && !self.reply.is_stale {
            (self.table.games, self.table.seeds) = (Vec::new(), seeds);
        }
        let word = line.split_whitespace().next().unwrap_or_default().to_lowercase();
        let own_words = || vocabulary.iter().filter_map(|phrase| phrase.split(' ').next());
        if own_words().any(|own| own == word) {
            return Err(error.into());
        }
        let commands = || {
            Entry::names()
                .map(|name| name as &str)
                .filter(|name| !is_in_a_world || ["help", "hint"].contains(name))
        };
        let known = || own_words().chain(commands()).filter(|known| known.len() > 1);
        Err(error.map(|it| it.suggest_instead(&word, known())).into())
    }

    pub fn play(&mut self, line: &str) -> Result<(), Error> {
        let is_scripted = self.scope.is_scripted();
        let open = self.open_game()?;
        if is_scripted {
            open.rank.forfeit();
        }
        let (was_untouched, was_open) = (open.game.history.len() == 0, open.game.outcome().is_none());
        let played =
            self.table.games.last_mut().map_or(Ok(()), |open| open.game.play(line, &mut self.context));
        self.reply.is_stale |= self.context.story.take_news() | played.is_ok();
        let is_finished = |open: &&mut OpenGame| was_open && open.game.outcome().is_some();
        if let Some(open) = self.table.games.last_mut().filter(is_finished)
            && open.game.manners().counts_any_finish
            && !is_scripted
        {
            open.rank = Rank::Ranked;
        }
        self.keep_score(was_untouched);
        played
    }

    /// A move in a rehearsal. What is merely refused might be allowed where the real game stands.
    fn read_only(&mut self, line: &str) -> Result<(), Error> {
        let mut unheard = self.context.muted();
        let game = &self.open_game()?.game;
        let read = |phrase| game.read(phrase, &mut unheard).err();
        let mut mistakes = game.phrases(line)?.into_iter().filter_map(read);
        mistakes.find(|error| error.kind() != ErrorKind::Refused).map_or(Ok(()), Err)
    }

    /// For a game that the player has had help with.
    pub fn unrank(&mut self) {
        let Some(open) = self.table.games.last_mut().filter(|open| open.game.outcome().is_none()) else {
            return;
        };
        if std::mem::replace(&mut open.rank, Rank::Helped) != Rank::Helped && open.game.is_a_run() {
            self.context.story.conclude("unranked", "With help, this run is unranked.", json!({}));
        }
    }

    /// Records the game in play, if it is ranked and has just begun or ended.
    fn keep_score(&mut self, was_untouched: bool) {
        let Some(OpenGame { game, rank: Rank::Ranked, .. }) = self.table.current() else { return };
        let attempt = game.attempt().filter(|_| was_untouched && game.history.len() > 0);
        let result = game.outcome().map(|_| game.score());
        self.record(attempt);
        if let Some(feat) = result {
            let news = self.record(feat);
            self.table.games.last_mut().into_iter().for_each(|open| open.rank = Rank::Recorded(news.clone()));
        }
    }

    fn record(&mut self, feat: Option<Feat>) -> Option<String> {
        match scores::record(&self.home, &self.scope.player, feat?) {
            Ok(news) => return news,
            Err(error) if error.kind() == ErrorKind::Io => self.warn_of_home(error.message()),
            Err(error) => self.warn(SessionProblem::NotRecorded(error.message())),
        }
        None
    }
}
