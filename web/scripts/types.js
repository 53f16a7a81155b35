// Builds the command line, and turns its JSON Schema into the page's types, in `generated/`.
import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";

import { compile } from "json-schema-to-typescript";

import { cargo, generated, targetFolder } from "./cargo.js";

cargo(["build", "--package", "lockon"]);
const lockon = join(targetFolder(), "debug", "lockon");
mkdirSync(generated, { recursive: true });

for (const subject of ["request", "answer", "live"]) {
  const schema = JSON.parse(execFileSync(lockon, ["schema", subject], { encoding: "utf8" }));
  const types = await compile(schema, subject, { additionalProperties: false, ignoreMinAndMaxItems: true });
  writeFileSync(join(generated, `${subject}.d.ts`), types);
}
