import { execFileSync, spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";

const cwd = fileURLToPath(new URL("../..", import.meta.url));

export const TARGET = "wasm32-unknown-unknown";

/** Where built files that the page imports go. */
export const generated = fileURLToPath(new URL("../generated", import.meta.url));

/**
 * Runs Cargo at the repository's root, and ends this process if it fails.
 * @param {string[]} args
 */
export function cargo(args, env = process.env) {
  const { status, error } = spawnSync("cargo", args, { cwd, env, stdio: "inherit" });
  if (error) console.error(`Cargo could not be started (${error.message}). Install Rust with rustup.`);
  if (status !== 0) process.exit(status ?? 1);
}

/**
 * What Cargo prints.
 * @param {string[]} args
 */
export function askCargo(...args) {
  return execFileSync("cargo", args, { cwd, encoding: "utf8", maxBuffer: Infinity });
}

/** @returns {string} */
export function targetFolder() {
  return JSON.parse(askCargo("metadata", "--no-deps", "--format-version=1")).target_directory;
}
