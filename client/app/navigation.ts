import { signal } from "@preact/signals";
import { joinPath, pageAt, watchPath, type PageName } from "../../shared/protocol/pages.ts";
import type { Failure } from "../net/api.ts";
import type { Destination, KnownRoom } from "../net/room-link.ts";
import { RaidSession } from "../raid/session.ts";

export type Problem = Failure | "not-found" | "no-webgl";

export type Screen =
  | { name: "home" }
  | { name: "page"; page: PageName }
  | { name: "raid"; session: RaidSession }
  | { name: "problem"; problem: Problem; destination?: Destination };

export const screen = signal<Screen>({ name: "home" });

/** Marks the history entry of a page that was opened from within the game. */
const OPENED_HERE = "opened-here";

let canDraw = true;

function show(next: Screen): void {
  const current = screen.peek();
  if (current.name === "raid") current.session.leave();
  screen.value = next;
}

/** A reload returns to the room. A hidden code stays out of the address bar, in the history entry's state. */
function rememberRoom(room: KnownRoom, codeHidden: boolean): void {
  const path = room.kind === "join" ? joinPath(room.code) : watchPath(room.code);
  history.replaceState(room, "", codeHidden ? "/" : path);
}

function connect(destination: Destination): void {
  const session = new RaidSession(destination, {
    onPlace: rememberRoom,
    onEnd: (problem, last) => show({ name: "problem", problem, destination: last }),
  });
  show({ name: "raid", session });
}

export function enter(destination: Destination): void {
  if (screen.peek().name === "home") history.pushState(null, "");
  connect(destination);
}

export const showProblem = (problem: Problem): void => show({ name: "problem", problem });

export function goHome(): void {
  history.replaceState(null, "", "/");
  showAddress();
}

export function openPage(page: PageName): void {
  history.pushState(OPENED_HERE, "", `/${page}`);
  showAddress();
}

/** A page that was reached by a link has nothing of the game behind it. */
export function leavePage(): void {
  if (history.state === OPENED_HERE) history.back();
  else goHome();
}

function showAddress(): void {
  const address = pageAt(location.pathname);
  const remembered = history.state as KnownRoom | typeof OPENED_HERE | null;
  if (!address) showProblem("not-found");
  else if (!("code" in address) && address.page !== "home") show({ name: "page", page: address.page });
  else if (!canDraw) showProblem("no-webgl");
  else if (remembered && remembered !== OPENED_HERE) connect(remembered);
  else if ("code" in address) connect({ kind: address.page, code: address.code });
  else show({ name: "home" });
}

/** Without a scene there is no playing, but the pages can still be read. */
export function followAddress(hasScene: boolean): void {
  canDraw = hasScene;
  addEventListener("popstate", showAddress);
  showAddress();
}
