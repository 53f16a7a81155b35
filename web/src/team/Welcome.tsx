import example from "../../../examples/team.txt?raw";
import { ask } from "../engine/ask";
import { Fault } from "../engine/types";
import { inGame, isHoenn } from "../state/games";
import { change, form, game, notice } from "../state/store";
import { Icon } from "../ui/Icon";
import { Card } from "../ui/layout";
import { adopt } from "./intake";
import { TeamInput } from "./TeamInput";

async function tryExample() {
  try {
    const answer = await ask({ op: "team", text: example });
    if (isHoenn(game.value)) change(inGame("firered"));
    const [battle, setBattle] = form("battle");
    setBattle({ ...battle, against: "trainer", trainer: "leader-misty" });
    await adopt(answer);
  } catch (cause) {
    notice.value = { text: Fault.from(cause).problem };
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
          Bring your FireRed, LeafGreen or Emerald team and pick a trainer. lockon plays the fight by the game's own
          rules: its AI, critical hits, badges and all.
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
