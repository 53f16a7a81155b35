import type { SideSituation } from "../../../generated/request";
import { typesOf } from "../../engine/dex";
import type { Standing, Step } from "../../state/forms";
import { stageWords } from "../../team/PokemonFields";
import { Emblem, HpBar, Status, Types } from "../../ui/pokemon";
import { title } from "../../ui/words";

export const SIDES = ["player", "foe"] as const;

/** Conditions that only remember what has happened, and that no player would think of as one. */
const BOOKKEEPING = /^(last-|will-|just-)|-hit$/;

/** Those who are out, left then right. */
export function outOf(party: Standing[]): Standing[] {
  return party.filter(({ spot }) => spot).sort((one, other) => (one.spot ?? "").localeCompare(other.spot ?? ""));
}

/** A log's sentences. HP is left to the bars, as a grouped outcome's is only typical, and experience tells none apart. */
export function told(log: string[]): string[] {
  return log.filter((line) => !/ → | experience$/.test(line)).map((line) => `${line}.`);
}

export function Board({ step }: { step: Step }) {
  const { weather } = step.situation;
  return (
    <>
      <div class="pair board">
        {SIDES.map((side) => (
          <Side
            key={side}
            label={side === "player" ? "Your side" : "The foe's side"}
            party={step[side]}
            situation={step.situation[side]}
          />
        ))}
      </div>
      {weather && weather !== "none" && <small>Weather: {title(weather)}</small>}
    </>
  );
}

function Side({ label, party, situation }: { label: string; party: Standing[]; situation: SideSituation | undefined }) {
  const marks = (member: Standing) => {
    const active = situation?.active?.[member.spot?.endsWith("right") ? 1 : 0];
    return [
      ...stageWords(active?.stages),
      ...Object.keys({ ...active?.conditions, ...situation?.conditions })
        .filter((id) => !BOOKKEEPING.test(id))
        .map(title),
    ];
  };
  return (
    <div class="stack" role="group" aria-label={label}>
      <h3>{label}</h3>
      {outOf(party).map((member) => (
        <div class="fighter" key={member.spot}>
          <Emblem species={member.species} />
          <div>
            <div class="row">
              <b>
                <bdi>{member.name}</bdi>
              </b>
              <small>Lv {member.level}</small>
              <Status id={member.status} />
              <Types types={typesOf(member.species)} />
            </div>
            <HpBar hp={member.hp} most={member.max_hp} />
            <div class="row">
              <small>{marks(member).join(" · ")}</small>
              <span>
                {member.hp_range.some((hp) => hp !== member.hp) && "about "}
                <b>{member.hp}</b> / {member.max_hp}
              </span>
            </div>
          </div>
        </div>
      ))}
      <ul class="bench">
        {party.map(
          (member, index) =>
            !member.spot && (
              <li key={index} data-fainted={member.hp === 0}>
                <bdi>{member.name}</bdi> <Status id={member.status} />
                <HpBar hp={member.hp} most={member.max_hp} />
              </li>
            ),
        )}
      </ul>
    </div>
  );
}
