// Builds the engine as WebAssembly, with the JavaScript that loads it, into `generated/`.
import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

import { cargo, generated, TARGET, targetFolder } from "./cargo.js";

/** The environment of a compiler that has the target: the usual one, or else the one in `LOCKON_WASM_RUST`. */
function wasmCompiler() {
  const libraries = execFileSync("rustc", ["--print", "target-libdir", "--target", TARGET], { encoding: "utf8" });
  if (existsSync(libraries.trim())) return process.env;

  const other = process.env.LOCKON_WASM_RUST;
  if (!other || !existsSync(join(other, "bin"))) {
    console.error(`Rust cannot build for the web yet. Run \`rustup target add ${TARGET}\`,`);
    console.error("or set LOCKON_WASM_RUST to the folder of a Rust installation that has that target.");
    process.exit(1);
  }
  return { ...process.env, PATH: `${join(other, "bin")}${delimiter}${process.env.PATH}` };
}

cargo(["build", "--package", "lockon-wasm", "--profile", "web", "--target", TARGET], wasmCompiler());
const wasm = join(targetFolder(), TARGET, "web", "lockon_wasm.wasm");
cargo(["run", "--package", "lockon-wasm-glue", "--", wasm, generated]);
