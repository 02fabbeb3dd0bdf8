import { PartySession } from "../../net/party-session.ts";
import type { RoomSession } from "../../net/room-session.ts";
import { Button } from "../../ui/button.tsx";
import { duelTexts } from "./texts.ts";

/** Whether the party has more to it than this one table. */
export function hasMoreThanTable(roomSession: RoomSession): boolean {
  const { members = [], duels = [] } = PartySession.of(roomSession).view.value ?? {};
  return duels.length > 1 || members.filter(({ status }) => status === "here").length > 2;
}

/** Leaves a party's table, and not the party. */
export const ToHallButton = ({ roomSession }: { roomSession: RoomSession }) =>
  hasMoreThanTable(roomSession) ? (
    <Button testId="to-hall" onPress={() => roomSession.send("leaveTable")}>
      {duelTexts().table.others}
    </Button>
  ) : null;
