//! Stands between clients and a server, and cuts connections just as a move or its news passes.

use std::io::{self, Read, Write};
use std::net::{Ipv4Addr, Shutdown, SocketAddr, TcpListener, TcpStream};
use std::sync::{Arc, Mutex, MutexGuard};
use std::thread;

use rand::RngExt;
use rand_xoshiro::Xoshiro256PlusPlus;

/// For each piece of data.
const CUT_CHANCE: f64 = 0.08;
/// In each direction, the handshake and the hello or its answer come first.
const GREETING_PIECES: usize = 2;

pub struct Relay {
    pub address: SocketAddr,
    switches: Mutex<Switches>,
}

pub struct Switches {
    pub server: SocketAddr,
    pub is_cutting: bool,
    pub cuts: usize,
    random: Xoshiro256PlusPlus,
}

impl Relay {
    /// Its threads end with the program.
    pub fn start(server: SocketAddr, random: Xoshiro256PlusPlus) -> io::Result<Arc<Relay>> {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0))?;
        let switches = Mutex::new(Switches { server, is_cutting: false, cuts: 0, random });
        let relay = Arc::new(Relay { address: listener.local_addr()?, switches });
        let shared = Arc::clone(&relay);
        thread::spawn(move || {
            for client in listener.incoming().flatten() {
                let relay = Arc::clone(&shared);
                thread::spawn(move || relay.connect(&client));
            }
        });
        Ok(relay)
    }

    pub fn switches(&self) -> MutexGuard<'_, Switches> {
        self.switches.lock().expect("nothing panics with the lock")
    }

    fn connect(&self, client: &TcpStream) -> io::Result<()> {
        let address = self.switches().server;
        let server = TcpStream::connect(address)?;
        client.set_nodelay(true)?;
        server.set_nodelay(true)?;
        let was_cut = thread::scope(|scope| {
            let upwards = scope.spawn(|| self.pass_on(client, &server));
            self.pass_on(&server, client) | upwards.join().unwrap_or(false)
        });
        self.switches().cuts += usize::from(was_cut);
        Ok(())
    }

    /// Returns whether it has cut the connection.
    fn pass_on(&self, mut from: &TcpStream, mut to: &TcpStream) -> bool {
        let mut buffer = [0; 4096];
        let mut pieces = 0;
        let mut is_cut = false;
        while !is_cut && let Ok(length @ 1..) = from.read(&mut buffer) {
            pieces += 1;
            let kept = self.switches().cut_of(length).filter(|_| pieces > GREETING_PIECES);
            is_cut = kept.is_some();
            if to.write_all(&buffer[..kept.unwrap_or(length)]).is_err() {
                break;
            }
        }
        for stream in [from, to] {
            let _ = stream.shutdown(Shutdown::Both);
        }
        is_cut
    }
}

impl Switches {
    /// If the connection is to be cut now, how much of this piece still arrives: none, half or all.
    fn cut_of(&mut self, length: usize) -> Option<usize> {
        let is_due = self.is_cutting && self.random.random_bool(CUT_CHANCE);
        is_due.then(|| length * self.random.random_range(0..=2) / 2)
    }
}
