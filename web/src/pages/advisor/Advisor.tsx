import { useLayoutEffect, useRef } from "preact/hooks";

import { BagFields, PlanCard } from "../../battle/PlanCard";
import { Setup } from "../../battle/Setup";
import { termsOf } from "../../battle/terms";
import { useAnswer } from "../../engine/useAnswer";
import type { Step, Team } from "../../state/forms";
import { form } from "../../state/store";
import { Card, Heading, Question } from "../../ui/layout";
import { told } from "./Board";
import { Turn } from "./Turn";
import "./advisor.css";

const TITLE = { title: "Advisor", about: "Play along with your game: press what it says, then tell it what happened." };

export function Advisor({ team }: { team: Team }) {
  const [{ begun, steps }, setAdvisor] = form("advisor");
  const now = steps.at(-1);
  const board = useRef<HTMLDivElement>(null);
  // The button that was pressed is gone, and the new turn may be above the screen.
  useLayoutEffect(() => {
    board.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, [steps.length]);
  if (!begun || !now) return <Opening team={team} />;

  const setSteps = (steps: Step[]) => setAdvisor(steps.length > 1 ? { begun, steps } : { steps: [] });
  return (
    <>
      <Heading {...TITLE} />
      <div class="question advisor">
        <div class="stack">
          <Card
            title="So far"
            aside={
              <button class="quiet" onClick={() => setSteps([])}>
                Start over
              </button>
            }
          >
            <Log steps={steps} />
          </Card>
          <PlanCard team={begun.team} />
        </div>
        <div class="stack" ref={board} tabIndex={-1}>
          <Turn
            key={steps.length}
            {...begun}
            now={now}
            onNext={(next) => setSteps([...steps, next])}
            onUndo={() => setSteps(steps.slice(0, -1))}
          />
        </div>
      </div>
    </>
  );
}

/** Before anything has happened, the team and the terms can still be changed. */
function Opening({ team }: { team: Team }) {
  const [battle] = form("battle");
  const [, setAdvisor] = form("advisor");
  const terms = termsOf(battle, team);
  const asking = useAnswer(terms && { op: "turn", ...terms, bag: battle.bag });
  const begun = { team: { ...team, boxed: [] }, battle };
  const fields = (
    <Setup team={team}>
      <PlanCard team={team}>
        <BagFields team={team} />
      </PlanCard>
    </Setup>
  );
  return (
    <Question {...TITLE} asking={asking} form={fields} idle="Pick who to fight.">
      {({ outcomes: [now] }) =>
        now &&
        asking.status === "answered" && (
          <Turn {...begun} now={now} onNext={(next) => setAdvisor({ begun, steps: [now, next] })} />
        )
      }
    </Question>
  );
}

function Log({ steps }: { steps: Step[] }) {
  const entries = steps.map(({ log }, index) => ({ log, turn: (steps[index - 1]?.situation.turns ?? 0) + 1, index }));
  return (
    <ol class="log">
      {entries
        .filter(({ log }) => log.length > 0)
        .reverse()
        .map(({ log, turn, index }) => (
          <li key={index}>
            <h3>{index === 0 ? "Start" : `Turn ${turn}`}</h3>
            {told(log).join(" ")}
          </li>
        ))}
    </ol>
  );
}
