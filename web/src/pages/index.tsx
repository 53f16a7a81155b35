import type { ComponentType } from "preact";

import type { Saved } from "../state/format";
import type { Forms, Team } from "../state/forms";
import { team } from "../state/store";
import { Welcome } from "../team/Welcome";
import { Advisor } from "./advisor/Advisor";
import { Catch } from "./Catch";
import { Damage, settledDamage } from "./Damage";
import { Dungeon } from "./dungeon/Dungeon";
import { Encounters } from "./Encounters";
import { Fight } from "./fight/Fight";
import { Flee } from "./Flee";
import { Live } from "./live/Live";
import { Matchup } from "./matchup/Matchup";
import { Order, settledOrder } from "./order/Order";
import { Prepare } from "./prepare/Prepare";
import { Safari } from "./Safari";

export interface Page {
  /** Its name in links, which must not change. */
  id: string;
  name: string;
  /** What a link to it holds. */
  forms: (keyof Forms)[];
  /** The forms with what they take from elsewhere filled in, which a link's recipient does not have. */
  settled?: () => Saved;
  View: ComponentType;
}

function withTeam(View: ComponentType<{ team: Team }>): ComponentType {
  return () => (team.value ? <View team={team.value} /> : <Welcome />);
}

export const HOME: Page = { id: "fight", name: "Fight", forms: ["battle", "plan"], View: withTeam(Fight) };

export const GROUPS: Page[][] = [
  [
    HOME,
    { id: "prepare", name: "Prepare", forms: ["battle", "plan", "prepare"], View: withTeam(Prepare) },
    { id: "matchup", name: "Matchup", forms: ["battle"], View: withTeam(Matchup) },
    { id: "advisor", name: "Advisor", forms: ["battle", "plan", "advisor"], View: Advisor },
    { id: "live", name: "Live", forms: [], View: Live },
  ],
  [
    { id: "damage", name: "Damage", forms: ["damage"], settled: () => ({ damage: settledDamage() }), View: Damage },
    { id: "order", name: "Turn order", forms: ["order"], settled: () => ({ order: settledOrder() }), View: Order },
    { id: "catch", name: "Catch", forms: ["catch"], View: Catch },
    { id: "safari", name: "Safari", forms: ["safari"], View: Safari },
    { id: "flee", name: "Flee", forms: ["flee"], View: Flee },
    { id: "encounters", name: "Encounters", forms: ["encounters"], View: Encounters },
    { id: "dungeon", name: "Dungeon", forms: ["dungeon"], View: Dungeon },
  ],
];
