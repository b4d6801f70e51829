//! The `conewatch` program.

fn main() -> std::process::ExitCode {
    conewatch::run()
}
