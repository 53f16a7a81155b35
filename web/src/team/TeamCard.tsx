import { useRef, useState } from "preact/hooks";

import { dex, nameIn, nameOf, typesOf } from "../engine/dex";
import type { Member, Team } from "../state/forms";
import { change, form, undoably } from "../state/store";
import { Combobox } from "../ui/Combobox";
import { FaultAt } from "../ui/faults";
import { Icon } from "../ui/Icon";
import { Card, Notes } from "../ui/layout";
import { reveal } from "../ui/reveal";
import { adopt } from "./intake";
import { has } from "./marks";
import { Members } from "./Members";
import { hasUnstatedIvs, healed, isHurt, rearranged, withUnknownIvs } from "./party";
import { TeamInput } from "./TeamInput";

const PARTY_SIZE = 6;

export function Heal({ team }: { team: Team }) {
  return team.party.some((pokemon) => isHurt(pokemon) || (team.badges && pokemon.pp)) ? (
    <button class="quiet" onClick={() => change({ team: { ...team, party: team.party.map(healed) } })}>
      Heal
    </button>
  ) : null;
}

export function TeamCard({ team }: { team: Team }) {
  const [isEditing, setEditing] = useState(false);
  const { party, boxed } = team;
  const editor = useRef<HTMLDivElement>(null);
  const arrange = (party: Member[], boxed = team.boxed) =>
    change(rearranged({ ...team, boxed }, form("plan")[0], party));
  const toggle = () => {
    setEditing(!isEditing);
    reveal(() => editor.current);
  };

  const tools = (pokemon: Member, index: number) => (
    <>
      <button
        class="quiet"
        aria-label={`Move ${nameOf(pokemon)} up`}
        disabled={index === 0}
        onClick={() => arrange(party.toSpliced(index, 1).toSpliced(index - 1, 0, pokemon))}
      >
        <Icon name="up" />
      </button>
      <button
        class="quiet"
        aria-label={`Leave ${nameOf(pokemon)} out`}
        disabled={party.length === 1}
        onClick={() => arrange(party.toSpliced(index, 1), [pokemon, ...boxed])}
      >
        <Icon name="close" />
      </button>
    </>
  );
  const withdraw = (id: string | undefined) => {
    const pokemon = boxed[Number(id)];
    if (pokemon) arrange([...party, pokemon], boxed.toSpliced(Number(id), 1));
  };
  const reserves = boxed.map((pokemon, index) => ({
    id: `${index}`,
    name: nameOf(pokemon),
    detail: `Lv ${pokemon.level ?? ""} ${nameIn(dex.species, pokemon.species)}${has(pokemon, "dead") ? ", dead" : ""}`,
    types: typesOf(pokemon.species),
  }));
  const forgetIvs = () => {
    const unsure = (member: Member) => (hasUnstatedIvs(member) ? withUnknownIvs(member) : member);
    undoably("The odds are now averaged over every IV. A paste's Stats: line narrows them down.", () =>
      change({ team: { ...team, party: party.map(unsure), boxed: boxed.map(unsure) } }),
    );
  };
  const buttons = (
    <div class="row">
      <Heal team={team} />
      <button class="quiet" aria-expanded={isEditing} onClick={toggle}>
        {isEditing ? "Done" : "Change"}
      </button>
    </div>
  );

  return (
    <Card title="Your team" aside={buttons}>
      <Members party={party} tools={isEditing ? tools : undefined} />
      <FaultAt path="player" label="Your team" />
      <Notes notes={team.warnings} />
      {!team.badges && party.some(hasUnstatedIvs) && <button onClick={forgetIvs}>I don't know their IVs</button>}
      {isEditing && (
        <div class="stack" ref={editor}>
          {boxed.length > 0 && party.length < PARTY_SIZE && (
            <Combobox label="Add from the boxes" options={reserves} value={undefined} onChange={withdraw} />
          )}
          <TeamInput
            onRead={async (answer) => {
              await adopt(answer);
              setEditing(false);
            }}
          />
          <button class="quiet" onClick={() => undoably("Your team is forgotten.", () => change({ team: undefined }))}>
            Forget this team
          </button>
        </div>
      )}
    </Card>
  );
}
