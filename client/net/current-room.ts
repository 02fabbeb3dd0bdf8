import { computed, effect, signal } from "@preact/signals";
import {
  goHome,
  goToLiveList,
  goToLobby,
  goToPath,
  roomOfRoute,
  route,
  showRoomAddress,
  isAtPracticeAddress,
  reopenAddress,
} from "../platform/navigation.ts";
import { trackHeldSeat } from "./held-seat.ts";
import { trackLastParty } from "./last-party.ts";
import { isDuelOrQueue, RoomSession } from "./room-session.ts";

/** The session of the room that the route names. The TV and the Wilds open theirs themselves. */
export const currentRoom = signal<RoomSession | undefined>(undefined);

/** To the page from which such a room is entered. */
export function leaveRoom(): void {
  const session = currentRoom.peek();
  const type = session?.type.peek();
  if (session?.destination.kind === "watch") goToLiveList();
  else if (isDuelOrQueue(type)) goToLobby();
  else if (type === "brawl" && !session?.membership.peek()?.grant.party) goToPath("/brawl");
  else goHome();
}

function keepAddressCurrent(session: RoomSession): void {
  const grant = computed(() => session.membership.value?.grant);
  const isCodeHidden = computed(() => session.membership.value?.room.codeHidden === true);
  effect(() => {
    const { destination } = session;
    if (grant.value && "code" in destination)
      showRoomAddress(destination, session.ownPath.value ?? (isCodeHidden.value ? "/" : undefined));
  });
}

function showEnd({ end, destination, type }: RoomSession): void {
  const [problem, current] = [end.peek(), route.peek()];
  if (!problem) return;
  // A practice's address outlives its room.
  if (problem === "no-such-room" && isAtPracticeAddress()) return reopenAddress();
  route.value =
    current.name === "replay"
      ? { name: "replay", id: current.id }
      : { name: "problem", problem, destination, roomType: type.peek() };
}

computed(() => roomOfRoute(route.value)).subscribe((room) => {
  currentRoom.peek()?.leave();
  const session = (currentRoom.value = room && new RoomSession(room.destination));
  if (!session) return;
  trackHeldSeat(session);
  trackLastParty(session);
  keepAddressCurrent(session);
  session.end.subscribe(() => showEnd(session));
});
