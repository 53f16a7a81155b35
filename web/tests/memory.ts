// A game's memory, from the recorded cases. They hold real saves' parties, so they lie outside the repository.
import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { resolve } from "node:path";

const CASES = resolve(
  import.meta.dirname,
  "../..",
  process.env.LOCKON_CASES ?? "../shared",
  "conformance/emulator/memory.jsonl.xz",
);

/** The arguments to `test.skip` for a test that needs them. */
export const WITHOUT_CASES = [!existsSync(CASES), `${CASES} is not there`] as const;

interface Case {
  id: string;
  request: { op: "memory"; code: string; ranges: { address: number; base64: string }[] };
}

/** A request to the op `memory`, which is also what mGBA's script sends. */
export function recorded(id: string): Case["request"] {
  const lines = execFileSync("xz", ["--decompress", "--stdout", CASES], { encoding: "utf8", maxBuffer: Infinity });
  return (JSON.parse(lines.split("\n").find((line) => line.includes(`"${id}"`)) ?? "") as Case).request;
}

/** The same as mGBA writes a state without its picture. */
export function state(id: string): Buffer {
  const file = Buffer.alloc(0x61000);
  file.set([7, 0, 0, 1]);
  file.write("POKEMON FIREBPRE", 0x10);
  for (const { address, base64 } of recorded(id).ranges) {
    file.write(
      base64,
      address >= 0x03000000 ? 0x19000 + address - 0x03000000 : 0x21000 + address - 0x02000000,
      "base64",
    );
  }
  return file;
}
