//! State that survives a hot reload and never reaches a scene file.

use super::engine::*;
use bytemuck::{Pod, Zeroable};
use fyrox::core::visitor::{BinaryBlob, VisitorFlags};
use std::{
    any::type_name,
    collections::BTreeSet,
    fmt,
    ops::{Deref, DerefMut},
    sync::Mutex,
};

static LOST: Mutex<BTreeSet<&str>> = Mutex::new(BTreeSet::new());

/// The types whose running state the last hot reload could not carry, because their fields had
/// changed. Ask in your plugin's `on_loaded`.
pub fn take_lost_state() -> Vec<&'static str> {
    LOST.lock().map(|mut lost| std::mem::take(&mut *lost)).into_iter().flatten().collect()
}

fn note_lost<T>() {
    let name = type_name::<T>().rsplit("::").next().unwrap_or_default().trim_end_matches('>');
    LOST.lock().map(|mut lost| lost.insert(name)).ok();
}

/// What a script changes as it runs. Give the field `#[reflect(hidden)]`.
///
/// A clone starts afresh, as a new instance of a prefab should. So does state that a reloaded
/// plugin can no longer read, which [`take_lost_state`] then names.
#[derive(Default)]
pub struct Running<T>(T);

impl<T: Visit + Default> Visit for Running<T> {
    fn visit(&mut self, name: &str, visitor: &mut Visitor) -> VisitResult {
        if visitor.is_reading() {
            if visitor.has_region(name)
                && self.0.visit("Value", &mut *visitor.enter_region(name)?).is_err()
            {
                note_lost::<T>();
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

/// Two scripts are equal if their settings are.
impl<T> PartialEq for Running<T> {
    fn eq(&self, _: &Self) -> bool {
        true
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
/// The bytes are read back only if the items' fields have the same names, types and order.
pub struct Packed<T>(Vec<T>);

impl<T: Pod + fmt::Debug> Visit for Packed<T> {
    fn visit(&mut self, name: &str, visitor: &mut Visitor) -> VisitResult {
        let mut region = visitor.enter_region(name)?;
        let own =
            if self.0.is_empty() && !region.is_reading() { String::new() } else { layout::<T>() };
        let mut written = own.clone();
        written.visit("Layout", &mut region)?;
        if written.is_empty() {
            self.0.clear();
            return Ok(());
        } else if written != own {
            note_lost::<T>();
            return Err(VisitError::User(format!("the items of {name} have changed")));
        }
        BinaryBlob { vec: &mut self.0 }.visit("Items", &mut region)
    }
}

/// Printing an item whose every byte differs shows each field's name, type and place.
fn layout<T: Pod + fmt::Debug>() -> String {
    let mut item = T::zeroed();
    bytemuck::bytes_of_mut(&mut item)
        .iter_mut()
        .zip((1..=126).cycle())
        .for_each(|(byte, mark)| *byte = mark);
    format!("{} {item:?}", size_of::<T>())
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

#[cfg(test)]
mod tests {
    use super::*;

    /// Carries an item into a type of the same name with other fields. Gives what arrives.
    macro_rules! carried_into {
        ($($field:ident: $kind:ty),*) => {{
            let mut file = {
                #[repr(C)]
                #[derive(Clone, Copy, Debug, Pod, Zeroable)]
                struct Item { x: f32, y: f32 }
                let mut writer = Visitor::new();
                writer.flags = VisitorFlags::SERIALIZE_EVERYTHING;
                Running(Packed(vec![Item { x: 1.0, y: 2.0 }])).visit("State", &mut writer).unwrap();
                Visitor::load_from_memory(&writer.save_binary_to_vec().unwrap()).unwrap()
            };
            #[repr(C)]
            #[derive(Clone, Copy, Debug, Pod, Zeroable)]
            struct Item { $($field: $kind),* }
            let mut state = Running::<Packed<Item>>::default();
            state.visit("State", &mut file).unwrap();
            format!("{:?} {:?}", **state, take_lost_state())
        }};
    }

    #[test]
    fn bytes_are_never_read_under_another_layout_and_the_loss_is_named() {
        assert_eq!(carried_into!(x: f32, y: f32), "[Item { x: 1.0, y: 2.0 }] []");
        for changed in [
            carried_into!(y: f32, x: f32),
            carried_into!(x: f32, y: u32),
            carried_into!(x: f32, speed: f32),
            carried_into!(x: f32, y: f32, z: f32),
        ] {
            assert_eq!(changed, "[] [\"Item\"]");
        }
    }
}
