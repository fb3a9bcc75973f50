//! Looks for the layouts that fit an input, and decides whether one of them is sure.
//!
//! A layout *fits* if it accounts for every line and gives valid trees. The least odd one is sure,
//! unless one that is about as likely gives other trees, there is a doubt about it, or the search
//! was cut short.

use super::candidates::Tier;
use super::doubts::doubt;
use super::fit::Fit;
use super::oddity::{LABEL_MARGIN, TREE_MARGIN, UNUSUAL, oddity};
use super::sure_labels::{offer, with_sure_labels};
use crate::notation::contest::input::Input;
use crate::notation::layout::{Layout, Part};

/// Among many tests that are all alike, thousands of rare layouts can fit for a long way. So they
/// may take only this many parts for each line, beyond what any small file needs.
const STEPS_PER_LINE: usize = 8;
const FREE_STEPS: usize = 500_000;
/// A common layout does not fit this many tests by chance, so then no rare one is tried.
const TESTS_BEYOND_CHANCE: usize = 100;

pub const WHICH_LAYOUT: &str = "several layouts fit, and give different trees; choose one";
const WHICH_TREE: &str =
    "each test seems to have two trees, and a layout reads only one of them; choose which";
const WHICH_LABELS: &str = "the labels of this tree can be read in several ways; choose a layout";

pub enum Found {
    Sure {
        layout: Layout,
        offer: Layout,
    },
    /// The likeliest comes first, and the question tells the user how they differ.
    Several {
        fits: Vec<Fit>,
        question: &'static str,
    },
    /// The doubt is about all of these, or about concluding that no layout fits.
    Doubted {
        fits: Vec<Fit>,
        doubt: &'static str,
    },
    Nothing,
}

pub fn search(input: &Input) -> Found {
    let mut search =
        Search { input, groups: Vec::new(), two_trees: Vec::new(), unsound: Vec::new() };
    search.try_tier(Tier::Plain);
    if !search.groups.is_empty() {
        return search.conclude();
    }
    search.try_tier(Tier::Common);
    let is_settled = |group: &Group| group.likeliest().fit.tests.len() >= TESTS_BEYOND_CHANCE;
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

struct Ranked {
    fit: Fit,
    oddity: u32,
    doubt: Option<&'static str>,
}

/// The fits that give the same trees, and differ in what they make of the other lines.
struct Group {
    /// The least odd comes first.
    fits: Vec<Ranked>,
    /// The first tier that has one of them.
    tier: Tier,
}

impl Group {
    fn likeliest(&self) -> &Ranked {
        &self.fits[0]
    }

    fn add(&mut self, input: &Input, fit: Fit) {
        let doubt = doubt(input, &fit, self.tier);
        let oddity = oddity(input, &fit) + if doubt.is_some() { UNUSUAL } else { 0 };
        let index = self.fits.partition_point(|other| other.oddity <= oddity);
        self.fits.insert(index, Ranked { fit, oddity, doubt });
    }
}

struct Search<'a> {
    input: &'a Input,
    groups: Vec<Group>,
    /// Each of these reads one of two trees in each test, and comes after its oddity.
    two_trees: Vec<(u32, Fit)>,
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
        let (input, groups) = (self.input, &mut self.groups);
        if fit.has_second_tree() {
            if fit.are_both_trees_sound(input) {
                self.two_trees.push((oddity(input, &fit), fit));
            }
            return;
        }
        // Many layouts differ only in the other lines, so the same tree is not read for each.
        if self.unsound.iter().any(|other| other.has_same_tree_lines(&fit)) {
            return;
        }
        let has_these_lines =
            |group: &&mut Group| group.fits.iter().any(|it| it.fit.has_same_tree_lines(&fit));
        if let Some(group) = groups.iter_mut().find(has_these_lines) {
            return group.add(input, fit);
        }
        // Lines that make a tree as edges are hardly meant as parents with some other column.
        let mut earlier = groups.iter().flat_map(|group| &group.fits);
        if fit.is_parent_lines() && earlier.any(|it| it.fit.has_edges_on_lines_of(&fit)) {
            return;
        }
        if fit.trees(input).is_none() {
            return self.unsound.push(fit);
        }
        match groups.iter_mut().find(|group| group.likeliest().fit.has_same_trees(&fit, input)) {
            Some(group) => group.add(input, fit),
            None => {
                let mut group = Group { fits: Vec::new(), tier };
                group.add(input, fit);
                groups.push(group);
            }
        }
    }

    /// Keeps what is about as likely as the likeliest, and puts that first.
    fn keep_contenders(&mut self) {
        let (groups, two_trees) = (&mut self.groups, &mut self.two_trees);
        let oddity = |group: &Group| group.likeliest().oddity;
        // Some doubtful rare layout fits most inputs, so it gives way to a likelier common one.
        if let Some(common) = groups.iter().filter(|it| it.tier == Tier::Common).map(oddity).min() {
            groups.retain(|it| {
                it.tier == Tier::Common || oddity(it) <= common || it.likeliest().doubt.is_none()
            });
        }
        groups.sort_by_key(oddity);
        two_trees.sort_by_key(|&(oddity, _)| oddity);
        let least = groups.iter().map(oddity).chain(two_trees.iter().map(|it| it.0)).min();
        let most = least.unwrap_or(0) + TREE_MARGIN;
        groups.retain(|group| oddity(group) <= most);
        two_trees.retain(|&(oddity, _)| oddity <= most);
    }

    /// Lines of children hardly ever fit by chance, so they go before any other layout that fits.
    fn add_children(&mut self) {
        let others = self.groups.len();
        self.try_tier(Tier::Children);
        let mut children = self.groups.split_off(others);
        children.retain(|group| others == 0 || group.likeliest().fit.is_telling());
        self.groups.splice(..0, children);
    }

    fn conclude(self) -> Found {
        let Self { input, groups, two_trees, .. } = self;
        if !two_trees.is_empty() {
            let halves = two_trees.into_iter().map(|(_, fit)| fit);
            let fits = halves.chain(likeliest_of_each(groups)).collect();
            return Found::Several { fits, question: WHICH_TREE };
        }
        let Some(first) = groups.first() else { return Found::Nothing };
        if let Some(doubt) = first.likeliest().doubt
            && groups.iter().all(|group| group.likeliest().doubt.is_some())
        {
            return Found::Doubted { fits: likeliest_of_each(groups), doubt };
        }
        if groups.len() > 1 {
            return Found::Several { fits: likeliest_of_each(groups), question: WHICH_LAYOUT };
        }
        let most = first.likeliest().oddity + LABEL_MARGIN;
        let close = groups.into_iter().flat_map(|group| group.fits).filter(|it| it.oddity <= most);
        let fits = Vec::from_iter(close.map(|it| it.fit));
        match with_sure_labels(input, &fits) {
            Some(layout) => Found::Sure { layout, offer: offer(input, &fits[0]) },
            None => Found::Several { fits, question: WHICH_LABELS },
        }
    }
}

fn likeliest_of_each(groups: Vec<Group>) -> Vec<Fit> {
    groups.into_iter().map(|mut group| group.fits.swap_remove(0).fit).collect()
}

/// Any file that starts with a 1 is a single vertex, if the rest of it is ignored.
fn explains_nothing(fit: &Fit) -> bool {
    let ignores_numbers = fit.layout.parts[0] != Part::header(&['n']);
    fit.largest_size() == 1 && (fit.ignored.lines > 0 || ignores_numbers)
}
