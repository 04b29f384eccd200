//! Which proxy to use. Left to itself, ureq takes `HTTPS_PROXY` for any address, and goes direct if it
//! cannot understand a proxy.

use ureq::http::Uri;
use ureq::{Proxy, ProxyProtocol};

pub fn proxy_for(address: &Uri) -> Result<Option<Proxy>, String> {
    let exempt = variable("no_proxy").is_some_and(|(_, list)| is_listed(address, &list));
    let own = variable(&format!("{}_proxy", address.scheme_str().unwrap_or_default()));
    let Some((name, value)) = own.or_else(|| variable("all_proxy")).filter(|_| !exempt) else {
        return Ok(None);
    };
    // The value may hold a password.
    Proxy::new(value.trim())
        .map(Some)
        .map_err(|_| format!("{name} is not the address of an HTTP or SOCKS proxy"))
}

/// Its name as it is spelt, and its value.
fn variable(name: &str) -> Option<(String, String)> {
    [name.to_lowercase(), name.to_uppercase()].into_iter().find_map(|name| {
        let value = std::env::var_os(&name)?.to_string_lossy().into_owned();
        (!value.trim().is_empty()).then_some((name, value))
    })
}

/// An entry covers a host and those under it, which to ureq are two patterns.
fn is_listed(address: &Uri, list: &str) -> bool {
    let mut patterns = Proxy::builder(ProxyProtocol::Http);
    for entry in list.split([',', ' ']).filter(|entry| !entry.is_empty()) {
        let host = entry.trim_start_matches("*.").trim_start_matches('.');
        patterns = patterns.no_proxy(host).no_proxy(&format!(".{host}")).no_proxy(&format!("[{host}]"));
    }
    patterns.build().is_ok_and(|patterns| patterns.is_no_proxy(address))
}

#[cfg(test)]
mod tests {
    use super::is_listed;

    #[test]
    fn an_entry_covers_a_host_and_those_under_it() {
        let lists = ["a.test, Words.Example", ".example", "*.example", "*", "words.*", "ds.example", ""];
        assert_eq!(
            lists.map(|list| is_listed(&"http://words.example".parse().unwrap(), list)),
            [true, true, true, true, true, false, false]
        );
    }
}
