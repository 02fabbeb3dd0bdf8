import { expect, test } from "vitest";
import { countGlCalls } from "../../../bench/page/gl-counters.ts";
import { DEFAULT_ENCOUNTER } from "../../../shared/content/bosses/index.ts";
import { LAN_HOST } from "../support/chromium.ts";
import { spawnMaxCreatures } from "../support/creatures.ts";
import { useGame } from "../support/game.ts";

const startGame = useGame();

/** Runs in the page. What it fetches once the hero can move would otherwise be counted or not, by chance. */
function holdLaterFetches() {
  const { fetch } = window;
  window.fetch = (...request) =>
    document.querySelector("[data-testid=raid-hud]") ? new Promise(() => {}) : fetch(...request);
}

// Browsers ask for brotli only in a secure context, which localhost is and a LAN address is not.
test.each([
  ["br", "localhost", 250_000],
  ["gzip", LAN_HOST, 300_000],
])(
  "with %s, a first visit to %s transfers at most %i bytes until the hero can move",
  async (encoding, host, limit) => {
    const game = await startGame();
    const phone = await game.phone({ host });
    await phone.page.addInitScript(holdLaterFetches);
    const script = phone.page.waitForResponse(/\.js$/);
    await phone.open();
    await phone.tap("play-raid");
    await phone.sees("raid-hud");
    const { down } = game.relay.bytes;
    console.log(`${encoding}: ${down} bytes, headers and socket included`);
    expect((await script).headers()["content-encoding"]).toBe(encoding);
    expect(down).toBeLessThanOrEqual(limit);
  },
);

/** Between them, these draw a wall, falling blocks, a gust, a marker that follows a hero, and spikes. */
const CASTS = ["ring", "whiteout", "mark", "spell"];
const { phases, mechanics } = DEFAULT_ENCOUNTER;
const SHORT_LAST_PHASE = {
  ...DEFAULT_ENCOUNTER,
  phases: phases.with(2, { ...phases[2], casts: CASTS }),
  mechanics: { ...mechanics, whiteout: { ...mechanics.whiteout, difficulty: "normal" } },
};

test("eight mixed heroes and six creatures in the last phase take at most 40 draw calls, and no shader is built once the hero can move", async () => {
  const game = await startGame({
    encounter: SHORT_LAST_PHASE,
    tuning: { bossHealth: 1000, bossStrength: 1 },
  });
  const host = await game.phone({ settings: { quality: "high" } });
  const gl = await countGlCalls(host.page, false);
  await host.open();
  await host.tap(host.button("Jouer entre amis"));
  const { room } = await game.raidOf(host);
  const { links } = await gl.forgetFrames();
  room.pending.push(...Array(7).fill({ type: "addBot" }), { type: "start" });
  await expect.poll(() => room.raid.stage).toBe("fighting");
  const { fighter } = room.raid.boss;
  fighter.setHealth(Math.round(fighter.getMaxHealth() * 0.3));
  await expect.poll(() => room.raid.phase).toBe(2);
  spawnMaxCreatures(room.raid);

  const unseen = new Set(CASTS);
  await expect
    .poll(() => (unseen.delete(room.raid.boss.action.kind), unseen.size), { timeout: 150_000 })
    .toBe(0);
  expect([room.raid.phase, room.raid.heroes.length]).toEqual([2, 8]);
  expect(new Set(room.raid.heroes.map(({ classIndex }) => classIndex)).size).toBe(3);
  fighter.die();
  await host.tap("chest");
  await host.sees("again");

  const counts = await gl.tally();
  console.log(`most draw calls in a frame: ${counts.mostDrawCalls}`);
  expect([counts.mostDrawCalls > 0, links > 0, counts.links]).toEqual([true, true, links]);
  expect(counts.mostDrawCalls).toBeLessThanOrEqual(40);
});
