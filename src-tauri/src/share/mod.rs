//! The formats in which games leave the app and come back.

pub mod backup;
mod chosen_file;
pub mod code;

pub use self::chosen_file::ChosenFile;

#[cfg(test)]
fn seeded(cases: u32) -> proptest::test_runner::Config {
    let rng_seed = proptest::test_runner::RngSeed::Fixed(1);
    proptest::test_runner::Config {
        cases,
        rng_seed,
        failure_persistence: None,
        ..Default::default()
    }
}
