import type { Room } from "colyseus.js";
import { randomId } from "../../client/net/api.ts";
import { RoomConnection } from "../../client/net/room-connection.ts";
import type { Destination } from "../../client/platform/destination.ts";
import { ROOM_TYPES } from "../../shared/protocol/lobby.ts";
import type { SeatGrant } from "../../shared/protocol/requests.ts";

export interface BotConnection<State> {
  room: Room<unknown, State>;
  grant: SeatGrant;
  link: RoomConnection<State>;
}

/** What all the bots of this process have done. */
export const botCounters = { inputs: 0, turns: 0 };

let guests: string[] | undefined;

/** From now on, bots are these guests by turns, and not a new one each. */
export function reuseGuests(count: number): string[] {
  guests = Array.from({ length: count }, randomId);
  return [...guests];
}

function nextToken(): string {
  const token = guests?.shift() ?? randomId();
  guests?.push(token);
  return token;
}

/** Enters through the page's own connection, and past the queue if there is one. Any drop would spoil the figures. */
export function connectBot<State>(origin: string, destination: Destination) {
  const token = nextToken();
  return new Promise<BotConnection<State>>((resolve) => {
    let isIn = false;
    const link: RoomConnection<State> = new RoomConnection<State>({
      origin,
      destination,
      identity: () => ({ token, name: "Bot" }),
      onRoom(room, grant) {
        isIn = grant.reservation.name !== ROOM_TYPES.queue;
        if (isIn) resolve({ room, grant, link });
      },
      onReconnecting() {
        if (isIn) throw new Error("A bot lost its connection.");
      },
      onEnd(failure) {
        throw new Error(`A bot was turned away: ${failure}.`);
      },
    });
  });
}

/** It still receives every patch and keeps its clock. Decoding them all would take the core that the server needs. */
export function stopDecoding({ serializer }: Pick<Room, "serializer">): void {
  serializer.patch = () => [];
}

/** Each bot has a phase of its own, as phones do: in step, they would spare the server most of its wake-ups. */
export function repeatAtRate(perSecond: number, act: () => void, jitterMs = 0): () => void {
  const periodMs = 1000 / perSecond;
  let due = performance.now() + Math.random() * periodMs;
  function run(): void {
    // After a freeze, a phone skips what it has missed.
    due = Math.max(due + periodMs, performance.now() - periodMs);
    timer = setTimeout(run, Math.max(0, due + 2 * jitterMs * Math.random() - performance.now()));
    act();
  }
  let timer = setTimeout(run, Math.max(0, due - performance.now()));
  return () => clearTimeout(timer);
}

/** A thumb never holds quite still, so nearly every input of a moving hero has a new heading. */
export const jitterHeading = (heading: number): number =>
  (heading + 254 + Math.floor(5 * Math.random())) % 256;

export function waitForState<State>(
  { room }: BotConnection<State>,
  condition: (state: State) => boolean,
): Promise<void> {
  return new Promise((resolve) => {
    const check = () => {
      if (!condition(room.state)) return;
      room.onStateChange.remove(check);
      resolve();
    };
    room.onStateChange(check);
    check();
  });
}
