// Writes the service worker for a finished build, with the hash of each of its files.
import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join, sep } from "node:path";

import { build } from "vite";

const SERVICE = "service.js";

const outDir = process.argv[2] ?? join(import.meta.dirname, "../dist");
/** @param {string | Buffer} content */
const hash = (content) => createHash("sha256").update(content).digest("base64");

const paths = readdirSync(outDir, { recursive: true, encoding: "utf8" })
  .filter((path) => path.includes(".") && path !== SERVICE)
  .sort();
// Some hosts redirect `index.html` to its folder.
const files = Object.fromEntries(
  paths.map((path) => [
    path === "index.html" ? "./" : path.replaceAll(sep, "/"),
    `sha256-${hash(readFileSync(join(outDir, path)))}`,
  ]),
);

await build({
  configFile: false,
  logLevel: "warn",
  publicDir: false,
  define: { BUILD: JSON.stringify({ version: hash(JSON.stringify(files)), files }) },
  build: {
    outDir,
    emptyOutDir: false,
    lib: {
      entry: join(import.meta.dirname, "../service/service.ts"),
      formats: ["iife"],
      name: "service",
      fileName: () => SERVICE,
    },
  },
});
