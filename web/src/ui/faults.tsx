// Brings a refusal to the field that it names.
import { type ComponentChildren, createContext } from "preact";
import { useContext, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";

import type { Fault } from "../engine/types";

/** A refusal that a field is showing. */
interface Placed {
  fault: Fault;
  /** The field's label and the problem. */
  text: string;
  message: HTMLElement;
}

interface Faults {
  fault?: Fault;
  placed?: Placed;
  place?: (placed: Placed | undefined) => void;
}

const Context = createContext<Faults>({});

export function Faults({ fault, children }: { fault: Fault | undefined; children: ComponentChildren }) {
  const [placed, place] = useState<Placed>();
  const value = useMemo(() => ({ fault, placed, place }), [fault, placed]);
  return <Context.Provider value={value}>{children}</Context.Provider>;
}

/** The fault at a path or anywhere under it. */
export function useFault(path: string | undefined): Fault | undefined {
  const { fault } = useContext(Context);
  if (path === undefined || !fault?.field?.startsWith(path)) return undefined;
  return /^($|[.[])/.test(fault.field.slice(path.length)) ? fault : undefined;
}

interface FaultAtProps {
  path: string | undefined;
  /** What the player knows the field by. */
  label: string;
  id?: string;
  /** The field's own account of what is wrong, if it has one. */
  problem?: string;
}

export function FaultAt({ path, label, id, problem }: FaultAtProps) {
  const fault = useFault(path);
  const { place } = useContext(Context);
  const message = useRef<HTMLParagraphElement>(null);
  const text = problem ?? fault?.problem ?? "";
  useLayoutEffect(() => {
    if (!fault || !message.current) return undefined;
    place?.({ fault, text: `${label}: ${text}`, message: message.current });
    message.current.closest("details")?.setAttribute("open", "");
    return () => place?.(undefined);
  }, [fault, place, label, text]);
  return (
    fault && (
      <p class="fault" role="alert" id={id} ref={message}>
        {text}
      </p>
    )
  );
}

/** A fault that no field shows. */
export function StrayFault() {
  const { fault, placed } = useContext(Context);
  return fault && placed?.fault !== fault ? (
    <p class="fault" role="alert">
      {fault.problem}
    </p>
  ) : null;
}

/** What stands in place of an answer: the problem, and the way to its field if it has one. */
export function Refusal({ fault }: { fault: Fault }) {
  const { placed } = useContext(Context);
  if (placed?.fault !== fault) {
    return (
      <div class="empty" role="alert">
        <p class="fault">{fault.problem}</p>
      </div>
    );
  }
  const goThere = () => {
    placed.message.closest("details")?.setAttribute("open", "");
    placed.message.parentElement?.querySelector<HTMLElement>("input, select")?.focus({ preventScroll: true });
    placed.message.scrollIntoView({ block: "center" });
  };
  return (
    <div class="empty">
      <p>{placed.text}</p>
      <button onClick={goThere}>Go to the field</button>
    </div>
  );
}
