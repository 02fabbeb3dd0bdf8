import type { PageName } from "../../../shared/protocol/pages.ts";
import type { RaidStage } from "../../../shared/view/raid-frame.ts";
import { RaidSession } from "../../modes/raid/session.ts";
import { currentRoom } from "../../net/current-room.ts";
import { openSessions } from "../../net/room-session.ts";
import { route } from "../../platform/navigation.ts";

/** These hold nothing that a reload would lose. Any other page might. */
const STATELESS_PAGES: readonly PageName[] = ["duel", "watch", "leaderboard"];
const MATCH_PAGES: readonly PageName[] = ["wilds"];

/** Nothing is being played, typed or set, so the page may be reloaded. */
export function isSafeToReload(): boolean {
  const current = route.peek();
  if (document.querySelector("dialog[open], input:focus")) return false;
  if (current.name === "tv") return ![...openSessions].some((session) => session.isFighting());
  return current.name === "home" || (current.name === "page" && STATELESS_PAGES.includes(current.page));
}

/** Where this page's raid stands, from the tap that asks for it. */
export function currentRaidStage(): RaidStage | "connecting" | "none" {
  const session = route.peek().name === "room" && currentRoom.peek();
  if (!session || (session.type.peek() ?? "raid") !== "raid") return "none";
  return RaidSession.of(session).view.peek()?.frame.stage ?? "connecting";
}

export function isInMatch(): boolean {
  const current = route.peek();
  return current.name === "page" ? MATCH_PAGES.includes(current.page) : ["room", "tv"].includes(current.name);
}
