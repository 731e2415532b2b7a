//! Work that must not hold up a frame. On a desktop it has a thread. A browser has none to give, so
//! there it is done a piece at a time, whenever its result is asked for.

use fyrox::core::{futures::FutureExt, task::AsyncTaskResult};
// The engine's own panics if a job that it runs waits for something itself.
use pollster::block_on;
use std::{pin::Pin, task::Poll};

/// Whether there are threads, and so whether anything can be waited for.
pub const HAS_THREADS: bool = cfg!(not(target_family = "wasm"));

pub struct Job<T>(Pin<Box<dyn Future<Output = Option<T>>>>);

// The engine's `AsyncTaskResult` is `Send` only where there are threads.
impl<T: AsyncTaskResult> Job<T> {
    #[cfg(not(target_family = "wasm"))]
    pub fn begin<F: Future<Output = T>>(work: impl FnOnce() -> F + AsyncTaskResult) -> Self {
        let (sender, receiver) = fyrox::core::futures::channel::oneshot::channel();
        std::thread::spawn(move || _ = sender.send(block_on(work())));
        Self(Box::pin(receiver.map(Result::ok)))
    }

    #[cfg(target_family = "wasm")]
    pub fn begin<F: Future<Output = T> + 'static>(work: impl FnOnce() -> F) -> Self {
        Self(Box::pin(work().map(Some)))
    }
}

/// Takes a job that has ended out of its place, and gives its result, unless it panicked.
pub fn finish<T>(place: &mut Option<Job<T>>) -> Option<T> {
    let result = (&mut place.as_mut()?.0).now_or_never()?;
    *place = None;
    result
}

/// Gives a job up. A thread cannot be stopped, so that is waited for.
pub fn abandon<T>(place: &mut Option<Job<T>>) {
    if let Some(job) = place.take().filter(|_| HAS_THREADS) {
        block_on(job.0);
    }
}

/// Ends one piece of a job.
pub async fn pause() {
    let mut has_paused = false;
    let once = |context: &mut std::task::Context| {
        context.waker().wake_by_ref();
        if std::mem::replace(&mut has_paused, true) { Poll::Ready(()) } else { Poll::Pending }
    };
    std::future::poll_fn(once).await
}

/// Waits for something where that can be done, and else gives it only if it is ready.
pub fn wait_for<T>(future: impl Future<Output = T>) -> Option<T> {
    if HAS_THREADS { Some(block_on(future)) } else { future.now_or_never() }
}
