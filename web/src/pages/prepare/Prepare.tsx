import type { PrepareAnswer, PrepareStep } from "../../../generated/answer";
import { Counted } from "../../battle/Counted";
import { Obstacle } from "../../battle/Obstacle";
import { goalLabel } from "../../battle/plan";
import { BagFields, PlanCard } from "../../battle/PlanCard";
import { RunCard } from "../../battle/RunCard";
import { FoeCard } from "../../battle/Setup";
import { bagWords, Taken } from "../../battle/Taken";
import { Verdict } from "../../battle/Verdict";
import { Ways } from "../../battle/Ways";
import { dex, nameOf, written } from "../../engine/dex";
import { useAnswer } from "../../engine/useAnswer";
import type { Team } from "../../state/forms";
import { route } from "../../state/route";
import { change, form, undoably } from "../../state/store";
import { Members } from "../../team/Members";
import { binder, Check, NumberField } from "../../ui/fields";
import { Icon } from "../../ui/Icon";
import { Card, More, Notes, Question } from "../../ui/layout";
import { fixed } from "../../ui/words";
import { Boxes } from "./Boxes";
import { everyone, prepared, prepareRequest } from "./request";
import "./prepare.css";

export function Prepare({ team }: { team: Team }) {
  const [[battle], [plan, setPlan], [options]] = [form("battle"), form("plan"), form("prepare")];
  const hasChoice = team.boxed.length > 0 || options.teach || options.is_capped || bagWords(team.held_items).length > 0;
  const request = prepareRequest(battle, team, plan, options);
  const asking = useAnswer(hasChoice ? request : undefined, { withDrafts: true });
  const bring = (answer: PrepareAnswer) => {
    // Following a link would clear the notice.
    history.pushState(null, "", "#/fight");
    route.value = "fight";
    undoably("Your team is now the prepared one. Take the steps in your game too.", () =>
      change(prepared(team, plan, answer)),
    );
  };

  const fields = (
    <>
      <FoeCard team={team} />
      <Boxes team={team} />
      <Means team={team} />
      <PlanCard {...{ team, plan, setPlan }}>
        <BagFields team={team} />
      </PlanCard>
    </>
  );
  const idle =
    battle.against === "state" ? (
      "A fight under way has its party. Pick another foe to prepare for."
    ) : request ? (
      "There is nothing to choose yet. Bring a save or a longer paste, or allow a level cap, moves or items."
    ) : (
      <Obstacle withBoxes {...{ battle, team }} />
    );
  return (
    <Question
      title="Prepare"
      about="The best team from your boxes, and the steps to get there."
      form={fields}
      {...{ asking, idle }}
    >
      {(answer) => (
        <>
          <Verdict answer={answer}>
            <Taken {...{ battle, team, answer }} />
          </Verdict>
          <div class="pair">
            <Card title="The team to bring">
              <Members party={written(answer.player)} />
              <button class="primary" disabled={asking.status === "working"} onClick={() => bring(answer)}>
                Fight with this team <Icon name="next" />
              </button>
            </Card>
            <Steps {...{ answer, team }} />
          </div>
          <RunCard answer={answer} />
          <Contenders answer={answer} />
        </>
      )}
    </Question>
  );
}

/** What may be changed besides who comes. */
function Means({ team }: { team: Team }) {
  const [options, setOptions] = form("prepare");
  const [bind, owned] = [binder(options, setOptions), binder(team, (team) => change({ team }))];
  const kinds = (bag: Team["held_items"]) => [`${bagWords(bag).length || "None"}`];
  return (
    <Card title="What may change">
      <Check label="Raise everyone to the level cap" {...bind("is_capped")} />
      {options.is_capped && (
        <NumberField label="Level cap" min={1} max={100} placeholder="The foe's highest" {...bind("level_cap")} />
      )}
      <Check label="Teach moves" {...bind("teach")} />
      {options.teach && (
        <>
          <Check label="Without the Move Reminder" {...bind("no_reminder")} />
          <More label="TMs and HMs" set={kinds(team.machines)}>
            <Counted
              label="A TM or HM"
              options={dex.items.filter(({ id }) => /^[th]m\d/.test(id))}
              {...owned("machines")}
            />
          </More>
        </>
      )}
      <More label="Spare items to hold" set={kinds(team.held_items)}>
        <Counted label="An item to hold" options={dex.items.filter(({ held }) => held)} {...owned("held_items")} />
      </More>
    </Card>
  );
}

/** What a step gains, in the figure by which the goal ranks teams. */
function worthOf({ worth }: PrepareStep, goal: string): string | undefined {
  if (!worth) return undefined;
  const gain = (amount: number, decimals: number, what: string) =>
    Number(fixed(amount, decimals)) > 0 ? `${fixed(amount, decimals)} ${what}` : "Little by itself";
  if (goal === "safest") return gain(-worth.cost, 2, "fewer lost");
  if (goal === "fastest") return gain(-worth.turns, 1, "fewer turns");
  return gain(100 * worth.success, 1, `points: ${goalLabel(goal).toLowerCase()}`);
}

function Steps({ answer: { steps, goal, above_cap = [], level_cap }, team }: { answer: PrepareAnswer; team: Team }) {
  const above = above_cap.map((number) => nameOf(everyone(team)[number - 1]));
  return (
    <Card title="The steps" aside={steps.some(({ worth }) => worth) && <small>And roughly what each gains</small>}>
      {steps.length === 0 ? (
        <p>None: no team was found that beats your party as it is.</p>
      ) : (
        <ol class="steps">
          {steps.map((step, index) => (
            <li key={index}>
              <bdi>{step.label}</bdi> <small>{worthOf(step, goal)}</small>
            </li>
          ))}
        </ol>
      )}
      <Notes notes={above.length > 0 ? [`left out, as above level ${level_cap ?? ""}: ${above.join(", ")}`] : []} />
    </Card>
  );
}

function Contenders({ answer }: { answer: PrepareAnswer }) {
  const { goal, battles, present, runners_up, steps } = answer;
  const others = [...(present && steps.length > 0 ? [{ ...present, label: "Your party now" }] : []), ...runners_up];
  // The answer does not say which of the others are exact.
  const ways = [
    { label: "The team to bring", odds: answer, battles },
    ...others.map((odds) => ({ label: odds.label, odds, battles: 1 })),
  ];
  return others.length === 0 ? null : (
    <Card title="Other teams" aside={<small>Each with a plan of its own</small>}>
      <Ways label="Team" {...{ goal, ways }} />
    </Card>
  );
}
