import { setTimeout as wait } from "node:timers/promises";
import { BUDGETS } from "../../shared/protocol/limits.ts";
import { arrive } from "../load/bot-link.ts";
import { openRooms, ROOMS } from "./crowd.ts";
import type { Disturbance } from "./disturbance.ts";

const SECONDS = 5;

/** Each socket sends as many messages as it may. */
export const rematches: Disturbance = {
  name: `${ROOMS} duels forfeited and begun again`,
  async prepare(origin) {
    const duels = await openRooms(() =>
      arrive(origin, { kind: "duel", opponent: "normal", format: "triples" }),
    );
    for (const { room } of duels) room.onMessage("refused", () => undefined);
    const pairsPerSecond = BUDGETS.messages.perSecond / 2;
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
