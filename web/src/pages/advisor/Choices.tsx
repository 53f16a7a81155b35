import { ChoiceName } from "../../battle/ChoiceName";
import { itemMenu } from "../../battle/PlanCard";
import { dex, nameIn } from "../../engine/dex";
import type { AnswerOf } from "../../engine/types";
import type { Step, Team } from "../../state/forms";
import { Combobox } from "../../ui/Combobox";
import { estimate } from "../../ui/words";
import { dealt } from "./Forecast";

interface Props {
  choices: Step["choices"];
  answer: AnswerOf<"advise"> | undefined;
  /** The name in the heading, which the labels of a double battle need not repeat. */
  asked: string | undefined;
  choice: string | undefined;
  onPress: (choice: string) => void;
  /** Follows `onPress`, unless that came from the keyboard. */
  onTap: () => void;
}

/** They keep the game's order, so that none moves from under a finger when the advice arrives. */
export function Choices({ choices, answer, asked, choice, onPress, onTap }: Props) {
  const isSampled = Boolean(answer?.forecast?.margin);
  return (
    <div class="choices" role="radiogroup" aria-label="What you pressed">
      {choices.map((legal) => {
        const exchange = answer?.forecast?.exchanges.find((each) => each.choice === legal.choice);
        const { hits = [], ko_chance = 0, faint_chance = 0 } = exchange ?? {};
        return (
          <label key={legal.choice}>
            <input
              type="radio"
              name="pressed"
              checked={legal.choice === choice}
              onChange={() => onPress(legal.choice)}
              onClick={({ detail }) => detail > 0 && onTap()}
            />
            <ChoiceName label={legal.label.replace(`${asked ?? ""}: `, "")} />
            <small>
              {[dealt(hits), ko_chance > 0 && `${estimate(ko_chance, isSampled)} KO`].filter(Boolean).join(" · ")}
            </small>
            <small>
              <span>{faint_chance > 0 && `${estimate(faint_chance, isSampled)} faint`}</span>{" "}
              {legal.choice === answer?.choices[0]?.choice && <b>Advised</b>}
            </small>
          </label>
        );
      })}
    </div>
  );
}

interface ItemProps {
  team: Team;
  item: string | undefined;
  /** The item has added no choice. */
  isOfNoUse: boolean;
  onChange: (item: string | undefined) => void;
}

/** Adds the uses of any item to the choices. */
export function OtherItem({ team, item, isOfNoUse, onChange }: ItemProps) {
  return (
    <div>
      <Combobox
        label="I used another item"
        placeholder="None"
        path="bag"
        options={itemMenu(team)}
        value={item}
        onChange={onChange}
      />
      {isOfNoUse && <small>{nameIn(dex.items, item)} is listed above already, or would have no effect now.</small>}
    </div>
  );
}
