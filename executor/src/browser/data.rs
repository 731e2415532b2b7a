//! The data folder, as the page downloads it.

use crate::page;
use fyrox::core::futures::{FutureExt, channel::oneshot};
use js_sys::Uint8Array;
use stormbow_game::files::{Contents, DataFolder};
use wasm_bindgen_futures::{JsFuture, spawn_local};

pub fn folder() -> DataFolder {
    DataFolder::arriving(
        page::data_names().into_iter().map(|name| (name.clone().into(), file(name))),
    )
}

/// Asking for a file that is not here puts it at the head of the page's queue.
fn file(name: String) -> Contents {
    let contents = async move {
        if let Some(bytes) = page::data_now(&name).map(|bytes| bytes.to_vec()) {
            return &*bytes.leak();
        }
        // What the page gives cannot be held by a future that must be `Send`.
        let (sender, receiver) = oneshot::channel();
        spawn_local(async move {
            if let Ok(bytes) = JsFuture::from(page::data_later(&name)).await {
                sender.send(Uint8Array::new(&bytes).to_vec()).ok();
            }
        });
        receiver.await.unwrap_or_default().leak()
    };
    contents.boxed().shared()
}
