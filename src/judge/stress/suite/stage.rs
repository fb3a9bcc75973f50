//! A group of inputs with one purpose.

use crate::model::EdgeList;

pub struct Stage {
    pub name: &'static str,
    /// The trees of each input.
    pub inputs: Vec<Vec<EdgeList>>,
    /// The share of the suite's remaining time that the stage may take. Without one, every input is
    /// run, however slow the programs are.
    pub share: Option<f64>,
}

impl Stage {
    pub fn required(name: &'static str, inputs: Vec<Vec<EdgeList>>) -> Self {
        Self { name, inputs, share: None }
    }

    pub fn paced(name: &'static str, share: f64, inputs: Vec<Vec<EdgeList>>) -> Self {
        Self { name, inputs, share: Some(share) }
    }
}
