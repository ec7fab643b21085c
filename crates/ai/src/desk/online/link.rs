//! The address of a server, and the link to one game on it. A link holds no secret.

use std::fmt;

use qrcode::{Color, EcLevel, QrCode};
use url::{Host, Url};

use super::say;
use crate::text::Text;

pub const DEFAULT_PORT: u16 = 5151;
const MARKER: &str = "#join=";
/// Of the ids that we make, which gives 60 random bits.
pub(super) const ID_LENGTH: usize = 12;
const LONGEST_ADDRESS: usize = 300;
/// The light modules around a QR code, on each side.
const QUIET_ZONE: usize = 2;

/// An `http` or `https` address of a folder.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Server(Url);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Link {
    pub server: Server,
    pub(super) game: String,
}

/// Such an id is safe as the name of a file, on any system.
pub fn is_game_id(id: &str) -> bool {
    (8..=40).contains(&id.len())
        && id.bytes().all(|byte| byte.is_ascii_lowercase() || byte.is_ascii_digit())
}

impl Server {
    /// Reads an address as people type it. Without a scheme, a public name with no port means `https`.
    ///
    /// # Errors
    ///
    /// A clause, if it is no address.
    pub fn read(typed: &str) -> Result<Server, Text> {
        let typed = unwrapped(typed);
        if typed.len() > LONGEST_ADDRESS {
            return Err(say::address_too_long(LONGEST_ADDRESS));
        }
        let mut url = with_scheme(typed).ok_or_else(|| say::not_a_server(typed))?;
        url.set_query(None);
        url.set_fragment(None);
        let folder = url.path().trim_end_matches("index.html").trim_end_matches('/');
        url.set_path(&format!("{folder}/"));
        Ok(Server(url))
    }

    /// Whether nobody at another computer can reach it by this address.
    pub fn is_on_this_computer(&self) -> bool {
        match self.0.host() {
            Some(Host::Domain(name)) => name == "localhost",
            Some(Host::Ipv4(address)) => address.is_loopback() || address.is_unspecified(),
            Some(Host::Ipv6(address)) => address.is_loopback() || address.is_unspecified(),
            None => false,
        }
    }

    /// Whether its host is a number, or a name that no stranger can register.
    pub fn is_private_name(&self) -> bool {
        self.0.domain().is_none_or(|name| !name.contains('.') || name.ends_with(".local"))
    }

    /// As a browser states it: `https://play.example.org`.
    pub fn origin(&self) -> String {
        self.0.origin().ascii_serialization()
    }
}

fn with_scheme(typed: &str) -> Option<Url> {
    let parse = |scheme: &str, rest: &str| {
        let url = Url::parse(&format!("{scheme}://{rest}")).ok()?;
        (url.username().is_empty() && url.password().is_none()).then_some(url)
    };
    if let Some((scheme, rest)) = typed.split_once("://") {
        return match scheme.to_ascii_lowercase().as_str() {
            "http" | "ws" => parse("http", rest),
            "https" | "wss" => parse("https", rest),
            _ => None,
        };
    }
    // A bare number would be read as a host: 5151 is 0.0.20.31.
    if typed.parse::<u32>().is_ok() {
        return None;
    }
    let mut plain = parse("http", typed)?;
    let secure = parse("https", typed)?;
    // Each scheme hides its own usual port.
    match plain.port().or(secure.port()) {
        Some(443) => Some(secure),
        Some(_) => Some(plain),
        None if Server(plain.clone()).is_private_name() => {
            plain.set_port(Some(DEFAULT_PORT)).ok()?;
            Some(plain)
        }
        None => Some(secure),
    }
}

/// Without the spaces, quotes, brackets and full stop that come along when an address is copied.
fn unwrapped(typed: &str) -> &str {
    typed.trim_matches(|letter: char| {
        letter.is_whitespace() || "\"'“”‘’<>().,!\u{feff}\u{200b}".contains(letter)
    })
}

impl fmt::Display for Server {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

impl Link {
    /// Whether a text is meant as such a link, and not as a game file that mentions one.
    pub fn is_meant(text: &str) -> bool {
        let is_address = |start: &str| {
            !start.contains(|letter: char| ";{".contains(letter) || letter.is_whitespace())
        };
        text.trim().split_once(MARKER).is_some_and(|(start, _)| is_address(start))
    }

    /// # Errors
    ///
    /// A clause, if it is not a whole link.
    pub fn read(typed: &str) -> Result<Link, Text> {
        // A mail program may have broken the line.
        let typed: String = typed.split_whitespace().collect();
        let (server, game) = unwrapped(&typed).split_once(MARKER).ok_or_else(say::not_a_link)?;
        let game = game.to_ascii_lowercase();
        if !is_game_id(&game) {
            return Err(say::link_is_damaged());
        }
        Ok(Link { server: Server::read(server)?, game })
    }

    /// The address of the game's WebSocket.
    pub fn socket(&self) -> String {
        format!("{}games/{}", self.server.to_string().replacen("http", "ws", 1), self.game)
    }

    /// The rows of its QR code with the margin. A dark module is `true`.
    pub fn qr_code(&self) -> Vec<Vec<bool>> {
        let code = QrCode::with_error_correction_level(self.to_string(), EcLevel::L);
        let code = code.expect("a code holds far more than the longest link");
        let side = code.width() + 2 * QUIET_ZONE;
        let mut rows = vec![vec![false; side]; side];
        for (index, colour) in code.to_colors().into_iter().enumerate() {
            let row = index / code.width() + QUIET_ZONE;
            rows[row][index % code.width() + QUIET_ZONE] = colour == Color::Dark;
        }
        rows
    }
}

impl fmt::Display for Link {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}{MARKER}{}", self.server, self.game)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_a_server_as_people_type_it() {
        for (typed, meant) in [
            ("192.168.1.5", "http://192.168.1.5:5151/"),
            (" localhost:8080 ", "http://localhost:8080/"),
            ("laptop.local", "http://laptop.local:5151/"),
            ("[::1]", "http://[::1]:5151/"),
            ("laptop:80", "http://laptop/"),
            ("play.example.org", "https://play.example.org/"),
            ("play.example.org:443", "https://play.example.org/"),
            ("WSS://Example.org/club", "https://example.org/club/"),
            ("<http://example.org/club/index.html?a#b>", "http://example.org/club/"),
        ] {
            assert_eq!(Server::read(typed).unwrap().to_string(), meant);
        }
        for typed in ["", "5151", "ftp://example.org", "a b", "me@example.org", "host:99999"] {
            assert!(Server::read(typed).is_err(), "{typed}");
        }
    }

    #[test]
    fn reads_a_link_as_it_is_copied_from_a_message() {
        let link = Link::read("“https://example.org/club/\r\n#join=ABCDEFGH2345”.").unwrap();
        assert_eq!(link.to_string(), "https://example.org/club/#join=abcdefgh2345");
        assert_eq!(link.socket(), "wss://example.org/club/games/abcdefgh2345");
        for typed in ["https://example.org/", "example.org/#join=abc", "a/#join=../../secret"] {
            assert!(Link::read(typed).is_err(), "{typed}");
        }
    }
}
