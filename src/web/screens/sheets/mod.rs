//! The dialogs that open over a game or the menu.

mod help;
mod open;
mod settings;
mod setup;
mod share;

pub use help::HelpSheet;
pub use open::{OpenSheet, open_dropped};
pub use settings::SettingsSheet;
pub use setup::SetupSheet;
pub use share::{ShareSheet, save_record};
