// Adds the notices of the typeface and of the engine's crates to those of the scripts, which Vite has written.
import { appendFileSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";

import { askCargo, TARGET } from "./cargo.js";

const web = join(import.meta.dirname, "..");

/** @type {{ packages: { name: string, version: string, license: string, source?: string, manifest_path: string }[] }} */
const { packages } = JSON.parse(askCargo("metadata", "--format-version=1", `--filter-platform=${TARGET}`));
const tree = askCargo("tree", "-p=lockon-wasm", `--target=${TARGET}`, "--edges=normal,no-proc-macro", "--prefix=none");
const linked = new Set(tree.split("\n"));
const crates = packages.filter(({ name, version, source }) => source && linked.has(`${name} v${version}`));
const folders = [
  { name: "Inter", folder: join(web, "node_modules/@fontsource-variable/inter") },
  ...crates.map(({ name, manifest_path }) => ({ name, folder: dirname(manifest_path) })),
];

/** Many share a text, which is then given once. @type {Map<string, string[]>} */
const users = new Map();
for (const { name, folder } of folders) {
  for (const file of readdirSync(folder).filter((file) => /^licen[cs]e/i.test(file))) {
    const text = readFileSync(join(folder, file), "utf8").trim();
    users.set(text, [...(users.get(text) ?? []), name]);
  }
}
const notices = [...users].map(([text, names]) => `\n## ${names.join(", ")}\n\n${text}\n`);
const list = crates.map(({ name, version, license }) => `- ${name} ${version} (${license})\n`);
appendFileSync(join(web, "dist/licenses.txt"), ["\n## The engine's crates\n\n", ...list, ...notices].join(""));
