//! The solver's threads, each of which is a web worker on the same memory.

use std::sync::Mutex;

use rayon::{ThreadBuilder, ThreadPoolBuilder};

/// Growing the memory interrupts every thread, so this much is claimed before there are any. It takes no room until
/// it is used.
const HEAP_BYTES: usize = 128 << 20;

/// The threads that wait for a worker to run them.
static WAITING: Mutex<Vec<ThreadBuilder>> = Mutex::new(Vec::new());

/// Makes this worker the first of `helpers + 1` threads. It comes before any request, and need not wait for the others
/// to call [`help`]: until they do, it does their share.
#[unsafe(no_mangle)]
extern "C" fn lead(helpers: usize) {
    if helpers > 0 {
        drop(std::hint::black_box(Vec::<u8>::with_capacity(HEAP_BYTES)));
    }
    let pool = ThreadPoolBuilder::new().num_threads(helpers + 1).use_current_thread().spawn_handler(|thread| {
        WAITING.lock().expect("a panic aborts").push(thread);
        Ok(())
    });
    // Dropping it would end its threads.
    std::mem::forget(pool.build().expect("this thread is in no pool yet"));
}

/// Sets memory aside for good, for a helper's stack and its thread's variables.
#[unsafe(no_mangle)]
extern "C" fn reserve(bytes: usize) -> *mut u8 {
    Box::into_raw(Box::<[u8]>::new_uninit_slice(bytes)).cast()
}

/// Makes this worker one of the helpers, for good.
#[unsafe(no_mangle)]
extern "C" fn help() {
    let thread = WAITING.lock().expect("a panic aborts").pop();
    thread.expect("there is a thread for each helper").run();
}
