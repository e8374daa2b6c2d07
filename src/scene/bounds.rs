//! Keeping a float within bounds.

/// `clamp` without its panic, whose message would add 10 kB of float formatting to the download.
pub fn within<T: PartialOrd>(value: T, least: T, most: T) -> T {
    match value {
        _ if value > most => most,
        _ if value >= least => value,
        _ => least,
    }
}
