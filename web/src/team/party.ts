import type { Forms, Member, Team } from "../state/forms";
import { has, PRECIOUS_RISK } from "./marks";

type Plan = Forms["plan"];

export function isHurt({ hp, stats, status }: Member): boolean {
  return Boolean(status) || (hp ?? Infinity) < (stats?.[0] ?? Infinity);
}

export function healed(pokemon: Member): Member {
  return { ...pokemon, hp: undefined, pp: undefined, status: undefined, sleep_turns: undefined };
}

/** A plan's `risk`, from each party member's weight if it has one. */
export function riskOf(weights: (number | undefined)[]): Plan["risk"] {
  const entries = weights.flatMap((weight, index) => (weight === undefined ? [] : [[index + 1, weight] as const]));
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}

/** How much each of these would be missed: as the plan says, or else as it is marked. */
export function weightsOf(members: Member[], { risk }: Plan): (number | undefined)[] {
  return members.map((member, index) => risk?.[index + 1] ?? (has(member, "precious") ? PRECIOUS_RISK : undefined));
}

/** Whether it has the IVs of a set that states none. */
export function hasUnstatedIvs({ ivs, unknown }: Member): boolean {
  return !unknown?.includes("ivs") && (ivs?.every((iv) => iv === 31) ?? true);
}

export function withUnknownIvs(member: Member): Member {
  return { ...member, ivs: undefined, stats: undefined, hp: undefined, unknown: [...(member.unknown ?? []), "ivs"] };
}

/** The team with its members in another order. The aim names them by slot, so it has to follow. */
export function rearranged(team: Team, plan: Plan, party: Member[]): { team: Team; plan: Plan } {
  const isProtected = (pokemon: Member) => plan.protect?.includes(`${team.party.indexOf(pokemon) + 1}`);
  const protect = plan.protect && party.flatMap((pokemon, index) => (isProtected(pokemon) ? [`${index + 1}`] : []));
  const risk = riskOf(party.map((pokemon) => plan.risk?.[team.party.indexOf(pokemon) + 1]));
  return { team: { ...team, party }, plan: { ...plan, protect, risk } };
}

/** The same, with those in these slots, from 1, at its head. */
export function ledBy(team: Team, plan: Plan, slots: readonly number[] = []): { team: Team; plan: Plan } {
  const leads = slots.flatMap((slot) => team.party[slot - 1] ?? []);
  return rearranged(team, plan, [...leads, ...team.party.filter((pokemon) => !leads.includes(pokemon))]);
}
