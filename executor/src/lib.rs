//! The hot reloader that `stormbow dev` and the editor share. Another Fyrox game can use it too.

#![deny(missing_docs)]

#[cfg(feature = "reloader")]
pub mod reload;
