// A plan takes a while, so lesser ones are shown meanwhile. Each but a hurried first is the answer to a request of its
// own, which the advisor can follow and the command line can repeat.
import { ask, isPlanned } from "./ask";
import type { Watch } from "./crew";
import type { Answer, Request } from "./types";

/** A first plan is cut short here. Its card and its measuring take about as long again. */
const FIRST_PLAN_MS = 700;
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

/** Ever better answers, short of the request's own. */
export async function* draftsOf(request: Request, watch: Watch): AsyncGenerator<Answered> {
  if (isPlanned(request)) return;
  const lesser = EFFORTS.slice(0, Math.max(0, EFFORTS.indexOf(effortOf(request)))).map((effort) => ({ effort }));
  // Advice is followed at once, so it must come from a plan that can be made again.
  const hurried = request.op === "advise" ? [] : [{ effort: "quick", mostMs: FIRST_PLAN_MS }];
  for (const { effort, ...limit } of [...hurried, ...lesser]) {
    const draft = withEffort(request, effort);
    const answer = await ask(draft, { ...watch, ...limit });
    yield { request: draft, answer };
    if (answer.op === "fight" && answer.exact) return;
  }
}
