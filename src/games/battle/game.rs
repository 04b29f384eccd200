//! A battle behind the prompt's trait.

use std::sync::Arc;

use serde_json::json;

use super::matchup::Matchup;
use super::phrases::phrases;
use super::preview::Preview;
use super::sheet::portrait;
use super::view::{self, BattleView};
use super::wording::{self, Wording};
use super::{narration, pages};
use crate::combat::{Battle, Body, Creature, Ending, Event, Order, Position, Referee, Side};
use crate::creature::HEAD_COUNTS;
use crate::diagnostic::Error;
use crate::dice::Stream;
use crate::games::common::first_fingerprint;
use crate::games::records;
use crate::odds::{Hindsight, Memory, Toll};
use crate::outcome::{Conclusion, Outcome};
use crate::page::{Line, Page, Tone};
use crate::session::scores::ScoreUpdate;
use crate::session::{
    Context, Game, MoveOption, PromptSettings, Recipe, Report, SessionProblem, Story, Topic, View, Weight,
    ensure_open,
};
use crate::text::{count, thousands};
use crate::watch::Watch;

#[derive(Clone)]
pub struct BattleGame {
    matchup: Arc<Matchup>,
    pub battle: Battle,
    pub solution: Memory,
    /// In a long game that goes on after a draw: the share of its full life that the hero would pay to win instead.
    pub price_of_a_draw: Option<f64>,
    /// What happened before the first move.
    opening: Arc<[Event]>,
    /// Chooses the wording, and nothing else.
    seed: u64,
}

impl BattleGame {
    /// The position may differ from the matchup's opening, in ways that its recipe then leaves out.
    pub fn new(position: Position, matchup: Matchup, seed: u64) -> Result<Self, Error> {
        let (battle, events) = Battle::without_history(position, seed)?;
        Ok(Self {
            battle,
            solution: Memory::default(),
            price_of_a_draw: None,
            matchup: matchup.into(),
            opening: events.into(),
            seed,
        })
    }

    pub fn position(&self) -> &Position {
        self.battle.position()
    }

    /// Each order with the life that it is likely to cost by the end, the cheapest first.
    pub fn tolls(&self, watch: &dyn Watch) -> Result<Vec<(Order, Toll)>, Error> {
        Hindsight::CLOSE.pricing_a_draw(self.price_of_a_draw).rank(
            self.position(),
            self.battle.turns(),
            watch,
        )
    }

    /// Its numbers as they are now, and how it fights.
    pub fn foe_page(&self) -> Page {
        pages::creature(self.position(), self.battle.enemy().place())
    }

    /// What follows the name of the first foe, if others stand beside it.
    pub fn company(&self) -> String {
        match self.position().standing(Side::Enemy).len() {
            ..=1 => String::new(),
            all => format!(" and {}, all at once", count(all as u64 - 1, "other")),
        }
    }

    /// Who stands first against the hero, with its picture.
    pub fn introduction(&self) -> Page {
        let enemy = self.battle.enemy();
        let rest = match enemy.size() {
            size @ 2.. if self.position().is_a_duel() => format!(", the first of {}", thousands(size)),
            _ => self.company(),
        };
        let mut page = portrait(&enemy.species().definition);
        page.say(Line::from("You face ").and(Tone::Strong, enemy.name()).plain(rest + "."));
        page
    }
}

impl Game for BattleGame {
    fn name(&self) -> &'static str {
        "battle"
    }

    fn phrases<'a>(&self, line: &'a str) -> Result<Vec<&'a str>, Error> {
        phrases(line, self.position())
    }

    fn read(&self, phrase: &str, context: &mut Context) -> Result<Vec<String>, Error> {
        let position = self.position();
        let order = match (
            position.read(phrase),
            phrase.contains(' ').then(|| wording::read(phrase, position)).flatten(),
        ) {
            (Err(_), Some(Wording::LookAt(place))) => {
                context.story.tell(Weight::Milestone, || {
                    (json!({ "type": "examine" }), pages::creature(position, place))
                });
                return Ok(Vec::new());
            }
            (Err(_), Some(Wording::Command(word))) => {
                let whom = wording::target(phrase, position).map(|place| position.name_at(place));
                position.read(&format!("{word} {}", whom.unwrap_or_default()))
            }
            (order, _) => order,
        };
        ensure_open(self.outcome())?;
        // What is wrong with an order is said when it is played.
        Ok(vec![order.map_or_else(|_| phrase.into(), |order| position.spell(order))])
    }

    fn apply(&mut self, order: &str, context: &mut Context) -> Result<(), Error> {
        let events = self.battle.play(order)?;
        narration::tell(&events, &self.battle, self.seed, &mut context.story);
        Ok(())
    }

    fn prologue(&self, story: &mut Story) {
        narration::tell(&self.opening, &self.battle, self.seed, story);
    }

    fn hint(&mut self, watch: &dyn Watch) -> Result<Report, Error> {
        ensure_open(self.outcome())?;
        let mut report = super::hint::hint(self.battle.position(), &self.solution, watch)?;
        if self.matchup.has_the_classic_names() && self.battle.enemy().rank() == 1 && self.battle.turns() < 10
        {
            report.page.say(Tone::Dim.of("The Array is a famous joke: lettuce, in absurd amounts, is the only way through it. `gauntlet` is a fair fight."));
        }
        Ok(report)
    }

    fn outcome(&self) -> Option<Outcome> {
        self.battle.outcome()
    }

    fn conclusion(&self) -> Option<Conclusion> {
        self.battle.ending().map(Ending::conclusion)
    }

    fn page(&self, topic: Topic, _: usize) -> Page {
        match topic {
            Topic::Opening => pages::opening(&self.matchup, &self.battle),
            Topic::Recap => Page::default(),
            Topic::Ending => {
                pages::ending(&self.battle, Stream::Flavour.dice(self.seed, self.battle.turns()))
            }
            Topic::Status => view::explanations(self.battle.position()),
            Topic::Help => pages::help(&self.battle),
            Topic::Rules => pages::rules(&self.battle),
        }
    }

    fn view(&self) -> Box<dyn View + '_> {
        Box::new(BattleView::new(&self.battle))
    }

    fn options(&self) -> Vec<MoveOption> {
        let waiting = Preview::new(&self.battle, self.battle.hero().species().waiting().into());
        let waiting = Some(waiting).filter(|it| it.refusal.is_none());
        // A fault in a `when` shows as the refusal of its command.
        let targeted = Preview::targeted(&self.battle).unwrap_or_default();
        Preview::all(&self.battle)
            .into_iter()
            .chain(waiting)
            .chain(targeted)
            .map(Preview::into_option)
            .collect()
    }

    fn values(&self) -> Vec<(String, i64)> {
        let mut values = vec![("turns".to_owned(), self.battle.turns() as i64)];
        for (prefix, side) in [("", self.battle.hero()), ("enemy.", self.battle.enemy())] {
            values.push(([prefix, "rank"].concat(), side.rank() as i64));
            for (name, slot) in side.cast().slots.iter() {
                values.push(([prefix, name].concat(), side.get(slot)));
                values.push(([prefix, "start.", name].concat(), side.get(slot.start())));
            }
        }
        let (enemy, slots) = (self.battle.enemy(), &self.position().cast().slots);
        let intents = slots
            .intents()
            .map(|(name, it)| (format!("enemy.intent.{name}"), (enemy.get(slots.intent()) == it).into()));
        let endings =
            Ending::ALL.map(|it| (format!("ending.{it}"), (self.battle.ending() == Some(it)).into()));
        let heads = HEAD_COUNTS.into_iter().zip(Side::BOTH).map(|(name, side)| {
            (name.to_owned(), self.battle.places(side).filter(|&(_, stands)| stands).count() as i64)
        });
        let heads = heads.filter(|(name, _)| slots.get(name).is_none());
        values.into_iter().chain(heads).chain(intents).chain(endings).collect()
    }

    fn vocabulary(&self) -> Vec<String> {
        let position = self.position();
        let wait = position.must_wait().is_ok_and(|must| must).then_some("wait");
        let orders = Referee::new(position.cast()).orders(position).into_iter().flatten();
        let targeted = orders.filter(|order| order.target.is_some()).map(|order| position.describe(order));
        self.battle.commands().map(|(_, name)| name).chain(wait).map(String::from).chain(targeted).collect()
    }

    fn recipe(&self) -> Recipe {
        self.matchup.recipe()
    }

    fn fingerprint(&self) -> Vec<i64> {
        let first = first_fingerprint(|path| {
            let (hero, enemy) = (self.battle.hero(), self.battle.enemy());
            let (side, name) = path.strip_prefix("enemy.").map_or((hero, path), |name| (enemy, name));
            if name == "rank" { Some(side.rank() as i64) } else { side.value(name) }
        });
        let members = self.position().everywhere().filter(|_| !self.position().is_a_duel());
        first.into_iter().chain(members.map(|place| self.position().at(place).life())).collect()
    }

    fn score(&self) -> Option<ScoreUpdate> {
        let (won, rank) = (self.outcome()? == Outcome::Won, self.battle.enemy().rank() as u64);
        self.matchup.is_classic().then(|| records::array(won, rank))
    }

    fn allow_undo(&self) -> Result<(), Error> {
        if self.battle.is_untouched() { Err(SessionProblem::NothingToUndo.into()) } else { Ok(()) }
    }

    fn prompt_settings(&self) -> PromptSettings {
        let is_the_joke = self.matchup.has_the_classic_names();
        PromptSettings {
            phrase: Some("key"),
            synonyms: &[("q", "quit")],
            welcome: (!is_the_joke).then_some("`menu` has the other games."),
            consolation: Some("`review` explains, `undo` cheats death, `menu` has more."),
            after_a_loss: is_the_joke.then_some((
                "That is the joke, and a famous one. These can be won:",
                &["gauntlet", "adventure"],
            )),
            ..PromptSettings::default()
        }
    }
}
