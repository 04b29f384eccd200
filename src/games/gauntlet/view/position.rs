//! The run as it stands, and the few lines that follow every move.

use serde::{Serialize, Serializer};

use super::choices::{Offer, choices};
use super::fight::FightView;
use super::route::{self, BossView, Landing};
use crate::games::battle::SideView;
use crate::games::battle::preview::Preview;
use crate::games::campaign::view::{gauge, side};
use crate::games::campaign::{Encounter, EncounterView};
use crate::games::gauntlet::course::{StatedRule, Tier};
use crate::games::gauntlet::floors::{Floor, Path};
use crate::games::gauntlet::run::{Run, Situation};
use crate::outcome::Outcome;
use crate::page::{Line, Page, Tone};
use crate::session::View;
use crate::text::{count, thousands};

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct GauntletView<'a> {
    gauntlet: &'a str,
    level: usize,
    /// Those of the levels from 1 to this one.
    rules: &'a [StatedRule],
    twist: Option<&'a StatedRule>,
    /// After a win, what `next` would add.
    next_level: Option<&'a StatedRule>,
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
    /// How many learnt commands there is room for, if there is a limit.
    slots: Option<usize>,
    /// Between challenges, the floors ahead in this act, if it has lanes.
    route: Vec<Landing>,
    /// Between challenges, the one that is still to come in this act.
    boss: Option<BossView<'a>>,
    fight: Option<FightView<'a>>,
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
    run: &'a Run,
}

#[derive(Clone, Copy, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
enum Choosing {
    Hero,
    Path,
    Reward,
    /// A command to give up.
    Slot,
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
            Situation::Crowded(_) => ("choice", Some(Choosing::Slot)),
            Situation::Challenge(Encounter::Battle(_)) => ("battle", None),
            Situation::Challenge(Encounter::Riddle { .. }) => ("riddle", None),
            Situation::Challenge(Encounter::Lock(_)) => ("lock", None),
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
        let fight = match run.challenge() {
            Some((path, Encounter::Battle(game))) => Some(FightView::new(run, path, &game.battle)),
            _ => None,
        };
        let is_between = run.has_begun() && run.challenge().is_none() && run.outcome.is_none();
        Self {
            gauntlet: &run.course.name,
            level: run.course.level,
            rules: run.course.rules_in_force(),
            twist: run.course.twist.as_ref(),
            next_level: run.course.next_rule().filter(|_| run.outcome == Some(Outcome::Won)),
            slots: run.course.terms.slots,
            route: if is_between { route::map(run) } else { Vec::new() },
            boss: is_between.then(|| BossView::new(run)).flatten(),
            fight,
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
            run,
        }
    }

    fn question(&self, choosing: Choosing) -> Line {
        let life =
            self.hero.as_ref().map(|hero| gauge("life", hero.life, hero.start_life)).unwrap_or_default();
        let condition = life.plain(format_args!("  score\u{a0}{}", thousands(self.score)));
        let slots = self.slots.map(|slots| format!("  slots\u{a0}{}/{slots}", self.run.slotted().len()));
        match choosing {
            Choosing::Hero => Tone::Strong.of("Who goes?"),
            Choosing::Path => heading(self.run).then(condition),
            Choosing::Reward => Tone::Strong.of("Take one.").then(condition).plain(slots.unwrap_or_default()),
            Choosing::Slot => Tone::Strong.of("Your slots are full. Which command do you give up?"),
        }
    }

    /// The boss and the map, for a hero who is choosing on this floor.
    pub fn ahead(&self, floor: usize, width: usize) -> Page {
        let mut page = self.boss.as_ref().map(|boss| boss.page(floor)).unwrap_or_default();
        page.append(route::draw(&self.route, floor, width));
        page
    }
}

impl View for GauntletView<'_> {
    fn page(&self, width: usize) -> Page {
        let mut page = Page::default();
        if let Some(clue) = self.clue {
            page.hang(2, Line::from("The riddle: ").and(Tone::Notice, clue)).gap();
        }
        page.append(match (&self.encounter, &self.fight) {
            (Some(EncounterView::Battle(battle)), Some(fight)) => {
                fight.page(heading(self.run), battle, width)
            }
            (encounter, _) => encounter.as_ref().map(|it| it.page(width)).unwrap_or_default(),
        });
        if self.run.outcome.is_some() {
            return page;
        }
        if let Some(left) = self.moves_left {
            page.say(Tone::Notice.of(format_args!("{} left.", count(left, "move"))));
        }
        if let Some(choosing) = self.choosing {
            page.hang(2, self.question(choosing));
        }
        if let Some(Choosing::Path) = self.choosing {
            page.append(self.ahead(self.floor, width));
        }
        for NumberedOffer { number, offer } in &self.choices {
            page.append(card(Line::from("  ").and(Tone::Key, number).plain(" "), offer));
        }
        page
    }
}

pub fn heading(run: &Run) -> Line {
    let level =
        Some(run.course.level).filter(|&level| level > 0).map(|level| format!("  level\u{a0}{level}"));
    Tone::Strong
        .of(format_args!("Floor {} of {}", run.floor + 1, run.floors.len()))
        .plain(level.unwrap_or_default())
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
