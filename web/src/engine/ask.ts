// Each question gets a worker to itself, so a long one holds up no other and can be cancelled by ending its worker.
import type { Reply } from "../../generated/answer";
import wasmUrl from "../../generated/lockon_bg.wasm?url";
import { data } from "../state/store";
import { type AnswerOf, Fault, type Job, type Progress, type Report, type Request } from "./types";

const MOST_IDLE_WORKERS = 2;
/** Most questions end this soon anyway, which saves starting a worker for each keystroke. */
const CANCEL_AFTER_MS = 100;

const engine = compile();
const idle: Worker[] = [];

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
  const reply = JSON.parse(await run(job, watch)) as Reply;
  if ("error" in reply) throw new Fault(reply.error.message, reply.error.field);
  return reply as AnswerOf<R["op"]>;
}

function run(job: Job, { signal, onProgress }: Watch): Promise<string> {
  const worker = idle.pop() ?? new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  return new Promise((resolve, reject) => {
    let ending: number | undefined;
    const cancel = () => {
      ending = window.setTimeout(() => release(false), CANCEL_AFTER_MS);
      reject(new Fault("Cancelled."));
    };
    const release = (isSound: boolean) => {
      clearTimeout(ending);
      worker.onmessage = worker.onerror = null;
      signal?.removeEventListener("abort", cancel);
      if (isSound && idle.length < MOST_IDLE_WORKERS) idle.push(worker);
      else worker.terminate();
    };
    const fail = (message: string) => {
      release(false);
      reject(new Fault(message));
    };

    signal?.addEventListener("abort", cancel);
    worker.onerror = () => fail("The engine could not be started. Reload the page.");
    worker.onmessage = ({ data }: MessageEvent<Report>) => {
      if ("progress" in data) onProgress?.(data.progress);
      else if ("crash" in data) fail(`lockon failed on this question, which is a bug in lockon (${data.crash}).`);
      else {
        release(true);
        resolve(data.reply);
      }
    };
    worker.postMessage(job);
  });
}
