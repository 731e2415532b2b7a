//! All that a user waits for, through the real programs: `./run bench waits`.

#[cfg(target_os = "linux")]
#[path = "../../tests/play/rig/mod.rs"]
#[allow(dead_code, unused_imports, reason = "the tests use more of it")]
mod rig;
#[cfg(target_os = "linux")]
mod timings;

fn main() {
    let wanted: Vec<_> = std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    match wanted.first().map(String::as_str) {
        #[cfg(target_os = "linux")]
        Some("an empty window") => timings::open_an_empty_window(),
        _ if !wanted.is_empty() && !wanted.iter().any(|section| section == "waits") => {}
        #[cfg(target_os = "linux")]
        _ => timings::run(),
        #[cfg(not(target_os = "linux"))]
        _ => println!("waits: not run, because it needs Xvfb"),
    }
}
