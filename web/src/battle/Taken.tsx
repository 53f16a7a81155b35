import { dex, nameIn } from "../engine/dex";
import type { Team } from "../state/forms";
import { count, title } from "../ui/words";
import { badgesOf, type Battle, styleOf, trainerOf } from "./terms";

export function bagWords(bag: Battle["bag"]): string[] {
  const entries = Object.entries(bag ?? {}).filter(([, number]) => number > 0);
  return entries.map(([id, number]) => `${nameIn(dex.items, id)} ×${number}`);
}

interface Props {
  battle: Battle;
  team: Team;
  /** As the answer has them. */
  hurt: { name: string }[];
}

/** What an answer about a fight has taken for granted. */
export function Taken({ battle, team, hurt }: Props) {
  const fromSave = (isSet: unknown, isSaved: unknown) => (!isSet && isSaved ? ", from your save" : "");
  const isAssumed = !battle.badges && !team.badges && trainerOf(battle);
  const bag = bagWords(battle.bag);
  const facts = [
    `${title(styleOf(battle, team))} style${fromSave(battle.style, team.style)}`,
    count(badgesOf(battle, team).length, "badge") +
      (isAssumed ? ", as is usual by then" : fromSave(battle.badges, team.badges)),
    bag.length > 0 ? `Bag: ${bag.join(", ")}` : "No items from the Bag",
  ];
  return (
    <small class="taken">
      {facts.join(" · ")}
      {hurt.length > 0 && <b data-tone="warn"> · Starts hurt: {hurt.map(({ name }) => name).join(", ")}</b>}
    </small>
  );
}
