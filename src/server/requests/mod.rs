//! The handlers of the messages that are about one file. Each converts, calls one feature, and
//! converts back.

mod actions;
mod convert;
pub mod execute;
mod features;
mod methods;
mod preview;
mod readings;
mod request;
pub mod sync;

pub use methods::handler_for;
pub use request::{Request, Ticket, Tickets};
