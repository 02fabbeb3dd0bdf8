import { signal } from "@preact/signals";
import type { RoomType } from "../../shared/protocol/lobby.ts";
import {
  isPageName,
  joinPath,
  parsePagePath,
  replayPath,
  watchPath,
  type PageName,
} from "../../shared/protocol/pages.ts";
import { innermostBackHandler } from "./back-button.ts";
import type { Destination, KnownRoom } from "./destination.ts";
import {
  currentHistoryEntry,
  followHistory,
  goBack,
  pushHistoryEntry,
  replaceHistoryEntry,
} from "./history.ts";
import type { Problem } from "./problems.ts";

export interface RoomRoute {
  name: "room";
  destination: Destination;
}

/** The screen that is shown, as plain data. `app/app.tsx` mounts it, and `net/current-room.ts` connects to its room. */
export type Route =
  | { name: "home" }
  | { name: "page"; page: PageName }
  /** A replay that was opened from a `room` keeps its place there. */
  | { name: "replay"; id: string | undefined; room?: RoomRoute }
  | { name: "tv"; code: string | undefined }
  /** A link, which is checked before it leads to a room. */
  | { name: "practice"; boss: string | undefined }
  | RoomRoute
  | { name: "problem"; problem: Problem; destination?: Destination; roomType?: RoomType };

export const route = signal<Route>({ name: "home" });

const DUEL_LOBBY = "/duel";
/** The home page, with its picker open. */
export const BOSS_PICKER_PATH = "/?boss=";

/** Without WebGL, the only pages that can be shown. */
let readablePages: readonly PageName[] | undefined;
/** The room's history entry, to write again after a replay that was opened from it. */
let roomEntry: { room: KnownRoom; path: string } | undefined;

export const roomOfRoute = (shown: Route): RoomRoute | undefined =>
  shown.name === "room" ? shown : shown.name === "replay" ? shown.room : undefined;

/** A reload returns to the room, even from another `path`: its code is in the history entry's state too. */
export function showRoomAddress(room: KnownRoom, path?: string): void {
  roomEntry = { room, path: path ?? (room.kind === "join" ? joinPath : watchPath)(room.code) };
  if (route.peek().name === "room") replaceHistoryEntry(room, roomEntry.path);
}

export function enterRoom(destination: Destination): void {
  const { name } = route.peek();
  if (name === "home" || name === "page") pushHistoryEntry({});
  // The queue has no address, and a reload must not lead back to the duel before it.
  else if (destination.kind === "queue") replaceHistoryEntry({}, DUEL_LOBBY);
  route.value = { name: "room", destination };
}

export function showProblem(problem: Problem): void {
  route.value = { name: "problem", problem };
}

/** Replaces the history's entry. `openPath` adds one. */
export function goToPath(path: string): void {
  replaceHistoryEntry({}, path);
  showAddress();
}

export const goHome = (): void => goToPath("/");
export const goToLobby = (): void => goToPath(DUEL_LOBBY);
export const goToLiveList = (): void => goToPath("/watch");

export const isAtPracticeAddress = (): boolean => parsePagePath(location.pathname)?.page === "practice";
/** As a link would open it, without the room that it has led to. */
export const reopenAddress = (): void => goToPath(location.href);

export function openPath(path: string): void {
  pushHistoryEntry({ isOpened: true }, path);
  showAddress();
}

export const openPage = (page: PageName): void => openPath(`/${page}`);
/** Without an id, the page asks for a file. */
export const openReplay = (id?: string): void => openPath(replayPath(id));

/** A page that was reached by a link has nothing of the game behind it. */
export function leavePage(): void {
  if (currentHistoryEntry().isOpened) goBack();
  else goHome();
}

function routeOfAddress(): Route {
  const address = parsePagePath(location.pathname);
  const { kind, code } = currentHistoryEntry();
  const room = roomOfRoute(route.peek());
  if (!address) return { name: "problem", problem: "not-found" };
  if (isPageName(address.page) && readablePages?.includes(address.page) !== false)
    return { name: "page", page: address.page };
  if (readablePages) return { name: "problem", problem: "no-webgl" };
  if (address.page === "replay") return { name: "replay", id: address.id, room };
  if (address.page === "big-screen") return { name: "tv", code: address.code };
  if (room && roomEntry && roomEntry.room.code === code) {
    // Back from a replay, to the room that it was opened from.
    replaceHistoryEntry(roomEntry.room, roomEntry.path);
    return room;
  }
  if (kind && code) return { name: "room", destination: { kind, code } };
  if (address.page === "practice") return { name: "practice", boss: address.boss };
  if (address.page === "room")
    return { name: "room", destination: { kind: address.kind, code: address.code } };
  return { name: "home" };
}

function showAddress(): void {
  route.value = routeOfAddress();
}

/** Starts routing. `onlyPages` is for a browser that cannot draw the game. */
export function startRouter(onlyPages?: readonly PageName[]): void {
  readablePages = onlyPages;
  followHistory(innermostBackHandler, showAddress);
  showAddress();
}
