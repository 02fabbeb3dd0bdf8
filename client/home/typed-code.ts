import { ROOM_CODE_LENGTH, tidyCode, WATCH_KEY_LENGTH } from "../../shared/protocol/codes.ts";
import type { KnownRoom } from "../net/room-link.ts";

/** The room that was typed, if it can be one. People paste the whole link as often as they type its code. */
export function roomTyped(typed: string, kind: KnownRoom["kind"]): KnownRoom | undefined {
  const code = tidyCode(/\/(?:r|watch|screen)\/([\w-]+)/.exec(typed)?.[1] ?? typed);
  if (!/^\w+$/.test(code)) return undefined;
  if (typed.includes("/watch/") || code.length === WATCH_KEY_LENGTH) return { kind: "watch", code };
  return code.length === ROOM_CODE_LENGTH ? { kind, code } : undefined;
}
