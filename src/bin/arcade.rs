//! The `arcade` command. All of it is in `src/cli/`.

#[cfg(not(target_arch = "wasm32"))]
fn main() -> std::process::ExitCode {
    glass_arcade::internals::cli::main()
}

#[cfg(target_arch = "wasm32")]
fn main() {}
