//! Which proxy to use, by curl's rules. Left to itself, ureq takes `HTTPS_PROXY` for any address,
//! minds the spaces in `NO_PROXY`, and goes direct if it cannot understand a proxy.

use ureq::Proxy;
use ureq::http::Uri;

pub fn proxy_for(address: &Uri) -> Result<Option<Proxy>, String> {
    let exempt =
        variable("no_proxy").is_some_and(|(_, list)| is_listed(address.host().unwrap_or_default(), &list));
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

fn is_listed(host: &str, list: &str) -> bool {
    let host = format!(".{}", host.trim_matches(['[', ']']).to_lowercase());
    list.to_lowercase().split([',', ' ']).filter(|entry| !entry.is_empty()).any(|entry| {
        match entry.strip_suffix('*') {
            Some(front) => host[1..].starts_with(front),
            None => {
                host.ends_with(&format!(".{}", entry.trim_start_matches(['*', '.']).trim_matches(['[', ']'])))
            }
        }
    })
}

#[cfg(test)]
mod tests {
    use super::is_listed;

    #[test]
    fn an_entry_covers_a_host_and_those_under_it() {
        let lists = ["a.test, Words.Example", ".example", "*.example", "*", "words.*", "ds.example", ""];
        assert_eq!(
            lists.map(|list| is_listed("words.example", list)),
            [true, true, true, true, true, false, false]
        );
    }
}
