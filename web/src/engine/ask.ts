// Questions that need a plan take turns with one crew, which has every core and keeps its last few plans. Any other
// gets a worker to itself, so that it waits for nothing.
import wasmUrl from "../../generated/lockon.wasm?url";
import { isSame } from "../state/format";
import { data } from "../state/store";
import { Crew, type Reply, type Watch } from "./crew";
import type { Job } from "./orders";
import { type AnswerOf, Fault, type Op, type Request } from "./types";

/** Most questions end this soon anyway, which saves starting a worker for each keystroke. */
const CANCEL_AFTER_MS = 100;
const MOST_IDLE = 2;
const PLANNED: Op[] = ["fight", "advise", "prepare"];

let engine: Promise<WebAssembly.Module> | undefined;
const idle: Crew[] = [];
let planners: Crew | undefined;
/** What decided the last plan that they finished. */
let lastPlan: object | undefined;
/** Settles when the last question in their queue has. */
let free: Promise<unknown> = Promise.resolve();

async function compile(): Promise<WebAssembly.Module> {
  const response = await fetch(wasmUrl);
  if (!response.ok) throw new Fault(`The engine could not be loaded (HTTP ${response.status}). Reload the page.`);
  // Not `compileStreaming`, which fails on hosts that do not know the media type of WebAssembly.
  return WebAssembly.compile(await response.arrayBuffer());
}

/** Answers a request as `lockon batch` would, or throws a {@link Fault}. */
export async function ask<R extends Request>(request: R, watch: Watch = {}): Promise<AnswerOf<R["op"]>> {
  const job: Job = { call: "answer", input: JSON.stringify(request) };
  const settled = { ...watch, data: data.peek()?.text ?? "" };
  const reply = await (needsPlan(request) ? inTurn(job, planOf(request, settled.data), settled) : alone(job, settled));
  watch.signal?.throwIfAborted();
  return unlessRefused(reply) as AnswerOf<R["op"]>;
}

/** The game that a data file is for, unless it suits any. Throws a {@link Fault} if it is not valid. */
export async function gameOfData(data: string): Promise<string | null> {
  return (unlessRefused(await alone({ call: "game", input: "" }, { data })) as { game: string | null }).game;
}

/** The text of a ROM's data file, and what had to be left out of it. Throws a {@link Fault}. */
export async function readRom(input: ArrayBuffer) {
  return unlessRefused(await alone({ call: "read_rom", input }, { data: "" })) as { text: string; warnings: string[] };
}

function unlessRefused(reply: Reply): object {
  if (reply.error) throw new Fault(reply.error.message, reply.error.field);
  return reply;
}

function needsPlan(request: Request): boolean {
  return request.op === "next" ? request.count !== 0 : PLANNED.includes(request.op);
}

/** Whether the plan that a request needs is known to be made already. */
export function isPlanned(request: Request): boolean {
  return holds(planOf(request, data.peek()?.text ?? ""));
}

function holds(plan: object): boolean {
  return planners?.isDisbanded === false && isSame(lastPlan, plan);
}

/** All that decides the plan which a request needs. */
function planOf(request: Request, data: string): object {
  return {
    ...(request.op === "advise" ? request.fight : request),
    op: request.op === "prepare",
    card: undefined,
    data,
  };
}

type Settled = Watch & { data: string };

async function alone(job: Job, watch: Settled): Promise<Reply> {
  const module = await (engine ??= compile());
  const crew = idle.pop() ?? new Crew(module, 1);
  try {
    return await cancellably(crew, job, watch, () => crew.disband(), CANCEL_AFTER_MS);
  } finally {
    if (!crew.isDisbanded && idle.length < MOST_IDLE) idle.push(crew);
    else crew.disband();
  }
}

function inTurn(job: Job, plan: object, watch: Settled): Promise<Reply> {
  const reply = free.then(async () => {
    const module = await (engine ??= compile());
    watch.signal?.throwIfAborted();
    const isHeld = holds(plan);
    if (!planners || planners.isDisbanded) {
      [planners, lastPlan] = [new Crew(module, navigator.hardwareConcurrency), undefined];
    }
    const crew = planners;
    // To finish a question about a plan costs less than to make that plan again.
    const cancel = () => (crew.listens ? crew.stop() : isHeld || crew.disband());
    const reply = await cancellably(crew, job, watch, cancel, crew.listens ? 0 : CANCEL_AFTER_MS);
    if (reply.interrupted === false) lastPlan = plan;
    return reply;
  });
  free = Promise.allSettled([reply]);
  return reply;
}

async function cancellably(crew: Crew, job: Job, watch: Settled, cancel: () => unknown, afterMs: number) {
  let timer: number | undefined;
  const onAbort = () => (timer = window.setTimeout(cancel, afterMs));
  watch.signal?.addEventListener("abort", onAbort);
  try {
    return await crew.run(job, watch.data, watch);
  } finally {
    clearTimeout(timer);
    watch.signal?.removeEventListener("abort", onAbort);
  }
}
