//! `lockon batch`: JSON Lines in and out.
//!
//! One thread reads lines and hands each to the pool, queueing a receiver for its answer. The main thread writes the
//! answers in the queue's order. The queue is bounded, so memory is too.

use std::io::{self, BufRead, BufWriter, Read, Write};
use std::panic::{self, AssertUnwindSafe};
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::thread;

use lockon::limits::REQUEST_BYTES;
use lockon::{Context, Error, Result, answer_json};

use super::Failure;

/// How many lines may be under way for each thread.
const LINES_PER_THREAD: usize = 32;
/// A thread that waits on its own parallel work starts other lines meanwhile, on the same stack.
const STACK_BYTES: usize = 64 << 20;
/// How much of an overlong line is passed over before the input is taken to be endless.
const SKIPPED_BYTES: u64 = 64 << 20;

pub fn run(context: Context) -> Result<(), Failure> {
    let pool = rayon::ThreadPoolBuilder::new().stack_size(STACK_BYTES).build().map_err(io::Error::other)?;
    let (queue, answers) = mpsc::sync_channel(LINES_PER_THREAD * pool.current_num_threads());
    let reader = thread::spawn(move || read_requests(&mut io::stdin().lock(), &pool, &context, &queue));

    let mut out = BufWriter::new(io::stdout().lock());
    while let Some(pending) = flush_and_wait(&answers, &mut out)? {
        let answer = flush_and_wait(&pending, &mut out)?;
        let bug = || Error::new("lockon failed on this request, which is a bug in lockon").to_json();
        writeln!(out, "{}", answer.unwrap_or_else(bug))?;
    }
    Ok(reader.join().unwrap_or_else(|cause| panic::resume_unwind(cause))?)
}

/// The next value, if one ever comes. Flushing before any wait lets a caller ask one question at a time.
fn flush_and_wait<T>(receiver: &Receiver<T>, out: &mut impl Write) -> io::Result<Option<T>> {
    if let Ok(ready) = receiver.try_recv() {
        return Ok(Some(ready));
    }
    out.flush()?;
    Ok(receiver.recv().ok())
}

fn read_requests(
    input: &mut impl BufRead,
    pool: &rayon::ThreadPool,
    context: &Context,
    queue: &SyncSender<Receiver<String>>,
) -> Result<()> {
    let unreadable = |error| Error::new(format!("cannot read standard input: {error}"));
    loop {
        let mut line = Vec::new();
        input.take(REQUEST_BYTES as u64 + 1).read_until(b'\n', &mut line).map_err(unreadable)?;
        let (reply, pending) = mpsc::sync_channel(1);
        if line.is_empty() || queue.send(pending).is_err() {
            return Ok(());
        }
        line.pop_if(|last| *last == b'\n');
        let (overlong, context) = (line.len() > REQUEST_BYTES, context.clone());
        pool.spawn_fifo(move || {
            // After a panic the dropped `reply` tells the writer, and the other lines are still answered.
            let _ = panic::catch_unwind(AssertUnwindSafe(|| reply.send(answer_line(&line, &context))));
        });
        if overlong && input.take(SKIPPED_BYTES).skip_until(b'\n').map_err(unreadable)? as u64 == SKIPPED_BYTES {
            return Err(Error::new(format!(
                "a line has not ended after {SKIPPED_BYTES} bytes; give one request a line"
            )));
        }
    }
}

fn answer_line(line: &[u8], context: &Context) -> String {
    match str::from_utf8(line) {
        Ok(text) => answer_json(text, context),
        // The limit may have cut a character in two.
        Err(_) if line.len() > REQUEST_BYTES => answer_json(&String::from_utf8_lossy(line), context),
        Err(_) => Error::new("not a request: the line is not UTF-8 text; convert the input to UTF-8").to_json(),
    }
}
