// Each question gets a worker to itself, so a long one holds up no other and can be cancelled by ending its worker. But
// a plan lives in the worker that made it, so the questions about the latest plan take turns there.
import type { Reply } from "../../generated/answer";
import wasmUrl from "../../generated/lockon_bg.wasm?url";
import { isSame } from "../state/format";
import { data } from "../state/store";
import { type AnswerOf, Fault, type Job, type Progress, type Request } from "./types";
import { hire, retire, run } from "./workers";

/** Most questions end this soon anyway, which saves starting a worker for each keystroke. */
const CANCEL_AFTER_MS = 100;

interface Planner {
  worker: Worker;
  plan: object;
  /** Settles when the last question in its queue has. */
  free: Promise<unknown>;
}

const engine = compile();
let planner: Planner | undefined;

async function compile(): Promise<WebAssembly.Module> {
  const response = await fetch(wasmUrl);
  if (!response.ok) throw new Fault(`The engine could not be loaded (HTTP ${response.status}). Reload the page.`);
  // Not `compileStreaming`, which fails on hosts that do not know the media type of WebAssembly.
  return WebAssembly.compile(await response.arrayBuffer());
}

interface Watch {
  /** A data file's text, in place of the one that is loaded. */
  data?: string;
  signal?: AbortSignal;
  onProgress?: (progress: Progress) => void;
}

/** Answers a request as `lockon batch` would, or throws a {@link Fault}. */
export async function ask<R extends Request>(request: R, watch: Watch = {}): Promise<AnswerOf<R["op"]>> {
  const job = { data: watch.data ?? data.peek()?.text, engine: await engine, request: JSON.stringify(request) };
  watch.signal?.throwIfAborted();
  const plan = planOf(request, job);
  const reply = await (planner && isSame(planner.plan, plan) ? inTurn(planner, job, watch) : alone(job, plan, watch));
  watch.signal?.throwIfAborted();
  if ("error" in reply) throw new Fault(reply.error.message, reply.error.field);
  return reply as AnswerOf<R["op"]>;
}

/** All that decides the plan which a request needs, if it needs one. */
function planOf(request: Request, { data }: Job): object | undefined {
  const fight = request.op === "advise" ? request.fight : request.op === "fight" ? request : undefined;
  return fight && { ...fight, op: undefined, card: undefined, data };
}

async function alone(job: Job, plan: object | undefined, { signal, onProgress }: Watch): Promise<Reply> {
  const [worker, ending] = [hire(), new AbortController()];
  let timer: number | undefined;
  const cancel = () => (timer = window.setTimeout(() => ending.abort(), CANCEL_AFTER_MS));
  signal?.addEventListener("abort", cancel);
  try {
    const reply = await run(worker, job, onProgress, ending.signal);
    if (plan && !("error" in reply)) appoint({ worker, plan, free: Promise.resolve() });
    else retire(worker);
    return reply;
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener("abort", cancel);
  }
}

function appoint(next: Planner) {
  const last = planner;
  planner = next;
  // Not back among the idle, as a worker never gives up the memory that planning took.
  void last?.free.then(() => last.worker.terminate());
}

/** A question that has begun here runs to its end even if it is cancelled, which costs less than planning again. */
function inTurn(own: Planner, job: Job, watch: Watch): Promise<Reply> {
  const reply = own.free.then(() => {
    watch.signal?.throwIfAborted();
    if (planner !== own) return alone(job, own.plan, watch);
    return run(own.worker, job, watch.onProgress).catch((cause: unknown) => {
      if (planner === own) planner = undefined;
      throw cause;
    });
  });
  own.free = Promise.allSettled([reply]);
  return reply;
}
