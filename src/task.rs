//! Long work that can be put down and picked up again.
//!
//! A page must never freeze, and workers are not allowed everywhere that the arcade runs. So a
//! search is written as an ordinary `async fn` that calls [`Budget::spend`] as it goes. Now and
//! then that call pauses it, the page draws a frame, and the search goes on where it stopped.
//! There are no threads and no runtime here: `async` only saves the function's place.
//!
//! Budgets count steps, never time, so that an answer is the same on every device.

use std::future::poll_fn;
use std::pin::{Pin, pin};
use std::task::{Context, Poll, Waker};

/// Steps between pauses. A step is about ten nanoseconds of work, so this is well under a frame.
const SLICE: u64 = 20_000;

/// Counts the steps of one piece of work.
#[derive(Debug)]
pub struct Budget {
    spent: u64,
    limit: u64,
    next_pause: u64,
}

impl Budget {
    pub fn new(limit: u64) -> Self {
        Self { spent: 0, limit, next_pause: SLICE }
    }

    /// For work that always ends, and only needs the pauses.
    pub fn unlimited() -> Self {
        Self::new(u64::MAX)
    }

    /// Counts `steps`, and pauses if a slice of work is complete.
    pub fn spend(&mut self, steps: usize) -> impl Future<Output = ()> + use<> {
        self.spent += steps as u64;
        let due = self.spent >= self.next_pause;
        if due {
            self.next_pause = self.spent + SLICE;
        }
        pause_if(due)
    }

    pub fn spent(&self) -> u64 {
        self.spent
    }

    pub fn is_used_up(&self) -> bool {
        self.spent >= self.limit
    }
}

/// Hands control back to whoever is running the task, once.
pub fn pause_if(mut due: bool) -> impl Future<Output = ()> {
    poll_fn(move |_| if std::mem::take(&mut due) { Poll::Pending } else { Poll::Ready(()) })
}

/// Work in progress. It owns all that it needs, and dropping it cancels it.
pub struct Task<T>(Pin<Box<dyn Future<Output = T>>>);

impl<T> Task<T> {
    pub fn new(work: impl Future<Output = T> + 'static) -> Self {
        Self(Box::pin(work))
    }

    /// Work that is done already.
    pub fn ready(result: T) -> Self
    where
        T: 'static,
    {
        Self::new(std::future::ready(result))
    }

    /// Works until the next pause. Once this has given the result, it must not be called again.
    pub fn advance(&mut self) -> Option<T> {
        match self.0.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
            Poll::Ready(result) => Some(result),
            Poll::Pending => None,
        }
    }
}

impl<T> Future for Task<T> {
    type Output = T;

    fn poll(mut self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<T> {
        self.0.as_mut().poll(context)
    }
}

/// Runs `work` to its end without stopping, where there is no page to keep alive.
pub fn finish<T>(work: impl Future<Output = T>) -> T {
    let mut work = pin!(work);
    loop {
        if let Poll::Ready(result) = work.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
            return result;
        }
    }
}
