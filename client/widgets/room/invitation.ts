import { joinPath, watchPath } from "../../../shared/protocol/pages.ts";
import type { RoomMembership } from "../../net/room-session.ts";
import { settings } from "../../platform/settings.ts";

export interface Invitation {
  /** Both absent when the host hides the code, or this viewer was never given it. */
  code: string | undefined;
  joinLink: string | undefined;
  watchLink: string;
}

/** A chat's preview of the link is then in the sender's language. */
export function inSendersLanguage(link: string): string {
  const url = new URL(link);
  const { language } = settings.value;
  if (language !== "en") url.searchParams.set("lang", language);
  return url.href;
}

/** Private and link-local addresses, and names that only one network can resolve. */
const LOCAL_HOST =
  /^((10|127|192\.168|169\.254|172\.(1[6-9]|2\d|3[01]))\.[\d.]+|\[(::1|f[cde].*)]|[^.[]+|.+\.(local|lan|localhost|home\.arpa))$/;

export const isLocalLink = (link: string): boolean => LOCAL_HOST.test(new URL(link).hostname);

export function invitationOf({ grant, room }: RoomMembership): Invitation {
  const origin = grant.origin ?? location.origin;
  const code = room.codeHidden ? undefined : grant.code;
  return { code, joinLink: code && origin + joinPath(code), watchLink: origin + watchPath(grant.watchKey) };
}
