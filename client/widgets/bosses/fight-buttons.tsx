import "./fight-buttons.css";
import type { ListedBoss } from "../../../shared/protocol/bosses.ts";
import type { NewRaid } from "../../platform/destination.ts";
import { enterFullScreen } from "../../platform/device.ts";
import { texts } from "../../platform/language/index.ts";
import { enterRoom } from "../../platform/navigation.ts";
import { Button } from "../../ui/button.tsx";
import { bossTexts, fightLabel } from "./texts.ts";

export function playRaid(raid: NewRaid): void {
  void enterFullScreen();
  enterRoom(raid);
}

/** The three ways to meet a boss. */
export const FightButtons = ({ boss }: { boss: ListedBoss }) => (
  <div class="fight-buttons">
    <Button testId="practise-boss" onPress={() => playRaid({ kind: "practice", boss: boss.id })}>
      {texts.value.practise}
    </Button>
    <Button testId="host-boss" onPress={() => playRaid({ kind: "host", boss: boss.id })}>
      {bossTexts().withFriends}
    </Button>
    <Button look="primary" testId="fight-boss" onPress={() => playRaid({ kind: "quick", boss: boss.id })}>
      <span class="clipped">{fightLabel(boss)}</span>
    </Button>
  </div>
);
