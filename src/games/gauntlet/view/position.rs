//! The run as it stands, and the few lines that follow every move.

use serde::{Serialize, Serializer};

use super::choices::{Offer, choices};
use crate::games::battle::SideView;
use crate::games::battle::preview::{self, Preview};
use crate::games::campaign::view::{gauge, side};
use crate::games::campaign::{Encounter, EncounterView};
use crate::games::gauntlet::course::Tier;
use crate::games::gauntlet::floors::{Floor, Path};
use crate::games::gauntlet::run::{Run, Situation};
use crate::page::{Line, Page, Tone};
use crate::session::View;
use crate::text::{count, thousands};

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct GauntletView<'a> {
    gauntlet: &'a str,
    act: usize,
    act_name: &'a str,
    floor: usize,
    floors: usize,
    /// Every floor, from the first.
    tower: Vec<Storey>,
    stage: &'static str,
    score: u64,
    choosing: Option<Choosing>,
    choices: Vec<NumberedOffer>,
    inventory: Vec<&'a str>,
    /// Once it is chosen.
    hero: Option<SideView<'a>>,
    #[serde(flatten)]
    #[cfg_attr(test, schemars(skip))]
    encounter: Option<EncounterView<'a>>,
    #[serde(skip_serializing_if = "Option::is_none", serialize_with = "usable")]
    #[cfg_attr(test, schemars(skip))]
    commands: Option<Vec<Preview<'a>>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    clue: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    moves_left: Option<usize>,
    #[serde(skip)]
    is_over: bool,
    #[serde(skip)]
    is_among_parties: bool,
}

#[derive(Clone, Copy, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
enum Choosing {
    Hero,
    Path,
    Reward,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct NumberedOffer {
    #[serde(rename = "move")]
    number: String,
    #[serde(flatten)]
    offer: Offer,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct Storey {
    act: usize,
    boss: bool,
    /// The share of its full life that the hero had after it, once it is climbed.
    life: Option<f64>,
}

fn usable<S: Serializer>(commands: &Option<Vec<Preview>>, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(commands.iter().flatten().filter(|command| command.refusal.is_none()))
}

impl<'a> GauntletView<'a> {
    pub fn new(run: &'a Run) -> Self {
        let (stage, choosing) = match &run.situation {
            Situation::Heroes => ("choice", Some(Choosing::Hero)),
            Situation::Paths => ("choice", Some(Choosing::Path)),
            Situation::Rewards(_) => ("choice", Some(Choosing::Reward)),
            Situation::Challenge(_, Encounter::Battle(_)) => ("battle", None),
            Situation::Challenge(_, Encounter::Riddle { .. }) => ("riddle", None),
            Situation::Challenge(_, Encounter::Lock(_)) => ("lock", None),
        };
        let (commands, clue) = match run.challenge() {
            Some((_, Encounter::Battle(game))) => (Some(Preview::all(&game.battle)), None),
            Some((Path::Riddle { clue, .. }, _)) => (None, Some(clue.as_str())),
            _ => (None, None),
        };
        let numbered = |(number, offer): (usize, _)| NumberedOffer { number: number.to_string(), offer };
        let storey = |(number, floor): (usize, &Floor)| Storey {
            act: floor.act + 1,
            boss: floor.paths.iter().any(|path| matches!(path, Path::Fight(Tier::Boss, _))),
            life: run.trail.get(number).map(|life| life.now as f64 / life.full as f64),
        };
        Self {
            gauntlet: &run.course.name,
            act: run.floors[run.floor].act + 1,
            act_name: &run.act().name,
            tower: run.floors.iter().enumerate().map(storey).collect(),
            floor: run.floor + 1,
            floors: run.floors.len(),
            stage,
            score: run.score,
            choosing,
            choices: (1..).zip(choices(run)).map(numbered).collect(),
            inventory: run.items.iter().map(|&item| run.reward(item).item.id.text()).collect(),
            hero: run.has_begun().then(|| side(&run.contender().definition.name, &run.hero)),
            encounter: run.challenge().map(|(_, encounter)| encounter.view()),
            commands,
            clue,
            moves_left: run.moves_left(),
            is_over: run.outcome.is_some(),
            is_among_parties: matches!(run.challenge(), Some((_, Encounter::Battle(it))) if !it.position().is_a_duel()),
        }
    }

    fn question(&self, choosing: Choosing) -> Line {
        let life =
            self.hero.as_ref().map(|hero| gauge("life", hero.life, hero.start_life)).unwrap_or_default();
        let condition = life.plain(format_args!("  score\u{a0}{}", thousands(self.score)));
        match choosing {
            Choosing::Hero => Tone::Strong.of("Who goes?"),
            Choosing::Path => heading(self.floor, self.floors).then(condition),
            Choosing::Reward => Tone::Strong.of("Take one.").then(condition),
        }
    }
}

impl View for GauntletView<'_> {
    fn page(&self, width: usize) -> Page {
        let mut page = Page::default();
        if let Some(clue) = self.clue {
            page.hang(2, Line::from("The riddle: ").and(Tone::Notice, clue)).gap();
        }
        if let Some(encounter) = &self.encounter {
            page.append(encounter.page(width));
        }
        if self.is_over {
            return page;
        }
        // The view of two parties has the keys already.
        if let Some(commands) = self.commands.as_ref().filter(|_| !self.is_among_parties) {
            page.hang(2, preview::keys(commands));
        }
        if let Some(left) = self.moves_left {
            page.say(Tone::Notice.of(format_args!("{} left.", count(left, "move"))));
        }
        if let Some(choosing) = self.choosing {
            page.hang(2, self.question(choosing));
        }
        for NumberedOffer { number, offer } in &self.choices {
            page.append(card(Line::from("  ").and(Tone::Key, number).plain(" "), offer));
        }
        page
    }
}

pub fn heading(floor: usize, floors: usize) -> Line {
    Tone::Strong.of(format_args!("Floor {floor} of {floors}"))
}

/// Two lines or so, the first after `label`.
fn card(label: Line, Offer { kind, name, facts, description, .. }: &Offer) -> Page {
    let indent = label.width();
    let kind = if *kind == "hero" { String::new() } else { format!("{kind}: ") };
    let mut page = Page::default();
    let title = label.plain(kind).and(Tone::Strong, name);
    page.hang(indent, if facts.is_empty() { title } else { title.plain(format_args!(" ({facts})")) });
    if !description.is_empty() {
        page.hang(indent, Tone::Dim.of(" ".repeat(indent) + description));
    }
    page
}
