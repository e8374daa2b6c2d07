//! The dialogs that open over a game or the menu.

mod help;
mod open;
mod settings;
mod setup;
mod setup_form;
mod share;

pub use help::HelpDialog;
pub use open::{OpenDialog, open_dropped};
pub use settings::SettingsDialog;
pub use setup::SetupDialog;
#[cfg(feature = "classroom")]
pub use setup_form::SetupForm;
pub use share::{ShareDialog, save_record};
