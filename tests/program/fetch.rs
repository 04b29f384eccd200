//! `words fetch`, against a server on loopback.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{SocketAddr, TcpListener, TcpStream};
use std::sync::mpsc::{Receiver, channel};

use crate::sandbox::{Run, Sandbox};

const KEY: &str = "sesame-1001";

/// A server that sends each of these replies once. It passes on the requests that it hears.
fn serve(replies: Vec<Vec<u8>>) -> (SocketAddr, Receiver<String>) {
    serve_after(|_| Ok(()), replies)
}

fn serve_after(
    greet: fn(&mut TcpStream) -> std::io::Result<()>,
    replies: Vec<Vec<u8>>,
) -> (SocketAddr, Receiver<String>) {
    let (listener, (sender, requests)) = (TcpListener::bind("127.0.0.1:0").unwrap(), channel());
    let address = listener.local_addr().unwrap();
    std::thread::spawn(move || {
        replies.iter().try_for_each(|reply| {
            let (mut stream, _) = listener.accept()?;
            greet(&mut stream)?;
            let lines = BufReader::new(&stream).lines().map_while(Result::ok);
            let _ = sender.send(lines.take_while(|line| !line.is_empty()).collect());
            stream.write_all(reply)?;
            stream.read(&mut [0]).map(drop)
        })
    });
    (address, requests)
}

/// Fetches `pets` from a server that sends these bytes and no more.
fn fetch(sandbox: &Sandbox, reply: Vec<u8>) -> Run {
    let timeout = if reply.is_empty() { 1 } else { 60 };
    let (address, _) = serve(vec![reply]);
    sandbox.run(&format!("words fetch http://{address}/words pets --timeout {timeout}"))
}

fn ok(body: &str) -> Vec<u8> {
    reply("200 OK", "text/plain", body)
}

fn reply(status: &str, kind: &str, body: &str) -> Vec<u8> {
    format!("HTTP/1.1 {status}\r\nContent-Type: {kind}\r\nContent-Length: {}\r\n\r\n{body}", body.len())
        .into()
}

#[test]
fn a_fetched_list_is_stored_listed_and_played() {
    for body in ["[\"gerbil\"]", "gerbil\r\n"] {
        let sandbox = Sandbox::new();
        fetch(&sandbox, reply("200 OK", "text/plain", body)).ok().says("Stored 1 word");
        sandbox.run("words").ok().says("pets  1 word");
        sandbox.pipe("hangman --words pets", "gerbil\nexpect won").ok();
    }
}

#[test]
fn a_bad_reply_names_its_cause_and_leaves_the_old_list_whole() {
    let sandbox = Sandbox::new();
    fetch(&sandbox, reply("200 OK", "text/plain", "gerbil")).ok();
    let old = sandbox.read("home/words/pets.txt");
    for (bytes, cause) in [
        (Vec::new(), "timed out after 1 second"),
        (reply("503 Busy", "text/plain", "later"), "status 503"),
        (reply("200 OK", "text/html", "Sign in\n<form>"), "HTML"),
        (reply("200 OK", "text/plain", "<!DOCTYPE html>\n<p>\nhello\n</p>"), "HTML"),
        (reply("200 OK", "text/plain", ""), "empty"),
        (ok("null"), "lone value"),
        (ok(r#""Invalid API key""#), "error message"),
        (ok("Rate limit exceeded, try later"), "error message"),
        (ok(r#"{"error": {"text": "No key"}}"#), "error message"),
        (ok(r#"{"errors": ["No key"]}"#), "error message"),
        (ok(r#"{"message": "No key", "status": 401}"#), "error message"),
        (ok(r#"[{"message": "No key"}]"#), "error message"),
        (ok(r#"{"oops": "No key"}"#), "no list in it"),
        (reply("200 OK", "text/plain", &"gerbil\n".repeat(5_000_000)), "limit of 32 MiB"),
    ] {
        fetch(&sandbox, bytes).fails(2, cause);
        assert_eq!(sandbox.read("home/words/pets.txt"), old);
    }
    sandbox.run("words fetch not-a-url ../pets").fails(2, "will not do as a name");
}

#[test]
fn clues_are_stored_in_format_2_and_other_lists_in_format_1() {
    let sandbox = Sandbox::new();
    fetch(&sandbox, ok(r#"[{"word": "gerbil", "score": 1}]"#)).says("Stored 1 word.");
    assert_eq!(sandbox.read("home/words/pets.txt"), include_str!("../fixtures/words-1.txt"));
    fetch(&sandbox, ok("word,hint\ngerbil,\"It digs, and is not a mole\"")).says("and 1 clue");
    assert_eq!(sandbox.read("home/words/pets.txt"), include_str!("../fixtures/words-2.txt"));
    fetch(&sandbox, ok(r##"["#1 fan,club", "[sic] 22"]"##)).ok();
    sandbox.run("words").says("pets      2 words");
}

#[test]
fn a_larger_list_is_kept_when_a_smaller_one_replaces_it() {
    let sandbox = Sandbox::new();
    fetch(&sandbox, ok("ant\nbee\ncow")).ok();
    fetch(&sandbox, ok("ant\nbee")).ok().says("kept as `pets-old`");
    fetch(&sandbox, ok("ant")).ok().says("kept as `pets-old-2`");
    assert!(!fetch(&sandbox, ok("elk")).ok().out.contains("kept"));
    sandbox.run("words").says("pets-old    3 words").says("pets-old-2  2 words");
}

#[test]
fn a_header_follows_a_redirect_only_on_its_own_host() {
    let redirect = |to: &str| reply(&format!("302 Found\r\nLocation: {to}"), "text/plain", "");
    let (other, heard_abroad) = serve(vec![ok("gerbil")]);
    let (own, heard) = serve(vec![redirect("/v2"), redirect(&format!("http://{other}/"))]);
    Sandbox::new().run(&format!("words fetch http://{own}/ pets --header 'X-Api-Key: {KEY}'")).ok();
    assert_eq!(heard.try_iter().filter(|request| request.contains(KEY)).count(), 2);
    assert!(!heard_abroad.recv().unwrap().contains(KEY));
}

#[test]
fn no_error_repeats_a_key() {
    for (arguments, answer) in [
        ("http://HOST/ pets --header KEY", ok("ant")),
        ("http://HOST/ pets --header X-Key: KEY", ok("ant")),
        ("--header X-Key: KEY http://HOST/ pets", ok("ant")),
        ("http://HOST/ pets --header 'X Key: KEY'", ok("ant")),
        ("http://HOST/ pets --header 'Authorization: Bearer KEY'", ok(&format!("Who is {KEY}?"))),
        ("http://me:KEY@HOST/?key=KEY pets", reply("401 No", "text/plain", "")),
        ("'http://HOST/a b?key=KEY' pets", ok("ant")),
        ("HOST/?key=KEY pets", ok("ant")),
        ("pets http://HOST/?key=KEY", ok("ant")),
    ] {
        let arguments = arguments.replace("KEY", KEY).replace("HOST", &serve(vec![answer]).0.to_string());
        let run = Sandbox::new().run(&format!("words fetch {arguments} --json"));
        assert!(run.status == 2 && !format!("{run:?}").contains(KEY), "{arguments}: {run:?}");
    }
}

#[test]
fn a_proxy_is_used_or_refused_but_never_passed_over() {
    let socks = |stream: &mut TcpStream| {
        let mut greeting = [0; 2];
        stream.read_exact(&mut greeting)?;
        stream.read_exact(&mut vec![0; greeting[1].into()])?;
        stream.write_all(&[5, 0])?;
        stream.read_exact(&mut [0; 10])?;
        stream.write_all(&[5, 0, 0, 1, 0, 0, 0, 0, 0, 0])
    };
    let proxy = format!("socks5://{}", serve_after(socks, vec![ok("ant\nbee")]).0);
    let strange = proxy.replace("socks5", "socks9");
    for (variables, expected) in [
        (vec![("ALL_PROXY", &*proxy)], "Stored 2 words"),
        (vec![("http_proxy", &strange)], "is not the address of an HTTP or SOCKS proxy"),
        (vec![("HTTPS_PROXY", &proxy)], "Stored 1 word"),
        (vec![("ALL_PROXY", &proxy), ("NO_PROXY", "a.test, 127.0.0.1")], "Stored 1 word"),
    ] {
        let (sandbox, (address, _)) = (Sandbox::new(), serve(vec![ok("ant")]));
        let output =
            sandbox.command(&format!("words fetch http://{address}/ pets")).envs(variables).output().unwrap();
        let said = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        assert!(said.contains(expected), "{said}");
    }
}

#[test]
fn a_relative_redirect_is_followed_and_a_charset_is_heeded() {
    let moved = b"HTTP/1.1 302 Found\r\nLocation: ../v2/all words\r\nContent-Length: 0\r\n\r\n".to_vec();
    let head = b"HTTP/1.1 200 OK\r\nContent-Type: text/plain; charset=koi8-r\r\nContent-Length: 5\r\n\r\n";
    let (address, requests) = serve(vec![moved, [&head[..], b"\xcb\xcf\xdb\xcb\xc1"].concat()]);
    let sandbox = Sandbox::new();
    sandbox.run(&format!("words fetch http://{address}/lists/v1/words pets")).ok();
    assert!(requests.iter().nth(1).unwrap().starts_with("GET /lists/v2/all%20words "));
    sandbox.pipe("hangman --words pets", "кошка\nexpect won").ok();
}

#[test]
fn a_reply_that_is_only_a_promise_is_no_list() {
    fetch(&Sandbox::new(), reply("202 Accepted", "text/plain", "queued")).fails(2, "status 202");
}
