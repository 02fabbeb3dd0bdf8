import { replayMomentPath } from "../../../../shared/protocol/pages.ts";
import { type RaidFrame, isPracticeFight } from "../../../../shared/view/raid-frame.ts";
import type { Moment } from "../../../../shared/view/recap-findings.ts";
import { leaveRoom } from "../../../net/current-room.ts";
import { texts } from "../../../platform/language/index.ts";
import { refusalText } from "../../../platform/language/refusal-texts.ts";
import { openPath } from "../../../platform/navigation.ts";
import { Button } from "../../../ui/button.tsx";
import { ResultCardButton } from "../../../widgets/room/result-card.tsx";
import { ReplayButton } from "../../../widgets/room/room-buttons.tsx";
import { HeroButton } from "../dialogs/hero-dialog.tsx";
import { type RaidSession, type RaidView, isPractice } from "../session.ts";
import { nameInSeat } from "./findings.tsx";
import { NextFightCountdown, NextRoundSign } from "./next-round.tsx";
import { FightTime, Recap } from "./recap.tsx";
import { outcomeTexts } from "./texts.ts";
import { NextBossNotice, OtherFightButtons } from "./next-boss.tsx";
import { bossTexts } from "../../../widgets/bosses/texts.ts";

export interface OutcomeProps {
  session: RaidSession;
  view: RaidView;
}

/** Whether a victory's time counts, and why not. */
function RecordNotice({ frame }: { frame: RaidFrame }) {
  const t = outcomeTexts();
  if (!frame.noRecord)
    return frame.unchangedParty ? <p class="quiet unchanged-party">{t.unchangedParty}</p> : null;
  return (
    <p class="quiet" data-testid="no-record">
      {t.noRecord(t.noRecordReasons[frame.noRecord](nameInSeat(frame, frame.noRecordSeat)))}
    </p>
  );
}

export function NextRoundNotice({ view: { frame, room, nextStage } }: { view: RaidView }) {
  if (nextStage) return <NextRoundSign stage={nextStage} />;
  if (room.lastMatch) return <p data-testid="last-match">{refusalText("last-match")}</p>;
  return <NextFightCountdown frame={frame} />;
}

/** Asks for another round, or goes on to the one that has begun. */
export function AgainButton({ session, view: { frame, room, grant, plan, nextStage } }: OutcomeProps) {
  const t = outcomeTexts();
  const me = frame.heroes.find(({ seat }) => seat === grant.seat);
  if (!nextStage && (!me || room.lastMatch)) return null;
  // With nobody to wait for, a practice goes straight back into the fight.
  const restarts =
    isPractice(plan) && !plan.nextBoss && frame.heroes.every((hero) => hero === me || hero.bot);
  const waiting = me?.wantsAgain && t.againWaiting;
  return (
    <Button
      look={me ? "primary" : "plain"}
      testId="again"
      disabled={me?.wantsAgain}
      onPress={() => (restarts ? session.restartPractice() : session.goAgain())}
    >
      {nextStage ? (me ? t.joinThem : texts.value.watch) : waiting || t.again}
    </Button>
  );
}

/** The recap in a room, with the ways on from it. */
export function Scoreboard({ session, view }: OutcomeProps) {
  const t = texts.value;
  const { frame, room, grant } = view;
  const isPlayer = grant.seat !== undefined;
  const watch = (moment: Moment) => openPath(replayMomentPath(room.replayId, moment));
  return (
    <Recap frame={frame} seat={grant.seat} onWatch={room.replayId ? watch : undefined}>
      <div class="notes">
        <FightTime frame={frame} />
        {isPracticeFight(frame) ? (
          <p class="quiet">{bossTexts().practiceSign}</p>
        ) : (
          frame.stage === "won" && <RecordNotice frame={frame} />
        )}
        <NextBossNotice view={view} />
        <NextRoundNotice view={view} />
      </div>
      <OtherFightButtons {...{ session, view }} />
      <ReplayButton id={room.replayId} />
      <ResultCardButton replayId={room.replayId} />
      {isPlayer && <HeroButton />}
      {(isPlayer || grant.party?.member === undefined) && (
        <Button onPress={leaveRoom}>{isPlayer ? t.home : t.liveGames}</Button>
      )}
      <AgainButton {...{ session, view }} />
    </Recap>
  );
}
