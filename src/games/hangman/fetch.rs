//! Asking a word service for a list. Any part of the request may hold a key, so no message quotes it as it
//! was typed.

use std::time::Duration;

use serde_json::Value;

use super::problem::HangmanProblem;
use crate::diagnostic::Error;
use crate::host::Host;
use crate::limits;
use crate::text::read_from;
use crate::watch::Watch;

/// A reply of one line with one of these in it is no list.
const COMPLAINTS: &str = "error invalid unauthorized unauthorised forbidden denied exceeded expired missing required \
                          unavailable undefined api quota requests not";
/// In bytes. A longer reply that quotes the key is more likely to be linking to its next page.
const SHORT: usize = 500;

pub struct Request {
    url: String,
    headers: Vec<(String, String)>,
    timeout: Duration,
}

impl Request {
    pub fn new(url: &str, headers: &[String], timeout: Duration) -> Result<Self, HangmanProblem> {
        let headers = headers.iter().map(|line| header(line).ok_or(HangmanProblem::BadHeader));
        Ok(Self { url: url.to_owned(), headers: headers.collect::<Result<_, _>>()?, timeout })
    }

    /// The text of the reply.
    pub fn send(&self, host: &dyn Host, watch: &dyn Watch) -> Result<String, Error> {
        let reply = host.fetch(&self.url, &self.headers, self.timeout, watch);
        watch.check()?;
        let why = match reply.map(|bytes| read_from(&bytes[..], limits::SCRIPT_BYTES)) {
            Ok(Ok(text)) if is_a_complaint(text.trim(), self) => {
                "the reply is an error message or a lone value, not a word list".to_owned()
            }
            Ok(Ok(text)) => return Ok(text),
            Ok(Err(error)) => format!("the reply {error}"),
            Err(error) => error.to_string(),
        };
        Err(HangmanProblem::CannotFetch(self.shown(), why).into())
    }

    /// The address without its user, password and query.
    fn shown(&self) -> String {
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
    fn keys(&self) -> impl Iterator<Item = &str> {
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

/// Many services refuse with status 200. What they say is not passed on, since it may quote the key.
fn is_a_complaint(reply: &str, request: &Request) -> bool {
    let is_complaint = |word: &str| COMPLAINTS.split(' ').any(|it| it.eq_ignore_ascii_case(word));
    let is_a_sentence = !reply.contains('\n') && reply.matches(',').count() < 2;
    let is_short = reply.len() < SHORT;
    if is_short && request.keys().any(|key| reply.contains(key)) {
        return true;
    }
    !reply.starts_with(['[', '{'])
        && (serde_json::from_str::<Value>(reply).is_ok()
            || is_a_sentence && reply.split(|it: char| !it.is_alphabetic()).any(is_complaint))
}
