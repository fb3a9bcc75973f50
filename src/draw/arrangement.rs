//! The tidy arrangement: each level on a line of its own, each subtree as close to its neighbour as
//! their contours allow, and each parent midway between its outer children.
//!
//! It works across and along the tree, in any unit, so a renderer may turn it either way.

use crate::notation::Side;

/// The side on which a tree's root is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hang {
    Top,
    Left,
}

impl Hang {
    /// Turns `[x, y]` into `[across, along]`, and back.
    pub fn turn(self, [a, b]: [i32; 2]) -> [i32; 2] {
        if self == Self::Top { [a, b] } else { [b, a] }
    }
}

/// What has to be arranged of a node.
#[derive(Clone, Copy, Debug, Default)]
pub struct Block {
    /// The index of the parent, which comes before the node.
    pub parent: Option<usize>,
    /// As `[x, y]`.
    pub size: [i32; 2],
    /// The room for the label of the edge above: how far it reaches across from the node's centre,
    /// and how far along it takes before the node.
    pub lead: [i32; 2],
    /// A lone child stands on this side of its parent.
    pub side: Option<Side>,
}

/// A node's box, as `[across, along]`.
#[derive(Clone, Copy, Debug, Default)]
pub struct Frame {
    pub start: [i32; 2],
    pub size: [i32; 2],
    /// Where the node's level starts. Edges run straight from here, past their labels.
    pub level_start: i32,
    /// Where the node's level ends. Edges fan out only from here, so they pass through no box.
    pub level_end: i32,
}

impl Frame {
    pub fn centre(&self) -> i32 {
        self.start[0] + self.size[0] / 2
    }

    pub fn end(&self) -> i32 {
        self.start[1] + self.size[1]
    }
}

pub struct Arrangement {
    pub hang: Hang,
    pub frames: Vec<Frame>,
    /// As `[x, y]`.
    pub size: [i32; 2],
}

/// For each level of a subtree, where it starts and ends across the tree.
type Contour = Vec<[i32; 2]>;

impl Arrangement {
    /// `gaps` is the least space between neighbours, and that between levels.
    pub fn new(nodes: &[Block], hang: Hang, gaps: [i32; 2]) -> Self {
        let mut frames: Vec<Frame> = nodes
            .iter()
            .map(|node| Frame { size: hang.turn(node.size), ..Frame::default() })
            .collect();
        // The last entry holds the roots.
        let mut children = vec![Vec::new(); nodes.len() + 1];
        // Each level is as long as its longest lead, and then its longest node.
        let (mut levels, mut lengths) = (Vec::new(), Vec::<[i32; 2]>::new());
        for (node, Block { parent, lead, .. }) in nodes.iter().enumerate() {
            children[parent.unwrap_or(nodes.len())].push(node);
            let level = parent.map_or(0, |parent| levels[parent] + 1);
            levels.push(level);
            lengths.resize(lengths.len().max(level + 1), [0, 0]);
            let [longest_lead, longest_node] = lengths[level];
            lengths[level] = [longest_lead.max(lead[1]), longest_node.max(frames[node].size[1])];
        }

        // From the leaves up, each centre is found relative to its parent's.
        let mut centres = vec![0; nodes.len()];
        let mut contours = vec![Contour::new(); nodes.len()];
        for node in (0..nodes.len()).rev() {
            let mut contour = pack(&children[node], &mut contours, &mut centres, gaps[0]);
            let breadth = frames[node].size[0];
            if let [child] = children[node][..]
                && let Some(side) = nodes[child].side
            {
                let distance = (breadth.max(frames[child].size[0]) + gaps[0]) / 2 + 1;
                centres[child] = if side == Side::Left { -distance } else { distance };
                for bound in contour.as_flattened_mut() {
                    *bound += centres[child];
                }
                // No neighbour may reach under the parent, where the edge to the child runs.
                contour[0] = [contour[0][0].min(0), contour[0][1].max(1)];
            }
            contour.insert(0, [-(breadth / 2), (breadth - breadth / 2).max(nodes[node].lead[0])]);
            contours[node] = contour;
        }
        let whole = pack(&children[nodes.len()], &mut contours, &mut centres, 3 * gaps[0].max(1));
        let left = whole.iter().map(|[start, _]| *start).min().unwrap_or(0);
        let right = whole.iter().map(|[_, end]| *end).max().unwrap_or(0);

        // From the roots down, the centres become absolute.
        let mut length = 0;
        for (node, Block { parent, .. }) in nodes.iter().enumerate() {
            centres[node] += parent.map_or(-left, |parent| centres[parent]);
            let level_start = parent.map_or(0, |parent| frames[parent].level_end + gaps[1]);
            let (frame, [lead, longest]) = (&mut frames[node], lengths[levels[node]]);
            frame.start = [centres[node] - frame.size[0] / 2, level_start + lead];
            frame.level_start = level_start;
            frame.level_end = level_start + lead + longest;
            length = length.max(frame.level_end);
        }
        Self { hang, frames, size: hang.turn([right - left, length]) }
    }
}

/// Sets subtrees side by side, centred on 0, and returns their joint contour.
fn pack(siblings: &[usize], contours: &mut [Contour], centres: &mut [i32], gap: i32) -> Contour {
    let mut joint = Contour::new();
    for &sibling in siblings {
        let contour = std::mem::take(&mut contours[sibling]);
        let shift = joint
            .iter()
            .zip(&contour)
            .map(|(left, right)| left[1] + gap - right[0])
            .max()
            .unwrap_or(0);
        centres[sibling] = shift;
        for (level, [start, end]) in contour.into_iter().enumerate() {
            match joint.get_mut(level) {
                Some(span) => span[1] = end + shift,
                None => joint.push([start + shift, end + shift]),
            }
        }
    }
    let middle = siblings.last().map_or(0, |&last| centres[last] / 2);
    for &sibling in siblings {
        centres[sibling] -= middle;
    }
    for bound in joint.as_flattened_mut() {
        *bound -= middle;
    }
    joint
}
