import { useLayoutEffect, useRef, useState } from "preact/hooks";

import { Obstacle } from "../../battle/Obstacle";
import { fightRequest } from "../../battle/request";
import { OpenPlanCard, PlanCard } from "../../battle/PlanCard";
import { Setup } from "../../battle/Setup";
import { foeName, situationOf, termsOf, wildOf } from "../../battle/terms";
import { nameOf } from "../../engine/dex";
import { useAnswer } from "../../engine/useAnswer";
import { setAside, takeUp } from "../../state/fights";
import type { Begun, Step, Team } from "../../state/forms";
import { form, team } from "../../state/store";
import { ledBy } from "../../team/party";
import { Welcome } from "../../team/Welcome";
import { Card, Heading, Question, Result } from "../../ui/layout";
import { aimed, isSameFight, planShown } from "./begun";
import { outOf, told } from "./Board";
import { Turn, turnOf } from "./Turn";
import "./advisor.css";

const TITLE = { title: "Advisor", about: "Play along with your game: press what it says, then tell it what happened." };

export function Advisor() {
  const [{ begun, steps }] = form("advisor");
  const now = steps.at(-1);
  if (begun && now) return <UnderWay {...{ begun, steps, now }} />;
  return (
    <>
      <Shelf />
      {team.value ? <Opening team={team.value} /> : <Welcome />}
    </>
  );
}

function UnderWay({ begun, steps, now }: { begun: Begun; steps: Step[]; now: Step }) {
  const [fight, setFight] = form("advisor");
  const [[battle], [usualPlan]] = [form("battle"), form("plan")];
  const { plan = usualPlan } = begun;
  const board = useRef<HTMLDivElement>(null);
  // The button that was pressed is gone, and the new turn may be above the screen.
  useLayoutEffect(() => {
    board.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, [steps.length]);

  const isOld = team.value && !isSameFight(begun, { team: team.value, battle });
  return (
    <>
      <Heading {...TITLE} />
      {isOld && (
        <div class="banner" role="status">
          <p>
            This is your earlier fight against {foeName(begun.battle)}. The team, the foe or the terms have changed
            since.
          </p>
          <button onClick={setAside}>Start the new one</button>
        </div>
      )}
      <div class="question answer-first">
        <div class="stack">
          <Card
            title="So far"
            aside={
              <button class="quiet" onClick={setAside}>
                Start over
              </button>
            }
          >
            <Log steps={steps} />
          </Card>
          <PlanCard team={begun.team} plan={plan} setPlan={(plan) => setFight(aimed(fight, plan))} />
          <Shelf />
        </div>
        <div class="stack" ref={board} tabIndex={-1}>
          <Turn
            key={steps.length}
            {...ledBy(begun.team, begun.lead ? { ...plan, best_lead: undefined } : plan, begun.lead)}
            battle={begun.battle}
            now={now}
            onNext={(next) => setFight({ begun, steps: [...steps, next] })}
            onUndo={steps.length > 1 ? () => setFight({ begun, steps: steps.slice(0, -1) }) : undefined}
          />
        </div>
      </div>
    </>
  );
}

/** Before anything has happened, the team and the terms can still be changed. */
function Opening({ team }: { team: Team }) {
  const [[battle], [, setFight]] = [form("battle"), form("advisor")];
  const plan = planShown({ team, battle, plan: form("plan")[0] });
  const terms = termsOf(battle, team);
  const [wasReady] = useState(terms !== undefined);
  const fight = fightRequest(battle, team, plan);
  const leading = useAnswer(fight?.best_lead ? { op: "advise", fight } : undefined);
  const isLeadOpen = leading.status !== "idle" && leading.status !== "answered";
  const situation = leading.answered?.answer.situation ?? situationOf(battle);
  const asking = useAnswer(terms && !isLeadOpen ? { op: "turn", ...terms, bag: battle.bag, situation } : undefined);
  const begin = (steps: Step[], effort: string) =>
    setFight({
      begun: { team: { ...team, boxed: [] }, battle: { ...battle, wild: wildOf(battle) }, plan: { ...plan, effort } },
      steps,
    });
  const fields = (
    <Setup team={team}>
      <OpenPlanCard team={team} />
    </Setup>
  );
  const idle = isLeadOpen ? <Result asking={leading}>{() => null}</Result> : <Obstacle {...{ battle, team }} />;
  return (
    <Question {...TITLE} asking={asking} form={fields} idle={idle} isAnswerFirst={wasReady}>
      {({ outcomes: [now] }) =>
        now &&
        asking.status === "answered" && (
          <>
            {fight?.best_lead && <Lead now={now} />}
            <Turn {...{ team, plan, battle, now }} isOpening onNext={(next, effort) => begin([now, next], effort)} />
          </>
        )
      }
    </Question>
  );
}

/** Says who is to lead, unless they would anyway. */
function Lead({ now: { player } }: { now: Step }) {
  const [leads, able] = [outOf(player), player.filter(({ hp }) => hp > 0)];
  return leads.every((lead, index) => lead === able[index]) ? null : (
    <p class="notes">Before the fight, put {leads.map(({ name }) => name).join(" and ")} first in your party.</p>
  );
}

function Shelf() {
  const [shelf] = form("shelf");
  return shelf.length === 0 ? null : (
    <details class="more shelf">
      <summary>
        Fights set aside <small>{shelf.length}</small>
      </summary>
      <div class="stack">
        {shelf.map((fight, index) => {
          const { begun, steps } = fight;
          const now = steps.at(-1);
          return (
            begun &&
            now && (
              <button key={index} onClick={() => takeUp(fight)}>
                Go back to {nameOf(begun.team.party[0])} against {foeName(begun.battle)}, turn {turnOf(now)}
              </button>
            )
          );
        })}
      </div>
    </details>
  );
}

function headingOf(before: Step | undefined): string {
  if (!before) return "Start";
  return before.outcome === "won" ? "Between fights" : `Turn ${turnOf(before)}`;
}

function Log({ steps }: { steps: Step[] }) {
  const entries = steps.map(({ log }, index) => ({ log, heading: headingOf(steps[index - 1]), index }));
  return (
    <ol class="log">
      {entries
        .filter(({ log }) => log.length > 0)
        .reverse()
        .map(({ log, heading, index }) => (
          <li key={index}>
            <h3>{heading}</h3>
            {told(log).join(" ")}
          </li>
        ))}
    </ol>
  );
}
