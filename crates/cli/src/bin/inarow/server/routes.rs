//! What each address answers, and which pages may connect.

use std::io::{self, Write};
use std::path::PathBuf;
use std::sync::{Arc, Once};

use ai::desk::online::{MAX_MESSAGE_BYTES, Server};
use ai::text::Text;
use axum::Router;
use axum::extract::{Path, Request, State, WebSocketUpgrade};
use axum::http::header::{HOST, ORIGIN};
use axum::http::{HeaderMap, StatusCode};
use axum::response::{IntoResponse, Response};
use axum::routing::get;

use super::hall::Hall;
use super::{session, site};
use crate::language::render;
use crate::say;

pub struct Host {
    pub hall: Arc<Hall>,
    pub site: Option<PathBuf>,
    /// The public addresses of the site.
    pub origins: Vec<Server>,
}

pub fn router(host: Host) -> Router {
    Router::new().route("/games/{id}", get(connect)).fallback(file).with_state(Arc::new(host))
}

async fn file(State(host): State<Arc<Host>>, request: Request) -> Response {
    site::answer(host.site.as_deref(), request).await
}

async fn connect(
    State(host): State<Arc<Host>>,
    Path(id): Path<String>,
    headers: HeaderMap,
    upgrade: WebSocketUpgrade,
) -> Response {
    if let Some(origin) = headers.get(ORIGIN).map(|origin| origin.to_str().unwrap_or_default())
        && !host.is_own_page(origin, &headers)
    {
        let refusal = render(&say::other_origin(Text::verbatim(origin)));
        tell_owner_once(&refusal);
        return (StatusCode::FORBIDDEN, refusal).into_response();
    }
    // The usual buffers would take a quarter of a megabyte for each connection.
    let upgrade = upgrade.read_buffer_size(MAX_MESSAGE_BYTES).write_buffer_size(0);
    let upgrade = upgrade.max_message_size(MAX_MESSAGE_BYTES).max_frame_size(MAX_MESSAGE_BYTES);
    upgrade.on_upgrade(move |socket| session::run(socket, Arc::clone(&host.hall), id))
}

/// A browser hides the answer from its user, and whoever runs the server may have forgotten the flag.
fn tell_owner_once(refusal: &str) {
    static TOLD: Once = Once::new();
    TOLD.call_once(|| drop(writeln!(io::stderr(), "{refusal}")));
}

impl Host {
    /// A stranger can point a name of their own at this server, and their page would then match
    /// the `Host` header. So a public name counts only if it was named at the start.
    fn is_own_page(&self, origin: &str, headers: &HeaderMap) -> bool {
        let asked = headers.get(HOST).and_then(|host| host.to_str().ok());
        let is_same_host = origin.split_once("://").is_some_and(|(_, host)| Some(host) == asked);
        self.origins.iter().any(|named| named.origin() == origin)
            || (is_same_host && Server::read(origin).is_ok_and(|page| page.is_private_name()))
    }
}
