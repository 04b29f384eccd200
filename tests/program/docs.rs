//! The examples in the README and the docs are true.

use crate::sandbox::{Sandbox, repository};

/// The fenced blocks of one language.
pub fn blocks(page: &str, language: &str) -> Vec<String> {
    let text = std::fs::read_to_string(repository(page)).unwrap();
    let fenced = text.split("```").skip(1).step_by(2);
    fenced.filter_map(|block| Some(block.strip_prefix(language)?.strip_prefix('\n')?.to_owned())).collect()
}

/// Every `toml` block is a creature, every `dw` block a script that passes, and every `console`
/// block a transcript: its lines come out in that order, with anything in place of a `…` line.
fn examples_hold(page: &str) {
    let sandbox = Sandbox::new();
    sandbox.write("scripts/beat-the-array.dw", include_str!("../../scripts/beat-the-array.dw"));
    let [creatures, scripts, transcripts] = ["toml", "dw", "console"].map(|language| blocks(page, language));
    assert!(creatures.len() + scripts.len() + transcripts.len() > 0);
    for (number, creature) in creatures.iter().enumerate() {
        sandbox.write(&format!("creatures/{number}.toml"), creature);
    }
    sandbox.run("check").ok();
    for script in scripts {
        sandbox.write("example.dw", script).run("run example.dw").ok();
    }
    for transcript in transcripts.iter().flat_map(|block| block.split("$ dwemthy").skip(1)) {
        let (arguments, rest) = transcript.split_once('\n').unwrap();
        let (typed, shown): (Vec<&str>, Vec<&str>) =
            rest.lines().partition(|line| line.starts_with("battle> "));
        let run = sandbox.pipe(&arguments.replace('"', "'"), typed.join("\n").replace("battle> ", ""));
        let mut output = run.ok().out.as_str();
        for stretch in shown.join("\n").split('…').map(|stretch| stretch.trim_matches('\n')) {
            output = output.split_once(stretch).unwrap_or_else(|| panic!("no\n{stretch}\nin\n{}", run.out)).1;
        }
    }
}

#[test]
fn the_readme() {
    examples_hold("README.md");
}

#[test]
fn the_creatures_page() {
    examples_hold("docs/creatures.md");
}

#[test]
fn the_recipes() {
    examples_hold("docs/creature-format.md");
}

#[test]
fn the_scripts_page() {
    examples_hold("docs/scripts.md");
}

#[test]
fn the_balancing_page() {
    examples_hold("docs/balancing.md");
}

#[test]
fn the_reference_names_every_command_and_option() {
    let (sandbox, reference) = (Sandbox::new(), include_str!("../../docs/commands.md"));
    for command in sandbox.commands() {
        assert!(reference.contains(&format!("`{command}")), "{command}");
        let help = sandbox.run(&format!("{command} --help")).out;
        for option in help.lines().filter_map(|line| line.trim_start().strip_prefix("--")?.split(' ').next())
        {
            assert!(reference.contains(&format!("--{option}")), "{command} --{option}");
        }
    }
}

#[test]
fn every_published_reserved_word_is_refused() {
    let [words] = &blocks("docs/creature-format.md", "text")[..] else { panic!("one list of words") };
    let traits: String = words.split_whitespace().map(|word| format!("{word} = 1\n")).collect();
    let report = Sandbox::new()
        .creature("Imp", &format!("extends = 'Rabbit'\n[traits]\n{traits}"))
        .run("check --json")
        .last();
    assert_eq!(words.split_whitespace().count(), 48);
    assert_eq!(report["errors"], 48);
}
