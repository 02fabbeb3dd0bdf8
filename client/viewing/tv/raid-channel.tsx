import { useCallback } from "preact/hooks";
import { readyCount } from "../../../shared/raid/ready-circle.ts";
import { CHEST_DROP_TICKS, type RaidFrame } from "../../../shared/view/frame.ts";
import { useFrameSource } from "../../render/raid-frames.ts";
import { controls } from "../../platform/controls/controls.ts";
import { texts } from "../../platform/language/index.ts";
import { yetiPercent } from "../../modes/raid/hud/boss-bar.tsx";
import { TITLE_TICKS } from "../../modes/raid/outcome/outcome.tsx";
import { AgainCountdown, FightTime, Scores } from "../../modes/raid/outcome/scoreboard.tsx";
import type { RaidSession } from "../../modes/raid/session.ts";
import { RaidSpectator } from "../hud/raid-spectator.tsx";
import { discreetFrame } from "./discretion.ts";
import { Corner, LargeInvitation, SmallInvitation } from "./invitation.tsx";
import { screenTexts } from "./texts.ts";

function adviceFor({ heroes, readyProgress }: RaidFrame): string | undefined {
  if (readyProgress === undefined) return undefined;
  if (heroes.every((hero) => hero.bot)) return screenTexts().firstIsHost;
  const { ready, awaited } = readyCount(heroes);
  return texts.value.readyCircle(ready, awaited);
}

function Ending({ frame, isOwnParty }: { frame: RaidFrame; isOwnParty: boolean }) {
  const t = texts.value;
  const won = frame.stage === "won";
  const isScored = frame.tick - frame.stageTick > (won ? CHEST_DROP_TICKS : 0) + TITLE_TICKS;
  return (
    <section
      class={`overlay outcome ${won ? "victory" : "defeat"} ${isScored ? "scored" : ""}`}
      data-testid={won ? "victory" : "defeat"}
    >
      <h1>{won ? t.yetiFell : t.partyFell}</h1>
      {!won && <p>{t.raidLost(yetiPercent(frame))}</p>}
      {isScored && (
        <div class="panel scoreboard" data-testid="scoreboard">
          <Scores frame={frame} />
          <div class="stack">
            <FightTime frame={frame} />
            {frame.againTick === 0 && isOwnParty && <p>{screenTexts().goAgain}</p>}
            <AgainCountdown frame={frame} />
          </div>
        </div>
      )}
    </section>
  );
}

export function RaidChannel({ session }: { session: RaidSession }) {
  function reel() {
    const frame = session.frame(performance.now(), controls);
    return frame && { frame: discreetFrame(frame) };
  }
  useFrameSource(useCallback(reel, [session]));
  const { roomSession } = session;
  const view = session.view.value;
  if (!view) return null;
  const frame = discreetFrame(view.frame);
  const { stage } = frame;
  const isGathering = stage === "sleeping" || frame.heroes.every((hero) => hero.bot);
  const advice = adviceFor(frame);
  const invitation = isGathering ? (
    <LargeInvitation membership={view} title={screenTexts().gather}>
      {advice && <p class="advice">{advice}</p>}
    </LargeInvitation>
  ) : (
    <SmallInvitation membership={view} />
  );
  return (
    <div class="channel" data-testid="spectating" data-stage={stage}>
      <RaidSpectator
        unattended
        frame={frame}
        calls={roomSession.signals.value}
        tools={<Corner roomSession={roomSession}>{invitation}</Corner>}
      >
        {!isGathering && stage !== "fighting" && <Ending frame={frame} isOwnParty={view.room.private} />}
      </RaidSpectator>
    </div>
  );
}
