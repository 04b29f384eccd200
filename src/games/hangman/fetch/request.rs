//! What to ask a word service. Any of it may hold a key, so no message quotes it as it was typed.

use std::time::Duration;

use crate::games::hangman::problem::HangmanProblem;

#[derive(Clone)]
#[cfg_attr(not(feature = "fetch"), allow(dead_code))]
pub struct Request {
    pub(super) url: String,
    pub(super) headers: Vec<(String, String)>,
    pub(super) timeout: Duration,
}

impl Request {
    pub fn new(url: &str, headers: &[String], timeout: Duration) -> Result<Self, HangmanProblem> {
        let headers = headers.iter().map(|line| header(line).ok_or(HangmanProblem::BadHeader));
        Ok(Self { url: url.to_owned(), headers: headers.collect::<Result<_, _>>()?, timeout })
    }

    /// The address without its user, password and query.
    pub(super) fn shown(&self) -> String {
        let (front, query) = self.url.split_once(['?', '#']).unwrap_or((&self.url, ""));
        match front.split_once("://") {
            // An `@` further on may end a password that has a `?` in it.
            Some((scheme, rest)) if !query.contains('@') => {
                format!("{scheme}://{}", rest.rsplit('@').next().unwrap_or_default())
            }
            _ => "that address".to_owned(),
        }
    }

    /// The values, in the headers or the query, whose names mark them as keys.
    pub(super) fn keys(&self) -> impl Iterator<Item = &str> {
        let query = self.url.split(['?', '&']).skip(1).filter_map(|pair| pair.split_once('='));
        let pairs = self.headers.iter().map(|(name, value)| (name.as_str(), value.as_str())).chain(query);
        let is_key =
            |name: &str| ["key", "auth", "token", "secret"].iter().any(|it| name.to_lowercase().contains(it));
        // A key is the last word of `Bearer KEY`, and is not a plain word, as in `keyword=heron`.
        let values =
            pairs.filter(move |(name, _)| is_key(name)).filter_map(|(_, value)| value.rsplit(' ').next());
        values.filter(|value| value.len() >= 6 && !value.bytes().all(|byte| byte.is_ascii_lowercase()))
    }
}

fn header(line: &str) -> Option<(String, String)> {
    let (name, value) = line.split_once(':').map(|(name, value)| (name.trim(), value.trim()))?;
    let is_name = !name.is_empty() && name.chars().all(|it| it.is_ascii_alphanumeric() || "-_.".contains(it));
    let is_value = !value.is_empty() && value.chars().all(|it| it == ' ' || it.is_ascii_graphic());
    (is_name && is_value).then(|| (name.to_owned(), value.to_owned()))
}
