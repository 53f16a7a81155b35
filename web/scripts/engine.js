// Builds the engine as WebAssembly, into `generated/`.
import { execFileSync } from "node:child_process";
import { copyFileSync, existsSync, mkdirSync } from "node:fs";
import { delimiter, join } from "node:path";

import memory from "../src/engine/memory.json" with { type: "json" };
import { cargo, generated, TARGET, targetFolder } from "./cargo.js";

const LINKING = [
  "--shared-memory",
  "--import-memory",
  `--initial-memory=${memory.initialMiB * 2 ** 20}`,
  `--max-memory=${memory.mostMiB * 2 ** 20}`,
  `-zstack-size=${memory.stackMiB * 2 ** 20}`,
  "--strip-all",
  "--compress-relocations",
  "-O2",
  // With these a worker gives its thread a stack and variables of its own.
  ...["__stack_pointer", "__wasm_init_tls", "__tls_size", "__tls_align"].map((name) => `--export=${name}`),
];
const FLAGS = [
  "-Ctarget-feature=+atomics,+simd128",
  // The page could not show a panic's message anyway. The same request on the command line does.
  "-Zunstable-options",
  "-Cpanic=immediate-abort",
  ...LINKING.map((flag) => `-Clink-arg=${flag}`),
];

/** The path to a compiler that has its library's source: the usual one, or else the one in `LOCKON_WASM_RUST`. */
function compilerPath() {
  const sysroot = execFileSync("rustc", ["--print", "sysroot"], { encoding: "utf8" }).trim();
  if (existsSync(join(sysroot, "lib/rustlib/src/rust"))) return process.env.PATH;

  const other = process.env.LOCKON_WASM_RUST;
  if (!other || !existsSync(join(other, "bin"))) {
    console.error("Rust cannot build for the web yet. Run `rustup component add rust-src`,");
    console.error("or set LOCKON_WASM_RUST to the folder of a Rust installation that has that component.");
    process.exit(1);
  }
  return `${join(other, "bin")}${delimiter}${process.env.PATH}`;
}

// The standard library that ships for this target has no threads, so it is built here. Cargo counts that as unstable,
// and a stable release allows it only with RUSTC_BOOTSTRAP.
const UNSTABLE = [
  "-Zbuild-std=std,panic_abort",
  "-Zbuild-std-features=optimize_for_size",
  // Much of these is never called from the page, and is then not compiled.
  "-Zprofile-hint-mostly-unused",
  ...["lockon", "schemars", "dashu-float"].map(
    (name) => `--config=profile.web.package.${name}.hint-mostly-unused=true`,
  ),
];
cargo(
  ["build", ...UNSTABLE, "--package=lockon-wasm", "--profile=web", `--target=${TARGET}`, ...process.argv.slice(2)],
  {
    ...process.env,
    PATH: compilerPath(),
    RUSTC_BOOTSTRAP: "1",
    CARGO_ENCODED_RUSTFLAGS: FLAGS.join("\x1f"),
  },
);
mkdirSync(generated, { recursive: true });
copyFileSync(join(targetFolder(), TARGET, "web", "lockon_wasm.wasm"), join(generated, "lockon.wasm"));
