import * as v from "valibot";

import type { FightOdds } from "../../../generated/answer";
import type { LiveReport, LiveTurn } from "../../../generated/live";
import { ChoiceName } from "../../battle/ChoiceName";
import { odds } from "../../battle/plan";
import { Ways } from "../../battle/Ways";
import { Fault } from "../../engine/types";
import { Captured } from "../../state/forms";
import { gameName } from "../../state/games";
import { form, linked, notice } from "../../state/store";
import { Bars } from "../../ui/charts";
import { Card, Figure, Heading, toneOf } from "../../ui/layout";
import { HpBar, Status } from "../../ui/pokemon";
import { estimate } from "../../ui/words";
import { Advice } from "../advisor/Advice";
import { outOf, SIDES } from "../advisor/Board";
import { Threats } from "../advisor/Forecast";
import { turnOf } from "../advisor/Turn";
import { dataInUse, useFeed } from "./feed";
import "./live.css";

const IS_COMPACT = new URLSearchParams(location.search).has("compact");

export function Live() {
  const { report, turn } = useFeed();
  return (
    <div class="live stack" data-compact={IS_COMPACT}>
      <Heading title="Live" about="Play in mGBA, and the advice follows by itself." />
      {report ? (
        <>
          <Card
            title={turn ? `Turn ${turnOf(turn.now)}` : "Your game"}
            aside={<small>{report.plan?.trainer_name ?? (report.game && gameName(report.game))}</small>}
          >
            {report.stage !== "asked" && !turn && (
              <p role="status" class={report.stage === "stuck" ? "notes" : undefined}>
                {report.message}
              </p>
            )}
            {turn && <Question {...{ report, turn }} />}
          </Card>
          {!IS_COMPACT && (
            <div class="row">
              <button onClick={() => open("?compact#/live", "lockon-live", "popup,width=380,height=640")}>
                Open a compact window
              </button>
              {report.fight && turn && (
                <button onClick={() => void study(report, turn)}>Open this turn in Matchup</button>
              )}
            </div>
          )}
        </>
      ) : (
        <Start />
      )}
    </div>
  );
}

function Start() {
  return (
    <Card title="Not connected">
      <ol class="steps">
        <li>
          <span>
            Run <code>lockon watch --script lockon.lua</code>, and load that file in mGBA under Tools, Scripting.
          </span>
        </li>
        <li>
          <span>
            Run <code>lockon watch --page</code>.
          </span>
        </li>
        <li>Open the address that it prints.</li>
      </ol>
    </Card>
  );
}

/** While the turn plays out, the last question stays, dimmed. */
function Question({
  report: { stage, plan },
  turn: { now, advice, danger, weighed },
}: {
  report: LiveReport;
  turn: LiveTurn;
}) {
  const { goal, choices, battles, forecast } = advice;
  const measured = choices.flatMap((choice) => (isMeasured(choice) ? [choice] : []));
  const [best] = measured;
  const risks = danger.filter(({ chance }) => chance > 0);
  return (
    <div class="stack turn" data-past={stage !== "asked"}>
      <div class="stack" aria-live="polite">
        <Advice answer={advice} goal={plan?.goal ?? goal} />
      </div>
      <div class="sides">
        {SIDES.flatMap((side) =>
          outOf(now[side]).map(({ spot, name, hp, max_hp, status }) => (
            <div key={spot}>
              <bdi>{side === "foe" ? `Foe ${name}` : name}</bdi> {side === "player" && <small>{hp}</small>}{" "}
              <Status id={status} />
              <HpBar hp={hp} most={max_hp} />
            </div>
          )),
        )}
      </div>
      {best && (
        <div class="figures">
          <Figure
            label="Nobody faints"
            value={odds(advice, best.no_faint)}
            note="whole fight"
            tone={toneOf(best.no_faint)}
          />
          <Figure label="Defeat" value={odds(advice, best.loss)} note="whole fight" />
        </div>
      )}
      {forecast && <Threats threats={forecast.threats} now={now} />}
      {risks.length > 0 && (
        <div class="stack forecast">
          <h3>In danger from here on</h3>
          <Bars
            label="In danger"
            bars={risks.map(({ name, chance }) => ({
              label: <bdi>{name}</bdi>,
              chance,
              figure: estimate(chance, true),
              tone: "bad",
            }))}
          />
        </div>
      )}
      {weighed && measured.length > 1 && (
        <Ways
          label="Choice"
          goal={goal}
          ways={measured.map((odds) => ({ label: <ChoiceName label={odds.label} />, odds, battles }))}
        />
      )}
    </div>
  );
}

type Choice = LiveTurn["advice"]["choices"][number];

function isMeasured(choice: Choice): choice is Choice & FightOdds {
  return "win" in choice;
}

/** Lets the other pages answer for this turn. As a link's would, it stands in front of the player's own work. */
async function study({ fight, game }: LiveReport, { now }: LiveTurn) {
  if (!fight) return;
  try {
    const text = await dataInUse();
    const state = v.parse(Captured, { ...fight, situation: now.situation });
    linked.change({
      game: game ?? undefined,
      data: text === undefined ? null : { name: "your running game", text },
      team: { party: state.player, boxed: [], bag: {}, version: game, warnings: [] },
      battle: { ...form("battle")[0], against: "state", state, bag: fight.bag },
      plan: { goal: fight.goal ?? "safest", effort: fight.effort ?? "normal" },
    });
    location.hash = "#/matchup";
  } catch (cause) {
    notice.value = { text: `lockon watch does not answer (${Fault.from(cause).message}).` };
  }
}
