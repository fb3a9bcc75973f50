//! Finds a way for a left-out edge that passes through no card.
//!
//! The gaps between levels hold no cards. So the way bends only there, and crosses each level in a
//! straight line between two of its cards.

use super::arrangement::Frame;

/// The way leaves a card this far from its centre, where the tree's own edge is.
const OFF_CENTRE: i32 = 8;
/// It passes this far outside the first or last card of a level.
const CLEARANCE: i32 = 10;
/// An edge within one level bends this far past it, which keeps its curve short of the next.
const DIP: i32 = 36;
const LOOP_FLARE: i32 = 24;

/// A cubic curve, whose points are `[across, along]`.
pub type Curve = [[i32; 2]; 4];

/// The curves from one card to another, each starting where the one before it ends.
pub fn detour(frames: &[Frame], ends: [usize; 2]) -> Vec<Curve> {
    let mut ends = ends.map(|end| frames[end]);
    ends.sort_by_key(|frame| (frame.start[1], frame.centre()));
    let [a, b] = ends;
    if a.start[1] == b.start[1] {
        return within_level(a, b);
    }
    let side = if a.centre() <= b.centre() { 1 } else { -1 };
    let lean = if a.centre() == b.centre() { side } else { -side };
    let (from, to) = (a.centre() + side * OFF_CENTRE, b.centre() + lean * OFF_CENTRE);

    let mut at = [from, a.level_end];
    let mut curves = vec![straight([from, a.end()], at)];
    let mut between: Vec<Frame> = frames.to_vec();
    between.retain(|frame| a.start[1] < frame.start[1] && frame.start[1] < b.start[1]);
    between.sort_by_key(|frame| (frame.start[1], frame.start[0]));
    for level in between.chunk_by(|left, right| left.start[1] == right.start[1]) {
        let lane = nearest_lane(level, at[0], to);
        let (entry, exit) = ([lane, level[0].level_start], [lane, level[0].level_end]);
        curves.extend([bend(at, entry), straight(entry, exit)]);
        at = exit;
    }
    curves.push(bend(at, [to, b.level_start]));
    if b.level_start < b.start[1] {
        curves.push(straight([to, b.level_start], [to, b.start[1]]));
    }
    curves
}

fn within_level(a: Frame, b: Frame) -> Vec<Curve> {
    let flare = if a.start == b.start { LOOP_FLARE } else { 0 };
    let (from, to, level_end) = (a.centre() - OFF_CENTRE, b.centre() + OFF_CENTRE, a.level_end);
    let dip = level_end + DIP;
    vec![
        straight([from, a.end()], [from, level_end]),
        [[from, level_end], [from - flare, dip], [to + flare, dip], [to, level_end]],
        straight([to, level_end], [to, b.end()]),
    ]
}

/// Where to cross a level, whose cards are in order, on the way between two places across it.
fn nearest_lane(level: &[Frame], from: i32, to: i32) -> i32 {
    let far_side = |frame: &Frame| frame.start[0] + frame.size[0];
    let wanted = (from + to) / 2;
    let mut lanes = vec![
        wanted.min(level[0].start[0] - CLEARANCE),
        wanted.max(far_side(&level[level.len() - 1]) + CLEARANCE),
    ];
    for pair in level.windows(2) {
        let (left, right) = (far_side(&pair[0]), pair[1].start[0]);
        let clearance = CLEARANCE.min((right - left) / 2);
        lanes.push(wanted.clamp(left + clearance, right - clearance));
    }
    lanes.into_iter().min_by_key(|lane| (lane - wanted).abs()).unwrap_or(wanted)
}

fn straight(from: [i32; 2], to: [i32; 2]) -> Curve {
    [from, from, to, to]
}

fn bend(from: [i32; 2], to: [i32; 2]) -> Curve {
    let middle = (from[1] + to[1]) / 2;
    [from, [from[0], middle], [to[0], middle], to]
}
