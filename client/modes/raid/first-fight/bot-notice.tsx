import "./bot-notice.css";
import { texts } from "../../../platform/language/index.ts";
import { Button } from "../../../ui/button.tsx";

/** Under the party's frames: why quick play's bots are there, and the way to fight without them. */
export function BotNotice({ count, onDismiss }: { count: number; onDismiss: () => void }) {
  const { standIns } = texts.value;
  return (
    <aside class="bot-notice">
      <Button testId="dismiss-bots" onPress={onDismiss}>
        {standIns.dismiss(count)}
      </Button>
      <p>{standIns.why}</p>
    </aside>
  );
}
