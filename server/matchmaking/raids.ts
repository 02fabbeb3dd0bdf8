import { ROOM_TYPES } from "../../shared/protocol/lobby.ts";
import { DEFAULT_BOSS } from "../../shared/protocol/profile.ts";
import type { SeatGrant } from "../../shared/protocol/requests.ts";
import { cluster } from "../cluster/cluster.ts";
import { openRaidsIndex, type ListedRoom } from "../cluster/indexes.ts";
import { isRefusal, Refusal } from "../errors.ts";
import type { JoinTicket } from "../rooms/common/ticket.ts";
import type { RaidChoice } from "../rooms/raid/raid-room.ts";
import { findRooms, roomsOfGuest } from "./directory.ts";
import { createRoom, reservePlace } from "./rooms.ts";

/** How many open raids are tried from one look, since others may fill the first. */
const TRIED_RAIDS = 4;

export const openPractice = async (choice: RaidChoice, ticket: JoinTicket): Promise<SeatGrant> =>
  reservePlace(await createRoom(ROOM_TYPES.raid, { ...choice, private: true }), ticket);

/** What strangers can be put together for: a raid against one boss, or the daily. */
export type PublicGame = { type: "raid"; boss: string } | { type: "descent"; boss?: undefined };

/** The public room of that game in which a guest has a seat. */
export const findGuestRaid = async (
  { type, boss = DEFAULT_BOSS }: PublicGame,
  guestId: string,
): Promise<ListedRoom | undefined> =>
  (await roomsOfGuest(guestId)).find(
    ({ name, metadata, processId }) =>
      name === type &&
      !metadata?.private &&
      (metadata?.boss ?? DEFAULT_BOSS) === boss &&
      cluster.statusOf(processId) === "alive",
  );

export const findOpenRaids = ({ type, boss }: PublicGame): Promise<ListedRoom[]> =>
  findRooms(type === ROOM_TYPES.raid ? openRaidsIndex(boss) : "open-descents", {
    limit: TRIED_RAIDS,
    from: (processId) => cluster.acceptsNewPlayers(processId),
  });

async function enterAny(rooms: ListedRoom[], ticket: JoinTicket): Promise<SeatGrant | undefined> {
  for (const room of rooms) {
    // A call that went unanswered has made its whole process silent.
    if (cluster.statusOf(room.processId) !== "alive") continue;
    try {
      return await reservePlace(room, ticket);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
    }
  }
  return undefined;
}

async function joinRaid(game: PublicGame, ticket: JoinTicket): Promise<SeatGrant | undefined> {
  const [own, open] = await Promise.all([findGuestRaid(game, ticket.guestId), findOpenRaids(game)]);
  return enterAny(own ? [own, ...open] : open, ticket);
}

async function createPublicRaid(game: PublicGame, ticket: JoinTicket): Promise<SeatGrant> {
  const room = await createRoom(game.type, { boss: game.boss, private: false });
  // A rush can fill it between its listing and this call.
  return reservePlace(room, ticket).catch((error: unknown) => {
    if (isRefusal(error, "full")) return createPublicRaid(game, ticket);
    throw error;
  });
}

/**
 * Taking a free seat waits for nobody. Those who find none take turns, and look again once the turn is theirs, first in
 * this process and then among all: so friends who tap together land together.
 */
export async function quickPlay(game: PublicGame, ticket: JoinTicket): Promise<SeatGrant> {
  const joinOr = async (otherwise: () => Promise<SeatGrant>) => (await joinRaid(game, ticket)) ?? otherwise();
  const inTurn = () => cluster.exclusively("open-raid", () => joinOr(() => createPublicRaid(game, ticket)));
  return joinOr(() => cluster.serialized("quick-play", () => joinOr(inTurn)));
}
