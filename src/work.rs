//! Counts the costly steps, so that tests can bound work without a clock.

#[derive(Clone, Copy)]
pub enum Step {
    ParseLine,
    Link,
    Cut,
    BuildForest,
    /// A left-out edge is tried in place of one that has been cut.
    TryReplacement,
    CheckTree,
    ReplayGame,
    ExplainLine,
}

#[cfg(not(test))]
pub fn count(_: Step) {}

#[cfg(test)]
thread_local! {
    static COUNTS: std::cell::RefCell<[usize; 8]> = const { std::cell::RefCell::new([0; 8]) };
}

#[cfg(test)]
pub fn count(step: Step) {
    COUNTS.with_borrow_mut(|counts| counts[step as usize] += 1);
}

#[cfg(test)]
#[derive(Debug, PartialEq, Eq)]
pub struct Work {
    pub parses: usize,
    pub links: usize,
    pub cuts: usize,
    pub builds: usize,
    pub replacement_tries: usize,
    pub checks: usize,
    pub replays: usize,
    pub explanations: usize,
}

#[cfg(test)]
pub fn measure(job: impl FnOnce()) -> Work {
    COUNTS.take();
    job();
    let [parses, links, cuts, builds, replacement_tries, checks, replays, explanations] =
        COUNTS.take();
    Work { parses, links, cuts, builds, replacement_tries, checks, replays, explanations }
}
