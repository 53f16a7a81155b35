import { useEffect, useState } from "preact/hooks";

import { data } from "../state/store";
import { ask } from "./ask";
import { type Answer, type AnswerOf, Fault, type Op, type Progress, type Request, type RequestOf } from "./types";

const MOST_REMEMBERED = 40;

/** The same request always has the same answer, so going back to a page or undoing a turn costs nothing. */
const remembered = new Map<string, Answer>();
data.subscribe(() => remembered.clear());

/** How a question stands. While a new answer is on its way, `answered` is still the last one. */
export interface Asking<O extends Op> {
  status: "idle" | "working" | "cancelled" | "answered" | "refused";
  answered?: { request: RequestOf<O>; answer: AnswerOf<O> };
  fault?: Fault;
  progress?: Progress;
  cancel: () => void;
  retry: () => void;
}

/** Keeps the answer to a request up to date. A newer request cancels the one before. */
export function useAnswer<R extends Request>(request: R | undefined): Asking<R["op"]> {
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
    const onProgress = (progress: Progress) => report(({ answered }) => ({ status: "working", answered, progress }));
    const request = JSON.parse(key) as RequestOf<R["op"]>;

    setCancelled(undefined);
    Promise.resolve(remembered.get(key) ?? ask(request, { signal, onProgress })).then(
      (answer) => {
        if (!signal.aborted) remember(key, answer);
        report(() => ({ status: "answered", answered: { request, answer: answer as AnswerOf<R["op"]> } }));
      },
      (cause: unknown) => report(() => ({ status: "refused", fault: Fault.from(cause) })),
    );
    return () => control.abort();
  }, [key, isCancelled]);

  const controls = { cancel: () => setCancelled(key), retry: () => setCancelled(undefined) };
  if (key === undefined) return { status: "idle", ...controls };
  if (isCancelled) return { status: "cancelled", ...controls };
  if (state.key !== key) return { status: "working", answered: state.answered, ...controls };
  return { ...state, ...controls };
}

function remember(key: string, answer: Answer) {
  remembered.delete(key);
  remembered.set(key, answer);
  for (const oldest of [...remembered.keys()].slice(0, -MOST_REMEMBERED)) remembered.delete(oldest);
}
