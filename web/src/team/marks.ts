// What the player has said of each Pokémon. It stays with that Pokémon from one save to the next.
import type { Pokemon } from "../engine/types";
import type { Member, Team } from "../state/forms";

export type Mark = "dead" | "precious" | "must";

/** One that is precious counts as this many lost. */
export const PRECIOUS_RISK = 5;

export function has({ marks }: Member, mark: Mark): boolean {
  return marks?.includes(mark) ?? false;
}

/** The dead have no other mark. */
export function withMark(member: Member, mark: Mark, isOn: boolean): Member {
  const others = member.marks?.filter((each) => each !== mark && !(isOn && [each, mark].includes("dead"))) ?? [];
  const marks = isOn ? [...others, mark] : others;
  return { ...member, marks: marks.length > 0 ? marks : undefined };
}

/** As a request takes it. */
export function bare(member: Member): Pokemon {
  const pokemon = { ...member };
  delete pokemon.box;
  delete pokemon.marks;
  return pokemon;
}

const nameIn = ({ nickname, species }: Member) => nickname ?? species;

/** Ways to know a Pokémon again, the most lasting first. A paste's IVs are often all alike, and then tell nothing. */
const TRAITS: ((member: Member) => unknown[] | undefined)[] = [
  ({ ivs, nature }) => (new Set(ivs).size > 1 ? [ivs, nature] : undefined),
  (member) => [member.ivs, nameIn(member)],
  (member) => [member.ivs, nameIn(member), member.nature, member.level, member.moves],
];

/** Finds, for one of these `members`, who it was in the `last` team. A trait counts only if no other has it. */
export function formerSelf(last: Team | undefined, members: Member[]): (member: Member) => Member | undefined {
  const earlier = last ? [...last.party, ...last.boxed] : [];
  const indexes = TRAITS.map((traitOf) => {
    const key = (member: Member) => JSON.stringify(traitOf(member) ?? null);
    const soleHolders = (among: Member[]) => {
      const holders = new Map<string, Member | undefined>([["null", undefined]]);
      for (const member of among) holders.set(key(member), holders.has(key(member)) ? undefined : member);
      return holders;
    };
    const [now, then] = [soleHolders(members), soleHolders(earlier)];
    return (member: Member) => now.get(key(member)) && then.get(key(member));
  });
  return (member) => indexes.map((find) => find(member)).find(Boolean);
}
