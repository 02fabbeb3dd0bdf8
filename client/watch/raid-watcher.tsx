import { MAX_HEROES } from "../../shared/content/arena.ts";
import { Outcome } from "../raid/outcome/outcome.tsx";
import type { RaidView } from "../raid/session.ts";
import type { Stay } from "../room/stay.ts";
import { Reconnecting } from "../room/waiting.tsx";
import { RaidSpectator } from "../spectate/raid-spectator.tsx";
import { CheerBar } from "./cheer-bar.tsx";
import { StandsTools, TakeSeat } from "./stands.tsx";
import { watchTexts } from "./texts.ts";

/** A live raid, from the stands. */
export default function RaidWatcher({ stay, view }: { stay: Stay; view: RaidView }) {
  const t = watchTexts();
  const { frame, room } = view;
  // A bot gives its place to a person.
  const hasFreeSeat = frame.heroes.filter((hero) => !hero.bot).length < MAX_HEROES;
  const footer = (
    <div class="row stands-footer">
      <CheerBar link={stay.link} />
      {frame.heroes.length === 0 && (
        <p class="pill" role="status">
          {t.emptyArena}
        </p>
      )}
      {hasFreeSeat && <TakeSeat stay={stay} presence={view} />}
    </div>
  );
  return (
    <>
      <main class="stands" data-testid="spectating" data-stage={frame.stage}>
        <RaidSpectator
          frame={frame}
          calls={stay.calls.value}
          tools={<StandsTools stay={stay} presence={view} />}
          footer={footer}
        >
          <Outcome frame={frame} me={undefined} link={stay.link} room={room} />
        </RaidSpectator>
      </main>
      <Reconnecting stay={stay} wayOut={t.leave} />
    </>
  );
}
