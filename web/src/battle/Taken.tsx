import type { FightAnswer } from "../../generated/answer";
import { dex, nameIn } from "../engine/dex";
import type { Team } from "../state/forms";
import { count, title } from "../ui/words";
import { badgesOf, type Battle, styleOf, trainerOf } from "./terms";

export function bagWords(bag: Battle["bag"]): string[] {
  const entries = Object.entries(bag ?? {}).filter(([, number]) => number > 0);
  return entries.map(([id, number]) => `${nameIn(dex.items, id)} ×${number}`);
}

/** What an answer says that it has taken for granted. */
export type Premises = Partial<Pick<FightAnswer, "hurt" | "unknown" | "perfect_ivs">>;

/** What an answer has made of the IVs and the like that nobody stated. */
export function Unstated({ unknown = [], perfect_ivs = [] }: Premises) {
  const facts = [
    ...(unknown.length > 0
      ? [`Averaged over ${unknown.map(({ name, label }) => `${name} (${label})`).join(", ")}`]
      : []),
    ...(perfect_ivs.length > 0 ? [`Every IV is taken as 31 for ${perfect_ivs.join(", ")}`] : []),
  ];
  return facts.length > 0 ? <small class="unstated">{facts.join(" · ")}</small> : null;
}

/** What an answer about a fight has taken for granted. */
export function Taken({ battle, team, answer = {} }: { battle: Battle; team: Team; answer: Premises | undefined }) {
  const fromSave = (isSet: unknown, isSaved: unknown) => (!isSet && isSaved ? ", from your save" : "");
  const isAssumed = !battle.badges && !team.badges && trainerOf(battle);
  const [bag, { hurt = [] }] = [bagWords(battle.bag), answer];
  const terms = [
    `${title(styleOf(battle, team))} style${fromSave(battle.style, team.style)}`,
    count(badgesOf(battle, team).length, "badge") +
      (isAssumed ? ", as is usual by then" : fromSave(battle.badges, team.badges)),
  ];
  const facts = [
    ...(battle.against === "state" ? ["From the very turn that the game is at"] : terms),
    bag.length > 0 ? `Bag: ${bag.join(", ")}` : "No items from the Bag",
  ];
  return (
    <div class="taken">
      <small>
        {facts.join(" · ")}
        {hurt.length > 0 && <b data-tone="warn"> · Starts hurt: {hurt.map(({ name }) => name).join(", ")}</b>}
      </small>
      <Unstated {...answer} />
    </div>
  );
}
