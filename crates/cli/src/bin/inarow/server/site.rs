//! The files of the site, for players in a browser.

use std::path::{Path, PathBuf};

use ai::text::Text;
use axum::extract::Request;
use axum::http::header::{CACHE_CONTROL, X_CONTENT_TYPE_OPTIONS};
use axum::http::{HeaderValue, StatusCode};
use axum::response::{IntoResponse, Response};
use percent_encoding::percent_decode_str;
use tower_http::services::ServeFile;

use crate::language::render;
use crate::say;

const PAGE: &str = "index.html";
/// From the program's folder: in the archive, and in a checkout's `target`.
const USUAL_PLACES: [&str; 2] = ["../share/inarow/web", "../web"];

/// The folder that was named, or else the one beside the program. The error is a clause.
pub fn find(named: Option<&Path>) -> Result<Option<PathBuf>, Text> {
    let checked =
        |folder: &Path| folder.canonicalize().ok().filter(|folder| folder.join(PAGE).is_file());
    if let Some(folder) = named {
        return checked(folder)
            .map(Some)
            .ok_or_else(|| say::not_a_site(Text::verbatim(folder.display())));
    }
    let program = std::env::current_exe().and_then(|program| program.canonicalize()).ok();
    let beside = |place: &&str| checked(&program.as_ref()?.with_file_name(place));
    Ok(USUAL_PLACES.iter().find_map(beside))
}

pub async fn answer(site: Option<&Path>, request: Request) -> Response {
    let Some(site) = site else {
        return (StatusCode::NOT_FOUND, render(&say::page_without_site())).into_response();
    };
    let Some(file) = file_in(site, request.uri().path()).await else {
        return StatusCode::NOT_FOUND.into_response();
    };
    let Ok(mut response) = ServeFile::new(file).try_call(request).await else {
        return StatusCode::NOT_FOUND.into_response();
    };
    // Browsers ask whether a file has changed, so that a page never outlives its program.
    response.headers_mut().insert(CACHE_CONTROL, HeaderValue::from_static("no-cache"));
    response.headers_mut().insert(X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
    response.into_response()
}

/// `ServeDir` would follow a symbolic link out of the folder, so the real place is checked.
async fn file_in(site: &Path, address: &str) -> Option<PathBuf> {
    let name = percent_decode_str(address).decode_utf8().ok()?;
    let name = name.trim_start_matches('/');
    let path = site.join(if name.is_empty() { PAGE } else { name });
    // On Windows, looking up another drive or a share would already be too much.
    let path = Some(path).filter(|path| path.starts_with(site))?;
    let file = tokio::fs::canonicalize(path).await.ok().filter(|file| file.starts_with(site))?;
    tokio::fs::metadata(&file).await.ok()?.is_file().then_some(file)
}
