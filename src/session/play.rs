//! Moving in the game in play.

use super::command::Entry;
use super::game::{Game, Topic};
use super::rank::Rank;
use super::state::{Done, Session};
use super::table::OpenGame;
use crate::creature::RESERVED;
use crate::diagnostic::{Error, ErrorKind};
use crate::page::{Page, Tone};

impl Session {
    /// The game in play. Where none is open it is the usual one, as it is for bare `dwemthy`.
    pub(crate) fn open_game(&mut self) -> Result<&mut OpenGame, Error> {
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
    pub(crate) fn peek<T>(&mut self, look: impl FnOnce(&dyn Game) -> T) -> Result<T, Error> {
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

    /// The command line that a line stands for in the game in play, if the game has no use for it.
    pub(super) fn command_meant_by(&mut self, line: &str) -> Option<String> {
        let (word, rest) = line.split_once(' ').unwrap_or((line, ""));
        let synonyms = self.table.current()?.game.prompt_settings().synonyms;
        let (_, command) = synonyms.iter().find(|(synonym, _)| word.eq_ignore_ascii_case(synonym))?;
        (!self.game_claims(line)).then(|| format!("{command} {rest}"))
    }

    /// The title and seed, a page on `topic`, and then the position.
    pub(crate) fn introduce(&mut self, topic: Option<Topic>) -> Done {
        let is_newcomer = self.table.games.len() <= 1 && !self.scope.is_scripted();
        let width = self.context.width;
        let OpenGame { game, seed, .. } = self.open_game()?;
        let mut page = Page::from(
            Tone::Strong.of(game.name().to_uppercase()).and(Tone::Dim, format_args!("  seed {seed}")),
        );
        page.append(topic.map(|topic| game.page(topic, width)).unwrap_or_default());
        if let Some(welcome) =
            game.prompt_settings().welcome.filter(|_| is_newcomer && topic == Some(Topic::Opening))
        {
            page.say(Tone::Dim.of(welcome));
        }
        page.gap();
        self.show(page);
        self.reply.is_stale = true;
        Ok(())
    }

    /// A line that was not a command. If the game has no use for it either, it may be a slip.
    pub(super) fn play_typed(&mut self, line: &str) -> Done {
        let (was_idle, seeds) = (self.table.games.is_empty(), self.table.seeds);
        let played = if self.scope.rehearsal.is_some() { self.read_only(line) } else { self.play(line) };
        let Err(error) = played else { return Ok(()) };
        let game = &self.open_game()?.game;
        if game.innermost().prompt_settings().has_own_suggestions {
            let is_in_the_story = error.kind() == ErrorKind::Refused;
            return Err(error.map(|it| if is_in_the_story { it.into_prose() } else { it }).into());
        }
        // A whole sentence that is refused has been understood.
        if error.kind() == ErrorKind::Refused && line.contains(' ') {
            return Err(error.into());
        }
        let is_in_a_world = game.prompt_settings().has_own_suggestions;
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

    pub(crate) fn play(&mut self, line: &str) -> Result<(), Error> {
        let is_scripted = self.scope.is_scripted();
        let open = self.open_game()?;
        if is_scripted {
            open.rank.forfeit();
        }
        let before = open.game.history.len();
        let Some(open) = self.table.games.last_mut() else { return Ok(()) };
        let played = open.game.play(line, &mut self.context);
        self.reply.is_stale |= self.context.story.take_news() | played.is_ok();
        if open.game.history.len() > before && !is_scripted {
            open.is_unsaved = true;
            if open.game.outcome().is_some() && open.game.prompt_settings().counts_any_finish {
                open.rank = Rank::Ranked;
            }
            self.keep_score(before == 0);
        }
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
}
