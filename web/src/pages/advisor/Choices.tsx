import type { Attack, FightAnswer } from "../../../generated/answer";
import { ChoiceName } from "../../battle/ChoiceName";
import { damageOf } from "../../battle/FoeChoice";
import { odds } from "../../battle/plan";
import { itemMenu } from "../../battle/PlanCard";
import { dex, nameIn } from "../../engine/dex";
import type { Step, Team } from "../../state/forms";
import { Combobox } from "../../ui/Combobox";
import { estimate } from "../../ui/words";

interface Props {
  choices: Step["choices"];
  answer: FightAnswer | undefined;
  /** The name in the heading, which the labels of a double battle need not repeat. */
  asked: string | undefined;
  attacks: Attack[];
  choice: string | undefined;
  onPress: (choice: string) => void;
  /** Follows `onPress`, unless that came from the keyboard. */
  onTap: () => void;
}

/** They keep the game's order, so that none moves from under a finger when the odds arrive. */
export function Choices({ choices, answer, asked, attacks, choice, onPress, onTap }: Props) {
  return (
    <div class="choices" role="radiogroup" aria-label="What you pressed">
      {choices.map((legal) => {
        const weighed = answer?.choices.find((each) => each.choice === legal.choice);
        const attack = attacks.find(({ move }) => nameIn(dex.moves, move) === legal.label);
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
            {attack && damageOf(attack) && (
              <small>
                {damageOf(attack)}
                {attack.ko_chance > 0 && ` · ${estimate(attack.ko_chance, Boolean(attack.margin))} KO`}
              </small>
            )}
            <small>
              <span>{answer && weighed && odds(answer, weighed.success)}</span>{" "}
              {weighed && weighed === answer?.choices[0] && <b>Best</b>}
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
