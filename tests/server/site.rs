//! The site's files, and which pages may connect.

use std::fs;
use std::io::{Read, Write};

use super::Server;
use crate::support::inarow;

fn get(server: &Server, path: &str, headers: &str) -> String {
    let mut stream = server.stream();
    write!(stream, "GET {path} HTTP/1.1\r\n{headers}Connection: close\r\n\r\n").unwrap();
    let mut response = String::new();
    stream.read_to_string(&mut response).unwrap();
    response
}

/// The status of a page's attempt to open a socket.
fn upgrade(server: &Server, host: &str, origin: &str) -> String {
    let mut stream = server.stream();
    let head = format!(
        "GET /games/firstgame HTTP/1.1\r\nHost: {host}\r\nOrigin: {origin}\r\nConnection: Upgrade\r\n\
         Upgrade: websocket\r\nSec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n"
    );
    stream.write_all(head.as_bytes()).unwrap();
    let mut start = [0; 12];
    stream.read_exact(&mut start).unwrap();
    String::from_utf8_lossy(&start[9..]).into_owned()
}

#[test]
fn nothing_outside_the_sites_folder_is_served() {
    let folder = tempfile::tempdir().unwrap();
    let site = folder.path().join("site");
    let private = folder.path().join("site-private.txt");
    fs::create_dir_all(site.join("scripts")).unwrap();
    fs::write(site.join("index.html"), "the page").unwrap();
    fs::write(site.join("scripts/main.js"), "the script").unwrap();
    fs::write(&private, "private").unwrap();
    #[cfg(unix)]
    std::os::unix::fs::symlink(&private, site.join("link.txt")).unwrap();

    let server = Server::start(&format!("--web {}", site.display()));
    let get = |path: &str| get(&server, path, "Host: localhost\r\n");
    assert!(get("/").ends_with("the page"));
    assert!(get("/scripts/main.js").contains("content-type: text/javascript"));
    let absolute = format!("/{}", private.display());
    for path in [
        "/../site-private.txt",
        "/%2e%2e/site-private.txt",
        "/scripts/..%2f..%2fsite-private.txt",
        "/..%5csite-private.txt",
        "/link.txt",
        "/scripts",
        "/%00",
        "/%ff",
        &absolute,
    ] {
        assert!(get(path).starts_with("HTTP/1.1 404"), "{path}");
    }
}

#[test]
fn a_page_from_another_origin_is_refused() {
    let mut server = Server::start("--origin play.example.org");
    for (host, origin, status) in [
        ("192.168.1.5:5151", "http://192.168.1.5:5151", "101"),
        ("laptop.local:5151", "http://laptop.local:5151", "101"),
        ("127.0.0.1:5151", "https://play.example.org", "101"),
        ("127.0.0.1:5151", "https://other.example.org", "403"),
        ("127.0.0.1:5151", "http://play.example.org", "403"),
        ("127.0.0.1:5151", "http://127.0.0.1:8080", "403"),
        ("127.0.0.1:5151", "null", "403"),
        // A stranger's name that has been pointed at this server.
        ("other.example.org:5151", "http://other.example.org:5151", "403"),
    ] {
        assert_eq!(upgrade(&server, host, origin), status, "{origin}");
    }
    assert_eq!(server.kill().lines().count(), 1);
}

#[test]
fn a_server_that_cannot_start_says_why() {
    let server = Server::start("");
    let games = server.home.path().join("server");
    for (flags, cause) in [
        (format!("--listen {}", server.address), "cannot listen at"),
        (format!("--listen 0 --data {}", games.display()), "another server keeps its games"),
        (format!("--listen 0 --web {}", games.display()), "has no index.html"),
        ("--listen 127.0.0.1:99999".to_owned(), "expected an address"),
    ] {
        let run = inarow(&format!("serve {flags}"), "");
        assert!(run.status == 2 && run.err.contains(cause), "{flags}: {}", run.err);
    }
}
