import type { FightAnswer, RunStage } from "../../generated/answer";
import { Bars } from "../ui/charts";
import { Card, Table } from "../ui/layout";
import { sentence } from "../ui/words";
import { odds } from "./plan";
import { bagWords } from "./Taken";

/** Where the risk of a run lies. */
export function RunCard({ answer }: { answer: Omit<FightAnswer, "op"> }) {
  const fights = answer.run?.fights;
  if (!fights) return null;
  const worst = Math.max(...fights.map(({ any_faint }) => any_faint));
  const likeliest = ({ faints }: RunStage) =>
    faints.toSorted((one, other) => other.chance - one.chance).find(({ chance }) => chance > 0)?.name;
  const leads = ({ leads, faints }: RunStage) => leads.map((slot) => faints[slot - 1]?.name).join(" and ");
  return (
    <Card title="Where the risk lies" aside={<small>Of all runs</small>}>
      <h3>Someone faints against</h3>
      <Bars
        label="Someone faints"
        bars={fights.map((fight) => ({
          label: fight.name,
          note: likeliest(fight) && `most often ${likeliest(fight) ?? ""}`,
          chance: fight.any_faint,
          figure: odds(answer, fight.any_faint),
          tone: fight.any_faint === worst ? "bad" : "warn",
        }))}
      />
      <Table
        head={["Fight", "#Reached", "#Defeat", "Usually before it"]}
        rows={fights.map((fight, index) => [
          fight.name,
          index === 0 ? "100%" : odds(answer, fight.reached),
          odds(answer, fight.loss),
          [...bagWords(fight.medicine), ...(fight.leads.length > 0 ? [`lead with ${leads(fight)}`] : [])]
            .map(sentence)
            .join(". "),
        ])}
      />
    </Card>
  );
}
