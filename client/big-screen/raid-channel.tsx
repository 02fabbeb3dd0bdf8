import { useCallback } from "preact/hooks";
import { readyCount } from "../../shared/raid/ready-circle.ts";
import { CHEST_DROP_TICKS, type RaidFrame } from "../../shared/view/frame.ts";
import { useLoan } from "../app/frames.ts";
import { controls } from "../controls/controls.ts";
import { texts } from "../i18n/index.ts";
import { yetiPercent } from "../raid/hud/boss-bar.tsx";
import { TITLE_TICKS } from "../raid/outcome/outcome.tsx";
import { AgainCountdown, FightTime, Scores } from "../raid/outcome/scoreboard.tsx";
import type { RaidSession } from "../raid/session.ts";
import { RaidSpectator } from "../spectate/raid-spectator.tsx";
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
  useLoan("reel", useCallback(reel, [session]));
  const { stay } = session;
  const view = session.view.value;
  if (!view) return null;
  const frame = discreetFrame(view.frame);
  const { stage } = frame;
  const isGathering = stage === "sleeping" || frame.heroes.every((hero) => hero.bot);
  const advice = adviceFor(frame);
  const invitation = isGathering ? (
    <LargeInvitation presence={view} title={screenTexts().gather}>
      {advice && <p class="advice">{advice}</p>}
    </LargeInvitation>
  ) : (
    <SmallInvitation presence={view} />
  );
  return (
    <div class="channel" data-testid="spectating" data-stage={stage}>
      <RaidSpectator
        unattended
        frame={frame}
        calls={stay.calls.value}
        tools={<Corner stay={stay}>{invitation}</Corner>}
      >
        {!isGathering && stage !== "fighting" && <Ending frame={frame} isOwnParty={view.room.private} />}
      </RaidSpectator>
    </div>
  );
}
