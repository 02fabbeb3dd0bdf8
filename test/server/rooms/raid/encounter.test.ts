import { expect, test, vi } from "vitest";
import { DEFAULT_ENCOUNTER } from "../../../../shared/content/bosses/index.ts";
import { encounterOf } from "../../../support/families.ts";
import { runIntent } from "../../../support/raid.ts";
import { startTestServer } from "../../../support/test-server.ts";

const botsSeenBy = ({ frame }) => frame.heroes.filter(({ bot }) => bot).length;

test("a room sends its encounter and each hero's kit, and a changed kit is predicted exactly", async () => {
  const encounter = encounterOf(["area"]);
  const world = await startTestServer({ raid: { encounter } });
  const player = await world.host();
  expect(player.frame.encounter).toEqual(encounter);

  const hero = world.heroOf(player);
  hero.kit = { ...hero.kit, dash: { ...hero.kit.dash, speed: 100 } };
  await world.until(() => player.hero.kit.dash.speed === 100);
  const { reconciler } = player.feed.own;
  const errors = [];
  player.onFrame = () => errors.push(reconciler.error.x);
  player.intent = { ...runIntent(0), buttons: 2 };
  await world.until(() => hero.evasion > 0 && hero.evasion < 4);
  expect(hero.x).toBeLessThan(1000);
  expect(new Set(errors)).toEqual(new Set([0]));
});

test("a room's first player is sent the encounter once, however soon after a patch they arrive", async () => {
  const world = await startTestServer();
  for (let room = 0; room < 6; room++) {
    const via = await world.relay();
    await world.host({ via });
    await world.advance(211);
    expect(via.bytes.down).toBeLessThan(2 * JSON.stringify(DEFAULT_ENCOUNTER).length);
  }
});

test("a latecomer to a full party's finished fight gets the whole state in one go", async () => {
  const world = await startTestServer();
  const warn = vi.spyOn(console, "warn");
  const host = await world.host();
  for (let bots = 0; bots < 7; bots++) host.send("addBot");
  await world.until(() => botsSeenBy(host) === 7);
  host.send("start");
  await world.until(() => host.frame.stage === "fighting");
  world.raidOf(host).boss.fighter.die();
  await world.until(() => host.frame.recap);
  const { frame } = await world.watch(host.code);
  expect([frame.encounter, frame.recap]).toEqual([DEFAULT_ENCOUNTER, world.raidOf(host).recap]);
  expect(warn).not.toHaveBeenCalled();
});

test("quick play gives a lone player two bots, who give way to a stranger and can be sent off by anyone", async () => {
  const world = await startTestServer();
  const first = await world.quick();
  expect(botsSeenBy(first)).toBe(2);
  const second = await world.quick();
  expect(botsSeenBy(second)).toBe(1);
  second.send("dismissBots");
  await world.until(() => botsSeenBy(first) === 0);

  const host = await world.host();
  host.send("dismissBots");
  await world.until(() => host.refusals.length > 0);
  expect([botsSeenBy(host), host.refusals]).toEqual([0, ["not-now"]]);
});
