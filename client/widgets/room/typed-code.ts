import { findCodeInText, ROOM_CODE_LENGTH, WATCH_KEY_LENGTH } from "../../../shared/protocol/codes.ts";
import type { KnownRoom } from "../../platform/destination.ts";

/** The room that was typed, if it can be one. People paste the whole link or message as often as they type its code. */
export function parseTypedRoom(typed: string, kind: KnownRoom["kind"]): KnownRoom | undefined {
  const [, folder, linked] = /\/(r|watch|screen)\/(\S+)/i.exec(typed) ?? [];
  const code = findCodeInText(linked ?? typed, ROOM_CODE_LENGTH, WATCH_KEY_LENGTH);
  const onlyWatches = folder?.toLowerCase() === "watch" || code?.length === WATCH_KEY_LENGTH;
  return code === undefined ? undefined : { kind: onlyWatches ? "watch" : kind, code };
}
