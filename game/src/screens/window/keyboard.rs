//! What is printed on the keys, where the system can be asked before any is pressed.

use crate::screens::Input;

/// X11's layout, which a Wayland desktop has too.
#[cfg(target_os = "linux")]
pub fn letters() -> Option<Vec<Input>> {
    use fyrox::{keyboard::PhysicalKey, platform::scancode::PhysicalKeyExtScancode};
    use x11rb::protocol::xproto::ConnectionExt;
    // X11 numbers each key 8 higher than the kernel, whose letters all lie within these.
    const FIRST: u8 = 16;
    const COUNT: u8 = 35;
    let (display, _) = x11rb::connect(None).ok()?;
    let layout = display.get_keyboard_mapping(FIRST + 8, COUNT).ok()?.reply().ok()?;
    let symbols = layout.keysyms.into_iter().step_by(layout.keysyms_per_keycode.max(1).into());
    let name = |(scancode, symbol)| match PhysicalKey::from_scancode(scancode) {
        // The symbols under 256 are Latin-1's characters.
        PhysicalKey::Code(key) if format!("{key:?}").starts_with("Key") => {
            Some(Input::KeyName(key, u8::try_from(symbol).ok()?.into()))
        }
        _ => None,
    };
    Some((u32::from(FIRST)..).zip(symbols).filter_map(name).collect())
}

/// Elsewhere each key is learnt as it is first pressed.
#[cfg(not(target_os = "linux"))]
pub fn letters() -> Option<Vec<Input>> {
    None
}
