//! Ways to ask lockon things.

use std::io::Write;
use std::process::{Command, Output, Stdio};

use serde_json::Value;

/// The binary, run from the repository's root with every stream piped.
pub fn command(args: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_lockon"));
    command.args(args).current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../.."));
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

/// Runs the binary to its end.
pub fn run(args: &[&str], input: &[u8]) -> Output {
    let mut child = command(args).spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    std::thread::scope(|scope| {
        scope.spawn(move || stdin.write_all(input));
        child.wait_with_output().unwrap()
    })
}

/// What a command that must succeed prints.
pub fn printed(args: &[&str]) -> String {
    let output = run(args, b"");
    assert!(output.status.success(), "{args:?}: {}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

/// The answer to a request that must be valid.
pub fn ask(request: Value) -> Value {
    let answer = lockon::answer(&request.to_string().parse().unwrap()).unwrap();
    serde_json::to_value(answer).unwrap()
}

/// The message for a request that must be refused.
pub fn refusal(request: Value) -> String {
    request.to_string().parse().and_then(|request| lockon::answer(&request)).unwrap_err().to_string()
}
