//! Turns the browser's build of Stormbow into static files, and serves them.

#![deny(missing_docs)]

mod pack;

pub use pack::pack;

use axum::Router;
use std::path::Path;
use tower_http::services::ServeDir;

/// Serves a folder as a static host would, with Brotli where the folder has it.
pub fn site(folder: &Path) -> Router {
    Router::new().fallback_service(ServeDir::new(folder).precompressed_br())
}
