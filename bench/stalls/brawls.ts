import { setTimeout as wait } from "node:timers/promises";
import { sendRoster } from "../../client/modes/brawl/feed.ts";
import { ROSTER_LIMITS } from "../../shared/brawl/fighter.ts";
import { ROSTER_RATE_LIMITS } from "../../shared/brawl/routes.ts";
import { connectBot, reuseGuests } from "../load/bot-connection.ts";
import type { Disturbance } from "./disturbance.ts";

const { bytes, fighters, lives } = ROSTER_LIMITS;
const BRAWLS = ROSTER_RATE_LIMITS.sent.count;
const ROSTER = `Warrior ${lives / fighters} 10 `
  .padEnd(bytes / fighters - 1, "a ")
  .concat("\n")
  .repeat(fighters);

/** As many rosters of the largest size as an address may send, all at once. Then each brawl skips to its end. */
export const largestBrawls: Disturbance = {
  name: `${BRAWLS} of the largest brawls sent and skipped`,
  async prepare(origin) {
    const hosts = await Promise.all(
      reuseGuests(BRAWLS).map(async (token) => ({
        token,
        ...(await connectBot(origin, { kind: "brawl" })),
      })),
    );
    return {
      async run() {
        await Promise.all(
          hosts.map(({ token, grant }) => sendRoster(origin, grant.code ?? "", token, ROSTER)),
        );
        for (const { room } of hosts) room.send("skip");
        return wait(3000, {});
      },
      leave: () => hosts.forEach(({ link }) => link.leave()),
    };
  },
};
