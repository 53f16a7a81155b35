// The engine reads only UTF-8 here, as the browser has every other encoding.
import { Fault } from "../engine/types";

/** What Windows saves as "ANSI", by language. Anywhere else it is Western Europe's. */
const CODE_PAGES: [RegExp, string][] = [
  [/^ja\b/, "shift_jis"],
  [/^ko\b/, "euc-kr"],
  [/^zh-(TW|HK|MO|Hant)/, "big5"],
  [/^zh\b/, "gbk"],
  [/^(cs|hr|hu|pl|ro|sk|sl)\b/, "windows-1250"],
  [/^(be|bg|ru|uk)\b/, "windows-1251"],
  [/^el\b/, "windows-1253"],
  [/^tr\b/, "windows-1254"],
];

export async function bytesOf(file: Blob): Promise<ArrayBuffer> {
  return file.arrayBuffer().catch(() => {
    throw new Fault("This cannot be read. If it is a folder, give a file from it.");
  });
}

/** The text that these bytes are, if they are text. */
export function textIn(bytes: ArrayBuffer): string | undefined {
  const marked = { "255,254": "utf-16le", "254,255": "utf-16be" }[new Uint8Array(bytes.slice(0, 2)).join()];
  const local = CODE_PAGES.find(([language]) => language.test(navigator.language))?.[1];
  for (const encoding of marked ? [marked] : ["utf-8", ...(local ? [local] : []), "windows-1252"]) {
    try {
      const text = new TextDecoder(encoding, { fatal: true }).decode(bytes);
      // A blank save is one byte over and over.
      return /[^\P{Cc}\s]|^(.)\1{99}/u.test(text) ? undefined : text;
    } catch {
      // The next may fit.
    }
  }
  return undefined;
}
