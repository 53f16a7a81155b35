import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";

import type { MatchupAnswer, Pair, Strike } from "../../../generated/answer";
import { Obstacle } from "../../battle/Obstacle";
import { Setup } from "../../battle/Setup";
import { Taken } from "../../battle/Taken";
import { situationOf, termsOf } from "../../battle/terms";
import { nameOf, written } from "../../engine/dex";
import type { Pokemon } from "../../engine/types";
import { useAnswer } from "../../engine/useAnswer";
import type { Team } from "../../state/forms";
import { form } from "../../state/store";
import { Card, Question, type Tone } from "../../ui/layout";
import { Emblem, MoveName } from "../../ui/pokemon";
import { reveal } from "../../ui/reveal";
import { estimate, percent } from "../../ui/words";
import { Duel, shareOf } from "./Duel";
import "./matchup.css";

/** A lone critical hit stays below this. */
const GRAVE = 0.1;

const DANGERS: Record<Tone, string> = {
  good: "Safe this turn",
  warn: "A small risk, or two hits could do it",
  bad: `Faints ${GRAVE * 100}% of the time or more`,
};

export function Matchup({ team }: { team: Team }) {
  const [battle] = form("battle");
  const terms = termsOf(battle, team);
  const asking = useAnswer(terms && { op: "matchup", ...terms, situation: situationOf(battle), explain: true });
  return (
    <Question
      title="Matchup"
      about="Each of yours against each of theirs."
      asking={asking}
      form={<Setup team={team} />}
      idle={<Obstacle {...{ battle, team }} />}
    >
      {(answer) => (
        <Grid answer={answer} taken={<Taken battle={{ ...battle, bag: undefined }} team={team} answer={answer} />} />
      )}
    </Question>
  );
}

function most(strike: Strike | undefined): number {
  return strike?.range[1] ?? 0;
}

function hardest(strikes: Strike[]): Strike | undefined {
  return strikes.toSorted((one, other) => most(other) - most(one)).find(most);
}

/** The player's hardest move once misses are counted, or Sheer Cold would always be it. */
function surest(strikes: Strike[]): Strike | undefined {
  const worth = (strike: Strike) => most(strike) * strike.hit_chance;
  return strikes.toSorted((one, other) => worth(other) - worth(one)).find(worth);
}

function dangerOf(pair: Pair, own: Pokemon): Tone {
  const worst = most(hardest(pair.foe_moves.filter(({ chance }) => chance > 0)));
  if (pair.faint_chance >= GRAVE) return "bad";
  return pair.faint_chance > 0 || 2 * worst >= (own.hp ?? 0) ? "warn" : "good";
}

function Grid({ answer, taken }: { answer: MatchupAnswer; taken: ComponentChildren }) {
  const details = useRef<HTMLDivElement>(null);
  const [picked, pick] = useState([1, 1]);
  const [player, foes] = [written(answer.player), written(answer.foe)];
  const pairAt = ([slot, foeSlot]: number[]) =>
    answer.pairs.find((pair) => pair.slot === slot && pair.foe_slot === foeSlot);
  const shown = pairAt(picked) ?? answer.pairs[0];
  const show = (cell: number[]) => {
    pick(cell);
    reveal(() => details.current?.firstElementChild);
  };

  return (
    <>
      <Card title={answer.trainer_name ?? "The grid"} aside={<small>Press a cell for its details</small>}>
        <div class="scroll">
          <table class="matchups" style={{ "--foes": foes.length }}>
            <thead>
              <tr>
                <td />
                {foes.map((foe, index) => (
                  <Head key={index} scope="col" pokemon={foe} />
                ))}
              </tr>
            </thead>
            <tbody>
              {player.map((own, row) => (
                <tr key={row}>
                  <Head scope="row" pokemon={own} />
                  {foes.map((foe, column) => {
                    const pair = pairAt([row + 1, column + 1]);
                    return (
                      <td key={column}>
                        {pair && (
                          <Cell
                            {...{ pair, own, foe }}
                            isShown={pair === shown}
                            onClick={() => show([row + 1, column + 1])}
                          />
                        )}
                      </td>
                    );
                  })}
                </tr>
              ))}
            </tbody>
          </table>
        </div>
        <ul class="legend">
          {Object.entries(DANGERS).map(([tone, meaning]) => (
            <li key={tone} data-tone={tone}>
              {meaning}
            </li>
          ))}
        </ul>
        {!answer.exact && <small>Chances marked ≈ are sampled, within ±{percent(answer.margin)}.</small>}
        {taken}
      </Card>
      <div class="stack" ref={details}>
        {shown && <Duel pair={shown} player={player} foes={foes} />}
      </div>
    </>
  );
}

function Head({ pokemon, scope }: { pokemon: Pokemon; scope: "col" | "row" }) {
  return (
    <th scope={scope}>
      <Emblem species={pokemon.species} />
      <bdi>{nameOf(pokemon)}</bdi>
    </th>
  );
}

interface CellProps {
  pair: Pair;
  own: Pokemon;
  foe: Pokemon;
  isShown: boolean;
  onClick: () => void;
}

function Cell({ pair, own, foe, isShown, onClick }: CellProps) {
  const danger = dangerOf(pair, own);
  const pace =
    pair.first_chance === 1 ? "Faster" : pair.first_chance === 0 ? "Slower" : `First ${percent(pair.first_chance)}`;
  return (
    <button data-tone={danger} aria-pressed={isShown} onClick={onClick}>
      <b>
        {pair.faint_chance > 0 || pair.margin
          ? `${estimate(pair.faint_chance, Boolean(pair.margin))} faint`
          : danger === "good"
            ? "Safe"
            : "Careful"}
      </b>
      <Blow verb="Deals" strike={surest(pair.moves)} target={foe} />
      <Blow verb="Takes" strike={hardest(pair.foe_moves)} target={own} />
      <small>{pace}</small>
    </button>
  );
}

function Blow({ verb, strike, target }: { verb: string; strike: Strike | undefined; target: Pokemon }) {
  return (
    <span class="blow">
      <small>{verb}</small> <span>{shareOf(strike?.range ?? [], target)}</span>{" "}
      {strike && <MoveName id={strike.move} />}
    </span>
  );
}
