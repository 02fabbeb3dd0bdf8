import { joinPath, watchPath } from "../../../shared/protocol/pages.ts";
import type { RoomMembership } from "../../net/room-session.ts";

export interface Invitation {
  /** Both absent when the host hides the code, or this viewer was never given it. */
  code: string | undefined;
  joinLink: string | undefined;
  watchLink: string;
}

export function invitationOf({ grant, room }: RoomMembership): Invitation {
  const origin = grant.origin ?? location.origin;
  const code = room.codeHidden ? undefined : grant.code;
  return { code, joinLink: code && origin + joinPath(code), watchLink: origin + watchPath(grant.watchKey) };
}
