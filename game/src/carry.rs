//! Carrying plain state through a hot reload by the names of its fields and variants.
//!
//! Fields may be reordered or removed. If one is new, renamed or of another type, the state is not
//! read at all, and the kit's `take_lost_state` says so.

use crate::kit::engine::*;
use fyrox::core::visitor::BinaryBlob;
use serde::{Serialize, de::DeserializeOwned};
use std::ops::{Deref, DerefMut};

/// Writes a value, or reads it back.
pub fn by_name<T: Serialize + DeserializeOwned>(
    value: &mut T,
    name: &str,
    visitor: &mut Visitor,
) -> VisitResult {
    let failed = |error: &dyn std::error::Error| VisitError::User(format!("{name}: {error}"));
    let mut bytes = match visitor.is_reading() {
        true => Vec::new(),
        false => rmp_serde::to_vec_named(value).map_err(|error| failed(&error))?,
    };
    BinaryBlob { vec: &mut bytes }.visit(name, visitor)?;
    if visitor.is_reading() {
        *value = rmp_serde::from_slice(&bytes).map_err(|error| failed(&error))?;
    }
    Ok(())
}

/// A value that is carried [`by_name`].
#[derive(Debug, Default)]
pub struct ByName<T>(pub T);

impl<T: Serialize + DeserializeOwned> Visit for ByName<T> {
    fn visit(&mut self, name: &str, visitor: &mut Visitor) -> VisitResult {
        by_name(&mut self.0, name, visitor)
    }
}

impl<T> Deref for ByName<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.0
    }
}

impl<T> DerefMut for ByName<T> {
    fn deref_mut(&mut self) -> &mut T {
        &mut self.0
    }
}
