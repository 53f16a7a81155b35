//! Timing a piece of work.

use std::time::Instant;

use cpu_time::ProcessTime;
use serde::Serialize;

const MOST_SECONDS: f64 = 3600.0;

/// Reads `--seconds`.
pub fn seconds(text: &str) -> Result<f64, String> {
    let seconds = text.parse().ok().filter(|seconds| (0.0..=MOST_SECONDS).contains(seconds));
    seconds.ok_or_else(|| format!("give a number from 0 to {MOST_SECONDS}"))
}

/// How fast some work went.
#[derive(Serialize)]
pub struct Rate {
    /// What is counted.
    unit: &'static str,
    per_cpu_second: u64,
    /// By the wall clock.
    per_second: u64,
    cpu_seconds: f64,
}

/// The time since it was started, over all of the process's threads.
pub struct Clock {
    cpu: ProcessTime,
    wall: Instant,
}

impl Clock {
    pub fn start() -> Self {
        Self { cpu: ProcessTime::now(), wall: Instant::now() }
    }

    /// Runs `batch` at least once, and until the clock shows this much CPU time.
    pub fn repeat_until(&self, cpu_seconds: f64, mut batch: impl FnMut()) {
        batch();
        while self.cpu.elapsed().as_secs_f64() < cpu_seconds {
            batch();
        }
    }

    /// The rate at which `work` units were done.
    pub fn rate(&self, work: u64, unit: &'static str) -> Rate {
        let (cpu, wall) = (self.cpu.elapsed().as_secs_f64(), self.wall.elapsed().as_secs_f64());
        let per = |seconds: f64| (work as f64 / seconds).round() as u64;
        Rate { unit, per_cpu_second: per(cpu), per_second: per(wall), cpu_seconds: (cpu * 1000.0).round() / 1000.0 }
    }
}
