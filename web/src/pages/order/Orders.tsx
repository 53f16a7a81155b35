import { Fragment } from "preact";

import type { Needs, OrderAnswer, Outspeed, Verdict } from "../../../generated/answer";
import type { EntryOf } from "../../engine/types";
import { Bars } from "../../ui/charts";
import { Card, Figure, Notes, Table, Working } from "../../ui/layout";
import { percent, ratio, sentence, signed, title } from "../../ui/words";

type Standing = EntryOf<OrderAnswer["combatants"]>;
type Turn = EntryOf<OrderAnswer["turns"]>;
type Ruled = Omit<OrderAnswer, "op">;
type OneTurn = Pick<Turn, "combatants" | "orders" | "pairs"> & { name?: string };

function turnsOf({ turns, combatants = [], orders = [], pairs }: Ruled): OneTurn[] {
  return turns?.map((turn) => ({ ...turn, name: `Turn ${turn.turn}` })) ?? [{ combatants, orders, pairs }];
}

function rulesOf({ rules }: Ruled): string {
  return `${rules === "firered" ? "FireRed" : title(rules)} rules`;
}

/** Two of one species need telling apart. */
function label(combatants: Standing[], index: number | undefined): string {
  const standing = combatants[index ?? 0];
  if (!standing) return "";
  const { name, side, slot } = standing;
  const isShared = combatants.some((other) => other !== standing && other.name === name);
  return isShared ? `${name} (${side === "foe" ? "foe" : "yours"}${combatants.length > 2 ? ` ${slot}` : ""})` : name;
}

function verdict({ pair: [first, second], rule }: Verdict, combatants: Standing[]): string {
  return `${label(combatants, first)} ${rule === "tie" ? "ties with" : "before"} ${label(combatants, second)}`;
}

export function Orders({ answer }: { answer: OrderAnswer }) {
  const ruled = answer.compared ? [answer, answer.compared] : [answer];
  const combatants = turnsOf(answer)[0]?.combatants ?? [];
  return (
    <>
      {ruled.map((each) => (
        <Card key={each.rules} title={rulesOf(each)}>
          {turnsOf(each).map((turn, index) => (
            <TurnOdds key={index} turn={turn} isFirst={index === 0} />
          ))}
          <Notes notes={each === answer ? answer.notes : answer.differences} />
        </Card>
      ))}
      {answer.outspeed?.map((outspeed) => (
        <Outspeeding key={outspeed.target} {...{ outspeed, combatants }} />
      ))}
      <Working>
        {ruled.flatMap((each) =>
          turnsOf(each).map((turn, index) => (
            <Fragment key={`${each.rules} ${index}`}>
              <h3>{[rulesOf(each), turn.name].filter(Boolean).join(" · ")}</h3>
              <TurnWorking turn={turn} />
            </Fragment>
          )),
        )}
      </Working>
    </>
  );
}

function TurnOdds({ turn: { name, combatants, orders }, isFirst }: { turn: OneTurn; isFirst: boolean }) {
  return (
    <>
      {name && <h3>{name}</h3>}
      {isFirst && (
        <div class="figures">
          {combatants.map(({ first, speed, priority }, index) => (
            <Figure
              key={index}
              label={`${label(combatants, index)} first`}
              value={percent(ratio(first))}
              note={`Speed ${speed}${priority ? `, priority ${signed(priority)}` : ""}`}
            />
          ))}
        </div>
      )}
      <Bars
        label="Orders"
        bars={orders.map(({ order, chance }) => ({
          label: order.map((index) => label(combatants, index)).join(" → "),
          note: chance !== "1" && chance,
          chance: ratio(chance),
        }))}
      />
    </>
  );
}

function Outspeeding({ outspeed, combatants }: { outspeed: Outspeed; combatants: Standing[] }) {
  const { faster, slower, settled_by } = outspeed;
  const needs = slower ?? faster;
  const bound = (figure: number | string | null) =>
    figure === null ? <small>out of reach</small> : `${figure} or ${slower ? "less" : "more"}`;
  const rows = ({ stat, stage, natures = [] }: Needs) => [
    ["Speed stat", bound(stat)],
    ["Stage", bound(stage === null ? null : signed(stage))],
    ...natures.map(({ nature, ev }) => [`EVs, with a ${nature} nature`, bound(ev)]),
    ...natures.filter(({ iv }) => iv !== null).map(({ nature, iv }) => [`IV, with a ${nature} nature`, bound(iv)]),
  ];
  const [own, target] = [outspeed.combatant, outspeed.target].map((index) => label(combatants, index));
  return (
    <Card title={`For ${own ?? ""} to ${slower ? "be slower than" : "outspeed"} ${target ?? ""}`}>
      <Table head={["Any one of", "#Needs"]} rows={rows(needs)} />
      <Notes
        notes={
          settled_by && [`Speed does not decide this turn. ${verdict(settled_by, combatants)}: ${settled_by.reason}.`]
        }
      />
    </Card>
  );
}

function TurnWorking({ turn: { combatants, pairs = [] } }: { turn: OneTurn }) {
  return (
    <>
      <Table
        head={["Pokémon", "Step", "#Factor", "#Speed"]}
        rows={combatants.flatMap(({ working = [] }, index) =>
          working.map(({ cause, factor, speed }, step) => [
            step === 0 && label(combatants, index),
            cause,
            factor && `×${factor}`,
            speed,
          ]),
        )}
      />
      <Table
        head={["Order", "Why", "#Chance"]}
        rows={pairs.map((pair) => [verdict(pair, combatants), sentence(pair.reason), percent(ratio(pair.chance))])}
      />
    </>
  );
}
