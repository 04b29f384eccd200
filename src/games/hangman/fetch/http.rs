//! One GET. Redirects are followed here, since ureq would carry a key's header to any host.

use std::time::Instant;

use ureq::http::Uri;
use ureq::tls::{RootCerts, TlsConfig};
use ureq::{Agent, Body};

use super::proxy::proxy_for;
use super::request::Request;
use crate::limits;
use crate::text::{ReadError, count, read_from};

const REDIRECTS: usize = 10;

pub fn get(request: &Request) -> Result<String, String> {
    let first =
        web_address(&request.url).ok_or("it must start with http:// or https://, and have no spaces")?;
    let (mut address, deadline) = (first.clone(), Instant::now() + request.timeout);
    for _ in 0..=REDIRECTS {
        let proxy = proxy_for(&address)?;
        let route = proxy.as_ref().map(|it| format!(", by way of the {} proxy {}", it.protocol(), it.host()));
        let config = Agent::config_builder()
            .proxy(proxy)
            .tls_config(TlsConfig::builder().root_certs(RootCerts::PlatformVerifier).build())
            .max_redirects(0)
            .timeout_global(Some(deadline.saturating_duration_since(Instant::now())));
        let is_trusted = is_same_service(&first, &address);
        let mut call = config.build().new_agent().get(&address);
        for (name, value) in request.headers.iter().filter(|_| is_trusted) {
            call = call.header(name, value);
        }
        let reply = call.call().map_err(|error| {
            let is_withheld = !is_trusted && !request.headers.is_empty();
            let aside =
                if is_withheld { ", after a redirect to another host, where no `--header` goes" } else { "" };
            explain(error, request) + &route.unwrap_or_default() + aside
        })?;
        if !reply.status().is_redirection() {
            return text(reply.into_body(), request);
        }
        let location = reply.headers().get("location").and_then(|location| location.to_str().ok());
        address = location
            .and_then(|it| follow(&address, it))
            .ok_or("the server redirected to no usable address")?;
    }
    Err(format!("the server redirected more than {REDIRECTS} times"))
}

fn web_address(text: &str) -> Option<Uri> {
    let address: Uri = text.parse().ok()?;
    matches!(address.scheme_str()?, "http" | "https").then_some(address)
}

fn follow(from: &Uri, location: &str) -> Option<Uri> {
    let (scheme, authority, path) = (from.scheme_str()?, from.authority()?, from.path());
    web_address(&match location.as_bytes() {
        [b'/', b'/', ..] => format!("{scheme}:{location}"),
        [b'/', ..] => format!("{scheme}://{authority}{location}"),
        [b'?', ..] => format!("{scheme}://{authority}{path}{location}"),
        _ if location.split(['/', '?']).next()?.contains(':') => location.to_owned(),
        _ => format!("{scheme}://{authority}{}/{location}", path.rsplit_once('/')?.0),
    })
}

/// The same host and port, and no less secure.
fn is_same_service(first: &Uri, other: &Uri) -> bool {
    let place = |address: &Uri| (address.host().map(str::to_lowercase), address.port_u16());
    place(first) == place(other) && (first.scheme() == other.scheme() || other.scheme_str() == Some("https"))
}

fn text(body: Body, request: &Request) -> Result<String, String> {
    let is_labelled_html = body.mime_type().is_some_and(|kind| kind.eq_ignore_ascii_case("text/html"));
    match read_from(body.into_reader(), limits::SCRIPT_BYTES) {
        // Careless services label their JSON as HTML, so the label alone is not enough.
        Ok(text) if is_labelled_html && text.contains('<') => {
            Err("the reply is an HTML page, not a word list".to_owned())
        }
        Ok(text) => Ok(text),
        Err(ReadError::Io(error)) => Err(explain(error.into(), request)),
        Err(error) => Err(format!("the reply {error}")),
    }
}

fn explain(error: ureq::Error, request: &Request) -> String {
    match error {
        ureq::Error::Timeout(_) => format!("timed out after {}", count(request.timeout.as_secs(), "second")),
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
            ("//b.test/x", "https://b.test/x", false),
            ("http://a.test/x", "http://a.test/x", false),
        ] {
            let to = follow(&from, location).unwrap();
            assert_eq!((to.to_string().as_str(), is_same_service(&from, &to)), (expected, is_trusted));
        }
    }
}
