//! State that survives a hot reload and never reaches a scene file.

use super::engine::*;
use bytemuck::{Pod, Zeroable};
use fyrox::core::visitor::{BinaryBlob, VisitorFlags};
use std::{
    fmt,
    ops::{Deref, DerefMut},
};

/// What a script changes as it runs. Give the field `#[reflect(hidden)]`.
///
/// A clone starts afresh, as a new instance of a prefab should. So does state that a reloaded
/// plugin can no longer read.
#[derive(Default)]
pub struct Running<T>(T);

impl<T: Visit + Default> Visit for Running<T> {
    fn visit(&mut self, name: &str, visitor: &mut Visitor) -> VisitResult {
        if visitor.is_reading() {
            if visitor.has_region(name)
                && self.0.visit("Value", &mut *visitor.enter_region(name)?).is_err()
            {
                self.0 = T::default();
            }
        // A reload sets this flag, and the editor's save does not.
        } else if visitor.flags.contains(VisitorFlags::SERIALIZE_EVERYTHING) {
            self.0.visit("Value", &mut *visitor.enter_region(name)?)?;
        }
        Ok(())
    }
}

impl<T: Default> Clone for Running<T> {
    fn clone(&self) -> Self {
        Self::default()
    }
}

impl<T> fmt::Debug for Running<T> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("Running")
    }
}

impl<T> Deref for Running<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.0
    }
}

impl<T> DerefMut for Running<T> {
    fn deref_mut(&mut self) -> &mut T {
        &mut self.0
    }
}

/// A list that a reload carries as raw bytes: the engine takes quadratic time over a plain `Vec`.
pub struct Packed<T>(Vec<T>);

impl<T: Pod> Visit for Packed<T> {
    fn visit(&mut self, name: &str, visitor: &mut Visitor) -> VisitResult {
        let mut region = visitor.enter_region(name)?;
        let mut item_size = size_of::<T>() as u64;
        item_size.visit("ItemSize", &mut region)?;
        if item_size != size_of::<T>() as u64 {
            return Err(VisitError::User(format!("the items of {name} changed size")));
        }
        BinaryBlob { vec: &mut self.0 }.visit("Items", &mut region)
    }
}

impl<T> Default for Packed<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T> Deref for Packed<T> {
    type Target = Vec<T>;

    fn deref(&self) -> &Vec<T> {
        &self.0
    }
}

impl<T> DerefMut for Packed<T> {
    fn deref_mut(&mut self) -> &mut Vec<T> {
        &mut self.0
    }
}

/// A node handle in a form that [`Packed`] can hold.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable)]
pub struct PackedNode([u32; 2]);

impl From<Handle<Node>> for PackedNode {
    #[inline]
    fn from(node: Handle<Node>) -> Self {
        Self([node.index(), node.generation()])
    }
}

impl From<PackedNode> for Handle<Node> {
    #[inline]
    fn from(node: PackedNode) -> Self {
        Handle::new(node.0[0], node.0[1])
    }
}
