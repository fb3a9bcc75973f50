//! How the user has asked to see one file. This lasts until the file is closed.

use crate::document::Document;
use crate::features::overlay::Overlay;
use crate::features::view::View;
use crate::notation::Name;

#[derive(Default)]
pub struct Preferences {
    /// This outranks the setting.
    pub view: Option<View>,
    root: Option<Name>,
    /// The root's names before and after its renames, each with the index of the tree. The client
    /// does not say whether it makes a rename or undoes one, so the text has to tell.
    other_root_names: Vec<(usize, Name)>,
    pub overlay: Option<Overlay>,
}

impl Preferences {
    pub fn root(&self) -> Option<&Name> {
        self.root.as_ref()
    }

    pub fn pin(&mut self, root: Option<Name>) {
        self.root = root;
        self.other_root_names.clear();
    }

    /// The client has been sent the edits that give the root this name in one tree.
    pub fn expect_rename(&mut self, tree: usize, name: Name) {
        self.other_root_names.push((tree, name));
    }

    /// Moves the pin to another of the root's names, if that has taken the pinned one's place.
    pub fn follow_renames(&mut self, document: &Document) {
        let Some(root) = &mut self.root else { return };
        for (index, other) in self.other_root_names.iter_mut().rev() {
            if let Some(tree) = document.tree(*index)
                && tree.vertex(root).is_none()
                && tree.vertex(other).is_some()
            {
                std::mem::swap(root, other);
                return;
            }
        }
    }
}
