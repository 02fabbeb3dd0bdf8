import { signal } from "@preact/signals";
import { joinPath, pageAt, watchPath } from "../../shared/protocol/codes.ts";
import type { Failure } from "../net/api.ts";
import type { Destination, KnownRoom } from "../net/room-link.ts";
import { RaidSession } from "../raid/session.ts";

export type Problem = Failure | "not-found" | "no-webgl";

export type Screen =
  | { name: "home" }
  | { name: "raid"; session: RaidSession }
  | { name: "problem"; problem: Problem; destination?: Destination };

export const screen = signal<Screen>({ name: "home" });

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

export function goHome(): void {
  history.replaceState(null, "", "/");
  show({ name: "home" });
}

function showAddress(): void {
  const page = pageAt(location.pathname);
  const remembered = history.state as KnownRoom | null;
  if (remembered) connect(remembered);
  else if (!page) show({ name: "problem", problem: "not-found" });
  else if (page.page === "home") show({ name: "home" });
  else connect({ kind: page.page, code: page.code });
}

export function followAddress(): void {
  addEventListener("popstate", showAddress);
  showAddress();
}
