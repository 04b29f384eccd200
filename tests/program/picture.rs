//! The README's picture is what the program prints. `INSTA_UPDATE=always` draws it again.

use crate::sandbox::{Sandbox, repository};

const PICTURE: &str = "docs/gauntlet.svg";
/// Of these, only the last is in the picture.
const BEFORE: [&str; 6] = ["rabbit", "easy", "/", "*", "3", "easy"];
const SHOWN: [&str; 1] = ["^"];

#[test]
fn the_picture_is_of_real_play() {
    let screen = |lines: &[&str]| {
        Sandbox::new().pipe("gauntlet --seed 11 --color always", lines.join("\n")).ok().out.clone()
    };
    let lines = [&BEFORE[..], &SHOWN].concat();
    // A pipe has no prompt, so each reply is what one more line adds.
    let turn = |typed: usize| {
        let (before, after) = (screen(&lines[..typed]), screen(&lines[..=typed]));
        format!("\x1b[1mgauntlet> \x1b[0m{}\n{}", lines[typed], after.strip_prefix(&before).unwrap())
    };
    let played: String = (BEFORE.len() - 1..lines.len()).map(turn).collect();
    let picture = anstyle_svg::Term::new().render_svg(played.trim_end());
    if std::env::var("INSTA_UPDATE").is_ok_and(|update| update == "always") {
        std::fs::write(repository(PICTURE), &picture).unwrap();
    }
    assert!(std::fs::read_to_string(repository(PICTURE)).unwrap().lines().eq(picture.lines()), "{played}");
}
