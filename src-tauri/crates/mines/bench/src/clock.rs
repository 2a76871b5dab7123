//! Processor time, which other work on the machine hardly disturbs.

use std::time::Duration;

use nix::sys::resource::{UsageWho, getrusage};
use nix::sys::time::TimeValLike;
use nix::time::ClockId;

/// The result of `work`, and the milliseconds that this thread spent on it.
pub fn timed<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let now = || Duration::from(ClockId::CLOCK_THREAD_CPUTIME_ID.now().expect("a thread clock"));
    let start = now();
    let result = std::hint::black_box(work());
    (result, (now() - start).as_secs_f64() * 1e3)
}

/// The milliseconds that finished child processes have used so far.
pub fn children_ms() -> f64 {
    let usage = getrusage(UsageWho::RUSAGE_CHILDREN).expect("resource usage");
    (usage.user_time() + usage.system_time()).num_microseconds() as f64 / 1e3
}

pub struct Summary {
    pub mean: f64,
    pub p99: f64,
    pub worst: f64,
}

impl Summary {
    pub fn of(mut times: Vec<f64>) -> Self {
        times.sort_by(f64::total_cmp);
        let mean = times.iter().sum::<f64>() / times.len() as f64;
        Self { mean, p99: times[times.len() * 99 / 100], worst: times[times.len() - 1] }
    }
}

impl std::fmt::Display for Summary {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        let Self { mean, p99, worst } = self;
        write!(f, "mean {mean:.4} ms, 99th percentile {p99:.3} ms, worst {worst:.2} ms")
    }
}
