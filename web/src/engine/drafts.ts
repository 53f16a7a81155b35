// A plan takes a while, so lesser ones are shown meanwhile. Each but a hurried first is the answer to a request of its
// own, which the advisor can follow and the command line can repeat.
import { ask, isPlanned, type Manner } from "./ask";
import type { Answer, Request } from "./types";

/** A first plan is cut short here. Measuring it takes a little more. */
const FIRST_PLAN_MS = 1000;
const EFFORTS = ["quick", "normal", "deep"];

export interface Answered {
  request: Request;
  answer: Answer;
}

/** Whether the clock cut it short, so that no request would give it again. */
export function isHurried(answer: Answer): boolean {
  return "interrupted" in answer && answer.interrupted;
}

export function effortOf(request: Request): string {
  const planned = request.op === "advise" ? request.fight : request;
  return ("effort" in planned ? planned.effort : undefined) ?? "normal";
}

function withEffort(request: Request, effort: string): Request {
  return request.op === "advise"
    ? { ...request, fight: { ...request.fight, effort } }
    : ({ ...request, effort } as Request);
}

/** What to ask on the way to a request, in order. */
function stepsTo(request: Request): (Manner & { request: Request })[] {
  if (isPlanned(request)) return [];
  const efforts = EFFORTS.slice(0, EFFORTS.indexOf(effortOf(request)) + 1);
  const [quick = request, ...higher] = efforts.map((effort) => withEffort(request, effort));
  const lesser = [quick, ...higher].slice(0, -1).map((request) => ({ request }));
  if (request.op !== "fight") return lesser;
  return [
    { request: quick, isSketch: true, mostMs: FIRST_PLAN_MS },
    ...lesser.slice(0, 1),
    ...higher.map((request) => ({ request, isSketch: true })),
  ];
}

/** Ever better answers, short of the request's own. */
export async function* draftsOf(request: Request, watch: Manner): AsyncGenerator<Answered> {
  let card;
  for (const { request: lesser, ...manner } of stepsTo(request)) {
    const answer = await ask(lesser, { ...watch, ...manner });
    // A card's odds are its own, so the last one holds until there is a better.
    if (answer.op === "fight") card = answer.card ??= card;
    yield { request: lesser, answer };
    if (answer.op === "fight" && answer.exact) return;
  }
}
