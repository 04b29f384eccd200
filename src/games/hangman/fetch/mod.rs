//! The only use of the network.

#[cfg(feature = "fetch")]
mod http;
#[cfg(feature = "fetch")]
mod proxy;
mod request;

use std::sync::mpsc::{RecvTimeoutError, channel};
use std::time::Duration;

#[cfg(feature = "fetch")]
use http::get;
pub use request::Request;
use serde_json::Value;

use super::problem::HangmanProblem;
use crate::diagnostic::Error;
use crate::watch::Watch;

/// A reply of one line with one of these in it is no list.
const COMPLAINTS: &str = "error invalid unauthorized unauthorised forbidden denied exceeded expired missing required \
                          unavailable undefined api quota requests not";
/// In bytes. A longer reply that quotes the key is more likely to be linking to its next page.
const SHORT: usize = 500;

/// The text of the reply. It is fetched on a thread of its own, so that Ctrl-C need not wait for it.
pub fn fetch(request: &Request, watch: &dyn Watch) -> Result<String, Error> {
    let (sender, receiver) = channel();
    let copy = request.clone();
    std::thread::spawn(move || sender.send(get(&copy)));
    let why = loop {
        match receiver.recv_timeout(Duration::from_millis(50)) {
            Ok(Ok(text)) if is_a_complaint(text.trim(), request) => {
                break "the reply is an error message or a lone value, not a word list".to_owned();
            }
            Ok(Ok(text)) => return Ok(text),
            Ok(Err(why)) => break why,
            Err(RecvTimeoutError::Timeout) => watch.check()?,
            Err(error) => break error.to_string(),
        }
        watch.progress("fetching", 0, None);
    };
    Err(HangmanProblem::CannotFetch(request.shown(), why).into())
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

#[cfg(not(feature = "fetch"))]
fn get(_: &Request) -> Result<String, String> {
    Err("this build has no network; it was made without the `fetch` feature".to_owned())
}
