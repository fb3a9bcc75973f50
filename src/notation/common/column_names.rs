//! What the name of a table's column, or of a record's field, says about its contents.

const PARENT_WORDS: [&str; 6] =
    ["parent", "manager", "boss", "supervisor", "reportsto", "ancestor"];

/// The name in lower case, with only its letters and digits.
pub fn squeezed(name: &str) -> String {
    name.to_lowercase().replace(|c: char| !c.is_alphanumeric(), "")
}

/// The words of a name such as `PART_ID` or `parentCode`, in lower case.
pub fn words(name: &str) -> Vec<String> {
    let mut spaced = String::new();
    let mut follows_lower_case = false;
    for c in name.chars() {
        if c.is_uppercase() && follows_lower_case {
            spaced.push(' ');
        }
        spaced.push(if c.is_alphanumeric() { c } else { ' ' });
        follows_lower_case = c.is_lowercase();
    }
    spaced.split_whitespace().map(str::to_lowercase).collect()
}

/// Whether the whole name means "parent", as `parent`, `Manager ID` and `reports_to` do.
pub fn means_parent(name: &str) -> bool {
    let name = squeezed(name);
    let mut endings = PARENT_WORDS.iter().filter_map(|parent| name.strip_prefix(parent));
    endings.any(|ending| matches!(ending, "" | "s" | "id" | "name" | "node"))
}

/// Whether the name means "child", as `child` and `childId` do. Such a table lists edges.
pub fn means_child(name: &str) -> bool {
    squeezed(name).starts_with("child")
}

/// Whether one of the name's words means "parent", as in `parent code` or `employeeManagerNumber`.
pub fn has_parent_word(name: &str) -> bool {
    words(name).iter().any(|word| PARENT_WORDS.contains(&word.as_str()))
}

/// Whether a column says something of the parent, as `manager_name` and `parentlabel` do.
pub fn is_about_parent(name: &str) -> bool {
    let whole = squeezed(name);
    has_parent_word(name) || PARENT_WORDS.iter().any(|parent| whole.starts_with(parent))
}
