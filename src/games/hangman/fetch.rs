//! The only use of the network.

use std::time::Duration;

use super::problem::HangmanProblem;
use crate::diagnostic::Error;
use crate::watch::Watch;

/// The text at `url`. It is fetched on a thread of its own, so that Ctrl-C need not wait for it.
pub fn fetch(url: &str, timeout: Duration, watch: &dyn Watch) -> Result<String, Error> {
    let (sender, receiver) = std::sync::mpsc::channel();
    let address = url.to_owned();
    std::thread::spawn(move || sender.send(get(&address, timeout)));
    let failure = |why| Error::from(HangmanProblem::CannotFetch(url.into(), why));
    loop {
        match receiver.recv_timeout(Duration::from_millis(50)) {
            Ok(reply) => return reply.map_err(failure),
            Err(std::sync::mpsc::RecvTimeoutError::Timeout) => watch.check()?,
            Err(error) => return Err(failure(error.to_string())),
        }
        watch.progress("fetching", 0, None);
    }
}

#[cfg(feature = "fetch")]
fn get(url: &str, timeout: Duration) -> Result<String, String> {
    use crate::text::{ReadError, count, read_from};

    if !["http://", "https://"].iter().any(|scheme| url.to_ascii_lowercase().starts_with(scheme)) {
        return Err("the address must start with http:// or https://".to_owned());
    }
    let explain = |error| match error {
        ureq::Error::Timeout(_) => format!("timed out after {}", count(timeout.as_secs(), "second")),
        ureq::Error::StatusCode(status) => format!("the server answered with status {status}"),
        error => error.to_string(),
    };
    let agent = ureq::Agent::config_builder().timeout_global(Some(timeout)).build().new_agent();
    let body = agent.get(url).call().map_err(explain)?.into_body();
    let is_labelled_html = body.mime_type().is_some_and(|kind| kind.eq_ignore_ascii_case("text/html"));
    match read_from(body.into_reader(), crate::limits::SCRIPT_BYTES) {
        // Careless services label their JSON as HTML, so the label alone is not enough.
        Ok(text) if is_labelled_html && text.contains('<') => {
            Err("the reply is an HTML page, not a word list".to_owned())
        }
        Ok(text) => Ok(text),
        Err(ReadError::Io(error)) => Err(explain(error.into())),
        Err(error) => Err(format!("the reply {error}")),
    }
}

#[cfg(not(feature = "fetch"))]
fn get(_: &str, _: Duration) -> Result<String, String> {
    Err("this build has no network; it was made without the `fetch` feature".to_owned())
}
