import { replayMomentPath } from "../../../../shared/protocol/pages.ts";
import type { RaidFrame } from "../../../../shared/view/raid-frame.ts";
import type { Moment } from "../../../../shared/view/recap-findings.ts";
import { leaveRoom } from "../../../net/current-room.ts";
import { texts } from "../../../platform/language/index.ts";
import { refusalText } from "../../../platform/language/refusal-texts.ts";
import { openPath } from "../../../platform/navigation.ts";
import { Button } from "../../../ui/button.tsx";
import { ReplayButton } from "../../../widgets/room/room-buttons.tsx";
import { HeroButton } from "../dialogs/hero-dialog.tsx";
import type { RaidSession, RaidView } from "../session.ts";
import { nameInSeat } from "./findings.tsx";
import { NextFightCountdown, NextRoundSign } from "./next-round.tsx";
import { FightTime, Recap } from "./recap.tsx";
import { outcomeTexts } from "./texts.ts";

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
export function AgainButton({ session, view: { frame, room, grant, nextStage } }: OutcomeProps) {
  const t = outcomeTexts();
  const me = frame.heroes.find(({ seat }) => seat === grant.seat);
  if (!nextStage && (!me || room.lastMatch)) return null;
  const waiting = me?.wantsAgain && t.againWaiting;
  return (
    <Button
      look={me ? "primary" : "plain"}
      testId="again"
      disabled={me?.wantsAgain}
      onPress={() => session.goAgain()}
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
        {frame.stage === "won" && <RecordNotice frame={frame} />}
        <NextRoundNotice view={view} />
      </div>
      <ReplayButton id={room.replayId} />
      {isPlayer && <HeroButton />}
      <Button onPress={leaveRoom}>{isPlayer ? t.home : t.liveGames}</Button>
      <AgainButton {...{ session, view }} />
    </Recap>
  );
}
