use std::sync::Arc;

use proptest::prelude::{Strategy, prop_assert, prop_assert_eq, proptest};

use super::{Draft, Registry};
use crate::creature::Origin;
use crate::diagnostic::Source;
use crate::host::Folder;
use crate::testing::seeded;
use crate::text::is_hidden;

const EVERYTHING: &str = include_str!("../../tests/fixtures/creature-1.toml");

/// A sound file with a few stretches overwritten.
fn damaged() -> impl Strategy<Value = String> {
    let edit =
        (0..EVERYTHING.len(), 0..12_usize, r#"([\[\]{}"'=.,\n\\ ]|-?[0-9]{1,20}|life|array|(?s:.)){0,3}"#);
    proptest::collection::vec(edit, 1..4).prop_map(|edits| {
        edits.into_iter().fold(EVERYTHING.to_owned(), |mut text, (start, length, new)| {
            text.replace_range(
                text.floor_char_boundary(start)..text.ceil_char_boundary(start + length),
                &new,
            );
            text
        })
    })
}

fn draft(text: &str) -> Arc<Draft> {
    Arc::new(Draft::parse(Source::named("x.toml", text), Origin::Defined))
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn no_text_panics_the_loader_and_what_loads_can_be_saved(text in damaged()) {
        let registry = Registry::built_in();
        for diagnostic in registry.check(&[draft(&text)]) {
            prop_assert!(!diagnostic.render(false, Some(60)).replace('\n', "").contains(is_hidden));
        }
        if let Ok(definition) = registry.resolve(&draft(&text)) {
            let saved = definition.to_toml(None);
            prop_assert_eq!(Registry::default().resolve(&draft(&saved)).unwrap().to_toml(None), saved);
        }
    }

    #[test]
    fn no_text_panics_a_lineup(text in r"(rabbit|Dwemthys Array|[,: ]|[0-9]{1,41}|\PC){0,6}") {
        let size = Registry::built_in().lineup(&text, Folder::default()).map_or(1, |lineup| lineup.size());
        prop_assert!((1..=1_000_000).contains(&size));
    }
}
