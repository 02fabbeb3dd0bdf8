import { signal } from "@preact/signals";
import {
  isPageName,
  joinPath,
  pageAt,
  replayPath,
  watchPath,
  type PageName,
} from "../../shared/protocol/pages.ts";
import type { Failure } from "../net/api.ts";
import type { Destination, KnownRoom } from "../net/room-link.ts";
import { RaidSession } from "../raid/session.ts";
import { isDuelling, Stay, type RoomType } from "../room/stay.ts";
import { innermostBackHandler } from "./back.ts";
import { currentEntry, followHistory, goBack, pushEntry, replaceEntry } from "./history.ts";
import { PAGES } from "./pages.ts";

export type Problem = Failure | "not-found" | "no-webgl";

export interface InRoom {
  name: "room";
  stay: Stay;
  raid: RaidSession;
}

export type Screen =
  | { name: "home" }
  | { name: "page"; page: PageName }
  /** A replay that was opened from a `room` keeps its place there. */
  | { name: "replay"; id: string | undefined; room?: InRoom }
  | { name: "big-screen"; code: string | undefined }
  | InRoom
  | { name: "problem"; problem: Problem; destination?: Destination; roomType?: RoomType };

export const screen = signal<Screen>({ name: "home" });

const DUEL_LOBBY = "/duel";

let canDraw = true;
/** The room's history entry, to write again after a replay that was opened from it. */
let place: { room: KnownRoom; path: string } | undefined;

const roomOf = (shown: Screen): InRoom | undefined =>
  shown.name === "room" ? shown : shown.name === "replay" ? shown.room : undefined;

function show(next: Screen): void {
  const room = roomOf(screen.peek());
  if (room !== roomOf(next)) room?.stay.leave();
  screen.value = next;
}

/** A reload returns to the room. A hidden code stays out of the address bar, in the history entry's state. */
function rememberRoom(room: KnownRoom, codeHidden: boolean): void {
  const path = room.kind === "join" ? joinPath(room.code) : watchPath(room.code);
  place = { room, path: codeHidden ? "/" : path };
  if (screen.peek().name === "room") replaceEntry(room, place.path);
}

function connect(destination: Destination): void {
  const stay: Stay = new Stay(destination, {
    onPlace: rememberRoom,
    onEnd(problem) {
      const current = screen.peek();
      if (current.name === "replay") show({ name: "replay", id: current.id });
      else show({ name: "problem", problem, destination: stay.link.destination, roomType: stay.type.peek() });
    },
  });
  show({ name: "room", stay, raid: new RaidSession(stay) });
}

/** The back button has led to a room's history entry. */
function returnTo(known: KnownRoom): void {
  const held = roomOf(screen.peek());
  if (!held || place?.room.code !== known.code) return connect(known);
  show(held);
  replaceEntry(place.room, place.path);
}

export function enter(destination: Destination): void {
  const { name } = screen.peek();
  if (name === "home" || name === "page") pushEntry({});
  // The queue has no address, and a reload must not lead back to the duel before it.
  else if (destination.kind === "queue") replaceEntry({}, DUEL_LOBBY);
  connect(destination);
}

export const showProblem = (problem: Problem): void => show({ name: "problem", problem });

function goTo(path: string): void {
  replaceEntry({}, path);
  showAddress();
}

export const goHome = (): void => goTo("/");
export const goToLobby = (): void => goTo(DUEL_LOBBY);
export const goToLiveList = (): void => goTo("/watch");

export function leaveRoom(): void {
  const stay = roomOf(screen.peek())?.stay;
  if (stay?.link.destination.kind === "watch") goToLiveList();
  else if (isDuelling(stay?.type.peek())) goToLobby();
  else if (stay?.type.peek() === "brawl") goTo("/brawl");
  else goHome();
}

export function openPath(path: string): void {
  pushEntry({ isOpened: true }, path);
  showAddress();
}

export const openPage = (page: PageName): void => openPath(`/${page}`);
/** Without an id, the page asks for a file. */
export const openReplay = (id?: string): void => openPath(replayPath(id));

/** A page that was reached by a link has nothing of the game behind it. */
export function leavePage(): void {
  if (currentEntry().isOpened) goBack();
  else goHome();
}

function showAddress(): void {
  const address = pageAt(location.pathname);
  const { kind, code } = currentEntry();
  if (!address) showProblem("not-found");
  else if (isPageName(address.page) && (canDraw || !PAGES[address.page].isPlayedIn3d))
    show({ name: "page", page: address.page });
  else if (!canDraw) showProblem("no-webgl");
  else if (address.page === "replay") show({ name: "replay", id: address.id, room: roomOf(screen.peek()) });
  else if (address.page === "big-screen") show({ name: "big-screen", code: address.code });
  else if (kind && code) returnTo({ kind, code });
  else if (address.page === "room") connect({ kind: address.kind, code: address.code });
  else show({ name: "home" });
}

/** Without a scene there is no playing, but the pages can still be read. */
export function followAddress(hasScene: boolean): void {
  canDraw = hasScene;
  followHistory(innermostBackHandler, showAddress);
  showAddress();
}
