import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";

import { type Answered, effortOf, isHurried } from "../engine/drafts";
import type { Progress } from "../engine/orders";
import type { AnswerOf, Op, RequestOf } from "../engine/types";
import type { Asking } from "../engine/useAnswer";
import { Faults, Refusal } from "./faults";
import { Icon } from "./Icon";
import { reveal } from "./reveal";
import { sentence } from "./words";

interface Parent {
  children?: ComponentChildren;
}

export function Heading({ title, about }: { title: string; about: string }) {
  return (
    <header>
      <h1>{title}</h1>
      <p>{about}</p>
    </header>
  );
}

export function Card({ title, aside, children }: Parent & { title?: string; aside?: ComponentChildren }) {
  return (
    <section class="card" aria-label={title}>
      {title && (
        <header>
          <h2>{title}</h2>
          {aside}
        </header>
      )}
      {children}
    </section>
  );
}

export function Fields({ columns = 2, children }: Parent & { columns?: number }) {
  return (
    <div class="fields" style={{ "--columns": columns }}>
      {children}
    </div>
  );
}

function revealDetails({ currentTarget }: { currentTarget: HTMLElement }) {
  reveal(() => currentTarget.closest("details[open]"));
}

/** What most people can do without. `set` says what is hidden inside, so that nothing acts unseen. */
export function More({ label = "More", set = [], children }: Parent & { label?: string; set?: unknown[] }) {
  return (
    <details class="more">
      <summary onClick={revealDetails}>
        {label} <small>{set.filter(Boolean).join(" · ")}</small>
      </summary>
      <div class="stack">{children}</div>
    </details>
  );
}

export function Working({ children }: Parent) {
  return (
    <details class="card working">
      <summary onClick={revealDetails}>Show the working</summary>
      <div class="stack">{children}</div>
    </details>
  );
}

export function Notes({ notes }: { notes: readonly string[] | null | undefined }) {
  return notes?.length ? (
    <ul class="notes">
      {[...new Set(notes)].map((note) => (
        <li key={note}>{sentence(note)}</li>
      ))}
    </ul>
  ) : null;
}

export type Tone = "good" | "warn" | "bad";

/** A headline number. */
export function Figure({ label, value, note, tone }: { label: string; value: string; note?: string; tone?: Tone }) {
  return (
    <div class="figure" role="group" aria-label={label}>
      <span>{label}</span>
      <strong data-tone={tone}>{value}</strong>
      {note && <small>{note}</small>}
    </div>
  );
}

/** The colour for the chance of something wanted. */
export function toneOf(chance: number): Tone {
  return chance >= 0.9 ? "good" : chance >= 0.5 ? "warn" : "bad";
}

/** Headings that start with `#` are over numbers, which line up on the right. */
export function Table({ head, rows }: { head: string[]; rows: ComponentChildren[][] }) {
  const kind = (column: number) => (head[column]?.startsWith("#") ? "number" : undefined);
  return (
    <div class="scroll" tabIndex={0}>
      <table>
        <thead>
          <tr>
            {head.map((name, column) => (
              <th key={column} class={kind(column)} scope="col">
                {name.replace(/^#/, "")}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((cells, row) => (
            <tr key={row}>
              {cells.map((cell, column) => (
                <td key={column} class={kind(column)}>
                  {cell}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

/** The steps of a formula, each with the figure after it. */
export function Steps({ name, steps }: { name: string; steps: { step: string; value: number }[] | null | undefined }) {
  return steps?.length ? (
    <Table head={[name, "#Value"]} rows={steps.map(({ step, value }) => [sentence(step), value])} />
  ) : null;
}

interface ResultProps<O extends Op> {
  asking: Asking<O>;
  /** What to show while there is nothing to ask. */
  idle?: ComponentChildren;
  children: (answer: AnswerOf<O>, request: RequestOf<O>) => ComponentChildren;
}

interface QuestionProps {
  title: string;
  about: string;
  form: ComponentChildren;
  /** On a phone, the answer stands above the form. */
  isAnswerFirst?: boolean;
}

/** A page: a question's form, with its answer alongside. */
export function Question<O extends Op>({
  title,
  about,
  form,
  isAnswerFirst,
  ...result
}: QuestionProps & ResultProps<O>) {
  return (
    <Faults fault={result.asking.fault}>
      <Heading title={title} about={about} />
      <div class={isAnswerFirst ? "question answer-first" : "question"}>
        <div class="stack">{form}</div>
        <Reachable isOffered={result.asking.status !== "idle"}>
          <Result {...result} />
        </Reachable>
      </div>
    </Faults>
  );
}

/** Floats a button to its content while that is below the screen. */
function Reachable({ isOffered, children }: Parent & { isOffered: boolean }) {
  const content = useRef<HTMLDivElement>(null);
  const [isBelow, setBelow] = useState(false);
  useEffect(() => {
    // The margin takes in everything above the screen, and leaves out its last strip.
    const watch = new IntersectionObserver((entries) => setBelow(!entries.at(-1)?.isIntersecting), {
      rootMargin: "10000% 0px -10% 0px",
    });
    if (content.current) watch.observe(content.current);
    return () => watch.disconnect();
  }, []);
  return (
    <div ref={content}>
      {isOffered && isBelow && (
        <button class="primary jump" onClick={() => content.current?.scrollIntoView()}>
          See the answer <Icon name="down" />
        </button>
      )}
      {children}
    </div>
  );
}

/** An answer, or what stands in its way: work under way, a refusal or a cancellation. */
export function Result<O extends Op>({ asking, idle, children }: ResultProps<O>) {
  const { status, answered, fault } = asking;
  return (
    <div class="result" data-status={status}>
      {status === "idle" && <div class="empty">{idle}</div>}
      {status === "working" && (
        <div class="progress">
          <Stage progress={asking.progress} />
          <button onClick={asking.cancel}>Cancel</button>
        </div>
      )}
      {status === "improving" && (
        <div class="draft">
          <b>{answered && isHurried(answered.answer) ? "A hurried plan" : "Best so far"}</b>
          <Stage progress={asking.progress} />
          <button onClick={asking.cancel}>Stop</button>
        </div>
      )}
      {status === "stopped" && answered && (
        <div class="draft">
          <span>
            <b>Stopped.</b> This is {draftName(answered)}.
          </span>
          <button onClick={asking.retry}>Go on</button>
        </div>
      )}
      {status === "cancelled" && (
        <div class="empty">
          Cancelled. <button onClick={asking.retry}>Start again</button>
        </div>
      )}
      {fault && <Refusal fault={fault} />}
      {answered && (
        <div class="answer stack" aria-busy={status === "working"}>
          {children(answered.answer, answered.request)}
        </div>
      )}
    </div>
  );
}

function Stage({ progress }: { progress: Progress | undefined }) {
  return (
    <>
      <span>{sentence(progress?.stage ?? "working")}…</span>
      <progress aria-label="Progress" {...(progress && { value: progress.done, max: progress.total })} />
    </>
  );
}

function draftName({ request, answer }: Answered): string {
  return isHurried(answer) ? "a first, hurried plan" : `the plan at ${effortOf(request)} effort`;
}
