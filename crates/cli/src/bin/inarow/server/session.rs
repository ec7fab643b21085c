//! One client's socket, from its hello to its end. Only this task ever waits for that client.

use std::sync::Arc;
use std::time::Duration;

use ai::desk::online::{Fault, HEARTBEAT, MAX_MESSAGE_BYTES, Reply, Request, is_game_id};
use axum::extract::ws::{Message, WebSocket};
use tokio::time::{Instant, interval_at, sleep, timeout};
use tokio_tungstenite::tungstenite;

use super::hall::Hall;
use super::limits::{MESSAGES, PATIENCE, RATE_WINDOW, SILENCE};
use super::room::{Room, States};

/// Closing with unread input resets the connection, so the client gets this long to read why.
const LINGER: Duration = Duration::from_secs(1);

struct Session {
    socket: WebSocket,
    last_heard: Instant,
    window_start: Instant,
    messages_in_window: u32,
}

enum End {
    Gone,
    /// The client is told this first.
    Refused(Fault),
}

impl From<Fault> for End {
    fn from(fault: Fault) -> End {
        End::Refused(fault)
    }
}

pub async fn run(socket: WebSocket, hall: Arc<Hall>, id: String) {
    let now = Instant::now();
    let mut session = Session { socket, last_heard: now, window_start: now, messages_in_window: 0 };
    if let Err(End::Refused(fault)) = session.visit(&hall, &id).await
        && session.send(&Reply::from(&fault)).await.is_ok()
        && session.send_frame(Message::Close(None)).await.is_ok()
    {
        sleep(LINGER).await;
    }
}

impl Session {
    async fn visit(&mut self, hall: &Hall, id: &str) -> Result<(), End> {
        let _permit = hall.admit()?;
        let first = timeout(PATIENCE, self.next_request()).await;
        let first = first.map_err(|_| Fault::Silent { seconds: PATIENCE.as_secs() })?;
        let Request::Hello(hello) = first?? else { return Err(Fault::HelloFirst.into()) };
        if !is_game_id(id) {
            return Err(Fault::NoSuchGame.into());
        }
        let room = hall.room(id);
        let (seat, states) = room.enter(&hello).await?;
        let end = self.take_part(&room, seat, states).await;
        room.leave(seat).await;
        end
    }

    async fn take_part(
        &mut self,
        room: &Arc<Room>,
        seat: Option<usize>,
        mut states: States,
    ) -> Result<(), End> {
        let mut heartbeat = interval_at(Instant::now() + HEARTBEAT, HEARTBEAT);
        self.send_state(&mut states, seat).await?;
        loop {
            tokio::select! {
                _ = states.changed() => self.send_state(&mut states, seat).await?,
                _ = heartbeat.tick() => self.beat().await?,
                request = self.next_request() => {
                    let result = match request? {
                        Ok(request) => room.carry_out(seat, &request).await,
                        Err(fault) => Err(fault),
                    };
                    if states.has_changed().unwrap_or(false) {
                        self.send_state(&mut states, seat).await?;
                    }
                    self.send(&result.map_or_else(|fault| Reply::from(&fault), |()| Reply::Done)).await?;
                }
            }
        }
    }

    /// After the inner error, the connection can go on.
    async fn next_request(&mut self) -> Result<Result<Request, Fault>, End> {
        loop {
            let message = self.socket.recv().await.ok_or(End::Gone)?.map_err(end_after)?;
            self.count_message()?;
            match message {
                Message::Text(text) => return Ok(Request::read(&text)),
                Message::Binary(_) => return Ok(Err(Fault::NotText)),
                Message::Ping(_) | Message::Pong(_) | Message::Close(_) => {}
            }
        }
    }

    fn count_message(&mut self) -> Result<(), Fault> {
        self.last_heard = Instant::now();
        if self.window_start.elapsed() >= RATE_WINDOW {
            self.window_start = self.last_heard;
            self.messages_in_window = 0;
        }
        self.messages_in_window += 1;
        if self.messages_in_window > MESSAGES {
            return Err(Fault::TooFast { most: MESSAGES, seconds: RATE_WINDOW.as_secs() });
        }
        Ok(())
    }

    /// The ping shows that the client is there. A page cannot see pings, so it gets a message too.
    async fn beat(&mut self) -> Result<(), End> {
        if self.last_heard.elapsed() > SILENCE {
            return Err(Fault::Silent { seconds: SILENCE.as_secs() }.into());
        }
        self.send_frame(Message::Ping(Default::default())).await?;
        self.send(&Reply::Beat).await
    }

    async fn send_state(&mut self, states: &mut States, seat: Option<usize>) -> Result<(), End> {
        let state = states.borrow_and_update().for_reader(seat);
        self.send(&Reply::State(Box::new(state))).await
    }

    async fn send(&mut self, reply: &Reply) -> Result<(), End> {
        self.send_frame(Message::text(reply.to_json())).await
    }

    async fn send_frame(&mut self, message: Message) -> Result<(), End> {
        match timeout(PATIENCE, self.socket.send(message)).await {
            Ok(Ok(())) => Ok(()),
            Ok(Err(_)) | Err(_) => Err(End::Gone),
        }
    }
}

fn end_after(error: axum::Error) -> End {
    match error.into_inner().downcast_ref() {
        Some(tungstenite::Error::Capacity(_)) => Fault::TooLarge { most: MAX_MESSAGE_BYTES }.into(),
        Some(tungstenite::Error::Utf8(_)) => Fault::NotText.into(),
        Some(_) | None => End::Gone,
    }
}
