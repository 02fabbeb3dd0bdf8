import { PartySession } from "../../net/party-session.ts";
import type { RoomSession } from "../../net/room-session.ts";
import { Button } from "../../ui/button.tsx";
import { duelTexts } from "./texts.ts";

/** Whether a table's players have others to play with. */
export const hasOtherMembers = (roomSession: RoomSession): boolean =>
  (PartySession.of(roomSession).view.value?.members.filter(({ status }) => status === "here").length ?? 0) >
  2;

/** Leaves a party's table, and not the party. */
export const ToHallButton = ({ roomSession }: { roomSession: RoomSession }) =>
  hasOtherMembers(roomSession) ? (
    <Button testId="to-hall" onPress={() => roomSession.send("leaveTable")}>
      {duelTexts().table.others}
    </Button>
  ) : null;
