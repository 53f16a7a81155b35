import type { PrepareAnswer } from "../../../generated/answer";
import { fightRequest } from "../../battle/request";
import { type Battle, levelled, withoutLevel } from "../../battle/terms";
import { written } from "../../engine/dex";
import type { RequestOf } from "../../engine/types";
import type { Forms, Member, Team } from "../../state/forms";
import { has, type Mark } from "../../team/marks";
import { riskOf, weightsOf } from "../../team/party";

type Plan = Forms["plan"];

/** A request counts through these, from 1. */
export function everyone({ party, boxed }: Team): Member[] {
  return [...party, ...boxed];
}

function numbersOf(team: Team, isWanted: (member: Member) => boolean): number[] {
  return everyone(team).flatMap((member, index) => (isWanted(member) ? [index + 1] : []));
}

export function prepareRequest(battle: Battle, team: Team, plan: Plan, options: Forms["prepare"]) {
  const fight = fightRequest(battle, team, plan);
  if (!fight || battle.against === "state" || withoutLevel(battle, team.boxed).length > 0) return undefined;
  const marked = (mark: Mark) => numbersOf(team, (member) => has(member, mark)).map(String);
  const names = new Set(team.boxed.flatMap(({ box }) => box ?? []));
  const { teach, no_reminder, is_capped, level_cap } = options;
  return {
    ...{ ...fight, op: "prepare", best_lead: undefined, risk: riskOf(weightsOf(everyone(team), plan)) },
    boxed: team.boxed.map(levelled),
    boxes: [...names].map((name) => ({ name, members: numbersOf(team, ({ box }) => box === name) })),
    held_items: team.held_items,
    ...(teach && { teach, machines: team.machines, reminder: !no_reminder }),
    level_cap: is_capped ? (level_cap ?? "trainer") : undefined,
    ...{ dead: marked("dead"), must: marked("must") },
  } satisfies RequestOf<"prepare">;
}

/** The team once the steps are taken, and the aim, which names its members by slot. */
export function prepared(team: Team, plan: Plan, { player, from, steps }: PrepareAnswer): { team: Team; plan: Plan } {
  const all = everyone(team);
  const party = written(player).map((pokemon, slot) => ({ ...pokemon, marks: all[(from[slot] ?? 0) - 1]?.marks }));

  // Every item is counted in, and then out again: first for the party, which may have taken one from a box.
  const held_items = { ...team.held_items };
  for (const { item } of all) if (item) held_items[item] = (held_items[item] ?? 0) + 1;
  const keeps = ({ item }: Member) => item && (held_items[item] = (held_items[item] ?? 0) - 1) >= 0;
  party.forEach(keeps);
  const boxed = all
    .filter((_, index) => !from.includes(index + 1))
    .map((member) => (keeps(member) ? member : { ...member, item: undefined }));
  const machines = { ...team.machines };
  for (const { spends } of steps) if (spends) machines[spends] = (machines[spends] ?? 0) - 1;

  const protect =
    plan.protect && from.flatMap((number, slot) => (plan.protect?.includes(`${number}`) ? [`${slot + 1}`] : []));
  return {
    team: { ...team, party, boxed, held_items: left(held_items), machines: left(machines) },
    plan: { ...plan, protect, risk: riskOf(from.map((number) => plan.risk?.[number])), best_lead: undefined },
  };
}

function left(counts: Team["bag"]): Team["bag"] {
  return Object.fromEntries(Object.entries(counts).filter(([, count]) => count > 0));
}
