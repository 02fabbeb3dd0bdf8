import type { PageName } from "../../shared/protocol/pages.ts";
import type { RaidStage } from "../../shared/view/frame.ts";
import { screen } from "../app/navigation.ts";
import { Stay } from "../room/stay.ts";

/** These hold nothing that a reload would lose. Any other page might. */
const LISTS: readonly PageName[] = ["duel", "watch", "leaderboard"];
const MATCH_PAGES: readonly PageName[] = ["wilds"];

/** Nothing is being played, typed or set, so the page may be reloaded. */
export function isIdle(): boolean {
  const current = screen.peek();
  if (document.querySelector("dialog[open], input:focus")) return false;
  if (current.name === "big-screen") return !Stay.latest?.isFighting();
  return current.name === "home" || (current.name === "page" && LISTS.includes(current.page));
}

/** Where this page's raid stands, from the tap that asks for it. */
export function raidStage(): RaidStage | "connecting" | "none" {
  const current = screen.peek();
  if (current.name !== "room" || (current.stay.type.peek() ?? "raid") !== "raid") return "none";
  return current.raid.view.peek()?.frame.stage ?? "connecting";
}

export function isInMatch(): boolean {
  const current = screen.peek();
  return current.name === "page"
    ? MATCH_PAGES.includes(current.page)
    : ["room", "big-screen"].includes(current.name);
}
