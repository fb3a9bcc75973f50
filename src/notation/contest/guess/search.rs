//! Looks for the layouts that fit an input, and decides whether one of them is sure.
//!
//! A layout *fits* if it accounts for every line and gives valid trees. The least odd one is sure,
//! unless one that is about as likely gives other trees, there is a doubt about it, or the search
//! was cut short.

use super::candidates::Tier;
use super::doubts::doubt;
use super::fit::{Fit, Trees};
use super::oddity::{LABEL_MARGIN, TREE_MARGIN, oddity};
use super::sure_labels::{offer, with_sure_labels};
use crate::notation::contest::input::Input;
use crate::notation::layout::{Layout, Part};

/// Among many tests that are all alike, thousands of rare layouts can fit for a long way. So they
/// may take only this many parts for each line, beyond what any small file needs.
const STEPS_PER_LINE: usize = 8;
const FREE_STEPS: usize = 500_000;
/// A common layout does not fit this many tests by chance, so then no rare one is tried.
const TESTS_BEYOND_CHANCE: usize = 100;

pub enum Found {
    Sure {
        layout: Layout,
        offer: Layout,
    },
    /// Each gives different trees, and the likeliest comes first.
    Several(Vec<Fit>),
    /// The doubt is about all of these, or about concluding that no layout fits.
    Doubted {
        fits: Vec<Fit>,
        doubt: &'static str,
    },
    Nothing,
}

pub fn search(input: &Input) -> Found {
    let mut search = Search { input, groups: Vec::new(), unsound: Vec::new() };
    search.try_tier(Tier::Plain);
    if !search.groups.is_empty() {
        return search.conclude();
    }
    search.try_tier(Tier::Common);
    let is_settled = |group: &Group| group.likeliest().tests.len() >= TESTS_BEYOND_CHANCE;
    if !search.groups.iter().any(is_settled) {
        let has_common_fit = !search.groups.is_empty();
        let has_tried_all = search.try_tier(Tier::Rare);
        if !has_tried_all && !has_common_fit {
            let doubt = "too many others fit the first tests to try them all";
            return Found::Doubted { fits: likeliest_of_each(search.groups), doubt };
        }
    }
    search.keep_contenders();
    search.add_children();
    search.conclude()
}

/// The fits that give the same trees, and differ in what they make of the other lines.
struct Group {
    trees: Trees,
    /// Each comes after its oddity, and the least odd is the first.
    fits: Vec<(u32, Fit)>,
    /// The first tier that has one of them.
    tier: Tier,
}

impl Group {
    fn likeliest(&self) -> &Fit {
        &self.fits[0].1
    }

    fn oddity(&self) -> u32 {
        self.fits[0].0
    }

    fn add(&mut self, oddity: u32, fit: Fit) {
        let index = self.fits.partition_point(|(other, _)| *other <= oddity);
        self.fits.insert(index, (oddity, fit));
    }

    fn doubt(&self, input: &Input) -> Option<&'static str> {
        doubt(input, self.likeliest(), self.tier)
    }
}

struct Search<'a> {
    input: &'a Input,
    groups: Vec<Group>,
    /// These account for every line, but give no trees.
    unsound: Vec<Fit>,
}

impl Search<'_> {
    /// Returns whether it has tried every layout of the tier.
    fn try_tier(&mut self, tier: Tier) -> bool {
        let (input, mut steps) = (self.input, 0);
        for layout in tier.layouts(input) {
            if tier == Tier::Rare && steps > FREE_STEPS + STEPS_PER_LINE * input.len() {
                return false;
            }
            if let Some(fit) = Fit::try_layout(input, layout, tier.strictness(), &mut steps)
                && fit.end == input.len()
                && !explains_nothing(&fit)
            {
                self.add(fit, tier);
            }
        }
        true
    }

    fn add(&mut self, fit: Fit, tier: Tier) {
        let oddity = oddity(self.input, &fit);
        // Many layouts differ only in the other lines, so the same tree is not read for each.
        if self.unsound.iter().any(|other| other.has_same_tree_lines(&fit))
            || !fit.has_sound_second_trees(self.input)
        {
            return;
        }
        let has_these_lines =
            |group: &&mut Group| group.fits.iter().any(|(_, it)| it.has_same_tree_lines(&fit));
        if let Some(group) = self.groups.iter_mut().find(has_these_lines) {
            return group.add(oddity, fit);
        }
        // Lines that make a tree as edges are hardly meant as parents with some other column.
        let mut earlier = self.groups.iter().flat_map(|group| &group.fits);
        if fit.is_parent_lines() && earlier.any(|(_, other)| other.has_edges_on_lines_of(&fit)) {
            return;
        }
        let Some(trees) = fit.trees(self.input) else { return self.unsound.push(fit) };
        match self.groups.iter_mut().find(|group| group.trees == trees) {
            Some(group) => group.add(oddity, fit),
            None => self.groups.push(Group { trees, fits: vec![(oddity, fit)], tier }),
        }
    }

    /// Keeps the groups that are about as likely as the likeliest, and puts that first.
    fn keep_contenders(&mut self) {
        let (input, groups) = (self.input, &mut self.groups);
        // Some doubtful rare layout fits most inputs, so it must be the less odd to count.
        let common = groups.iter().filter(|group| group.tier == Tier::Common);
        if let Some(least) = common.map(Group::oddity).min() {
            groups.retain(|it| {
                it.tier == Tier::Common || it.oddity() < least || it.doubt(input).is_none()
            });
        }
        groups.sort_by_key(Group::oddity);
        let least = groups.first().map_or(0, Group::oddity);
        groups.retain(|group| group.oddity() <= least + TREE_MARGIN);
    }

    /// Lines of children hardly ever fit by chance, so they go before any other layout that fits.
    fn add_children(&mut self) {
        let others = self.groups.len();
        self.try_tier(Tier::Children);
        let mut children = self.groups.split_off(others);
        children.retain(|group| others == 0 || group.likeliest().is_telling());
        self.groups.splice(..0, children);
    }

    fn conclude(self) -> Found {
        let Self { input, groups, .. } = self;
        let Some(first) = groups.first() else { return Found::Nothing };
        if let Some(doubt) = first.doubt(input)
            && groups.iter().all(|group| group.doubt(input).is_some())
        {
            return Found::Doubted { fits: likeliest_of_each(groups), doubt };
        }
        if groups.len() > 1 {
            return Found::Several(likeliest_of_each(groups));
        }
        let close = first.fits.iter().filter(|(it, _)| *it <= first.oddity() + LABEL_MARGIN);
        match with_sure_labels(input, &Vec::from_iter(close.map(|(_, fit)| fit))) {
            Some(layout) => Found::Sure { layout, offer: offer(input, first.likeliest()) },
            None => {
                let doubt = "its values may belong to the vertices or to something else";
                Found::Doubted { fits: likeliest_of_each(groups), doubt }
            }
        }
    }
}

fn likeliest_of_each(groups: Vec<Group>) -> Vec<Fit> {
    groups.into_iter().map(|mut group| group.fits.swap_remove(0).1).collect()
}

/// Any file that starts with a 1 is a single vertex, if the rest of it is ignored.
fn explains_nothing(fit: &Fit) -> bool {
    let ignores_numbers = fit.layout.parts[0] != Part::header(&['n']);
    fit.largest_size() == 1 && (fit.ignored.lines > 0 || ignores_numbers)
}
