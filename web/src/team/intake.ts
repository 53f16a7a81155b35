// Makes what the engine has read the player's team.
import * as v from "valibot";

import type { TeamAnswer } from "../../generated/answer";
import { ask } from "../engine/ask";
import { nameOf, written } from "../engine/dex";
import { isSame, type Saved } from "../state/format";
import { Captured, type Forms, type Member, type Team } from "../state/forms";
import { inGame, isHoenn } from "../state/games";
import { changeOwn, data, form, game, isLinked, own, undoably } from "../state/store";
import { sentence } from "../ui/words";
import { nextRequest } from "./ahead";
import { formerSelf } from "./marks";

/** The party and the boxes. A set that states no level is left without one, and without what follows from it. */
async function membersOf({
  party,
  boxed,
  boxes = [],
  no_level = [],
}: TeamAnswer): Promise<Pick<Team, "party" | "boxed">> {
  const unlevelled = async (pokemon: Member): Promise<Member> => {
    // Moves that it did not state either were filled in for level 100.
    const [bare] = written((await ask({ op: "team", text: `${pokemon.species ?? ""}\nLevel: 100` })).party);
    const unstated = isSame(bare?.moves, pokemon.moves) && { moves: undefined, pp: undefined };
    return { ...pokemon, ...unstated, level: undefined, stats: undefined, hp: undefined, exp: undefined };
  };
  const all = [];
  for (const [index, marked] of written([...party, ...boxed]).entries()) {
    // The page asks for what is in doubt itself.
    const pokemon = { ...marked, box: boxes.find(({ members }) => members.includes(index + 1))?.name };
    delete pokemon.doubt;
    all.push(no_level.includes(index + 1) ? await unlevelled(pokemon) : pokemon);
  }
  return { party: all.slice(0, party.length), boxed: all.slice(party.length) };
}

/** A FireRed or LeafGreen save may not show which it is. */
function versionOf({ version, game: family }: TeamAnswer): string {
  return version ?? (family && isHoenn(game.value) ? "firered" : game.value);
}

/** Whom a save is to meet: the foe of its state, or the one that was chosen for it before, or else the next. */
async function foeFor(
  team: Team,
  answer: TeamAnswer,
  earlier: Forms["battle"] | undefined,
): Promise<Partial<Forms["battle"]>> {
  if (answer.fight) return { against: "state", state: v.parse(Captured, answer.fight) };
  const { against = "state", trainer } = earlier ?? {};
  const isSpent = against === "state" || (against === "trainer" && (!trainer || team.beaten?.includes(trainer)));
  const request = isSpent && nextRequest(team, 0);
  // A save that does not fit the data is still listed.
  const ahead = request ? await ask(request).catch(() => undefined) : undefined;
  const next = ahead?.fights.find((fight) => fight.trainer)?.trainer;
  return next ? { against: "trainer", trainer: next, partner: undefined } : {};
}

/** Makes this the player's team, and drops what was set by hand for the last one. Each Pokémon keeps its marks. */
export async function adopt(answer: TeamAnswer) {
  const { bag, starter, style, misfit, held_items, machines, beaten, champion, rival, obstacle } = answer;
  const { team: last } = own.entries.value;
  const [badges, version, { party, boxed }] = [answer.badges?.map(String), versionOf(answer), await membersOf(answer)];
  const formerOf = formerSelf(last, [...party, ...boxed]);
  const marked = (member: Member) => ({ ...member, marks: formerOf(member)?.marks });
  const team = {
    ...{ party: party.map(marked), boxed: boxed.map(marked), badges, bag, held_items, machines },
    ...{ beaten, champion, starter, rival, style, version, misfit, read_with: data.value?.name },
    warnings: answer.warnings.filter((warning) => warning !== misfit),
  };
  const moved = inGame(version);
  const { battle = form("battle")[0], damage, order } = { ...own.entries.value, battle: undefined, ...moved };
  const isSamePlaythrough = last?.badges && [...party, ...boxed].some(formerOf);
  const changes: Saved = {
    ...moved,
    team,
    battle: {
      ...battle,
      ...(battle.against === "state" && { against: "trainer" }),
      ...{ state: undefined, badges: undefined, bag: undefined, style: style ? undefined : battle.style },
      ...(await foeFor(team, answer, isSamePlaythrough ? battle : undefined)),
    },
    plan: { ...form("plan")[0], protect: undefined, risk: undefined },
    ...(badges && damage && !isLinked("damage") && { damage: { ...damage, badges: undefined } }),
    ...(badges && order && !isLinked("order") && { order: { ...order, badges: undefined } }),
  };
  const news = `Your team is now ${team.party.map(nameOf).join(", ")}.`;
  if (obstacle) undoably(`${news} Its battle cannot be taken up. ${sentence(obstacle)}.`, () => changeOwn(changes));
  else if (last) undoably(news, () => changeOwn(changes));
  else changeOwn(changes);
}
