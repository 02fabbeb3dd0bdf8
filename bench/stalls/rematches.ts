import { setTimeout as wait } from "node:timers/promises";
import { SOCKET_RATE_LIMITS } from "../../shared/protocol/limits.ts";
import { connectBot } from "../load/bot-connection.ts";
import type { Disturbance } from "./disturbance.ts";
import { openRooms, ROOM_COUNT } from "./open-rooms.ts";

const SECONDS = 5;

/** Each socket sends as many messages as it may. */
export const rapidRematches: Disturbance = {
  name: `${ROOM_COUNT} duels forfeited and begun again`,
  async prepare(origin) {
    const duels = await openRooms(() =>
      connectBot(origin, { kind: "duel", opponent: "normal", format: "triples" }),
    );
    for (const { room } of duels) room.onMessage("refused", () => undefined);
    const pairsPerSecond = SOCKET_RATE_LIMITS.messages.perSecond / 2;
    return {
      async run() {
        for (let pair = 0; pair < SECONDS * pairsPerSecond; pair++) {
          for (const { room } of duels) {
            room.send("forfeit");
            room.send("ready", { ready: true });
          }
          await wait(1000 / pairsPerSecond);
        }
        return {};
      },
      leave: () => duels.forEach(({ link }) => link.leave()),
    };
  },
};
