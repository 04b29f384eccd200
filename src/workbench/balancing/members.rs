//! What `sim` says of each member of two parties.

use serde_json::{Value, json};

use super::shares::bar_width;
use crate::combat::{Creature, Place, Position, Side};
use crate::games::battle::bar;
use crate::page::{Align, Line, Page, Tone};
use crate::session::Report;
use crate::sim::{Totals, percent};
use crate::text::excerpt;

/// On a larger side, namesakes share a row.
const FEW: usize = 8;

struct Member {
    place: Place,
    fell: f64,
    damage: f64,
}

pub fn report(opening: &Position, totals: &Totals, width: usize) -> Report {
    use Align::{Left, Right};
    let battles = totals.battles().max(1) as f64;
    let members = opening.everywhere().zip(&totals.members).map(|(place, sums)| Member {
        place,
        fell: sums.falls as f64 / battles,
        damage: sums.damage as f64 / battles - opening.dealt_by(place) as f64,
    });
    let members: Vec<Member> = members.collect();
    let share_a_row = |one: &Member, other: &Member| {
        let kind = |it: &Member| (it.place.side(), opening.at(it.place).name());
        kind(one) == kind(other) && opening.places(one.place.side()).len() > FEW
    };
    let row = |like: &[Member]| {
        let mean = |figure: fn(&Member) -> f64| like.iter().map(figure).sum::<f64>() / like.len() as f64;
        let (first, fell) = (like[0].place, mean(|it| it.fell));
        let name = match like.len() {
            1 => excerpt(&opening.name_at(first)),
            count => format!("{} (each of {count})", excerpt(opening.at(first).name())),
        };
        let tone = if first.side() == Side::Hero { Tone::Bad } else { Tone::Good };
        let damage = format!("{:.1}", mean(|it| it.damage));
        [bar(fell, bar_width(width), tone), percent(fell).into(), damage.into(), Line::from(name)]
    };
    let heading = ["", "falls", "deals", ""].map(|word| Tone::Dim.of(word));
    let (rounds, nobody_falls) = (totals.turns as f64 / battles, totals.nobody_falls as f64 / battles);
    let mut page = Page::from(
        Line::from("No hero falls in ").and(Tone::Strong, percent(nobody_falls)).plain(" of the battles."),
    );
    page.say(Tone::Strong.of("How often each falls, and its mean damage"));
    page.table(
        [Left, Right, Right, Left],
        [heading].into_iter().chain(members.chunk_by(share_a_row).map(row)),
    );

    let member = |&Member { place, fell, damage }: &Member| {
        let (name, label) = (opening.at(place).name(), opening.name_at(place));
        json!({ "name": name, "side": place.side(), "place": place.number(), "label": label, "fell": fell, "damage": damage })
    };
    let members: Value = members.iter().map(member).collect();
    Report { page, json: json!({ "rounds": rounds, "nobody_falls": nobody_falls, "members": members }) }
}
