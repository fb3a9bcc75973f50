//! How the user has asked to see one file. This lasts until the file is closed.

use crate::features::overlay::Overlay;
use crate::features::view::View;
use crate::notation::Name;

#[derive(Default)]
pub struct Preferences {
    /// This outranks the setting.
    pub view: Option<View>,
    pub root: Option<Name>,
    pub overlay: Option<Overlay>,
}
