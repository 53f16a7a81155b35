import type { RequestOf } from "../engine/types";
import type { Team } from "../state/forms";
import { bare } from "./marks";

/** Asks for a save's fights to come, with odds against the first `count`. A paste does not say how far it has come. */
export function nextRequest(team: Team, count: number): RequestOf<"next"> | undefined {
  const { version: game, badges, beaten = [], champion, starter, rival, style } = team;
  return (
    badges && { op: "next", player: team.party.map(bare), game, badges, beaten, champion, starter, rival, style, count }
  );
}
