//! What has just been said, which gives `it`, `again` and a bare answer their meanings. No move depends on it
//! once it is spelt out, so saves know nothing of it.

use crate::games::adventure::language::Sentence;
use crate::text::fold;

#[derive(Clone, Default)]
pub struct Discourse {
    /// The last phrase that was understood.
    pub last: Option<String>,
    /// The last, whether or not it was.
    pub tried: Option<String>,
    /// The ids of what was last acted on.
    pub things: Vec<String>,
    /// The last scenery to be named, which may be a person.
    pub person: Option<String>,
    /// A sentence that drew a question, and the place of the noun that was asked about.
    pub question: Option<(Sentence, usize)>,
}

impl Discourse {
    /// What a pronoun stands for, if it is one and anything has been named.
    pub fn antecedent(&self, noun: &str) -> Option<String> {
        match &*fold(noun) {
            "it" | "that" | "this" => self.things.last().cloned(),
            "them" | "those" | "these" if self.things.len() > 1 => Some(self.things.join(", ")),
            "them" | "those" | "these" => self.things.last().cloned(),
            "him" | "her" => self.person.clone(),
            _ => None,
        }
    }
}
