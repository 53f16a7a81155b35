import type { ComponentChildren } from "preact";

import type { FightAnswer } from "../../../generated/answer";
import { ChoiceName } from "../../battle/ChoiceName";
import { Obstacle } from "../../battle/Obstacle";
import { certainty, fightRequest, goalLabel, odds, rough } from "../../battle/plan";
import { BagFields, PlanCard } from "../../battle/PlanCard";
import { Setup } from "../../battle/Setup";
import { Taken } from "../../battle/Taken";
import { foesOf, termsOf } from "../../battle/terms";
import { written } from "../../engine/dex";
import type { RequestOf } from "../../engine/types";
import { useAnswer } from "../../engine/useAnswer";
import type { Team } from "../../state/forms";
import { change, form } from "../../state/store";
import { ledBy } from "../../team/party";
import { Bars } from "../../ui/charts";
import { binder, Check } from "../../ui/fields";
import { Icon } from "../../ui/Icon";
import { Card, Figure, Question, Table, toneOf } from "../../ui/layout";
import { Who } from "../../ui/pokemon";
import { fixed, percent } from "../../ui/words";
import { play } from "../advisor/begun";
import { Line } from "./Line";
import "./fight.css";

const MOST_CHOICES = 8;

export function Fight({ team }: { team: Team }) {
  const [battle] = form("battle");
  const [plan, setPlan] = form("plan");
  const terms = termsOf(battle, team);
  const asking = useAnswer(terms && fightRequest(terms, plan, battle));
  const takeLead = (slots: number[]) => change(ledBy(team, { ...plan, best_lead: undefined }, slots));

  const fields = (
    <Setup team={team}>
      <PlanCard {...{ team, plan, setPlan }}>
        <Check label="Pick my lead too" {...binder(plan, setPlan)("best_lead")} />
        <BagFields team={team} />
      </PlanCard>
    </Setup>
  );
  return (
    <Question
      title="Fight"
      about="The best plan that lockon finds, and how likely it is to work."
      asking={asking}
      form={fields}
      idle={<Obstacle {...{ battle, team }} />}
    >
      {(answer, request) => (
        <>
          <Verdict answer={answer} onPlay={() => play({ team, battle, plan, lead: answer.leads?.[0]?.slots })}>
            <Taken {...{ battle, team }} hurt={answer.hurt} />
          </Verdict>
          {answer.leads?.[0] && <Leads answer={answer} takeLead={takeLead} />}
          <Risks answer={answer} request={request} />
          <Line line={answer.line} player={written(request.player)} foes={foesOf(battle)} />
        </>
      )}
    </Question>
  );
}

interface VerdictProps {
  answer: FightAnswer;
  onPlay: () => void;
  children: ComponentChildren;
}

function Verdict({ answer, onPlay, children }: VerdictProps) {
  const { success, win, flawless, turns, items, choices, goal } = answer;
  const label = goalLabel(answer);
  const others = Object.entries(goal === "catch" ? {} : { Win: win, "Nobody faints": flawless }).filter(
    ([name]) => name !== label,
  );
  const [best] = choices;
  return (
    <Card title={answer.trainer_name ?? "The fight"} aside={<small>{certainty(answer)}</small>}>
      <div class="figures">
        <Figure label={label} value={odds(answer, success)} tone={toneOf(success)} />
        {others.map(([name, chance]) => (
          <Figure key={name} label={name} value={odds(answer, chance)} />
        ))}
        <Figure label="Turns" value={fixed(turns, 1)} />
        {items > 0 && <Figure label="Items used" value={fixed(items, 1)} />}
      </div>
      {children}
      {best && (
        <div class="press">
          <div role="group" aria-label="Press now">
            <h3>Press now{answer.leads?.[0] && `, leading with ${answer.leads[0].label}`}</h3>
            <strong>
              <ChoiceName label={best.label} />
            </strong>
          </div>
          <a class="button primary" href="#/advisor" onClick={onPlay}>
            Play it turn by turn <Icon name="next" />
          </a>
        </div>
      )}
      {choices.length > 1 && <h3>{label}, by first choice</h3>}
      {choices.length > 1 && (
        <Bars
          label="Choices"
          bars={choices.slice(0, MOST_CHOICES).map((choice) => ({
            label: <ChoiceName label={choice.label} />,
            note: [
              goal === "fastest" && `${fixed(choice.turns, 1)} turns`,
              !answer.exact && `±${percent(choice.margin)}`,
            ]
              .filter(Boolean)
              .join(" "),
            chance: choice.success,
            figure: odds(answer, choice.success),
            tone: choice === best ? undefined : "quiet",
          }))}
        />
      )}
      {!answer.exact && choices.some((choice) => choice.success > success) && (
        <small>The other choices rest on fewer battles, so one can come out higher by luck.</small>
      )}
    </Card>
  );
}

function Leads({ answer, takeLead }: { answer: FightAnswer; takeLead: (slots: number[]) => void }) {
  const leads = answer.leads?.slice(0, MOST_CHOICES) ?? [];
  return (
    <Card
      title="Who should lead"
      aside={<button onClick={() => takeLead(leads[0]?.slots ?? [])}>Lead with {leads[0]?.label}</button>}
    >
      <Bars
        label="Leads"
        bars={leads.map(({ label, success }, rank) => ({
          label,
          chance: success,
          figure: odds(answer, success),
          tone: rank === 0 ? undefined : "quiet",
        }))}
      />
    </Card>
  );
}

function Risks({ answer, request }: { answer: FightAnswer; request: RequestOf<"fight"> }) {
  const party = written(request.player);
  return (
    <div class="pair">
      <Card title="Chance to faint">
        <Bars
          label="Chance to faint"
          bars={answer.faints.map(({ slot, chance }) => ({
            label: <Who pokemon={party[slot - 1]} />,
            chance,
            figure: odds(answer, chance),
            tone: "bad",
          }))}
        />
      </Card>
      {answer.losses.length > 0 && (
        <Card title="When it goes wrong">
          <Table head={["How", "#Of failures"]} rows={answer.losses.map(({ label, share }) => [label, rough(share)])} />
        </Card>
      )}
    </div>
  );
}
