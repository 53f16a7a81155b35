import type { TargetedKeyboardEvent } from "preact";
import { useState } from "preact/hooks";

import { nameOf } from "../../engine/dex";
import type { Member, Team } from "../../state/forms";
import { change } from "../../state/store";
import { has, type Mark, PRECIOUS_RISK, withMark } from "../../team/marks";
import { Heal } from "../../team/TeamCard";
import { FaultAt } from "../../ui/faults";
import { Segments } from "../../ui/fields";
import { Card } from "../../ui/layout";
import { Emblem } from "../../ui/pokemon";
import { everyone } from "./request";

const MARKS: { id: Mark; name: string; means: string }[] = [
  { id: "dead", name: "Dead", means: "It stays behind." },
  { id: "precious", name: "Precious", means: `Its loss counts as ${PRECIOUS_RISK} Pokémon.` },
  { id: "must", name: "Must come", means: "It comes, whatever the odds." },
];
/** The fields of a request that are about who is in the grid. */
const PATHS = ["player", "boxed", "dead", "must"];

/** The party and each box, as grids in which a tap marks a Pokémon. */
export function Boxes({ team }: { team: Team }) {
  const [mark, setMark] = useState<Mark>("dead");
  const set = (members: Member[], isOn: boolean) => {
    const marked = (member: Member) => (members.includes(member) ? withMark(member, mark, isOn) : member);
    change({ team: { ...team, party: team.party.map(marked), boxed: team.boxed.map(marked) } });
  };
  const boxes = [...new Set(team.boxed.map(({ box }) => box))].map((name) => ({
    name: name ?? "In reserve",
    members: team.boxed.filter(({ box }) => box === name),
  }));
  return (
    <Card title="Your Pokémon" aside={<Heal team={team} />}>
      <Segments label="A tap marks one as" options={MARKS} value={mark} onChange={(id) => setMark(id as Mark)} />
      <small>{MARKS.find(({ id }) => id === mark)?.means}</small>
      {PATHS.map((path) => (
        <FaultAt key={path} path={path} label="Your Pokémon" />
      ))}
      {[{ name: "Party", members: team.party }, ...boxes].map(({ name, members }, index) => {
        const areAll = members.every((member) => has(member, mark));
        return (
          <div class="box" key={index} role="group" aria-label={name}>
            <div class="row">
              <h3>
                <bdi>{name}</bdi>
              </h3>
              {index > 0 && mark === "dead" && (
                <button class="quiet" onClick={() => set(members, !areAll)}>
                  {areAll ? "None is dead" : "All are dead"}
                </button>
              )}
            </div>
            <div class="cells" onKeyDown={roam}>
              {members.map((member, place) => (
                <Cell
                  key={place}
                  {...{ member, mark }}
                  isFirst={place === 0}
                  onChange={(isOn) => set([member], isOn)}
                />
              ))}
            </div>
          </div>
        );
      })}
      {everyone(team).length === team.party.length && (
        <small>A save brings its boxes. So does a paste of more than six.</small>
      )}
    </Card>
  );
}

function Cell({
  member,
  mark,
  isFirst,
  onChange,
}: {
  member: Member;
  mark: Mark;
  isFirst: boolean;
  onChange: (isOn: boolean) => void;
}) {
  const marks = MARKS.filter(({ id }) => has(member, id)).map(({ name }) => name);
  return (
    <button
      aria-pressed={has(member, mark)}
      data-marks={member.marks?.join(" ")}
      tabIndex={isFirst ? 0 : -1}
      onClick={() => onChange(!has(member, mark))}
    >
      <Emblem species={member.species} />
      <bdi>{nameOf(member)}</bdi> <small>{member.hp === 0 ? "Fainted" : `Lv ${member.level ?? "?"}`}</small>{" "}
      {marks.length > 0 && <b>{marks.join(", ")}</b>}
    </button>
  );
}

/** Tab goes from box to box, and the arrows move within one. */
function roam(event: TargetedKeyboardEvent<HTMLElement>) {
  const cells = [...event.currentTarget.querySelectorAll("button")];
  const columns = getComputedStyle(event.currentTarget).gridTemplateColumns.split(" ").length;
  const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns }[event.key];
  if (!step) return;
  event.preventDefault();
  cells[cells.findIndex((cell) => cell === event.target) + step]?.focus();
}
