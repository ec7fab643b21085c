//! Shows a folder on loopback.

use std::net::Ipv4Addr;
use std::path::Path;

use anyhow::{Context, Result};
use axum::Router;
use tokio::net::TcpListener;
use tower_http::services::ServeDir;

#[tokio::main(flavor = "current_thread")]
pub async fn run(folder: &Path, port: u16) -> Result<()> {
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port))
        .await
        .with_context(|| format!("cannot listen on port {port}; choose another with --port"))?;
    println!("Open http://{}/ in a browser. Ctrl-C ends this.", listener.local_addr()?);
    Ok(axum::serve(listener, Router::new().fallback_service(ServeDir::new(folder))).await?)
}
