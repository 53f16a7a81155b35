import { dex } from "../engine/dex";
import { isSame } from "../state/format";
import { type Control, Toggles } from "../ui/fields";
import { savedBadges } from "./owners";

type Props = Omit<Control<string[], string[] | undefined>, "label">;

/** The badges in force, and the way back to the save's. */
export function Badges(props: Props) {
  const saved = savedBadges();
  return (
    <>
      <Toggles label="My badges" options={dex.badges} {...props} />
      {saved && !isSame(saved, props.value) && (
        <button class="wide" onClick={() => props.onChange(undefined)}>
          Use my save's badges
        </button>
      )}
    </>
  );
}
