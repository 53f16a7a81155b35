import type { Deadline, Job, Order, Progress, Report } from "./orders";
import { Fault } from "./types";

const NO_START = "The engine could not be started. Reload the page.";

export interface Watch {
  signal?: AbortSignal;
  onProgress?: (progress: Progress) => void;
  /** After this long, work that can be cut short is, and gives its best so far. */
  mostMs?: number;
}

/** What the export says that it replies with, or else an error. */
export type Reply = { error?: { message: string; field?: string | null }; interrupted?: boolean };

/** Workers that share one memory, and do one job at a time. */
export class Crew {
  /** Whether it can be told to stop a job. Otherwise the only way is to {@link disband} it. */
  readonly listens = crossOriginIsolated;
  isDisbanded = false;

  readonly #engine: WebAssembly.Module;
  readonly #deadline: Deadline = new BigInt64Array(new (this.listens ? SharedArrayBuffer : ArrayBuffer)(8));
  readonly #workers: Worker[] = [];
  /** The text of the data file that it has loaded. */
  #data = "";
  #job?: { resolve: (reply: string) => void; reject: (fault: Fault) => void; watch: Watch };

  constructor(engine: WebAssembly.Module, threads: number) {
    this.#engine = engine;
    this.#hire({ engine, deadline: this.#deadline, helpers: this.listens ? threads - 1 : 0 });
  }

  /** Does a job under a data file, or under the cartridge's data for an empty text. */
  async run(job: Job, data: string, watch: Watch): Promise<Reply> {
    if (data !== this.#data) {
      const loaded = await this.#call({ call: "load", input: data }, {});
      if (loaded.error) return loaded;
      this.#data = data;
    }
    watch.signal?.throwIfAborted();
    return this.#call(job, watch);
  }

  /** Has the job end as soon as it can. */
  stop() {
    Atomics.store(this.#deadline, 0, 0n);
  }

  disband(why = "Cancelled.") {
    this.isDisbanded = true;
    for (const worker of this.#workers) worker.terminate();
    this.#job?.reject(new Fault(why));
  }

  async #call(job: Job, watch: Watch): Promise<Reply> {
    Atomics.store(
      this.#deadline,
      0,
      BigInt(Math.min(Date.now() + (watch.mostMs ?? Infinity), Number.MAX_SAFE_INTEGER)),
    );
    try {
      const reply = await new Promise<string>((resolve, reject) => {
        this.#job = { resolve, reject, watch };
        if (this.isDisbanded) reject(new Fault(NO_START));
        this.#workers[0]?.postMessage({ ...job, deadline: this.#deadline } satisfies Order);
      });
      return JSON.parse(reply) as Reply;
    } finally {
      this.#job = undefined;
    }
  }

  // The page starts the helpers, as a worker's own workers cannot start while it is busy.
  #hire(order: Order) {
    const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
    worker.onerror = () => this.disband(NO_START);
    worker.onmessage = ({ data }: MessageEvent<Report>) => this.#hear(data);
    worker.postMessage(order);
    this.#workers.push(worker);
  }

  #hear(report: Report) {
    if (this.isDisbanded) return;
    if ("progress" in report) this.#job?.watch.onProgress?.(report.progress);
    else if ("reply" in report) this.#job?.resolve(report.reply);
    else if ("crash" in report) {
      this.disband(`The engine failed on this question. Either memory ran out, or this is a bug (${report.crash}).`);
    } else for (const help of report.berths) this.#hire({ engine: this.#engine, deadline: this.#deadline, help });
  }
}
