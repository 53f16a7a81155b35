import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";

import type { Tone } from "./layout";
import { percent } from "./words";

/** Any share above 0 shows. */
function length(share: number): string {
  return share > 0 ? `max(2px, ${Math.min(share, 1) * 100}%)` : "0";
}

export interface Bar {
  label: ComponentChildren;
  chance: number;
  /** In place of the chance as a percentage. */
  figure?: string;
  note?: ComponentChildren;
  tone?: Tone | "quiet";
  /** Colours it as this type. */
  type?: string;
}

/** Chances side by side, each out of 100%. */
export function Bars({ label, bars }: { label: string; bars: Bar[] }) {
  return (
    <ul class="bars" aria-label={label}>
      {bars.map((bar, index) => (
        <li key={index}>
          <span>
            {bar.label} {bar.note && <small>{bar.note}</small>}
          </span>
          <span class="track">
            <span data-tone={bar.tone} data-type={bar.type} style={{ width: length(bar.chance) }} />
          </span>
          <b>{bar.figure ?? percent(bar.chance)}</b>
        </li>
      ))}
    </ul>
  );
}

export interface Column {
  label: string;
  chance: number;
  tone?: Tone;
}

const MOST_FIGURES = 9;
const MOST_LABELS = 14;

/** A distribution. When it has too many columns to label, pointing at one reads it out. */
export function Histogram({ label, columns }: { label: string; columns: Column[] }) {
  const [pointed, point] = useState<Column>();
  const tallest = Math.max(...columns.map(({ chance }) => chance));
  const peak = columns.find(({ chance }) => chance === tallest);
  const every = Math.ceil(columns.length / MOST_LABELS);
  const read = (column: Column) => `${column.label}: ${percent(column.chance)}`;
  return (
    <figure class="chart">
      <div
        class="histogram"
        role="img"
        aria-label={columns.map(read).join(", ")}
        onPointerLeave={() => point(undefined)}
      >
        {columns.map((column, index) => (
          <div key={index} onPointerEnter={() => point(column)}>
            <span data-tone={column.tone} style={{ height: length(column.chance / tallest) }}>
              {(columns.length <= MOST_FIGURES || column === peak) && <b>{percent(column.chance)}</b>}
            </span>
            {(columns.length - 1 - index) % every === 0 && <small>{column.label}</small>}
          </div>
        ))}
      </div>
      <figcaption>
        {label} <b>{pointed && read(pointed)}</b>
      </figcaption>
    </figure>
  );
}

/** A chance that grows with a count: `chances[0]` is its value at 1. */
export function Curve({ label, unit, chances }: { label: string; unit: string; chances: number[] }) {
  const last = chances.length;
  const [pointed, point] = useState<number>();
  const at = Math.min(pointed ?? last, last);
  const chance = chances[at - 1] ?? 0;
  const line = `M0 1${chances.map((each, index) => `L${index + 1} ${(1 - each).toFixed(4)}`).join("")}`;
  const reading = `${unit} ${at}: ${percent(chance)}`;
  return (
    <figure class="chart">
      <div
        class="curve"
        role="img"
        aria-label={reading}
        onPointerLeave={() => point(undefined)}
        onPointerMove={({ currentTarget, clientX }) => {
          const { left, width } = currentTarget.getBoundingClientRect();
          point(Math.max(1, Math.round(((clientX - left) / width) * last)));
        }}
      >
        <svg viewBox={`0 0 ${last} 1`} preserveAspectRatio="none">
          <path class="grid" d={`M0 0H${last}M0 .5H${last}M0 1H${last}`} />
          <path class="area" d={`${line}V1Z`} />
          <path class="line" d={line} />
        </svg>
        <i style={{ left: `${(at / last) * 100}%`, bottom: `${chance * 100}%` }} />
        {[0, 0.5, 1].map((share) => (
          <small class="y" key={share} style={{ bottom: `${share * 100}%` }}>
            {share * 100}%
          </small>
        ))}
        {[...new Set([0, Math.round(last / 2), last])].map((count) => (
          <small class="x" key={count} style={{ left: `${(count / last) * 100}%` }}>
            {count}
          </small>
        ))}
      </div>
      <figcaption>
        {label} <b>{reading}</b>
      </figcaption>
    </figure>
  );
}

/** Adds up chances as it goes. Rounding must not make a certainty of what is not one. */
export function running(chances: number[], total: number): number[] {
  let sum = 0;
  return chances.map((chance) => Math.min((sum += chance), total));
}
