// Brings a refusal to the field that it names.
import { type ComponentChildren, createContext } from "preact";
import { useContext, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";

import type { Fault } from "../engine/types";

interface Faults {
  fault?: Fault;
  /** Whether a field is showing it. */
  isPlaced?: boolean;
  place?: (fault: Fault) => void;
}

const Context = createContext<Faults>({});

export function Faults({ fault, children }: { fault: Fault | undefined; children: ComponentChildren }) {
  const [placed, place] = useState<Fault>();
  const value = useMemo(() => ({ fault, isPlaced: placed === fault, place }), [fault, placed]);
  return <Context.Provider value={value}>{children}</Context.Provider>;
}

export function useIsFaultPlaced(): boolean {
  return useContext(Context).isPlaced ?? false;
}

/** The fault at a path or anywhere under it. */
export function useFault(path: string | undefined): Fault | undefined {
  const { fault } = useContext(Context);
  if (path === undefined || !fault?.field?.startsWith(path)) return undefined;
  return /^($|[.[])/.test(fault.field.slice(path.length)) ? fault : undefined;
}

export function FaultAt({ path, id }: { path: string | undefined; id?: string }) {
  const fault = useFault(path);
  const { place } = useContext(Context);
  const message = useRef<HTMLParagraphElement>(null);
  useLayoutEffect(() => {
    if (!fault) return;
    place?.(fault);
    message.current?.closest("details")?.setAttribute("open", "");
  }, [fault, place]);
  return (
    fault && (
      <p class="fault" role="alert" id={id} ref={message}>
        {fault.problem}
      </p>
    )
  );
}

/** A fault that no field shows. */
export function StrayFault() {
  const { fault, isPlaced } = useContext(Context);
  return fault && !isPlaced ? (
    <p class="fault" role="alert">
      {fault.message}
    </p>
  ) : null;
}
