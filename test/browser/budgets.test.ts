import { expect, test } from "vitest";
import { ATTACKS } from "../../shared/content/yeti.ts";
import { LAN_HOST } from "./support/chromium.ts";
import { useGame } from "./support/game.ts";
import { fillPack } from "./support/pack.ts";

const startGame = useGame();

// Browsers ask for brotli only in a secure context, which localhost is and a LAN address is not.
test.each([
  ["br", "localhost", 300_000],
  ["gzip", LAN_HOST, 350_000],
])(
  "with %s, a first visit to %s transfers at most %i bytes until the hero can move",
  async (encoding, host, limit) => {
    const game = await startGame();
    const phone = await game.phone({ host });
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

/** Runs in the page: counts WebGL calls from one animation frame to the next. */
function countCalls() {
  const counts = (window.counts = { draws: 0, mostDraws: 0, links: 0 });
  const prototype = WebGL2RenderingContext.prototype;
  for (const name of Object.getOwnPropertyNames(prototype).filter((key) =>
    /^(draw(Arr|Ele|Ran)|linkProgram)/.test(key),
  )) {
    const original = prototype[name];
    prototype[name] = function (...details) {
      counts[name === "linkProgram" ? "links" : "draws"]++;
      return original.apply(this, details);
    };
  }
  requestAnimationFrame(function close() {
    counts.mostDraws = Math.max(counts.mostDraws, counts.draws);
    counts.draws = 0;
    requestAnimationFrame(close);
  });
}

test("eight mixed heroes and six creatures in the last phase take at most 60 draw calls, and no shader is built once the hero can move", async () => {
  const game = await startGame({ tuning: { yetiHealth: 1000, yetiStrength: 1 } });
  const { host, room } = await game.hosting({ beforeLoad: countCalls, settings: { quality: "high" } });
  const { links } = await host.page.evaluate(() => Object.assign(window.counts, { mostDraws: 0 }));
  room.pending.push(...Array(7).fill({ type: "addBot" }), { type: "start" });
  await expect.poll(() => room.raid.stage).toBe("fighting");
  const { fighter } = room.raid.yeti;
  fighter.setHealth(Math.round(fighter.getMaxHealth() * 0.3));
  await expect.poll(() => room.raid.phase).toBe(2);
  fillPack(room.raid);

  const unseen = new Set(Object.keys(ATTACKS).filter((kind) => kind !== "swipe" && kind !== "leap"));
  await expect
    .poll(() => (unseen.delete(room.raid.yeti.action.kind), unseen.size), { timeout: 150_000 })
    .toBe(0);
  expect([room.raid.phase, room.raid.heroes.length]).toEqual([2, 8]);
  expect(new Set(room.raid.heroes.map(({ classIndex }) => classIndex)).size).toBe(3);
  fighter.die();
  await host.tap("chest");
  await host.sees("again");

  const counts = await host.page.evaluate(() => window.counts);
  console.log(`most draw calls in a frame: ${counts.mostDraws}`);
  expect([counts.mostDraws > 0, links > 0, counts.links]).toEqual([true, true, links]);
  expect(counts.mostDraws).toBeLessThanOrEqual(60);
});
