//! Restructuring: splaying in both kinds of tree, and `access`.

use super::node::{ACROSS, NONE};
use super::{Forest, Vertex};

impl Forest {
    /// Makes the way from the piece's root to `vertex` one path, with `vertex` at the root of
    /// its splay tree. Everything below `vertex` then hangs in its rake tree.
    pub(super) fn access(&mut self, vertex: Vertex) {
        self.splay(vertex);
        let below = std::mem::replace(&mut self.node_mut(vertex).children[1], NONE);
        if below != NONE {
            self.hang(vertex, below);
            self.pull(vertex);
        }
        while self.node(vertex).parent != NONE {
            let rake = self.node(vertex).parent & !ACROSS;
            self.splay_rake(rake);
            let owner = self.rake(rake).parent & !ACROSS;
            self.splay(owner);
            let displaced = self.node(owner).children[1];
            if displaced == NONE {
                self.unhang_root(owner);
            } else {
                self.rake_mut(rake).path = displaced;
                self.node_mut(displaced).parent = rake | ACROSS;
                self.pull_rake(rake);
            }
            self.adopt(owner, 1, vertex);
            self.pull(owner);
            self.splay(vertex);
        }
    }

    pub(super) fn make_root(&mut self, vertex: Vertex) {
        self.access(vertex);
        self.node_mut(vertex).flipped ^= true;
        self.push_flip(vertex);
    }

    /// Adds a path to `owner`'s rake tree. The caller pulls `owner` if its contents changed.
    pub(super) fn hang(&mut self, owner: Vertex, path: Vertex) {
        let rake = self.new_rake(path);
        self.adopt_rake(rake, 0, self.node(owner).rake);
        self.pull_rake(rake);
        self.set_rake_root(owner, rake);
    }

    /// Takes the root out of `owner`'s rake tree, and returns its path.
    pub(super) fn unhang_root(&mut self, owner: Vertex) -> Vertex {
        let root = self.node(owner).rake;
        let [left, right] = self.rake(root).children;
        self.spare_rakes.push(root);
        if left == NONE {
            self.set_rake_root(owner, right);
        } else {
            self.set_rake_root(owner, left);
            let mut last = left;
            while self.rake(last).children[1] != NONE {
                last = self.rake(last).children[1];
            }
            self.splay_rake(last);
            self.adopt_rake(last, 1, right);
            self.pull_rake(last);
        }
        self.rake(root).path
    }

    /// Splays and returns the first (side 0) or last (side 1) vertex of a splay subtree.
    pub(super) fn splay_end(&mut self, mut vertex: Vertex, side: usize) -> Vertex {
        loop {
            self.push_flip(vertex);
            match self.node(vertex).children[side] {
                NONE => break,
                child => vertex = child,
            }
        }
        self.splay(vertex);
        vertex
    }

    pub(super) fn splay(&mut self, vertex: Vertex) {
        while let parent @ ..ACROSS = self.node(vertex).parent {
            let grandparent = self.node(parent).parent;
            if grandparent < ACROSS {
                self.push_flip(grandparent);
            }
            self.push_flip(parent);
            self.push_flip(vertex);
            if grandparent < ACROSS {
                let in_line = self.side(vertex) == self.side(parent);
                self.rotate(if in_line { parent } else { vertex });
            }
            self.rotate(vertex);
        }
        self.push_flip(vertex);
        let rake = self.node(vertex).parent;
        if rake != NONE {
            self.rake_mut(rake & !ACROSS).path = vertex;
        }
    }

    fn side(&self, vertex: Vertex) -> usize {
        usize::from(self.node(self.node(vertex).parent).children[1] == vertex)
    }

    fn rotate(&mut self, vertex: Vertex) {
        let parent = self.node(vertex).parent;
        let side = self.side(vertex);
        let inner = self.node(vertex).children[1 - side];
        let old = self.node(parent).clone();
        if old.parent < ACROSS {
            let side = self.side(parent);
            self.node_mut(old.parent).children[side] = vertex;
        }

        let node = self.node_mut(vertex);
        (node.parent, node.total) = (old.parent, old.total);
        (node.length, node.max_key) = (old.length, old.max_key);
        let mut key = std::mem::replace(&mut node.key, old.key);
        if let Some(inner) = self.nodes.get_mut(inner as usize) {
            std::mem::swap(&mut inner.key, &mut key);
        }
        self.node_mut(parent).key = key;

        self.adopt(parent, side, inner);
        self.adopt(vertex, 1 - side, parent);
        self.pull(parent);
    }

    pub(super) fn splay_rake(&mut self, rake: u32) {
        while let parent @ ..ACROSS = self.rake(rake).parent {
            if self.rake(parent).parent < ACROSS {
                let in_line = self.rake_side(rake) == self.rake_side(parent);
                self.rotate_rake(if in_line { parent } else { rake });
            }
            self.rotate_rake(rake);
        }
        let owner = self.rake(rake).parent & !ACROSS;
        self.node_mut(owner).rake = rake;
    }

    fn rake_side(&self, rake: u32) -> usize {
        usize::from(self.rake(self.rake(rake).parent).children[1] == rake)
    }

    fn rotate_rake(&mut self, id: u32) {
        let parent = self.rake(id).parent;
        let side = self.rake_side(id);
        let old = self.rake(parent).clone();
        if old.parent < ACROSS {
            let side = self.rake_side(parent);
            self.rake_mut(old.parent).children[side] = id;
        }
        let rake = self.rake_mut(id);
        (rake.parent, rake.total, rake.heaviest) = (old.parent, old.total, old.heaviest);
        self.adopt_rake(parent, side, self.rake(id).children[1 - side]);
        self.adopt_rake(id, 1 - side, parent);
        self.pull_rake(parent);
    }
}
