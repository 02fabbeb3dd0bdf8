import { useEffect, useState } from "preact/hooks";
import { partyRoomOf } from "../../../shared/protocol/lobby.ts";
import type { RaidSnapshot } from "../../../shared/view/raid-snapshot.ts";
import { DuelSession } from "../../modes/duel/session.ts";
import { RaidSession } from "../../modes/raid/session.ts";
import { isDuelOrQueue, type RoomSession } from "../../net/room-session.ts";
import { leavePage } from "../../platform/navigation.ts";
import { toast } from "../../ui/toast.tsx";
import { useSampledValue } from "../../ui/use-sampled-value.ts";
import { watchTexts } from "../live/texts.ts";
import ReplayPage from "./replay-page.tsx";
import { NextRoundSign } from "../../modes/raid/outcome/next-round.tsx";
import { outcomeTexts } from "../../modes/raid/outcome/texts.ts";
import { Button } from "../../ui/button.tsx";

type RematchState = "none" | "offered" | "begun" | "left-behind";

function rematchOfRaid(roomSession: RoomSession): RematchState {
  const raid = roomSession.socket.peek()?.room.state.raid?.toJSON() as RaidSnapshot | undefined;
  const session = RaidSession.of(roomSession);
  if (session.nextStage) return "left-behind";
  const round = session.view.peek()?.frame.round;
  if (raid && (raid.stage === "fighting" || raid.round !== round)) return "begun";
  return raid?.againTick ? "offered" : "none";
}

function rematchOfDuel(roomSession: RoomSession): RematchState {
  const { duel, side } = DuelSession.of(roomSession).view.peek() ?? {};
  if (duel && duel.stage !== "over") return "begun";
  return duel?.players.some((player, of) => of !== side && player?.ready && !player.bot) ? "offered" : "none";
}

/** For a player who has not asked for the round that has begun. */
function JoinNextRound({ session }: { session: RaidSession }) {
  const stage = useSampledValue(() => session.nextStage);
  if (!stage) return null;
  return (
    <div class="panel join-next-round">
      <NextRoundSign stage={stage} />
      <Button look="gold" testId="again" onPress={() => session.goAgain()}>
        {outcomeTexts().joinThem}
      </Button>
    </div>
  );
}

/** Tells a player of a rematch, and takes them back to it as it begins, unless they are staying on a raid's recap. */
function RematchNotifier({ roomSession }: { roomSession: RoomSession }) {
  const rematch = useSampledValue(() =>
    isDuelOrQueue(roomSession.type.peek()) ? rematchOfDuel(roomSession) : rematchOfRaid(roomSession),
  );
  useEffect(() => {
    if (rematch === "begun") leavePage();
    else if (rematch !== "left-behind")
      toast(rematch === "offered" ? watchTexts().rematchOffered : watchTexts().seatKept);
  }, [rematch]);
  return rematch === "left-behind" ? <JoinNextRound session={RaidSession.of(roomSession)} /> : null;
}

export default function ReplayScreen({
  id,
  roomSession,
}: {
  id: string | undefined;
  roomSession?: RoomSession;
}) {
  const isSeated = roomSession?.membership.value?.grant.seat !== undefined;
  // A party does not wait for somebody who is watching a replay.
  const place = [partyRoomOf(roomSession?.membership.value?.grant), isSeated];
  const [first] = useState(place);
  const hasMoved = place[0] !== undefined && place.join() !== first.join();
  useEffect(() => (hasMoved ? leavePage() : undefined), [hasMoved]);
  return (
    <>
      <ReplayPage id={id} onBack={leavePage} />
      {isSeated && !hasMoved && <RematchNotifier roomSession={roomSession} />}
    </>
  );
}
