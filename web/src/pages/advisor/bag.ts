import type { Battle } from "../../battle/terms";
import type { Step } from "../../state/forms";

/**
 * The Bag that the fight began with. The player may use items that the plan was not allowed, and as a situation must
 * account for each use, it also holds just as many of those as were used, counting the one `inHand`.
 */
export function bagFor({ bag }: Battle, { situation }: Step, inHand?: string): Battle["bag"] {
  const used = [...(situation.player?.items_used ?? []), ...(inHand === undefined ? [] : [inHand])];
  const needed = (item: string) => Math.max(bag?.[item] ?? 0, used.filter((each) => each === item).length);
  return used.length === 0 ? bag : { ...bag, ...Object.fromEntries(used.map((item) => [item, needed(item)])) };
}

/** The situation as the plan can take it: with the effects of every item, but only those uses that its Bag allows. */
export function withinBag({ bag }: Battle, { situation }: Step): Step["situation"] {
  const items_used = situation.player?.items_used?.filter(
    (item, index, used) => used.slice(0, index).filter((each) => each === item).length < (bag?.[item] ?? 0),
  );
  return { ...situation, player: { ...situation.player, items_used } };
}
