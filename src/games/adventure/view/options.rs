//! The moves on offer outside a challenge.

use super::refusals::obstacle;
use crate::games::adventure::journey::Journey;
use crate::games::adventure::moves::{go, handle};
use crate::games::adventure::state::PlaceStatus;
use crate::games::campaign::view::effects;
use crate::session::MoveOption;

/// The exits, open or shut, then what can be taken or fetched, then the actions that would change something.
pub fn options(journey: &Journey) -> Vec<MoveOption> {
    let (world, scene, mut options) = (&journey.world, journey.scene(), Vec::new());
    for exit in &scene.place().exits {
        let (line, way) = (go(exit.direction), exit.direction);
        if scene.action_for(&line).is_none() {
            let is_seen = journey.visit(exit.to) != PlaceStatus::Unseen;
            let does = if is_seen {
                format!("go to {}", world.places[exit.to].name)
            } else {
                "go somewhere new".into()
            };
            let refused = (!scene.is_open(exit)).then(|| obstacle(way, journey).message());
            options.push(MoveOption { refused, ..MoveOption::new(line, way.name(), does) });
        }
    }
    for item in scene.takeable() {
        let (name, gains) = (&world.items[item].name, effects(&world.items[item]));
        let price = if scene.offer().contains(&item) { ", and give up the others" } else { "" };
        options.push(MoveOption::new(
            handle("take", world, item),
            name,
            format!("take {name}{gains}{price}"),
        ));
    }
    for &(item, _) in journey.state.dropped.iter().filter(|(_, place)| *place != journey.here()) {
        let name = &world.items[item].name;
        options.push(MoveOption::new(
            handle("take", world, item),
            name,
            format!("fetch {name} from where you left it"),
        ));
    }
    for (_, phrase) in scene.deeds() {
        options.push(MoveOption::new(phrase.written.text(), phrase.written.text(), ""));
    }
    // Then the way on is for somebody who carries less.
    if options.iter().all(|option| option.refused.is_some()) {
        for &item in &journey.state.inventory {
            let name = &world.items[item].name;
            options.push(MoveOption::new(handle("drop", world, item), format!("drop {name}"), ""));
        }
    }
    options
}
