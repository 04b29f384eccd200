//! `words fetch`, against a server on loopback.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpListener;

use crate::sandbox::{Run, Sandbox};

/// Fetches `pets` from a server that sends these bytes and no more.
fn fetch(sandbox: &Sandbox, reply: Vec<u8>) -> Run {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let (address, timeout) = (listener.local_addr().unwrap(), if reply.is_empty() { 1 } else { 60 });
    std::thread::spawn(move || {
        let (mut stream, _) = listener.accept()?;
        BufReader::new(&stream).lines().map_while(Result::ok).find(String::is_empty);
        stream.write_all(&reply)?;
        stream.read(&mut [0])
    });
    sandbox.run(&format!("words fetch http://{address}/words pets --timeout {timeout}"))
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
        (reply("200 OK", "text/plain", &"gerbil\n".repeat(5_000_000)), "limit of 32 MiB"),
    ] {
        fetch(&sandbox, bytes).fails(2, cause);
        assert_eq!(sandbox.read("home/words/pets.txt"), old);
    }
    sandbox.run("words fetch not-a-url ../pets").fails(2, "will not do as a name");
}
