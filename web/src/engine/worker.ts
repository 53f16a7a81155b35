import init, { answer } from "../../generated/lockon.js";
import type { Job, Report } from "./types";

const REPORT_EVERY_MS = 50;

let lastReport = 0;

function send(report: Report) {
  postMessage(report);
}

function progress(stage: string, done: number, total: number) {
  if (performance.now() - lastReport < REPORT_EVERY_MS) return;
  lastReport = performance.now();
  send({ progress: { stage, done, total } });
}

onmessage = async ({ data }: MessageEvent<Job>) => {
  try {
    await init({ module_or_path: data.engine });
    send({ reply: answer(data.request, data.data, { progress }) });
  } catch (cause) {
    send({ crash: String(cause) });
  }
};
