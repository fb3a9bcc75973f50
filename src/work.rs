//! Counts the costly steps, so that tests can bound work without a clock.

#[derive(Clone, Copy)]
pub enum Step {
    ParseLine,
    Link,
    Cut,
    BuildForest,
}

#[cfg(not(test))]
pub fn count(_: Step) {}

#[cfg(test)]
thread_local! {
    static COUNTS: std::cell::RefCell<[usize; 4]> = const { std::cell::RefCell::new([0; 4]) };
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
}

#[cfg(test)]
pub fn measure(job: impl FnOnce()) -> Work {
    COUNTS.take();
    job();
    let [parses, links, cuts, builds] = COUNTS.take();
    Work { parses, links, cuts, builds }
}
