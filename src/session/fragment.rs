//! The format of a link. All is in the fragment, so no server sees it:
//!
//! ```text
//! #GAME%20--seed%2011     a line that starts a game
//! #z=…                    a script, deflated and in base64url
//! #workshop=…             an author's files, which only the page opens
//! ```

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_with_limit};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

use super::lines::spell;
use super::problem::SessionProblem;
use crate::diagnostic::Error;
use crate::limits;

const PACKED: &str = "z=";
const WORKSHOP: &str = "workshop";
const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'=').remove(b':').remove(b'_');

pub enum Content {
    Line(String),
    Script(String),
}

pub fn of_script(script: &str) -> Result<String, Error> {
    let packed = URL_SAFE_NO_PAD.encode(miniz_oxide::deflate::compress_to_vec(script.as_bytes(), 9));
    // `load` must be able to take it, after any site.
    if packed.len() + 1_000 > limits::LINE_BYTES || script.len() > limits::LINK_BYTES {
        return Err(SessionProblem::LongLink.into());
    }
    Ok(format!("#{PACKED}{packed}"))
}

pub fn of_line(command: &[String], seed: Option<u64>) -> String {
    let seed = seed.map(|seed| format!(" --seed {seed}")).unwrap_or_default();
    format!("#{}", utf8_percent_encode(&(spell(command) + &seed), ESCAPED))
}

/// A site may be given with the fragment of some other link still on it.
pub fn at_site(site: &str, fragment: &str) -> String {
    format!("{}{fragment}", site.split('#').next().unwrap_or_default())
}

/// Whether this is no save's name but a link, whole or from its `#` on.
pub fn is_link(text: &str) -> bool {
    text.starts_with('#') || text.contains("://") || text.contains("#z=") || text.contains(".html#")
}

pub fn read(link: &str) -> Result<Content, Error> {
    let (_, fragment) = link.split_once('#').ok_or(SessionProblem::EmptyLink)?;
    // Chat programs escape a link again, or take the end of the sentence for part of it.
    let text = percent_decode_str(fragment).decode_utf8().map_err(|_| SessionProblem::DamagedLink)?;
    let Some(packed) = text.strip_prefix(PACKED) else {
        if text.split('=').next() == Some(WORKSHOP) {
            return Err(SessionProblem::WorkshopLink.into());
        }
        if text.split_once('=').is_some_and(|(form, _)| form.chars().all(char::is_alphanumeric)) {
            return Err(SessionProblem::NewerLink.into());
        }
        return Ok(Content::Line(text.into_owned()));
    };
    let bytes = URL_SAFE_NO_PAD
        .decode(packed.trim_end_matches(['=', '.', ',', ')', '!']))
        .map_err(|_| SessionProblem::DamagedLink)?;
    let bytes =
        decompress_to_vec_with_limit(&bytes, limits::LINK_BYTES).map_err(|error| match error.status {
            TINFLStatus::HasMoreOutput => SessionProblem::LargeLink,
            _ => SessionProblem::DamagedLink,
        })?;
    Ok(Content::Script(String::from_utf8(bytes).map_err(|_| SessionProblem::DamagedLink)?))
}
