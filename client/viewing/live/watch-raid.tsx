import { MAX_HEROES } from "../../../shared/content/arena.ts";
import { BenchStatus, RaidVote } from "../../modes/party/bench.tsx";
import { RunOutcome } from "../../modes/raid/descent/run-outcome.tsx";
import { RaidOutcome } from "../../modes/raid/outcome/outcome.tsx";
import { type RaidView, RaidSession } from "../../modes/raid/session.ts";
import { PartySession } from "../../net/party-session.ts";
import type { RoomSession } from "../../net/room-session.ts";
import { CheerBar } from "../../widgets/audience/cheer-bar.tsx";
import { ReconnectingOverlay } from "../../widgets/room/connection-overlays.tsx";
import { RaidSpectator } from "../hud/raid-spectator.tsx";
import { SpectatorToolbar, TakeSeatButton } from "./spectator-buttons.tsx";
import { watchTexts } from "./texts.ts";

/** A live raid for a spectator. */
export default function WatchRaid({ roomSession, view }: { roomSession: RoomSession; view: RaidView }) {
  const t = watchTexts();
  const { frame } = view;
  // A bot gives its place to a person.
  const hasFreeSeat = frame.heroes.filter((hero) => !hero.bot).length < MAX_HEROES;
  const session = RaidSession.of(roomSession);
  const party = PartySession.of(roomSession);
  const footer = party.raidPoll.value ? (
    <RaidVote {...{ party, frame }} />
  ) : (
    <div class="row stands-footer">
      <CheerBar sender={roomSession} />
      <BenchStatus party={party} />
      {frame.heroes.length === 0 && (
        <p class="pill" role="status">
          {t.emptyArena}
        </p>
      )}
      {(hasFreeSeat || view.grant.party) && <TakeSeatButton roomSession={roomSession} membership={view} />}
    </div>
  );
  return (
    <>
      <main class="stands" data-testid="spectating" data-stage={frame.stage}>
        <RaidSpectator
          frame={frame}
          signals={roomSession.signals.value}
          tools={<SpectatorToolbar roomSession={roomSession} membership={view} />}
          footer={footer}
        >
          {frame.run ? (
            <RunOutcome {...{ session, view }} run={frame.run} />
          ) : (
            <RaidOutcome {...{ session, view }} />
          )}
        </RaidSpectator>
      </main>
      <ReconnectingOverlay roomSession={roomSession} leaveLabel={t.leave} />
    </>
  );
}
