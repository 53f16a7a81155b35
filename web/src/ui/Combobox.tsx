import type { TargetedKeyboardEvent } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

import { type Control, Field } from "./fields";
import { Icon } from "./Icon";
import { Types } from "./pokemon";

export interface Option {
  id: string;
  name: string;
  /** Stands over a run of options. It is searched too, as is `detail`. */
  heading?: string;
  detail?: string;
  types?: string[];
  /** It is listed only when a word of its heading is typed. */
  isTucked?: boolean;
}

type Props = Control<string, string | undefined> & {
  options: readonly Option[];
  placeholder?: string;
  /** What to show for the value, if not its option's name. */
  shown?: string;
};

/** A searchable menu. Text that matches nothing is passed on as it is, so the engine can suggest the nearest name. */
export function Combobox({ value, onChange, options, placeholder, shown, ...field }: Props) {
  const [isOpen, setOpen] = useState(false);
  const [typed, setTyped] = useState<string>();
  const [active, setActive] = useState(0);
  const list = useRef<HTMLDivElement>(null);
  const chosen = options.findIndex(({ id }) => id === value);
  const matches = isOpen ? search(options, typed ?? "") : [];

  useLayoutEffect(() => list.current?.scrollIntoView({ block: "nearest" }), [isOpen]);
  useLayoutEffect(() => {
    list.current?.querySelector("[aria-selected=true]")?.scrollIntoView({ block: "nearest" });
  }, [active, isOpen]);

  const open = () => {
    setOpen(true);
    setActive(Math.max(chosen, 0));
  };
  const close = () => {
    setOpen(false);
    setTyped(undefined);
  };
  const pick = (id: string | undefined) => {
    close();
    if (id !== value || (shown && typed)) onChange(id);
  };
  const accept = () => pick(typed?.trim() === "" ? undefined : (matches[active]?.id ?? typed ?? value ?? undefined));

  const onKeyDown = (event: TargetedKeyboardEvent<HTMLInputElement>) => {
    const step = { ArrowDown: 1, ArrowUp: -1, PageDown: 8, PageUp: -8 }[event.key];
    if (step && !isOpen) open();
    else if (step) setActive(Math.max(0, Math.min(active + step, matches.length - 1)));
    else if (event.key === "Enter" && isOpen) accept();
    else if (event.key === "Escape" && isOpen) close();
    else return;
    event.preventDefault();
  };

  return (
    <Field {...field}>
      {(wiring) => (
        <div class="menu">
          <input
            {...wiring}
            type="text"
            role="combobox"
            aria-expanded={isOpen}
            aria-controls={`${wiring.id}-list`}
            aria-activedescendant={matches[active] && `${wiring.id}-${active}`}
            aria-autocomplete="list"
            autocomplete="off"
            spellcheck={false}
            placeholder={placeholder}
            value={typed ?? shown ?? options[chosen]?.name ?? value ?? ""}
            onFocus={(event) => event.currentTarget.select()}
            onClick={() => isOpen || open()}
            onInput={(event) => {
              setTyped(event.currentTarget.value);
              setOpen(true);
              setActive(0);
            }}
            onKeyDown={onKeyDown}
            onBlur={typed === undefined ? close : accept}
          />
          <Icon name="down" />
          {isOpen && (
            // Keeps the focus in the input, where a click would take it away.
            <div
              role="listbox"
              id={`${wiring.id}-list`}
              aria-label={field.label}
              tabIndex={-1}
              ref={list}
              onMouseDown={(event) => event.preventDefault()}
            >
              {matches.map((option, index) => [
                option.heading !== matches[index - 1]?.heading && (
                  <div class="group" role="presentation" key={`group ${option.id}`}>
                    {option.heading}
                  </div>
                ),
                <div
                  role="option"
                  id={`${wiring.id}-${index}`}
                  key={option.id}
                  aria-selected={index === active}
                  onClick={() => pick(option.id)}
                >
                  <span>
                    {option.name}
                    {option.detail && <small>{option.detail}</small>}
                  </span>
                  {option.types && <Types types={option.types} />}
                </div>,
              ])}
              {matches.length === 0 && <div class="group">No match</div>}
            </div>
          )}
        </div>
      )}
    </Field>
  );
}

/** Fewer letters than this would list most of the tucked options. */
const SHORTEST_NAME = 3;

function fold(text: string): string {
  return text
    .normalize("NFD")
    .toLowerCase()
    .replace(/[^a-z\d♀♂]/g, "");
}

/** The options that hold every word, in their own order, but those whose name fits best go first. */
function search(options: readonly Option[], text: string): readonly Option[] {
  const whole = fold(text);
  if (text.trim() === "") return options.filter(({ isTucked }) => !isTucked);
  const words = text.split(/\s+/).map(fold);
  const fits = ({ name, heading = "", detail = "", isTucked }: Option) => {
    if (isTucked && !words.some((word) => word.length >= SHORTEST_NAME && fold(heading).includes(word))) return false;
    const known = fold(`${name}${heading}${detail}`);
    return whole !== "" && words.every((word) => known.includes(word));
  };
  const rank = ({ name }: Option) => {
    const known = fold(name);
    return Number(known === whole) + Number(known.startsWith(whole)) + Number(known.includes(whole));
  };
  return options.filter(fits).sort((one, other) => rank(other) - rank(one));
}

type ManyProps = Control<string[]> & { options: readonly Option[]; canRepeat?: boolean };

/** Any number from a long menu. */
export function ManyOf({ value, onChange, options, canRepeat, ...field }: ManyProps) {
  const ids = value ?? [];
  const isFree = (id: string) => canRepeat ?? !ids.includes(id);
  const add = (id: string | undefined) => id !== undefined && isFree(id) && onChange([...ids, id]);
  const others = options.filter(({ id }) => isFree(id));
  return (
    <div class="wide">
      <Combobox {...field} options={others} placeholder="Add…" value={undefined} onChange={add} />
      <div class="tokens">
        {ids.map((id, index) => {
          const name = options.find((option) => option.id === id)?.name ?? id;
          return (
            <button key={index} aria-label={`Remove ${name}`} onClick={() => onChange(ids.toSpliced(index, 1))}>
              {name} <Icon name="close" />
            </button>
          );
        })}
      </div>
    </div>
  );
}
