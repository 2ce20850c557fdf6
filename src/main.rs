//! The `isomaze` program. It lives in the library, so that all it uses can stay private.

fn main() -> std::process::ExitCode {
    isomaze::run_program()
}
