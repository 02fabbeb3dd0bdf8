import { useCallback } from "preact/hooks";
import { readyCount } from "../../../shared/raid/ready-circle.ts";
import { CHEST_DROP_TICKS, goesDeeper, isRaidOver, type RaidFrame } from "../../../shared/view/raid-frame.ts";
import { FloorWon, RunSummary } from "../../modes/raid/descent/run-outcome.tsx";
import { OUTCOME_TITLE_TICKS, bossHealthLeft } from "../../modes/raid/outcome/outcome.tsx";
import type { RaidSession, RaidView } from "../../modes/raid/session.ts";
import { controls } from "../../platform/controls/controls.ts";
import { texts } from "../../platform/language/index.ts";
import { useFrameSource } from "../../render/raid-frame-source.ts";
import { descentTexts } from "../../widgets/descent/texts.ts";
import { RaidSpectator } from "../hud/raid-spectator.tsx";
import { LargeInvitation, SmallInvitation, TvCorner } from "./invitation.tsx";
import { anonymiseRaidFrame } from "./streamer-privacy.ts";
import { tvTexts } from "./texts.ts";
import { TvRaidFooter } from "./tv-party.tsx";
import { bossName } from "../../widgets/raid/mechanic-texts.ts";
import { FightTime, Recap } from "../../modes/raid/outcome/recap.tsx";
import { NextFightCountdown } from "../../modes/raid/outcome/next-round.tsx";
import { NextBossNotice } from "../../modes/raid/outcome/next-boss.tsx";

function lobbyHint({ heroes, readyProgress }: RaidFrame): string | undefined {
  if (readyProgress === undefined) return undefined;
  if (heroes.every((hero) => hero.bot)) return tvTexts().firstIsHost;
  const { ready, awaited } = readyCount(heroes);
  return texts.value.readyCircle(ready, awaited);
}

function TvRaidResult({ frame, view }: { frame: RaidFrame; view: RaidView }) {
  const t = texts.value;
  const { run } = frame;
  if (run && goesDeeper(frame)) return <FloorWon {...{ frame, run }} isLastMatch={view.room.lastMatch} />;
  const won = frame.stage === "won";
  const isScored = frame.tick - frame.stageTick > (won ? CHEST_DROP_TICKS : 0) + OUTCOME_TITLE_TICKS;
  return (
    <section
      class={`overlay outcome ${won ? "victory" : "defeat"} ${isScored ? "scored" : ""}`}
      data-testid={won ? "victory" : "defeat"}
    >
      <h1>{!won ? t.partyFell : run ? descentTexts().won : t.bossFell(bossName(frame))}</h1>
      {!won && !isScored && <p>{bossHealthLeft(frame)}</p>}
      {isScored && (
        <Recap frame={frame}>
          {run ? <RunSummary {...{ frame, run }} /> : <FightTime frame={frame} />}
          <NextBossNotice view={view} />
          {frame.againTick === 0 && view.room.private && <p>{tvTexts().goAgain}</p>}
          <NextFightCountdown frame={frame} />
        </Recap>
      )}
    </section>
  );
}

export function TvRaid({ session }: { session: RaidSession }) {
  function nextFrame() {
    const frame = session.frame(performance.now(), controls);
    return frame && { frame: anonymiseRaidFrame(frame) };
  }
  useFrameSource(useCallback(nextFrame, [session]));
  const { roomSession } = session;
  const view = session.view.value;
  if (!view) return null;
  const frame = anonymiseRaidFrame(view.frame);
  const { stage } = frame;
  const isWaitingToStart =
    (stage === "sleeping" && !frame.run?.depth) || frame.heroes.every((hero) => hero.bot);
  const advice = lobbyHint(frame);
  const invitation = isWaitingToStart ? (
    <LargeInvitation membership={view} title={tvTexts().gather}>
      {advice && <p class="advice">{advice}</p>}
    </LargeInvitation>
  ) : (
    <SmallInvitation membership={view} />
  );
  return (
    <div class="tv-room" data-testid="spectating" data-stage={stage}>
      <RaidSpectator
        isTv
        frame={frame}
        signals={roomSession.signals.value}
        tools={<TvCorner roomSession={roomSession}>{invitation}</TvCorner>}
        footer={view.grant.party && <TvRaidFooter {...{ roomSession, frame }} />}
      >
        {!isWaitingToStart && isRaidOver(frame) && <TvRaidResult frame={frame} view={view} />}
      </RaidSpectator>
    </div>
  );
}
