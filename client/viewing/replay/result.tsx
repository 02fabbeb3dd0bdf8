import { settings } from "../../platform/settings.ts";
import { Button } from "../../ui/button.tsx";
import type { ReplayClock } from "./replay-clock.ts";
import { replayTexts } from "./texts.ts";

interface Props {
  transport: ReplayClock;
  title: string;
  detail: string;
  endedAt: string;
}

/** How the match ended, once the replay has. */
export function ReplayResult({ transport, title, detail, endedAt }: Props) {
  if (!transport.hasEnded) return null;
  const date = new Date(endedAt).toLocaleDateString(settings.value.language, { dateStyle: "long" });
  return (
    <section class="panel replay-result scaled" role="status" data-testid="replay-result">
      <div>
        <h2>{title}</h2>
        <p>{detail}</p>
        <p class="quiet">{date}</p>
      </div>
      <Button look="primary" icon="replay" label={replayTexts().again} onPress={() => transport.restart()} />
    </section>
  );
}
