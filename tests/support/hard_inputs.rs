//! Texts that are within the limits, but far from a tree.

/// Each text with its description; `size` is its number of names, lines or edges.
pub fn all(size: usize) -> Vec<(&'static str, String)> {
    let each = |line: &dyn Fn(usize) -> String| (0..size).map(line).collect::<String>();
    let side = size.isqrt();
    let junk = |n: usize| char::from((n.wrapping_mul(2_654_435_761) >> 13) as u8);
    vec![
        ("A fan on one line", format!("hub:{}", each(&|n| format!(" v{n}")))),
        ("Bad lines", each(&|n| format!("a b c{n}\n"))),
        ("A dense graph", each(&|n| format!("a{} b{}\n", n / side, n % side))),
        ("Copies of one edge", "a b\n".repeat(size)),
        ("Separate pieces", each(&|n| format!("v{n}\n"))),
        ("One long cycle", each(&|n| format!("v{n} v{}\n", (n + 1) % size))),
        ("Trees of one vertex", "@tree\na\n".repeat(size)),
        (
            "A count of 10²⁰",
            format!("99999999999999999999\n{}", each(&|n| format!("{n} {}\n", n + 1))),
        ),
        ("One name of 10 × that many bytes", format!("{} b\nc\n", "é".repeat(5 * size))),
        ("Binary junk, 10 × that many bytes", (0..10 * size).map(junk).collect()),
    ]
}
