// The load's own process. Its bots use the page's own link and feed, so they speak the real protocol.
import { randomId } from "../../client/net/api.ts";
import { CLOCK_CHECK_MS, RaidFeed } from "../../client/net/raid-feed.ts";
import { RoomLink, type Destination, type LinkOptions } from "../../client/net/room-link.ts";
import { TICK_MS } from "../../shared/math/units.ts";
import type { RaidRoomSchema } from "../../shared/protocol/raid-schema.ts";
import { ALLY, botIntent } from "../../shared/raid/bot.ts";
import { NO_INTENT } from "../../shared/raid/hero-body.ts";
import { botViewOfFrame } from "../../shared/view/bot-view-of.ts";
import type { Order } from "./load.ts";

type Behaviour = (...socket: Parameters<LinkOptions<RaidRoomSchema>["onRoom"]>) => void;

const play: Behaviour = (room, { seat = 0 }) => {
  const feed = new RaidFeed(room, seat);
  let intent = NO_INTENT;
  setInterval(() => {
    const view = botViewOfFrame(
      feed.frame(performance.now(), { peek: () => intent, take: () => intent }),
      seat,
    );
    if (view) intent = botIntent(view, ALLY);
  }, TICK_MS);
};

/** It decodes every patch and keeps its clock as a page does, but makes no frames. */
const watch: Behaviour = (room) => {
  const input = room.input();
  setInterval(() => input.send(), CLOCK_CHECK_MS);
};

function arrive(origin: string, destination: Destination, name: string): Promise<string> {
  const token = randomId();
  return new Promise((resolve) => {
    new RoomLink<RaidRoomSchema>({
      origin,
      destination,
      identity: () => ({ token, name }),
      onRoom(room, grant) {
        (grant.seat === undefined ? watch : play)(room, grant);
        resolve(grant.code ?? "");
      },
      onReconnecting() {
        throw new Error("A bot lost its connection, so the figures would be wrong.");
      },
      onEnd(failure) {
        throw new Error(`A bot was turned away: ${failure}.`);
      },
    });
  });
}

async function carryOut({ origin, destination, count }: Order): Promise<void> {
  let code = "";
  for (let index = 0; index < count; index++) code = await arrive(origin, destination, `Bot ${index}`);
  process.send?.(code);
}

process.on("message", (order: Order) => void carryOut(order));
process.on("disconnect", () => process.exit());
