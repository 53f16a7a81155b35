// A link's payload: the saved format, deflated, in URL-safe base64. It sits after the `#`, so no host ever sees it.
import { read, type Saved, Unreadable, write } from "./format";

/** Deflate can swell a thousandfold. */
const MOST_BYTES = 1 << 22;

export function toBase64(bytes: ArrayBuffer): string {
  return btoa(Array.from(new Uint8Array(bytes), (byte) => String.fromCharCode(byte)).join(""));
}

export async function pack(saved: Saved): Promise<string> {
  const deflated = new Blob([write(saved)]).stream().pipeThrough(new CompressionStream("deflate"));
  const base64 = toBase64(await new Response(deflated).arrayBuffer());
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** @throws {Unreadable} */
export async function unpack(payload: string): Promise<Saved> {
  const text = await inflate(payload).catch(() => {
    throw new Unreadable();
  });
  return read(text);
}

async function inflate(payload: string): Promise<string> {
  const bytes = Uint8Array.from(atob(payload.replaceAll("-", "+").replaceAll("_", "/")), (char) => char.charCodeAt(0));
  let size = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, next) {
      size += chunk.length;
      if (size > MOST_BYTES) next.error(new RangeError("too long"));
      else next.enqueue(chunk);
    },
  });
  const inflated = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
  return new Response(inflated.pipeThrough(limit)).text();
}
