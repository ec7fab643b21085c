//! What the server prints as it starts.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::path::Path;

use ai::text::Text;

use crate::say;

/// The first line has the address, for scripts too.
pub fn lines(listening: SocketAddr, folder: &Path, has_site: bool) -> Vec<Text> {
    let hosts =
        if listening.ip().is_unspecified() { own_addresses() } else { vec![listening.ip()] };
    let address = |host: &IpAddr| format!("http://{}/", SocketAddr::new(*host, listening.port()));
    let addresses: Vec<String> = hosts.iter().map(address).collect();
    let mut lines: Vec<Text> = addresses.iter().map(|address| say::serving_at(address)).collect();
    lines.push(if has_site { say::invite_from_browser() } else { say::site_is_missing() });
    lines.push(say::invite_from_terminal(&addresses[0]));
    if listening.ip().is_loopback() {
        lines.push(say::only_this_computer(&format!("0.0.0.0:{}", listening.port())));
    }
    lines.push(say::games_are_kept(Text::verbatim(folder.display())));
    lines
}

/// Those that other computers can use, or else this computer's own.
fn own_addresses() -> Vec<IpAddr> {
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
    let addresses = interfaces.iter().map(if_addrs::Interface::ip);
    let outer: Vec<IpAddr> = addresses.filter(|ip| ip.is_ipv4() && !ip.is_loopback()).collect();
    if outer.is_empty() { vec![Ipv4Addr::LOCALHOST.into()] } else { outer }
}
