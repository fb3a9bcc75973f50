//! Sets boxes in rows, in reading order, so that the rows take the least height.

/// A box can take either of two sizes, each as `[width, height]`.
pub type Sizes = [[i32; 2]; 2];

#[derive(Clone)]
pub struct Row {
    /// Which of its sizes each box of the row takes.
    pub choices: Vec<usize>,
    pub size: [i32; 2],
}

pub fn height_of(rows: &[Row]) -> i32 {
    rows.iter().map(|row| row.size[1]).sum()
}

/// The rows for as many of the first boxes as fit on a page.
pub fn pack(boxes: &[Sizes], [width, height]: [i32; 2]) -> Vec<Row> {
    // The entry `count` has the lowest rows for the first `count` boxes.
    let mut best: Vec<Vec<Row>> = vec![Vec::new()];
    for count in 1..=boxes.len() {
        let mut candidates = Vec::new();
        for start in (0..count).rev() {
            let Some(row) = lowest_row(&boxes[start..count], width) else { break };
            candidates.push([best[start].clone(), vec![row]].concat());
        }
        match candidates.into_iter().min_by_key(|rows| height_of(rows)) {
            Some(rows) if height_of(&rows) <= height => best.push(rows),
            _ => break,
        }
    }
    best.pop().unwrap_or_default()
}

fn lowest_row(boxes: &[Sizes], width: i32) -> Option<Row> {
    let heights = boxes.iter().flatten().map(|&[_, height]| height);
    let rows = heights.filter_map(|height| narrowest_row(boxes, height));
    rows.filter(|row| row.size[0] <= width).min_by_key(|row| row.size[1])
}

fn narrowest_row(boxes: &[Sizes], height: i32) -> Option<Row> {
    let mut row = Row { choices: Vec::new(), size: [0, height] };
    for sizes in boxes {
        let low_enough = (0..sizes.len()).filter(|&choice| sizes[choice][1] <= height);
        let choice = low_enough.min_by_key(|&choice| sizes[choice][0])?;
        row.choices.push(choice);
        row.size[0] += sizes[choice][0];
    }
    Some(row)
}
