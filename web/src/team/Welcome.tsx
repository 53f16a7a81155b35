import example from "../../../examples/team.txt?raw";
import type { TeamAnswer } from "../../generated/answer";
import { ask } from "../engine/ask";
import { written } from "../engine/dex";
import { Fault } from "../engine/types";
import { form, notice, team } from "../state/store";
import { Icon } from "../ui/Icon";
import { Card } from "../ui/layout";
import { TeamInput } from "./TeamInput";

/** Makes this the player's team, and drops what was set by hand for the last one. */
export function adopt({ party, boxed, badges, bag, starter, warnings }: TeamAnswer) {
  team.value = { party: written(party), boxed: written(boxed), badges: badges?.map(String), bag, starter, warnings };
  const [battle, setBattle] = form("battle");
  setBattle({ ...battle, badges: undefined, bag: undefined });
  const [plan, setPlan] = form("plan");
  setPlan({ ...plan, protect: undefined });
}

async function tryExample() {
  try {
    const answer = await ask({ op: "team", text: example });
    const [battle, setBattle] = form("battle");
    setBattle({ ...battle, against: "trainer", trainer: "leader-misty" });
    adopt(answer);
  } catch (cause) {
    notice.value = Fault.from(cause).message;
  }
}

/** What every battle page shows until there is a team. */
export function Welcome() {
  return (
    <div class="welcome">
      <header>
        <h1>
          Know your <em>real odds</em>, and what to press
        </h1>
        <p>
          Bring your FireRed or LeafGreen team and pick a trainer. lockon plays the fight by the game's own rules: its
          AI, critical hits, badges and all.
        </p>
        <button class="primary" onClick={() => void tryExample()}>
          Try the example <Icon name="next" />
        </button>
      </header>
      <Card>
        <TeamInput onRead={adopt} />
      </Card>
      <small>
        <Icon name="lock" /> Your save is only read, and never leaves this browser.
      </small>
    </div>
  );
}
