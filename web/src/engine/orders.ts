// What passes between the page and its workers.

export interface Progress {
  stage: string;
  done: number;
  total: number;
}

/** When work is to stop, by `Date.now`. Where memory can be shared, the page can bring it forward. */
export type Deadline = BigInt64Array;

/** A call of one of the engine's exports, which `crates/wasm` describes. */
export interface Job {
  call: "answer" | "load" | "game" | "read_rom";
  input: string | ArrayBuffer;
}

/** A helper's part of the engine's memory. */
export interface Berth {
  memory: WebAssembly.Memory;
  /** Where its stack ends and its thread's variables begin. */
  at: number;
}

export type Order = { deadline: Deadline } & (
  { engine: WebAssembly.Module; helpers: number } | { engine: WebAssembly.Module; help: Berth } | Job
);

export type Report = { berths: Berth[] } | { progress: Progress } | { reply: string } | { crash: string };
