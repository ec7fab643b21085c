//! A server in memory, which answers at once. It has the real referee, and none of the real limits.

use std::cell::RefCell;
use std::collections::{BTreeMap, VecDeque};
use std::rc::Rc;
use std::sync::Arc;

use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

use super::clock::ManualClock;
use crate::TimeSource;
use crate::desk::online::{Entry, Fault, Hello, Referee, Reply, Request};
use crate::desk::{Arrival, Network, Socket};
use crate::text::Text;

#[derive(Clone, Debug)]
pub struct MemoryServer(Rc<RefCell<Games>>);

#[derive(Debug)]
struct Games {
    clock: Arc<ManualClock>,
    random: Xoshiro256PlusPlus,
    /// By address.
    referees: BTreeMap<String, Referee>,
    /// A closed one is `None`.
    clients: Vec<Option<Client>>,
    is_down: bool,
    is_mute: bool,
}

#[derive(Debug)]
struct Client {
    address: String,
    has_greeted: bool,
    seat: Option<usize>,
    inbox: VecDeque<String>,
}

#[derive(Debug)]
struct MemorySocket {
    server: MemoryServer,
    client: usize,
}

impl MemoryServer {
    pub(super) fn new(clock: Arc<ManualClock>) -> MemoryServer {
        MemoryServer(Rc::new(RefCell::new(Games {
            clock,
            random: Xoshiro256PlusPlus::seed_from_u64(0),
            referees: BTreeMap::new(),
            clients: Vec::new(),
            is_down: false,
            is_mute: false,
        })))
    }

    /// Going down closes every socket. The games stay.
    pub fn set_down(&self, is_down: bool) {
        let mut games = self.0.borrow_mut();
        games.is_down = is_down;
        if is_down {
            games.clients.fill_with(|| None);
        }
    }

    /// While it is mute, requests are carried out but nothing is sent.
    pub fn set_mute(&self, is_mute: bool) {
        self.0.borrow_mut().is_mute = is_mute;
    }
}

impl Network for MemoryServer {
    fn connect(&self, address: &str) -> Box<dyn Socket> {
        let mut games = self.0.borrow_mut();
        let client = Client {
            address: address.to_owned(),
            has_greeted: false,
            seat: None,
            inbox: VecDeque::new(),
        };
        let client = Some(client).filter(|_| !games.is_down);
        games.clients.push(client);
        Box::new(MemorySocket { server: self.clone(), client: games.clients.len() - 1 })
    }

    fn random_bytes(&self) -> [u8; 32] {
        self.0.borrow_mut().random.random()
    }
}

impl Socket for MemorySocket {
    fn send(&self, message: String) {
        self.server.0.borrow_mut().receive(self.client, &message);
    }

    fn take(&self) -> Option<Arrival> {
        let mut games = self.server.0.borrow_mut();
        games.call_time();
        match &mut games.clients[self.client] {
            Some(client) => client.inbox.pop_front().map(Arrival::Message),
            None => Some(Arrival::Closed(Text::EMPTY)),
        }
    }
}

impl Drop for MemorySocket {
    fn drop(&mut self) {
        let mut games = self.server.0.borrow_mut();
        if let Some(client) = games.clients[self.client].take() {
            games.publish(&client.address);
        }
    }
}

impl Games {
    fn receive(&mut self, index: usize, message: &str) {
        self.call_time();
        let Some(mut client) = self.clients[index].take() else { return };
        let reply = match Request::read(message) {
            Ok(Request::Hello(hello)) => self.admit(&mut client, &hello).map(|()| None),
            Ok(request) => self.carry_out(&client, &request).map(|()| Some(Reply::Done)),
            Err(fault) => Err(fault),
        };
        let address = client.address.clone();
        self.clients[index] = Some(client);
        self.publish(&address);
        let reply = reply.unwrap_or_else(|fault| Some(Reply::from(&fault)));
        if let Some(client) = self.clients[index].as_mut().filter(|_| !self.is_mute) {
            client.inbox.extend(reply.map(|reply| reply.to_json()));
        }
    }

    fn admit(&mut self, client: &mut Client, hello: &Hello) -> Result<(), Fault> {
        if let Some(terms) = hello.create {
            self.referees.entry(client.address.clone()).or_insert_with(|| Referee::new(terms));
        }
        let referee = self.referees.get(&client.address).ok_or(Fault::NoSuchGame)?;
        if let Some(secret) = &hello.secret {
            self.apply(&client.address, referee.seat(secret, &hello.name));
            client.seat = self.referees[&client.address].seat_with(secret);
        }
        client.has_greeted = true;
        Ok(())
    }

    fn carry_out(&mut self, client: &Client, request: &Request) -> Result<(), Fault> {
        let entry = self.referees[&client.address].judge(client.seat, request, self.clock.now())?;
        self.apply(&client.address, entry);
        Ok(())
    }

    fn call_time(&mut self) {
        for address in self.referees.keys().cloned().collect::<Vec<String>>() {
            if let Some(entry) = self.referees[&address].time_out(self.clock.now()) {
                self.apply(&address, Some(entry));
                self.publish(&address);
            }
        }
    }

    fn apply(&mut self, address: &str, entry: Option<Entry>) {
        if let Some((referee, entry)) = self.referees.get_mut(address).zip(entry) {
            referee.apply(&entry, self.clock.now()).expect("the referee made the entry");
        }
    }

    fn publish(&mut self, address: &str) {
        let Some(referee) = self.referees.get(address).filter(|_| !self.is_mute) else { return };
        let all = self.clients.iter_mut().flatten();
        let present: Vec<&mut Client> =
            all.filter(|client| client.address == address && client.has_greeted).collect();
        let count =
            |seat: Option<usize>| present.iter().filter(|client| client.seat == seat).count();
        let connected = [count(Some(0)) > 0, count(Some(1)) > 0];
        let state = referee.state(connected, count(None), self.clock.now());
        for client in present {
            client.inbox.push_back(Reply::State(Box::new(state.for_reader(client.seat))).to_json());
        }
    }
}
