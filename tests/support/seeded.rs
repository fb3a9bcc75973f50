//! The settings of every property test.

use proptest::test_runner::{Config, RngSeed};

/// The seed is fixed, so that a run can be repeated. `PROPTEST_RNG_SEED` gives another.
pub fn seeded(cases: u32) -> Config {
    let mut config = Config { cases, failure_persistence: None, ..Config::default() };
    if config.rng_seed == RngSeed::Random {
        config.rng_seed = RngSeed::Fixed(1);
    }
    config
}
