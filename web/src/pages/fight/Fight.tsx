import type { FightAnswer } from "../../../generated/answer";
import { ChoiceName } from "../../battle/ChoiceName";
import { Obstacle } from "../../battle/Obstacle";
import { goalLabel, odds, rough } from "../../battle/plan";
import { OpenPlanCard } from "../../battle/PlanCard";
import { Press } from "../../battle/Press";
import { fightRequest } from "../../battle/request";
import { RunCard } from "../../battle/RunCard";
import { Setup } from "../../battle/Setup";
import { Taken } from "../../battle/Taken";
import { Verdict } from "../../battle/Verdict";
import { Ways } from "../../battle/Ways";
import { written } from "../../engine/dex";
import { effortOf } from "../../engine/drafts";
import type { RequestOf } from "../../engine/types";
import { useAnswer } from "../../engine/useAnswer";
import type { Team } from "../../state/forms";
import { change, form } from "../../state/store";
import { ledBy } from "../../team/party";
import { Bars } from "../../ui/charts";
import { Icon } from "../../ui/Icon";
import { Card, Question, Table } from "../../ui/layout";
import { Who } from "../../ui/pokemon";
import { estimate, percent } from "../../ui/words";
import { play } from "../advisor/begun";
import { FightCard, foeOf } from "./FightCard";
import "./fight.css";

const MOST_CHOICES = 8;

export function Fight({ team }: { team: Team }) {
  const [battle] = form("battle");
  const [plan] = form("plan");
  const asking = useAnswer(fightRequest(battle, team, plan), { withDrafts: true });
  const takeLead = (slots: number[]) => change(ledBy(team, { ...plan, best_lead: undefined }, slots));

  const fields = (
    <Setup team={team}>
      <OpenPlanCard team={team} />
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
          <Verdict answer={answer}>
            <Taken {...{ battle, team, answer }} />
            {answer.choices[0] && (
              <Press label={answer.choices[0].label} lead={answer.leads?.[0]?.label}>
                <a
                  class="button primary"
                  href="#/advisor"
                  onClick={() => play({ team, battle, plan }, effortOf(request))}
                >
                  Play it turn by turn <Icon name="next" />
                </a>
              </Press>
            )}
          </Verdict>
          <RunCard answer={answer} />
          {answer.thresholds && <Thresholds answer={answer} />}
          {answer.card && (
            <FightCard
              key={foeOf(request)}
              card={answer.card}
              isFinal={asking.status !== "improving"}
              {...{ answer, request }}
            />
          )}
          {answer.leads?.[0] && <Leads answer={answer} takeLead={takeLead} />}
          {answer.choices.length > 1 && <FirstChoices answer={answer} />}
          <Risks answer={answer} request={request} />
        </>
      )}
    </Question>
  );
}

/** The unknown stats that matter most. */
function Thresholds({ answer: { goal, thresholds = [], battles } }: { answer: FightAnswer }) {
  const [name, field] =
    goal === "safest" ? (["Nobody faints", "no_faint"] as const) : ([goalLabel(goal), "success"] as const);
  return (
    <Card title="What it turns on" aside={<small>{name}, by a stat that is not known</small>}>
      <Table
        head={["Threshold", "#Its chance", "#From there", "#Below"]}
        rows={thresholds.map(({ label, chance, from, below }) => [
          label,
          percent(chance),
          ...[from, below].map((each) => odds({ battles }, each[field])),
        ])}
      />
    </Card>
  );
}

function FirstChoices({ answer: { goal, choices, battles } }: { answer: FightAnswer }) {
  const ways = choices
    .slice(0, MOST_CHOICES)
    .map((odds) => ({ label: <ChoiceName label={odds.label} />, odds, battles }));
  return (
    <Card title="The first choice" aside={<small>With the plan followed from there</small>}>
      <Ways label="Choice" {...{ goal, ways }} />
      {battles && <small>The other choices rest on fewer battles, so one can come out better by luck.</small>}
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
      <Ways
        label="Lead"
        goal={answer.goal}
        ways={leads.map((odds) => ({ label: odds.label, odds, battles: answer.battles }))}
      />
    </Card>
  );
}

function Risks({ answer, request }: { answer: FightAnswer; request: RequestOf<"fight"> }) {
  const whole = `Of all ${answer.run ? "runs" : "battles"}`;
  const party = written(request.player);
  return (
    <div class="pair">
      <Card title="Chance to faint" aside={<small>{whole}</small>}>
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
          <Table
            head={["How", failuresHead(answer.goal), `#${whole}`]}
            rows={answer.losses.map(({ label, share, chance }) => [label, rough(share), estimate(chance, true)])}
          />
        </Card>
      )}
    </div>
  );
}

/** Which battles a way of going wrong is a share of. */
function failuresHead(goal: Parameters<typeof goalLabel>[0]): string {
  if (goal === "safest") return "#Of those with a faint";
  return goalLabel(goal) === "Win" ? "#Of the losses" : "#Of the failures";
}
