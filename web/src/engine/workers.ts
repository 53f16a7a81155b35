import type { Reply } from "../../generated/answer";
import { Fault, type Job, type Progress, type Report } from "./types";

const MOST_IDLE = 2;

const idle: Worker[] = [];

export function hire(): Worker {
  return idle.pop() ?? new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
}

export function retire(worker: Worker) {
  if (idle.length < MOST_IDLE) idle.push(worker);
  else worker.terminate();
}

/** Has a free worker do a job. If this throws, the worker has been ended. */
export function run(
  worker: Worker,
  job: Job,
  onProgress?: (progress: Progress) => void,
  ending?: AbortSignal,
): Promise<Reply> {
  return new Promise((resolve, reject) => {
    const fail = (message: string) => {
      worker.terminate();
      reject(new Fault(message));
    };
    ending?.addEventListener("abort", () => fail("Cancelled."));
    worker.onerror = () => fail("The engine could not be started. Reload the page.");
    worker.onmessage = ({ data }: MessageEvent<Report>) => {
      if ("progress" in data) onProgress?.(data.progress);
      else if ("crash" in data) fail(`lockon failed on this question, which is a bug in lockon (${data.crash}).`);
      else resolve(JSON.parse(data.reply) as Reply);
    };
    worker.postMessage(job);
  });
}
