// The form keeps one list with the attacker first; a request has `attacker` and `others`.

/** What requests and answers call the Pokémon at this index. */
export function whoIs(index: number): string {
  return index === 0 ? "attacker" : `other-${index - 1}`;
}

/** Where a refusal says that it is. */
export function pathOf(index: number): string {
  return index === 0 ? "attacker" : `others[${index}]`;
}

/** Clockwise from north. */
export const FACINGS = ["north", "north-east", "east", "south-east", "south", "south-west", "west", "north-west"];
