//! One GET. ureq's own redirects would carry a key's header to any host, so each hop is a request of its own.

use std::io::Read;
use std::sync::mpsc::{RecvTimeoutError, channel};
use std::time::{Duration, Instant};

use ureq::http::Uri;
use ureq::tls::{RootCerts, TlsConfig};
use ureq::{Agent, Body};
use url::Url;

use super::proxy::proxy_for;
use crate::limits;
use crate::text::count;
use crate::watch::Watch;

const REDIRECTS: usize = 10;

/// It is fetched on a thread of its own, so that Ctrl-C need not wait for it.
pub fn fetch(
    url: &str,
    headers: &[(String, String)],
    timeout: Duration,
    watch: &dyn Watch,
) -> Result<Vec<u8>, String> {
    let first = web_address(url).ok_or("it must start with http:// or https://, and have no spaces")?;
    let (headers, (sender, receiver)) = (headers.to_vec(), channel());
    std::thread::spawn(move || sender.send(get(&first, &headers, timeout)));
    loop {
        match receiver.recv_timeout(Duration::from_millis(50)) {
            Err(RecvTimeoutError::Timeout) if !watch.interrupted() => watch.progress("fetching", 0, None),
            received => return received.map_err(|error| error.to_string())?,
        }
    }
}

fn get(first: &Uri, headers: &[(String, String)], timeout: Duration) -> Result<Vec<u8>, String> {
    let (mut address, deadline) = (first.clone(), Instant::now() + timeout);
    for _ in 0..=REDIRECTS {
        let proxy = proxy_for(&address)?;
        let route = proxy.as_ref().map(|it| format!(", by way of the {} proxy {}", it.protocol(), it.host()));
        let config = Agent::config_builder()
            .proxy(proxy)
            .tls_config(TlsConfig::builder().root_certs(RootCerts::PlatformVerifier).build())
            .max_redirects(0)
            .timeout_global(Some(deadline.saturating_duration_since(Instant::now())));
        let is_trusted = is_same_service(first, &address);
        let mut call = config.build().new_agent().get(&address);
        for (name, value) in headers.iter().filter(|_| is_trusted) {
            call = call.header(name, value);
        }
        let reply = call.call().map_err(|error| {
            let is_withheld = !is_trusted && !headers.is_empty();
            let aside =
                if is_withheld { ", after a redirect to another host, where no `--header` goes" } else { "" };
            explain(error, timeout) + &route.unwrap_or_default() + aside
        })?;
        let status = reply.status();
        if !status.is_redirection() && ![200, 203].contains(&status.as_u16()) {
            return Err(format!("the server answered with status {status}, which is no whole list"));
        }
        if !status.is_redirection() {
            return bytes(reply.into_body(), timeout);
        }
        let location = reply.headers().get("location").map(|it| String::from_utf8_lossy(it.as_bytes()));
        address = location
            .and_then(|it| follow(&address, &it))
            .ok_or("the server redirected to no usable address")?;
    }
    Err(format!("the server redirected more than {REDIRECTS} times"))
}

fn web_address(text: &str) -> Option<Uri> {
    let address: Uri = text.parse().ok()?;
    matches!(address.scheme_str()?, "http" | "https").then_some(address)
}

fn follow(from: &Uri, location: &str) -> Option<Uri> {
    web_address(Url::parse(&from.to_string()).ok()?.join(location).ok()?.as_str())
}

/// The same host and port, and no less secure.
fn is_same_service(first: &Uri, other: &Uri) -> bool {
    // A `Url` leaves out the usual port of its scheme, whether or not it was written.
    let place = |address: &Uri| {
        Url::parse(&address.to_string()).map(|it| (it.host().map(|it| it.to_owned()), it.port()))
    };
    place(first).is_ok_and(|first| Ok(first) == place(other))
        && (first.scheme() == other.scheme() || other.scheme_str() == Some("https"))
}

/// In UTF-8, if the reply names its charset. One byte more than a list may have shows that it is too long.
fn bytes(body: Body, timeout: Duration) -> Result<Vec<u8>, String> {
    let is_labelled_html = body.mime_type().is_some_and(|kind| kind.eq_ignore_ascii_case("text/html"));
    let (mut reader, mut bytes) = (body.into_reader().take(limits::SCRIPT_BYTES as u64 + 1), Vec::new());
    reader.read_to_end(&mut bytes).map_err(|error| explain(error.into(), timeout))?;
    // Careless services label their JSON as HTML, so the label alone is not enough.
    if is_labelled_html && bytes.contains(&b'<') {
        return Err("the reply is an HTML page, not a word list".to_owned());
    }
    Ok(bytes)
}

fn explain(error: ureq::Error, timeout: Duration) -> String {
    match error {
        ureq::Error::Timeout(_) => format!("timed out after {}", count(timeout.as_secs(), "second")),
        ureq::Error::StatusCode(status @ (401 | 403)) => {
            format!("the server answered with status {status}, so it may want a key, or another one")
        }
        ureq::Error::StatusCode(status) => format!("the server answered with status {status}"),
        // These may quote the address.
        ureq::Error::BadUri(_) | ureq::Error::Http(_) => "the address is malformed".to_owned(),
        error => error.to_string(),
    }
}

#[cfg(test)]
mod tests {
    use super::{follow, is_same_service};

    #[test]
    fn a_redirect_is_resolved_and_trusted_only_at_home() {
        let from = "https://a.test/v1/list?n=1".parse().unwrap();
        for (location, expected, is_trusted) in [
            ("all", "https://a.test/v1/all", true),
            ("/v2?u=http://x", "https://a.test/v2?u=http://x", true),
            ("?n=2", "https://a.test/v1/list?n=2", true),
            ("../v2/all", "https://a.test/v2/all", true),
            ("/böse wörter", "https://a.test/b%C3%B6se%20w%C3%B6rter", true),
            ("https://a.test:443/x", "https://a.test/x", true),
            ("https://a.test:444/x", "https://a.test:444/x", false),
            ("//b.test/x", "https://b.test/x", false),
            ("http://a.test/x", "http://a.test/x", false),
        ] {
            let to = follow(&from, location).unwrap();
            assert_eq!((to.to_string().as_str(), is_same_service(&from, &to)), (expected, is_trusted));
        }
    }
}
