//! Recognises names that are paths, such as `shop/tools/saw` or `shop.tools.saw`.

use hashbrown::{HashMap, HashSet};

use crate::notation::name::is_decimal;

const SEPARATORS: [char; 5] = ['/', '\\', '.', '>', ':'];

/// The first step of a path. Any other name is its own first step, as are decimals and dates.
pub fn first_step(name: &str) -> &str {
    if !name.contains(char::is_alphabetic) || is_decimal(name) {
        return name;
    }
    let path = name.trim_start_matches(SEPARATORS);
    match path.find(SEPARATORS) {
        // The full stop in `St. Louis` ends an abbreviation.
        Some(end) if !path[end..].starts_with(". ") => path[..end].trim_end(),
        _ => path,
    }
}

/// Whether most of the different names start with the same step as another does.
pub fn are_paths<'a>(names: impl Iterator<Item = &'a str>) -> bool {
    let names: HashSet<&str> = names.filter(|name| !name.is_empty()).collect();
    let mut group_sizes: HashMap<&str, usize> = HashMap::new();
    for name in &names {
        *group_sizes.entry(first_step(name)).or_default() += 1;
    }
    let in_groups: usize = group_sizes.into_values().filter(|&size| size > 1).sum();
    2 * in_groups > names.len()
}
