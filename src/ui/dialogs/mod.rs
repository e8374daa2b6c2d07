//! The dialogs that open over a game or the menu.

mod help;
mod open;
mod saves;
mod settings;
mod setup;
mod setup_form;
mod share;
#[cfg(feature = "arcade")]
mod statistics;
#[cfg(feature = "arcade")]
mod statistics_words;

pub use help::HelpDialog;
pub use open::{OpenDialog, open_dropped};
pub use saves::SavesDialog;
pub use settings::SettingsDialog;
pub use setup::SetupDialog;
#[cfg(feature = "classroom")]
pub use setup_form::SetupForm;
pub use share::ShareDialog;
#[cfg(feature = "arcade")]
pub use statistics::StatisticsDialog;
