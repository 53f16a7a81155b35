// One thread of the engine: a crew's lead, which does the jobs, or one of its helpers. `crates/wasm` is the other side.
import { initialMiB, mostMiB, stackMiB } from "./memory.json";
import type { Berth, Deadline, Job, Order, Report } from "./orders";

const REPORT_EVERY_MS = 100;
const MIB = 2 ** 20;
const PAGES_IN_A_MIB = 16;
/** What a stack needs, and more than any of a thread's variables does. */
const ALIGNMENT = 256;

type Engine = Record<Job["call"] | "help", () => void> & {
  lead: (helpers: number) => void;
  reserve: (bytes: number) => number;
  __wasm_init_tls: (at: number) => void;
} & Record<"__stack_pointer" | "__tls_size", WebAssembly.Global<"i32">>;

let engine: Engine;
let deadline: Deadline;
let input = new Uint8Array();
let lastReport = 0;

function send(report: Report) {
  postMessage(report);
}

function instantiate(module: WebAssembly.Module, memory: WebAssembly.Memory): Engine {
  // An address past 2 GiB arrives as a negative number.
  const bytes = (at: number, length: number) => new Uint8Array(memory.buffer, at >>> 0, length);
  // A decoder refuses shared memory, hence the copy.
  const text = (at: number, length: number) => new TextDecoder().decode(bytes(at, length).slice());
  const host = {
    input_length: () => input.length,
    copy_input: (to: number) => bytes(to, input.length).set(input),
    output: (at: number, length: number) => send({ reply: text(at, length) }),
    progress(at: number, length: number, done: number, total: number) {
      const now = Date.now();
      if (now - lastReport >= REPORT_EVERY_MS) {
        lastReport = now;
        send({ progress: { stage: text(at, length), done, total } });
      }
      return now < Atomics.load(deadline, 0);
    },
  };
  return new WebAssembly.Instance(module, { host, env: { memory } }).exports as Engine;
}

/** Shared memory claims all its addresses at once, and a phone may not have that many to give. */
function claim(mib: number): WebAssembly.Memory {
  const [initial, maximum] = [initialMiB * PAGES_IN_A_MIB, mib * PAGES_IN_A_MIB];
  try {
    // Browsers make one for any page. It is only passing it to another worker that takes isolation.
    return new WebAssembly.Memory({ initial, maximum, shared: true });
  } catch (cause) {
    if (mib <= 2 * initialMiB) throw cause;
    return claim(mib / 2);
  }
}

function lead(module: WebAssembly.Module, helpers: number) {
  const memory = claim(mostMiB);
  engine = instantiate(module, memory);
  engine.lead(helpers);
  const berth = (): Berth => {
    const start = engine.reserve(stackMiB * MIB + ALIGNMENT + engine.__tls_size.value) >>> 0;
    return { memory, at: Math.ceil(start / ALIGNMENT) * ALIGNMENT + stackMiB * MIB };
  };
  send({ berths: Array.from({ length: helpers }, berth) });
}

function help(module: WebAssembly.Module, { memory, at }: Berth) {
  engine = instantiate(module, memory);
  engine.__stack_pointer.value = at;
  engine.__wasm_init_tls(at);
  engine.help();
}

onmessage = ({ data: order }: MessageEvent<Order>) => {
  deadline = order.deadline;
  try {
    if ("helpers" in order) lead(order.engine, order.helpers);
    else if ("help" in order) help(order.engine, order.help);
    else {
      input = typeof order.input === "string" ? new TextEncoder().encode(order.input) : new Uint8Array(order.input);
      engine[order.call]();
    }
  } catch (cause) {
    send({ crash: String(cause) });
  }
};
