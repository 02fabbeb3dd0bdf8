import { sound } from "../../audio/sound.ts";
import type { RoomMembership, RoomSession, ShownSignal } from "../../net/room-session.ts";
import type { KnownRoom } from "../../platform/destination.ts";
import { texts } from "../../platform/language/index.ts";
import { explainFailure, refusalText } from "../../platform/language/refusal-texts.ts";
import { toast } from "../../ui/toast.tsx";

/** The toasts and sounds that every type of room has. */
export function announceRoomEvents(session: RoomSession): void {
  session.refusals.subscribe(({ reason }) => {
    if (!reason) return;
    toast(refusalText(reason));
    sound.cue("refused");
  });

  // A spectator who asks for a seat goes on watching meanwhile.
  session.waiting.subscribe(
    (reason) => reason && session.isChangingRole.peek() && toast(explainFailure(reason)[0]),
  );

  let before: RoomMembership["room"] | undefined;
  session.membership.subscribe((membership) => {
    if (!membership) return;
    const { room, grant } = membership;
    // A party announces its own host, who stays the same from room to room.
    if (!grant.party && before && room.hostSeat !== before.hostSeat && room.hostSeat === grant.seat)
      toast(texts.value.host.youAreHost);
    if (room.lastMatch && !before?.lastMatch) toast(refusalText("last-match"));
    before = room;
  });

  let shown: ShownSignal[] = [];
  session.signals.subscribe((signals) => {
    if (signals.some((signal) => !shown.includes(signal))) sound.cue("ping");
    shown = signals;
  });
}

export async function changeRoleOrExplain(session: RoomSession, kind: KnownRoom["kind"]): Promise<void> {
  const failure = await session.changeRole(kind);
  if (failure) toast(explainFailure(failure)[0]);
}
