//! Threads and locks, by their Windows, POSIX and standard names.

use super::{Arguments, Entry, function};
use crate::c::limits::MAX_LOCKS;
use crate::c::machine::{Flow, Halt, MILLISECOND, Machine};
use crate::c::problem::Code;
use crate::c::scalar::Scalar;
use crate::c::words::running as say;

/// A handle is a thread's or a mutex's number, counted from one of these.
const FIRST_THREAD: i64 = 0x1000;
const FIRST_MUTEX: i64 = 0x2000;
const WAIT_TIMEOUT: i64 = 258;

pub(super) const WINDOWS_FUNCTIONS: &[Entry] = &[
    function("CreateThread", "p:pzppup", Machine::create_thread),
    function("ExitThread", "v:u", Machine::exit_thread),
    function("TerminateThread", "i:pu", |it, given| {
        it.kill_thread(thread_number(given[0]));
        Ok(1)
    }),
    function("GetCurrentThreadId", "u:", |it, _| Ok(FIRST_THREAD + it.thread_number() as i64)),
    function("WaitForSingleObject", "u:pu", |it, given| {
        let timeout = timeout(given[1]);
        let is_ready = match given[0] {
            FIRST_MUTEX.. => it.lock(given[0], timeout)?,
            _ => it.wait_until(it.thread_result(thread_number(given[0])).is_some(), timeout)?,
        };
        Ok(if is_ready { 0 } else { WAIT_TIMEOUT })
    }),
    function("WaitForMultipleObjects", "u:upiu", |it, given| {
        let handles = it.read(given[1], given.size(0).saturating_mul(8))?;
        let has_ended = |handle: &[u8; 8]| {
            it.thread_result(thread_number(i64::from_le_bytes(*handle))).is_some()
        };
        let handles = handles.as_chunks().0;
        let first = if given[2] == 0 {
            handles.iter().position(has_ended)
        } else {
            handles.iter().all(has_ended).then_some(0)
        };
        it.wait_until(first.is_some(), timeout(given[3]))?;
        Ok(first.map_or(WAIT_TIMEOUT, |first| first as i64))
    }),
    function("CreateMutex CreateMutexA CreateMutexW", "p:pip", |it, given| {
        it.state.library.mutex_count += 1;
        let handle = FIRST_MUTEX + it.state.library.mutex_count;
        if given[1] != 0 {
            it.lock(handle, None)?;
        }
        Ok(handle)
    }),
    function("ReleaseMutex LeaveCriticalSection", "i:p", |it, given| Ok(it.unlock(given[0]) + 1)),
    function("EnterCriticalSection", "v:p", |it, given| it.lock(given[0], None).map(|_| 0)),
    function("InitializeCriticalSection DeleteCriticalSection", "v:p", |_, _| Ok(0)),
];

pub(super) const PROCESS_FUNCTIONS: &[Entry] = &[
    function("_beginthread", "z:pup", |it, given| it.spawn(given[0], given[2])),
    function("_beginthreadex", "z:puppup", Machine::create_thread),
    function("_endthread _endthreadex", "v:.", Machine::exit_thread),
];

pub(super) const POSIX_FUNCTIONS: &[Entry] = &[
    function("pthread_create", "i:pppp", |it, given| it.spawn_into(given[0], given[2], given[3])),
    function("pthread_join", "i:zp", |it, given| it.join(given, Scalar::U64)),
    function("pthread_exit", "v:p", Machine::exit_thread),
    function("pthread_cancel", "i:z", |it, given| {
        it.kill_thread(thread_number(given[0]));
        Ok(0)
    }),
    function("pthread_mutex_lock", "i:p", |it, given| it.lock(given[0], None).map(|_| 0)),
    function("pthread_mutex_unlock", "i:p", |it, given| Ok(it.unlock(given[0]))),
    function("pthread_detach pthread_mutex_init pthread_mutex_destroy", "i:.", |_, _| Ok(0)),
];

pub(super) const STANDARD_FUNCTIONS: &[Entry] = &[
    function("thrd_create", "i:ppp", |it, given| it.spawn_into(given[0], given[1], given[2])),
    function("thrd_join", "i:zp", |it, given| it.join(given, Scalar::I32)),
    function("thrd_exit", "v:i", Machine::exit_thread),
    function("thrd_yield", "v:", |it, _| Ok(it.sleep_for(0, 1))),
    function("mtx_lock", "i:p", |it, given| it.lock(given[0], None).map(|_| 0)),
    function("mtx_unlock", "i:p", |it, given| Ok(it.unlock(given[0]))),
    function("thrd_detach mtx_init mtx_destroy", "i:.", |_, _| Ok(0)),
];

fn thread_number(handle: i64) -> usize {
    u16::try_from(handle.wrapping_sub(FIRST_THREAD)).unwrap_or(u16::MAX).into()
}

/// `INFINITE` is the largest `DWORD`.
fn timeout(milliseconds: i64) -> Option<u64> {
    Some(milliseconds as u32).filter(|&it| it != u32::MAX).map(|it| u64::from(it) * MILLISECOND)
}

impl Machine {
    fn spawn(&mut self, function: i64, argument: i64) -> Flow<i64> {
        Ok(self.start_thread(function, argument)?.map_or(0, |number| FIRST_THREAD + number as i64))
    }

    fn spawn_into(&mut self, target: i64, function: i64, argument: i64) -> Flow<i64> {
        let handle = self.spawn(function, argument)?;
        self.store(target, Scalar::U64, handle).map(|()| 0)
    }

    fn create_thread(&mut self, given: Arguments) -> Flow<i64> {
        let handle = self.spawn(given[2], given[3])?;
        self.store_all(given[5], Scalar::U32, &[handle]).map(|()| handle)
    }

    fn exit_thread(&mut self, given: Arguments) -> Flow<i64> {
        self.finish_thread(given[0]);
        Err(Halt::Retry)
    }

    fn join(&mut self, given: Arguments, scalar: Scalar) -> Flow<i64> {
        let result = self.thread_result(thread_number(given[0]));
        self.wait_until(result.is_some(), None)?;
        self.store_all(given[1], scalar, &[result.unwrap_or(0)]).map(|()| 0)
    }

    /// A lock is known by its handle or its address. Its owner may take it again.
    fn lock(&mut self, name: i64, timeout: Option<u64>) -> Flow<bool> {
        let thread = self.thread_number();
        let owner = self.state.library.locks.get(&name).map(|&(owner, _)| owner);
        let is_free =
            owner.is_none_or(|owner| owner == thread || self.thread_result(owner).is_some());
        if self.wait_until(is_free, timeout)? {
            let locks = &mut self.state.library.locks;
            let times = locks.get(&name).filter(|held| held.0 == thread).map_or(0, |held| held.1);
            locks.insert(name, (thread, times.saturating_add(1)));
            if locks.entries().len() > MAX_LOCKS {
                return Err(self.stop(Code::OutOfMemory, say::too_many_locks(MAX_LOCKS)));
            }
        }
        Ok(is_free)
    }

    fn unlock(&mut self, name: i64) -> i64 {
        match self.state.library.locks.remove(&name) {
            Some((owner, times @ 2..)) => {
                self.state.library.locks.insert(name, (owner, times - 1));
            }
            _ if self.living_threads() > 1 => {
                self.signal();
                // Otherwise a thread that locks again at once would starve the others.
                self.sleep(0);
            }
            _ => {}
        }
        0
    }
}
