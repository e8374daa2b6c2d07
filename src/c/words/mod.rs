//! What the C machine says, in English and Chinese.

pub mod meaning;
pub mod running;
pub mod syntax;
