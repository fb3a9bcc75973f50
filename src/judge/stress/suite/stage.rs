//! A group of inputs with one purpose.

use crate::model::EdgeList;

pub struct Stage {
    pub name: &'static str,
    /// The trees of each input.
    pub inputs: Vec<Vec<EdgeList>>,
    /// Slow programs get only some of these inputs.
    pub is_optional: bool,
}

impl Stage {
    pub fn required(name: &'static str, inputs: Vec<Vec<EdgeList>>) -> Self {
        Self { name, inputs, is_optional: false }
    }

    pub fn optional(name: &'static str, inputs: Vec<Vec<EdgeList>>) -> Self {
        Self { name, inputs, is_optional: true }
    }
}
