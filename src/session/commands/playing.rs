//! Starting games, moving in them and switching between them.

use serde_json::json;

use crate::diagnostic::{Diagnostic, Error};
use crate::games::battle::Sides;
use crate::games::hangman::rules::WordList;
use crate::games::hangman::{Dealer, HangmanOptions};
use crate::modes::{ModeName, Report, Topic};
use crate::page::{Line, Page, Tone};
use crate::session::game::{Deal, Game, SeedOrigin, Setup};
use crate::session::language::Invocation;
use crate::session::reply::{Done, Halt};
use crate::session::state::Session;

impl Session<'_> {
    /// The game in play. Where none is open it is the classic battle, as it is for bare `dwemthy`.
    pub(super) fn game(&mut self) -> Result<&mut Game, Error> {
        if self.games.is_empty() {
            let setup = self.battle_setup(&Sides::default())?;
            self.open(setup)?;
        }
        let last = self.games.len() - 1;
        Ok(&mut self.games[last])
    }

    pub(super) fn start_battle(&mut self, sides: &Sides) -> Done {
        self.start(self.battle_setup(sides)?)
    }

    fn battle_setup(&self, sides: &Sides) -> Result<Setup, Error> {
        let is_saved = self.scripts.last().is_some_and(|script| script.before_save.is_some());
        let matchup = sides.resolve(
            &self.registry,
            self.folder(),
            if is_saved { self.own_settings() } else { &self.settings },
        )?;
        Ok(Setup::Battle { matchup, request: (!is_saved).then(|| (sides.clone(), self.folder().to_owned())) })
    }

    pub(super) fn start_hangman(&mut self, mut options: HangmanOptions) -> Done {
        if let Some(word @ None) = &mut options.word {
            let unasked = || Error::new("no word was given");
            *word = Some(self.console.ask_secret("The word (it will not show)").ok_or_else(unasked)?);
        }
        let list = match &options.words {
            Some(name) => self.word_list(name)?.into(),
            None => WordList::built_in(),
        };
        self.start(Setup::Hangman(Dealer::new(options, list)?))
    }

    pub(super) fn start(&mut self, setup: Setup) -> Done {
        self.draw();
        self.open(setup)?;
        self.introduce(true)
    }

    fn open(&mut self, mut setup: Setup) -> Result<(), Error> {
        let deal = setup.deal(self.seeds, &mut self.dealt)?;
        self.begin(setup, deal);
        Ok(())
    }

    fn begin(&mut self, setup: Setup, Deal { mode, seed, is_fair }: Deal) {
        let is_ranked = is_fair && self.seeds.origin == SeedOrigin::Chance && !self.is_scripted();
        self.seeds = self.seeds.after(seed);
        self.bring_forward(Game { mode, seed, setup, is_ranked, replayed: 0 });
    }

    /// Makes it the game in play, in place of any other of its mode.
    pub(super) fn bring_forward(&mut self, game: Game) {
        self.games.retain(|other| other.setup.name() != game.setup.name());
        self.games.push(game);
    }

    /// The title and seed, perhaps the opening, and then the position.
    pub(super) fn introduce(&mut self, with_opening: bool) -> Done {
        let width = self.context.width;
        let game = self.game()?;
        let title = Tone::Strong.of(game.setup.name().word().to_uppercase());
        let mut page = Page::from(title.and(Tone::Dim, format_args!("  seed {}", game.seed)));
        if with_opening {
            page.append(game.mode.page(Topic::Opening, width));
            if game.setup.name() == ModeName::Battle && self.games.len() == 1 && !self.is_scripted() {
                page.say(Tone::Dim.of("For a kinder evening, try `adventure`; `menu` has the other games."));
            }
        }
        page.gap();
        self.show(&page);
        self.reply.is_stale = true;
        Ok(())
    }

    pub(super) fn status(&mut self) -> Done {
        self.introduce(false)?;
        self.draw();
        Ok(())
    }

    pub(super) fn restart(&mut self) -> Done {
        self.draw();
        if self.games.last().is_some_and(|game| game.setup.name() == ModeName::Adventure)
            && !self.may_start_over()
        {
            return self.introduce(false);
        }
        let Some(mut game) = self.games.pop() else { return self.start_battle(&Sides::default()) };
        let deal = match &mut game.setup {
            Setup::Battle { matchup, .. } => matchup.amend(self.own_settings()),
            _ => Ok(()),
        };
        match deal.and_then(|()| game.setup.deal(self.seeds, &mut self.dealt)) {
            Ok(deal) => {
                let is_adventure = game.setup.name() == ModeName::Adventure;
                self.begin(game.setup, deal);
                self.introduce(is_adventure)
            }
            Err(error) => {
                self.games.push(game);
                Err(error.into())
            }
        }
    }

    pub(super) fn resume(&mut self, mode: ModeName) -> Done {
        self.draw();
        let Some(place) = self.games.iter().position(|game| game.setup.name() == mode) else {
            let mode = mode.word();
            return Err(Diagnostic::error(format_args!("no {mode} is open"))
                .help(format_args!("`{mode}` starts one"))
                .into());
        };
        self.games[place..].rotate_left(1);
        self.introduce(false)
    }

    /// A line that was not a command. If the game has no use for it either, it may be a slip.
    pub(super) fn play_typed(&mut self, input: &str) -> Done {
        if input.eq_ignore_ascii_case("exit") && !self.game()?.mode.vocabulary().contains(&"exit".to_owned())
        {
            return Err(Halt::Quit);
        }
        let (was_idle, seeds) = (self.games.is_empty(), self.seeds);
        let Err(error) = self.play(input) else { return Ok(()) };
        let vocabulary = self.game()?.mode.vocabulary();
        // A slip must not leave the player in a battle that nobody asked for.
        if was_idle && !self.reply.is_stale {
            (self.games, self.seeds) = (Vec::new(), seeds);
        }
        let word = input.split_whitespace().next().unwrap_or_default().to_lowercase();
        let own_words = || vocabulary.iter().filter_map(|phrase| phrase.split(' ').next());
        if own_words().any(|own| own == word) {
            return Err(error.into());
        }
        let known = || {
            own_words().chain(Invocation::names().iter().map(String::as_str)).filter(|known| known.len() > 1)
        };
        Err(error.map(|it| it.suggest_instead(&word, known())).into())
    }

    pub(super) fn play(&mut self, input: &str) -> Result<(), Error> {
        let is_scripted = self.is_scripted();
        self.game()?.is_ranked &= !is_scripted;
        let played = self.games.last_mut().map_or(Ok(()), |game| game.mode.play(input, &mut self.context));
        self.reply.is_stale |= self.context.story.take_news() | played.is_ok();
        self.keep_score();
        played
    }

    pub(super) fn undo(&mut self) -> Done {
        let game = self.game()?;
        game.mode.undo()?;
        game.is_ranked = false;
        self.say(Line::from("Undone. Nobody saw."));
        self.reply.is_stale = true;
        Ok(())
    }

    pub(super) fn hint(&mut self) -> Done {
        let watch = self.context.watch.clone();
        let game = self.game()?;
        let Report { page, json } = game.mode.hint(&*watch)?;
        game.is_ranked = false;
        self.remark(Report { page, json: json!({ "hint": json }) });
        Ok(())
    }

    pub(super) fn rules(&mut self) -> Done {
        let width = self.context.width;
        let page = self
            .games
            .last()
            .map_or_else(crate::games::battle::rules, |game| game.mode.page(Topic::Rules, width));
        self.say(page);
        Ok(())
    }
}
