// A link never replaces the player's own work unasked: it stands in front of it, in this tab alone.
import { batch, computed } from "@preact/signals";

import { DEFAULTS } from "./defaults";
import { shelved } from "./fights";
import { isSame, type Saved } from "./format";
import type { Forms, Team } from "./forms";
import { changeOwn, data, form, game, isLinked, linked, namesIn, own, take, team, undoably } from "./store";

/** The entries that a link stands in for. */
export const visited = computed(() => namesIn(linked.entries.value).filter(isLinked));

/** What a link to these forms must hold. */
export function shared(names: readonly (keyof Forms)[]): Saved {
  const forms = Object.fromEntries(names.map((name) => [name, form(name)[0]]));
  const withTeam = names.includes("battle") && team.value;
  // Only Prepare asks about the boxes.
  const brought = withTeam && { ...withTeam, boxed: names.includes("prepare") ? withTeam.boxed : [], warnings: [] };
  return { ...forms, game: game.value, data: data.value, team: brought || undefined };
}

export function visit(link: Saved) {
  const { damage, order } = link;
  // The recipient's badges, game and data must not change the answer.
  const whole: Saved = {
    ...link,
    game: link.game ?? link.team?.version ?? DEFAULTS.game,
    ...(damage && { damage: { ...damage, badges: damage.badges ?? [] } }),
    ...(order && { order: { ...order, badges: order.badges ?? [] } }),
    ...(data.value && { data: link.data ?? null }),
  };
  const mine = own.entries.value;
  const clashes = namesIn(whole).some((name) => mine[name] && !isSame(mine[name], whole[name]));
  // A link's data file would change every answer, so it too waits to be kept.
  const isHarmless = !clashes && isSame(link.data ?? null, mine.data ?? null);
  if (link.advisor) shelveLinkedFight();
  (isHarmless && visited.value.length === 0 ? own : linked).change(whole);
}

function shelveLinkedFight() {
  const { advisor } = linked.entries.value;
  if (advisor) own.change({ shelf: shelved(advisor) });
}

export function leave() {
  batch(() => {
    shelveLinkedFight();
    linked.change(take({}, visited.value));
  });
}

export function keepLinked() {
  const [theirs, mine] = [take(linked.entries.value, visited.value), own.entries.value];
  undoably("What came with the link is now yours.", () =>
    changeOwn({
      ...theirs,
      ...(theirs.team && mine.team && { team: joined(theirs.team, mine.team) }),
      ...(theirs.advisor && mine.advisor && { shelf: shelved(mine.advisor) }),
    }),
  );
}

/** The link's party, with every Pokémon of the player's own in its boxes. */
function joined(theirs: Team, mine: Team): Team {
  const brought = [...theirs.party, ...theirs.boxed];
  const others = [...mine.party, ...mine.boxed].filter((pokemon) => !brought.some((each) => isSame(each, pokemon)));
  return { ...theirs, boxed: [...theirs.boxed, ...others] };
}
