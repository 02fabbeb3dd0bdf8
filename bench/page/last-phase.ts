import { setTimeout as wait } from "node:timers/promises";
import type { Browser } from "playwright-core";
import { RaidRoom } from "../../server/rooms/raid/raid-room.ts";
import { MAX_HEROES } from "../../shared/content/arena.ts";
import { heroInSeat } from "../../shared/raid/state.ts";
import { spawnMaxCreatures } from "../../test/browser/support/creatures.ts";
import { openPhone } from "../../test/browser/support/phone.ts";
import { measureScriptTimes } from "./frame-times.ts";
import { countGlCalls } from "./gl-counters.ts";
import { roomAt } from "../../test/support/rooms.ts";

const WARM_UP_SECONDS = 10;
const WINDOW_SECONDS = 25;
const THUMB_MOVES_PER_SECOND = 10;
const REFILL_SECONDS = 5;

/** One phone and seven bots in the last phase, with a full pack. The phone chases the Yeti and strikes, sound on. */
export async function playLastPhase(browser: Browser, serverPort: number) {
  const phone = await openPhone(browser, serverPort, { settings: { quality: "high" } });
  try {
    const gl = await countGlCalls(phone.page, false);
    await phone.open();
    await phone.tap(phone.button("Jouer entre amis"));
    await phone.sees("raid-hud");
    const room = roomAt((await phone.code()) ?? "");
    if (!(room instanceof RaidRoom)) throw new Error("The phone is in no raid.");
    for (let bots = 1; bots < MAX_HEROES; bots++) room["pending"].push({ type: "addBot" });
    room["pending"].push({ type: "start" });
    await phone.sees(phone.page.locator("[data-stage=fighting]"));
    const { raid } = room;
    raid.boss.fighter.setHealth(Math.round(raid.boss.fighter.maxHealth * 0.3));
    await phone.hold("attack");

    const fight = async (seconds: number) => {
      const endsAt = performance.now() + 1000 * seconds;
      for (let move = 0; performance.now() < endsAt; move++) {
        if (move % (REFILL_SECONDS * THUMB_MOVES_PER_SECOND) === 0) spawnMaxCreatures(raid);
        const { x = 0, y = 0 } = heroInSeat(raid, 0) ?? {};
        await Promise.all([
          phone.steer(raid.boss.x - x, raid.boss.y - y),
          wait(1000 / THUMB_MOVES_PER_SECOND),
        ]);
      }
    };
    await fight(WARM_UP_SECONDS);
    await gl.forgetFrames();
    const scriptMs = await measureScriptTimes(browser, phone.page, () => fight(WINDOW_SECONDS));
    if (raid.stage !== "fighting" || raid.phase !== 2 || raid.heroes.length !== MAX_HEROES)
      throw new Error("The raid is not in its last phase with a full party.");
    if (phone.errors.length > 0) throw new Error(`The page complained. ${phone.errors.join(" ")}`);
    return { scriptMs, framesPerSecond: scriptMs.length / WINDOW_SECONDS, ...(await gl.tally()) };
  } finally {
    await phone.context.close();
  }
}
