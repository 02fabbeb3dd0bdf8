import { useEffect } from "preact/hooks";
import type { RaidRoomSchema } from "../../shared/protocol/raid-schema.ts";
import type { RaidSnapshot } from "../../shared/view/snapshot.ts";
import { leavePage, type InRoom } from "../app/navigation.ts";
import { DuelSession } from "../duel/session.ts";
import { useReading } from "../duel/use-reading.ts";
import ReplayPage from "../replay/replay-page.tsx";
import { isDuelling, type Stay } from "../room/stay.ts";
import { toast } from "../ui/toast.tsx";
import { watchTexts } from "./texts.ts";

type Rematch = "none" | "offered" | "begun";

function rematchOfRaid(stay: Stay, round: number | undefined): Rematch {
  const raid = stay.stateNow<RaidRoomSchema>()?.raid.toJSON() as RaidSnapshot | undefined;
  if (raid && (raid.stage === "fighting" || raid.round !== round)) return "begun";
  return raid?.againTick ? "offered" : "none";
}

function rematchOfDuel(stay: Stay): Rematch {
  const { duel, side } = DuelSession.of(stay).view.peek() ?? {};
  if (duel && duel.stage !== "over") return "begun";
  return duel?.players.some((player, of) => of !== side && player?.ready && !player.bot) ? "offered" : "none";
}

/** Tells a player of a rematch, and takes them back to it as it begins. */
function SeatKeeper({ stay, round }: { stay: Stay; round: number | undefined }) {
  const rematch = useReading(() =>
    isDuelling(stay.type.peek()) ? rematchOfDuel(stay) : rematchOfRaid(stay, round),
  );
  useEffect(() => {
    if (rematch === "begun") leavePage();
    else toast(rematch === "offered" ? watchTexts().rematchOffered : watchTexts().seatKept);
  }, [rematch]);
  return null;
}

export default function ReplayScreen({ id, room }: { id: string | undefined; room?: InRoom }) {
  const isSeated = room?.stay.presence.value?.grant.seat !== undefined;
  return (
    <>
      <ReplayPage id={id} onBack={leavePage} />
      {isSeated && <SeatKeeper stay={room.stay} round={room.raid.view.peek()?.frame.round} />}
    </>
  );
}
