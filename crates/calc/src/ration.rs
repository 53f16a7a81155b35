//! One budget shared among the many listings of a table.

use lockon_chance::{Budget, Meter};

/// The paths that all listings may follow at their first try, and the most for one. Most need far fewer.
const TRIAL_PATHS: [u64; 2] = [1_500_000, 20_000];
/// The paths that the listings which need more then share.
const SHARED_PATHS: u64 = 2_000_000;
const MOST_STATES: u64 = 50_000;
const MOST_SAMPLES: u64 = 100_000;

/// Runs each job within one budget for them all, and gives its result with its 95% margin, which is 0 if it is exact.
///
/// All are tried on a small allowance. Those that pass it are run again, on equal shares of a large one.
///
/// # Errors
/// The first that `run` returns.
pub fn rationed<J, T, E>(jobs: &[J], mut run: impl FnMut(&J, &mut Meter) -> Result<T, E>) -> Result<Vec<(T, f64)>, E> {
    let mut measured = |job, budget| {
        let mut meter = Meter::new(budget);
        run(job, &mut meter).map(|result| (result, meter.margin()))
    };
    let paths = (TRIAL_PATHS[0] / jobs.len().max(1) as u64).min(TRIAL_PATHS[1]);
    let trial = Budget { paths, states: paths as usize, samples: 1 };
    let mut results = jobs.iter().map(|job| measured(job, trial)).collect::<Result<Vec<_>, E>>()?;

    let wide: Vec<_> = jobs.iter().zip(&mut results).filter(|(_, result)| result.1 > 0.0).collect();
    let paths = SHARED_PATHS / wide.len().max(1) as u64;
    // Each state and each sample then costs a path for every hit that is left, so they get less than the paths.
    let [states, samples] = [MOST_STATES, MOST_SAMPLES].map(|most| most.min(paths / 3));
    for (job, result) in wide {
        *result = measured(job, Budget { paths, states: states as usize, samples: samples as u32 })?;
    }
    Ok(results)
}
