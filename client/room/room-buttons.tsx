import "./room-buttons.css";
import { useEffect, useState } from "preact/hooks";
import { openReplay } from "../app/navigation.ts";
import { inLanguage } from "../i18n/in-language.ts";
import { texts } from "../i18n/index.ts";
import { Button } from "../ui/button.tsx";
import { toast } from "../ui/toast.tsx";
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

/** Storing takes a moment. After this long, it has failed or the server keeps no replay. */
const STORED_WITHIN_MS = 20_000;
const NO_REPLAY = { en: "Replay unavailable", fr: "Replay indisponible" };

/** Greyed until the replay is stored, rather than absent, so that no button moves under a finger. */
export function ReplayButton({ id, isCompact = false }: { id: string; isCompact?: boolean }) {
  const [isLate, setIsLate] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setIsLate(true), STORED_WITHIN_MS);
    return () => clearTimeout(timer);
  }, []);
  const isMissing = isLate && !id;
  const label = isMissing ? inLanguage(NO_REPLAY) : texts.value.watchReplay;
  return (
    <Button
      icon={isMissing ? "careful" : "replay"}
      label={label}
      testId="watch-replay"
      disabled={!id && !isLate}
      onPress={() => (id ? openReplay(id) : toast(label))}
    >
      {!isCompact && label}
    </Button>
  );
}
