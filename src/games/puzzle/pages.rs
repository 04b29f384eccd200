//! The puzzle's words.

use super::view::HOME_MARK;
use crate::games::puzzle::rules::{Goal, Size, Slide};
use crate::page::{Line, Page, Tone};
use crate::text::{count, thousands};

pub fn opening(size: Size, goal: Goal) -> Page {
    let mut page = Page::default();
    page.say(format!(
        "Somebody sneezed on the numbers. Put 1 to {} back in order, blank {}.",
        size.last_tile(),
        goal.place()
    ));
    page.say(
        Line::from("Type a tile's number to slide it, or press the arrow keys. Stuck? Try ")
            .and(Tone::Key, "hint")
            .plain("."),
    );
    page
}

pub fn help() -> Page {
    let mut page = Page::default();
    page.commands([
        ("3", "slide tile 3 towards the blank, pushing any tiles between"),
        ("3 1 2", "slide several tiles, one after another"),
        ("up, down, left, right", "slide a tile that way; on an empty line, the arrow keys do it at once"),
    ]);
    page
}

pub fn rules(goal: Goal) -> Page {
    let mut page = Page::default();
    page.say(format!(
        "Slide tiles into the blank (_) until the numbers ascend, row by row, with the blank {}. \
         A tile that is home wears a {HOME_MARK}.",
        goal.place()
    ));
    page.gap().say(
        "Any tile in the blank's row or column can slide. It pushes the tiles between, and each tile \
         that moves counts as one move. A move that is not possible costs nothing.",
    );
    page.gap().say("Every board here can be solved, and none can be lost. Fewer moves are better.");
    page
}

pub fn hint(slide: Slide, remaining: usize, optimal: bool) -> Page {
    let remaining = count(remaining, "move");
    let outlook = if optimal {
        format!("The shortest way home is {remaining}.")
    } else {
        format!("This way home is {remaining}, and may not be the shortest.")
    };
    let direction = slide.direction.name();
    Line::from("Slide ").and(Tone::Key, slide.tile).plain(format_args!(" {direction}. {outlook}")).into()
}

pub fn ending(moves: usize, fewest: Option<usize>) -> Page {
    let comparison = match fewest {
        Some(fewest) if fewest == moves => {
            "That is the fewest possible. The tiles are a little afraid.".to_owned()
        }
        Some(fewest) => {
            format!("The fewest possible is {fewest}; the other {} were scenery.", thousands(moves - fewest))
        }
        None => "The tiles won't say whether it could be done in fewer.".to_owned(),
    };
    Tone::Good.of(format_args!("Solved in {}!", count(moves, "move"))).plain(" ").plain(comparison).into()
}
