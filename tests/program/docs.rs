//! The examples in the README and the docs are true.

use std::path::PathBuf;

use crate::sandbox::{Sandbox, repository};

fn pages() -> Vec<PathBuf> {
    let docs = std::fs::read_dir(repository("docs")).unwrap().map(|entry| entry.unwrap().path());
    docs.filter(|path| path.extension() == Some("md".as_ref())).chain([repository("README.md")]).collect()
}

/// Each fenced block, with its language.
fn fenced(page: &str) -> Vec<(String, String)> {
    let text = std::fs::read_to_string(repository(page)).unwrap();
    let blocks = text.split("```").skip(1).step_by(2).filter_map(|block| block.split_once('\n'));
    blocks.map(|(language, block)| (language.to_owned(), block.to_owned())).collect()
}

/// The fenced blocks of one language.
pub fn blocks(page: &str, language: &str) -> Vec<String> {
    fenced(page).into_iter().filter(|(its, _)| its == language).map(|(_, block)| block).collect()
}

/// The file that a block names in its first comment.
fn file_name(block: &str) -> Option<&str> {
    block.lines().next()?.strip_prefix("# ").filter(|name| name.ends_with(".toml") || name.ends_with(".dw"))
}

/// Every `toml` block is a creature, every `dw` block a script that passes, and every `console` block a
/// transcript. A `diff` block edits the last creature file to have been named.
fn examples_hold(page: &str) {
    let (sandbox, blocks) = (Sandbox::new(), fenced(page));
    sandbox.write("scripts/beat-the-array.dw", include_str!("../../scripts/beat-the-array.dw"));
    sandbox.write("examples/party.toml", include_str!("../../examples/party.toml"));
    assert!(blocks.iter().any(|(language, _)| ["toml", "dw", "console"].contains(&&**language)));
    let mut edited = String::new();
    for (number, (_, creature)) in blocks.iter().enumerate().filter(|(_, (language, _))| language == "toml") {
        edited = file_name(creature).map_or_else(|| format!("creatures/{number}.toml"), String::from);
        sandbox.write(&edited, creature);
    }
    sandbox.run("check").ok();
    for (language, block) in &blocks {
        match language.as_str() {
            "dw" => {
                let name = file_name(block).unwrap_or("example.dw");
                sandbox.write(name, block).run(&format!("run {name}")).ok();
            }
            "diff" => {
                let side = |other| {
                    block
                        .lines()
                        .filter(|line| !line.starts_with(other))
                        .map(|line| &line[1..])
                        .collect::<Vec<_>>()
                        .join("\n")
                };
                let text = sandbox.read(&edited);
                assert_eq!(text.matches(&side('+')).count(), 1, "{block}");
                sandbox.write(&edited, text.replace(&side('+'), &side('-')));
            }
            "console" => block.split("$ dwemthy").skip(1).for_each(|run| transcript_holds(&sandbox, run)),
            _ => {}
        }
    }
}

/// Its lines come out in that order, with anything in place of a `…` line. It must succeed, unless it
/// goes on to show its status.
fn transcript_holds(sandbox: &Sandbox, transcript: &str) {
    let (transcript, status) = transcript.split_once("$ echo $?\n").unwrap_or((transcript, ""));
    let (arguments, rest) = transcript.split_once('\n').unwrap();
    let typed_at =
        |line| ["battle> ", "gauntlet> "].into_iter().find_map(|prompt| str::strip_prefix(line, prompt));
    let typed: Vec<&str> = rest.lines().filter_map(typed_at).collect();
    let shown: Vec<&str> = rest.lines().filter(|line| typed_at(line).is_none()).collect();
    let run = sandbox.pipe(&arguments.replace('"', "'"), typed.join("\n"));
    if status.is_empty() {
        run.ok();
    } else {
        assert_eq!(run.status.to_string(), status.trim());
    }
    let all = run.out + &run.err;
    let mut output = all.as_str();
    for stretch in shown.join("\n").split('…').map(|stretch| stretch.trim_matches('\n')) {
        output = output.split_once(stretch).unwrap_or_else(|| panic!("no\n{stretch}\nin\n{all}")).1;
    }
}

#[test]
fn the_readme() {
    examples_hold("README.md");
}

#[test]
fn the_playing_page() {
    examples_hold("docs/playing.md");
}

#[test]
fn the_creatures_page() {
    examples_hold("docs/creatures.md");
}

#[test]
fn the_creature_format_page() {
    examples_hold("docs/creature-format.md");
}

#[test]
fn the_parties_page() {
    examples_hold("docs/parties.md");
}

#[test]
fn the_balancing_page() {
    examples_hold("docs/balancing.md");
}

#[test]
fn the_gauntlets_page() {
    examples_hold("docs/gauntlets.md");
}

#[test]
fn the_figures_page() {
    examples_hold("docs/figures.md");
}

#[test]
fn the_scripts_page() {
    examples_hold("docs/scripts.md");
}

#[test]
fn the_manual_stays_short_enough_to_finish() {
    let words = |page: &PathBuf| std::fs::read_to_string(page).unwrap().split_whitespace().count();
    assert!(pages().len() <= 15);
    assert!(pages().iter().map(words).sum::<usize>() <= 15_000);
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

#[test]
fn every_link_leads_to_a_file_and_a_heading() {
    let anchor = |line: &str| {
        let heading = line.strip_prefix('#')?.trim_start_matches('#').trim().to_lowercase();
        Some(heading.replace(|it: char| !it.is_alphanumeric() && !" -".contains(it), "").replace(' ', "-"))
    };
    for page in pages().into_iter().chain([repository("CHANGELOG.md")]) {
        let text = std::fs::read_to_string(&page).unwrap();
        let links = text.split("](").skip(1).filter_map(|rest| rest.split(')').next());
        for link in links.filter(|link| !link.contains("://")) {
            let (file, heading) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() { page.clone() } else { page.with_file_name(file) };
            let has_heading = || {
                std::fs::read_to_string(&target).unwrap().lines().filter_map(anchor).any(|it| it == heading)
            };
            assert!(target.exists() && (heading.is_empty() || has_heading()), "{link} in {}", page.display());
        }
    }
}

#[test]
fn the_json_page_has_every_event_of_a_walk_through_the_adventure() {
    let lines = include_str!("../../scripts/adventure-walkthrough.dw")
        .replace("take lamp", "take lamp\ndrop lamp\ntake lamp\ni\nmap\nlook\nx lamp\nsing\nscore");
    let objects = Sandbox::new().pipe("--json", lines.replace("go grotto", "go grotto\ndance")).objects();
    for event in objects.iter().filter_map(|it| it["events"].as_array()).flatten() {
        assert!(
            include_str!("../../docs/json.md").contains(&format!("`{}`", event["type"].as_str().unwrap())),
            "{event}"
        );
    }
}
