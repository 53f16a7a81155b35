//! `lockon._native`, which `python/lockon` wraps. It holds no rules.

mod batch;
mod battle;
mod plan;

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use lockon::{Context, Request};
use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;

/// How soon Ctrl-C is noticed.
const SIGNAL_WAIT: Duration = Duration::from_millis(50);
/// As much as a program's main thread has.
const STACK_BYTES: usize = 8 << 20;

pyo3::import_exception!(lockon._error, InputError);

fn raised(error: lockon::Error) -> PyErr {
    InputError::new_err((error.to_string(), error.field().map(String::from)))
}

fn context(data: Option<&str>) -> PyResult<Context> {
    /// The last data file, and its context, which keeps the last few plans.
    static LAST: Mutex<Option<(Option<String>, Context)>> = Mutex::new(None);
    let mut last = LAST.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some((_, context)) = last.as_ref().filter(|last| last.0.as_deref() == data) {
        return Ok(context.clone());
    }
    let context = data.map_or(Ok(Context::new()), |data| Context::new().with_data(data).map_err(raised))?;
    *last = Some((data.map(String::from), context.clone()));
    Ok(context)
}

/// Answers a request in JSON.
#[pyfunction]
fn answer(py: Python<'_>, request: &str, data: Option<&str>) -> PyResult<String> {
    let request: Request = request.parse().map_err(raised)?;
    in_pool(py, context(data)?, move |context| Ok(request.answer(context)?.to_json()))
}

/// Does long work without the GIL, while this thread listens for Ctrl-C.
fn in_pool<T: Send + 'static>(
    py: Python<'_>,
    context: Context,
    work: impl FnOnce(&Context) -> lockon::Result<T> + Send + 'static,
) -> PyResult<T> {
    let stop = Arc::new(AtomicBool::new(false));
    let context = context.with_cancel_flag(Arc::clone(&stop));
    // A pool of its own, since the threads of a lasting one would be missing from a forked process.
    let pool = rayon::ThreadPoolBuilder::new().stack_size(STACK_BYTES).panic_handler(drop).build();
    let pool = pool.map_err(|error| PyRuntimeError::new_err(error.to_string()))?;
    py.detach(move || {
        let (sender, receiver) = mpsc::channel();
        pool.spawn(move || _ = sender.send(work(&context)));
        loop {
            match receiver.recv_timeout(SIGNAL_WAIT) {
                Ok(answer) => return answer.map_err(raised),
                Err(RecvTimeoutError::Timeout) => {
                    Python::attach(|py| py.check_signals()).inspect_err(|_| stop.store(true, Ordering::Relaxed))?;
                }
                Err(RecvTimeoutError::Disconnected) => {
                    return Err(PyRuntimeError::new_err("lockon hit a bug of its own"));
                }
            }
        }
    })
}

#[pymodule]
fn _native(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add("__version__", env!("CARGO_PKG_VERSION"))?;
    module.add_function(wrap_pyfunction!(answer, module)?)?;
    module.add_class::<battle::Battle>()?;
    module.add_class::<plan::Plan>()?;
    module.add_class::<batch::Batch>()
}
