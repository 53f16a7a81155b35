import type { ForecastThreat, Hit } from "../../../generated/answer";
import { ChoiceName } from "../../battle/ChoiceName";
import { dex, find } from "../../engine/dex";
import type { Step } from "../../state/forms";
import { Bars } from "../../ui/charts";
import { span, title } from "../../ui/words";

/** What plain hits deal, or nothing if they deal no damage. Several targets are told apart by name. */
export function dealt(hits: Hit[]): string {
  return hits
    .filter(({ crit_range }) => crit_range.some(Boolean))
    .map(({ name, range: [least = 0, most = 0] }) => `${span(least, most)} HP${hits.length > 1 ? ` to ${name}` : ""}`)
    .join(", ");
}

function labelOf({ action, name, target, incoming }: ForecastThreat, { player, foe }: Step): string {
  if (incoming) return `Switch to ${foe[incoming.slot - 1]?.name ?? ""}`;
  if (!name) return title(action);
  if (action === "item") return `Use ${name}`;
  return target ? `${name} at ${player[target.slot - 1]?.name ?? ""}` : name;
}

/** What each foe will pick this turn, likeliest first. */
export function Threats({ threats, now }: { threats: ForecastThreat[]; now: Step }) {
  const slots = [...new Set(threats.map(({ slot }) => slot))];
  return (
    <div class="pair">
      {slots.map((slot) => (
        <div class="stack forecast" key={slot}>
          <h3>What {now.foe[slot - 1]?.name} will pick</h3>
          <Bars
            label="The foe's choice"
            bars={threats
              .filter((threat) => threat.slot === slot)
              .map((threat) => ({
                label: <ChoiceName label={labelOf(threat, now)} />,
                note: dealt(threat.hits),
                type: find(dex.moves, threat.id)?.type,
                chance: threat.chance,
              }))}
          />
        </div>
      ))}
    </div>
  );
}
