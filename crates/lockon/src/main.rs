//! The `lockon` command.

fn main() -> std::process::ExitCode {
    lockon::cli::main()
}
