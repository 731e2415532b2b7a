//! The engine's log. It writes to standard output unless told otherwise, and that is for results.

use fyrox::core::log::Log;

/// Sends warnings and errors to standard error, and drops the rest.
pub fn send_to_stderr() {
    #[cfg(unix)]
    let stderr = std::os::fd::AsFd::as_fd(&std::io::stderr()).try_clone_to_owned();
    #[cfg(windows)]
    let stderr = std::os::windows::io::AsHandle::as_handle(&std::io::stderr()).try_clone_to_owned();
    Log::enable_writing_to_stdout(false);
    Log::set_file(stderr.ok().map(Into::into));
    Log::set_log_info(false);
}

/// Turns the engine's warnings and errors on or off.
pub fn speak(on: bool) {
    Log::set_log_warning(on);
    Log::set_log_error(on);
}

/// Silences the engine during work that reports its own faults, and in better words.
pub fn quietly<T>(work: impl FnOnce() -> T) -> T {
    speak(false);
    let result = work();
    speak(true);
    result
}
