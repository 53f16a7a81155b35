//! `lockon batch`: JSON Lines in and out.
//!
//! One thread reads lines and hands each to the pool, queueing a receiver for its answer. The main thread writes the
//! answers in the queue's order. The queue is bounded, so memory is too.
//!
//! A request for advice waits for its turn instead, so that it finds the plan that an earlier line made.

use std::io::{self, BufRead, BufWriter, Read, Write};
use std::panic::{self, AssertUnwindSafe};
use std::sync::Arc;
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

/// A line that has been read.
enum Pending {
    /// The pool has it.
    Begun(Receiver<String>),
    /// It is to be answered once all before it are.
    InTurn(Vec<u8>),
}

pub fn run(context: Context) -> Result<(), Failure> {
    let pool = rayon::ThreadPoolBuilder::new().stack_size(STACK_BYTES).build().map_err(io::Error::other)?;
    let (pool, readers_context) = (Arc::new(pool), context.clone());
    let (queue, answers) = mpsc::sync_channel(LINES_PER_THREAD * pool.current_num_threads());
    let readers_pool = Arc::clone(&pool);
    let reader = thread::spawn(move || read_requests(&mut io::stdin().lock(), &readers_pool, &readers_context, &queue));

    let mut out = BufWriter::new(io::stdout().lock());
    while let Some(pending) = flush_and_wait(&answers, &mut out)? {
        let answer = match pending {
            Pending::Begun(reply) => flush_and_wait(&reply, &mut out)?,
            Pending::InTurn(line) => {
                out.flush()?;
                pool.install(|| answer_unless_bug(&line, &context))
            }
        };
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
    queue: &SyncSender<Pending>,
) -> Result<()> {
    let unreadable = |error| Error::new(format!("cannot read standard input: {error}"));
    loop {
        let mut line = Vec::new();
        input.take(REQUEST_BYTES as u64 + 1).read_until(b'\n', &mut line).map_err(unreadable)?;
        if line.is_empty() {
            return Ok(());
        }
        line.pop_if(|last| *last == b'\n');
        let overlong = line.len() > REQUEST_BYTES;
        if queue.send(begin(line, pool, context)).is_err() {
            return Ok(());
        }
        if overlong && input.take(SKIPPED_BYTES).skip_until(b'\n').map_err(unreadable)? as u64 == SKIPPED_BYTES {
            return Err(Error::new(format!(
                "a line has not ended after {SKIPPED_BYTES} bytes; give one request a line"
            )));
        }
    }
}

fn begin(line: Vec<u8>, pool: &rayon::ThreadPool, context: &Context) -> Pending {
    // A line that only mentions the word is answered just the same.
    if line.windows(8).any(|word| word.eq_ignore_ascii_case(b"\"advise\"")) {
        return Pending::InTurn(line);
    }
    let ((reply, pending), context) = (mpsc::sync_channel(1), context.clone());
    // After a panic the dropped `reply` tells the writer.
    pool.spawn_fifo(move || _ = answer_unless_bug(&line, &context).map(|answer| reply.send(answer)));
    Pending::Begun(pending)
}

/// A panic costs one line its answer, and the others are still answered.
fn answer_unless_bug(line: &[u8], context: &Context) -> Option<String> {
    panic::catch_unwind(AssertUnwindSafe(|| answer_line(line, context))).ok()
}

fn answer_line(line: &[u8], context: &Context) -> String {
    match str::from_utf8(line) {
        Ok(text) => answer_json(text, context),
        // The limit may have cut a character in two.
        Err(_) if line.len() > REQUEST_BYTES => answer_json(&String::from_utf8_lossy(line), context),
        Err(_) => Error::new("not a request: the line is not UTF-8 text; convert the input to UTF-8").to_json(),
    }
}
