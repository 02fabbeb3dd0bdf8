import { formatDate } from "../../platform/language/index.ts";
import { Button } from "../../ui/button.tsx";
import type { ReplayClock } from "./replay-clock.ts";
import { replayTexts } from "./texts.ts";

interface Props {
  clock: ReplayClock;
  title: string;
  detail: string;
  endedAt: string;
}

/** How the match ended, once the replay has. */
export function ReplayResult({ clock, title, detail, endedAt }: Props) {
  if (!clock.hasEnded) return null;
  const date = formatDate(endedAt);
  return (
    <section class="panel replay-result scaled" role="status" data-testid="replay-result">
      <div>
        <h2>{title}</h2>
        <p>{detail}</p>
        <p class="quiet">{date}</p>
      </div>
      <Button look="primary" icon="replay" label={replayTexts().again} onPress={() => clock.restart()} />
    </section>
  );
}
