import "./room-buttons.css";
import { openReplay } from "../app/navigation.ts";
import { texts } from "../i18n/index.ts";
import { Button } from "../ui/button.tsx";
import type { Stay } from "./stay.ts";

/** Gives up the seat, and keeps the room. */
export const StayToWatch = ({ stay }: { stay: Stay }) => (
  <Button
    icon="eye"
    label={texts.value.stayToWatch}
    testId="stay-to-watch"
    disabled={stay.isMoving.value}
    onPress={() => void stay.moveTo("watch")}
  >
    <span class="stay-label">{texts.value.stayToWatch}</span>
  </Button>
);

/** Greyed until the replay is stored, rather than absent, so that no button moves under a finger. */
export const ReplayButton = ({ id, isCompact = false }: { id: string; isCompact?: boolean }) => (
  <Button
    icon="replay"
    label={texts.value.watchReplay}
    testId="watch-replay"
    disabled={!id}
    onPress={() => openReplay(id)}
  >
    {!isCompact && texts.value.watchReplay}
  </Button>
);
