//! What a panic leaves behind.

use crate::{failure, opening};
use std::{
    backtrace::Backtrace,
    env::consts,
    fs,
    path::{Path, PathBuf},
    time::SystemTime,
};

/// Has each panic write a report in a folder, and say where.
pub fn report_to(folder: Option<PathBuf>) {
    std::panic::set_hook(Box::new(move |panic| {
        let cause = panic.payload_as_str().unwrap_or("unknown");
        opening::exit_if_it_failed(cause, panic.location().map_or("", |place| place.file()));
        let report = format!(
            "Stormbow {} on {} {}\n{:?}\n\n{panic}\n\n{}\n",
            env!("CARGO_PKG_VERSION"),
            consts::OS,
            consts::ARCH,
            std::env::args_os().collect::<Vec<_>>(),
            Backtrace::force_capture()
        );
        failure::tell(&match folder.as_deref().and_then(|folder| write(folder, &report)) {
            Some(file) => {
                format!("Stormbow crashed: {cause}\nThere is a report in {}", file.display())
            }
            None => format!("Stormbow crashed, and could not save this report.\n{report}"),
        });
    }));
}

fn write(folder: &Path, report: &str) -> Option<PathBuf> {
    let file =
        folder.join(format!("crash-{}.txt", SystemTime::UNIX_EPOCH.elapsed().ok()?.as_millis()));
    fs::create_dir_all(folder).and_then(|()| fs::write(&file, report)).ok().map(|()| file)
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_panic_leaves_a_report_with_its_cause_and_its_place() {
        let folder = tempfile::tempdir().unwrap();
        super::report_to(Some(folder.path().to_owned()));
        std::panic::catch_unwind(|| panic!("the string snapped")).unwrap_err();
        drop(std::panic::take_hook());
        let file = folder.path().read_dir().unwrap().next().unwrap().unwrap().path();
        let report = std::fs::read_to_string(file).unwrap();
        assert!(report.contains("the string snapped") && report.contains("crash.rs"), "{report}");
    }
}
