import { useEffect, useState } from "preact/hooks";

import { data } from "../state/store";
import { ask } from "./ask";
import { draftsOf } from "./drafts";
import type { Progress } from "./orders";
import { type Answer, type AnswerOf, Fault, type Op, type Request, type RequestOf } from "./types";

const MOST_REMEMBERED = 40;

/** The same request always has the same answer, so going back to a page or undoing a turn costs nothing. */
const remembered = new Map<string, Answer>();
data.subscribe(() => remembered.clear());

/** How a question stands. */
export interface Asking<O extends Op> {
  /** While `working`, `answered` is still the last question's. While `improving` or `stopped`, it is a draft. */
  status: "idle" | "working" | "improving" | "stopped" | "cancelled" | "answered" | "refused";
  answered?: { request: RequestOf<O>; answer: AnswerOf<O> };
  fault?: Fault;
  progress?: Progress;
  cancel: () => void;
  retry: () => void;
}

/** What has come of this very question so far. */
export function latest<O extends Op>({ status, answered }: Asking<O>): Asking<O>["answered"] {
  return status === "working" ? undefined : answered;
}

/** Keeps the answer to a request up to date. A newer request cancels the one before. */
export function useAnswer<R extends Request>(request: R | undefined, { withDrafts = false } = {}): Asking<R["op"]> {
  type State = Omit<Asking<R["op"]>, "cancel" | "retry"> & { key?: string };
  const key = request && JSON.stringify(request);
  const [state, setState] = useState<State>({ status: "idle" });
  const [cancelled, setCancelled] = useState<string>();
  const isCancelled = key === cancelled;

  useEffect(() => {
    if (key === undefined || isCancelled) return undefined;
    const control = new AbortController();
    const { signal } = control;
    const report = (next: (state: State) => State) => {
      if (!signal.aborted) setState((state) => ({ ...next(state), key }));
    };
    const onProgress = (progress: Progress) =>
      report((state) => {
        const status = state.key === key && state.status === "improving" ? "improving" : "working";
        return { status, answered: state.answered, progress };
      });
    const show = (status: State["status"], answered: object) => report(() => ({ status, answered }) as State);
    const work = async (request: Request) => {
      let answer = remembered.get(key);
      if (!answer && withDrafts)
        for await (const draft of draftsOf(request, { signal, onProgress })) show("improving", draft);
      answer ??= await ask(request, { signal, onProgress });
      remember(key, answer);
      show("answered", { request, answer });
    };

    setCancelled(undefined);
    work(JSON.parse(key) as Request).catch((cause: unknown) =>
      report(() => ({ status: "refused", fault: Fault.from(cause) })),
    );
    return () => control.abort();
  }, [key, isCancelled, withDrafts]);

  const controls = { cancel: () => setCancelled(key), retry: () => setCancelled(undefined) };
  if (key === undefined) return { status: "idle", ...controls };
  if (state.key !== key || state.status === "working") {
    return isCancelled
      ? { status: "cancelled", ...controls }
      : { ...(state.key === key && state), status: "working", answered: state.answered, ...controls };
  }
  return { ...state, ...(isCancelled && state.status === "improving" && { status: "stopped" }), ...controls };
}

function remember(key: string, answer: Answer) {
  remembered.delete(key);
  remembered.set(key, answer);
  for (const oldest of [...remembered.keys()].slice(0, -MOST_REMEMBERED)) remembered.delete(oldest);
}
