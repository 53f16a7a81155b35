// The ways to pick one of the game's trainers, or several in a row.
import { useState } from "preact/hooks";

import type { Trainer } from "../../generated/answer";
import { dex, nameIn, nameOf, written } from "../engine/dex";
import { useAnswer } from "../engine/useAnswer";
import type { Team } from "../state/forms";
import { isHoenn } from "../state/games";
import { form, game } from "../state/store";
import { nextRequest } from "../team/ahead";
import { Members } from "../team/Members";
import { canBeMet } from "../team/owners";
import { Combobox, ManyOf, type Option } from "../ui/Combobox";
import { binder } from "../ui/fields";
import { More, Notes, Result, toneOf } from "../ui/layout";
import { estimate } from "../ui/words";
import { foesOf, isAbroad, trainerOf } from "./terms";

const FIGHTS_AHEAD = 3;

function trainerMenu(): Option[] {
  return dex.trainers.filter(canBeMet).map(({ id, name, place_name, rematch, doubles, party }: Trainer) => {
    const members = written(party).map((pokemon) => `${nameOf(pokemon)} ${pokemon.level ?? ""}`);
    const heading = rematch ? `Rematch · ${place_name}` : place_name;
    return { id, name, heading, detail: `${doubles ? "Double: " : ""}${members.join(", ")}` };
  });
}

export function TrainerFields({ team }: { team: Team }) {
  const [battle, setBattle] = form("battle");
  const [trainer, options, bind] = [trainerOf(battle), trainerMenu(), binder(battle, setBattle)];
  const facts = trainer && [
    trainer.place_name,
    (trainer.doubles || battle.partner) && "Double battle",
    ...[...new Set(trainer.items)].map(
      (item) => `${nameIn(dex.items, item)} ×${trainer.items.filter((each) => each === item).length}`,
    ),
  ];
  const pick = (trainer: string | undefined) => setBattle({ ...battle, trainer, partner: undefined });
  return (
    <>
      <Combobox
        label="Trainer"
        placeholder="A name, a place or a Pokémon"
        options={options}
        shown={trainer?.name}
        {...bind("trainer")}
        onChange={pick}
      />
      {facts && (
        <>
          <Members party={foesOf(battle)} />
          <small>{facts.filter(Boolean).join(" · ")}</small>
        </>
      )}
      {trainer && !trainer.doubles && isHoenn(game.value) && (
        <More label="A second trainer" set={[battle.partner && nameIn(dex.trainers, battle.partner)]}>
          <Combobox label="Who joins in" placeholder="Nobody" options={options} {...bind("partner")} path="trainers" />
        </More>
      )}
      {team.badges && !team.misfit && !isAbroad(team) && <Ahead team={team} onPick={pick} />}
    </>
  );
}

/** A save's next story fights. Their odds take a plan each, so they wait to be asked for. */
function Ahead({ team, onPick }: { team: Team; onPick: (trainer: string) => void }) {
  const [isWeighed, setWeighed] = useState(false);
  const listing = useAnswer(nextRequest(team, 0));
  const weighing = useAnswer(isWeighed ? nextRequest(team, FIGHTS_AHEAD) : undefined);
  const answer = (weighing.status === "answered" ? weighing : listing).answered?.answer;
  if (!answer?.fights.length) return null;
  const { fights, level_cap, over_cap } = answer;
  return (
    <More label="Still to come" set={[level_cap && `Level cap ${level_cap}`]}>
      <div class="ahead">
        {fights
          .slice(0, FIGHTS_AHEAD)
          .map(({ trainer, name, place_name, top_level, odds, exact, dangerous }, index) => (
            <button key={index} disabled={!trainer} onClick={() => trainer && onPick(trainer)}>
              <span>
                {name} {dangerous && <b data-tone="bad">The danger</b>}
                <small>
                  {place_name} · up to Lv {top_level}
                </small>
              </span>
              {odds && (
                <b data-tone={toneOf(odds.no_faint)}>
                  {estimate(odds.no_faint, !exact)} <small>nobody faints</small>
                </b>
              )}
            </button>
          ))}
      </div>
      <Notes notes={over_cap.length > 0 ? [`above the level cap: ${over_cap.join(", ")}`] : []} />
      {!isWeighed && <button onClick={() => setWeighed(true)}>Show my party's odds against them</button>}
      {isWeighed && weighing.status !== "answered" && <Result asking={weighing}>{() => null}</Result>}
    </More>
  );
}

export function RunFields() {
  const [battle, setBattle] = form("battle");
  const firstTime = dex.trainers.filter((trainer) => !trainer.rematch && canBeMet(trainer)).map(({ id }) => id);
  const [elite = [], champions = []] = ["elite-four-", "champion-"].map((kind) =>
    firstTime.filter((id) => id.startsWith(kind)),
  );
  const league = [...elite, ...(champions.length === 1 ? champions : [])];
  const lacksChampion = champions.length > 1 && battle.run?.at(-1) === elite.at(-1);
  return (
    <>
      <ManyOf
        canRepeat
        label="Trainers, in turn"
        options={trainerMenu()}
        {...binder(battle, setBattle)("run")}
        path="trainers_in_turn"
      />
      {!battle.run?.length && <button onClick={() => setBattle({ ...battle, run: league })}>The Elite Four</button>}
      <Notes
        notes={lacksChampion ? ["your team does not show your starter, so add the Champion that you will meet"] : []}
      />
      <small>With no Pokémon Center between them. The plan heals from the items that you allow.</small>
    </>
  );
}
