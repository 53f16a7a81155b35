import type { Strike } from "../../generated/answer";
import { Steps, Table } from "../ui/layout";
import { percent } from "../ui/words";

export function StrikeWorking({ strike }: { strike: Strike }) {
  const { working, crit_working, rolls, crit_rolls, variants } = strike;
  return (
    <>
      <div class="pair">
        <Steps name="A plain hit" steps={working} />
        <Steps name="A critical hit" steps={crit_working} />
      </div>
      <Table
        head={["Hit", "The 16 rolls"]}
        rows={[
          ["Plain", rolls.join(", ")],
          ["Critical", crit_rolls.join(", ")],
        ]}
      />
      {variants && (
        <Table
          head={["#Power", "#Hits", "#Chance"]}
          rows={variants.map(({ power, hits, chance }) => [power, hits.length, percent(chance)])}
        />
      )}
    </>
  );
}
