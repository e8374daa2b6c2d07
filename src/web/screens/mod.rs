//! The screens, a file or a folder each.

pub mod downloads;
pub mod failure;
pub mod home;
pub mod lesson;
pub mod replay;
pub mod setup_form;
pub mod sheets;
pub mod study;
pub mod table;
pub mod teacher;
