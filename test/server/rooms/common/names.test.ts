import { expect, test } from "vitest";
import { distinctName } from "../../../../shared/protocol/player-name.ts";
import { BOT_NAMES } from "../../../../shared/content/name-generator.ts";
import { DuelClient } from "../../../support/duel-client.ts";
import { seatRequest, startTestServer } from "../../../support/test-server.ts";

const names = (player) => player.frame.heroes.map(({ name }) => name);

test.each([
  ["Ayla", ["Bren"], "Ayla"],
  ["Zoe", ["Zoé"], "Zoe"],
  ["Ayla", ["Ayla"], "Ayla 2"],
  ["AYLA", ["ayla", "Ayla 2"], "AYLA 3"],
  ["Ayla 2", ["Ayla", "Ayla 2"], "Ayla 2 2"],
  ["Zoé", ["Zoe\u0301"], "Zoé 2"],
  ["Zoé", ["Zoe\u200d\u0301"], "Zoé 2"],
  ["Ay la", ["A\u200byla\u2800\ufe0f"], "Ay la 2"],
  ["Ａyla", ["Ayla"], "Ａyla 2"],
  ["Straße", ["STRASSE"], "Straße 2"],
  ["🧊".repeat(32), ["🧊".repeat(32)], `${"🧊".repeat(30)} 2`],
])("%j among %j is shown as %j", (wanted, others, shown) => {
  expect(distinctName(wanted, others)).toBe(shown);
});

async function winRaid(world, host) {
  host.send("start");
  await world.until(() => host.frame.stage === "fighting");
  for (const hero of world.raidOf(host).heroes) hero.damage = 1;
  world.raidOf(host).boss.fighter.die();
  await world.until(() => host.reward);
}

const profileOf = (world, { token }, path = "", fields = {}) =>
  world.post(`/api/profile${path}`, seatRequest({ token, visit: undefined, name: "Unsaved", ...fields }));

test("a namesake keeps their number through a reload and the other's leaving, until they rename themselves", async () => {
  const world = await startTestServer();
  const first = await world.host();
  const second = await world.join(first.code, { name: "ayla" });
  expect(names(second)).toEqual(["Ayla", "ayla 2"]);
  first.link.leave();
  second.unload();
  const back = await world.join(first.code, { name: "ayla", token: second.token });
  const bren = await world.join(first.code, { name: "Bren" });
  await world.advance(300);
  expect(names(back).sort()).toEqual(["Bren", "ayla 2"]);
  await profileOf(world, back, "/change", { changes: { name: "Bren" } });
  await world.advance(300);
  expect([bren.hero.name, back.hero.name]).toEqual(["Bren", "Bren 2"]);
});

test("a number reaches neither a new profile nor a record, and a departed hero's name stays taken on the scoreboard", async () => {
  const world = await startTestServer();
  const first = await world.host();
  const second = await world.join(first.code);
  await winRaid(world, first);
  expect((await profileOf(world, second)).name).toBe("Ayla");
  const { records } = await profileOf(world, second, "/records");
  expect(records[0].heroes.map(({ name }) => name)).toEqual(["Ayla", "Ayla"]);

  first.link.leave();
  await world.until(() => second.frame.departed.length > 0);
  const third = await world.join(first.code);
  expect([third.frame.departed[0].name, ...names(third).sort()]).toEqual(["Ayla", "Ayla 2", "Ayla 3"]);
});

test("nobody has a bot's name, whoever came first", async () => {
  const world = await startTestServer();
  const host = await world.host({ name: BOT_NAMES[0] });
  host.send("addBot");
  await world.until(() => names(host).length === 2);
  expect(names(host)).toEqual([`${BOT_NAMES[0]} 2`, BOT_NAMES[0]]);
});

test("two duellists of one name differ at the table, and not in their profiles or histories", async () => {
  const world = await startTestServer();
  const host = world.arrive({ kind: "duel", opponent: "friend" }, { name: "Ayla" }, DuelClient);
  await world.until(() => host.view);
  const guest = world.arrive({ kind: "join", code: host.code }, { name: "Ayla" }, DuelClient);
  await world.until(() => guest.view?.duel.players[1]);
  expect(guest.view.duel.players.map(({ name }) => name)).toEqual(["Ayla", "Ayla 2"]);
  for (const player of [host, guest]) player.link.send("ready", { ready: true });
  await world.until(() => host.view.duel.stage === "battle");
  host.link.send("forfeit");
  await world.until(() => guest.room.state.room.rewards.size === 2);
  expect((await profileOf(world, guest)).name).toBe("Ayla");
  expect((await profileOf(world, host, "/duels")).duels[0].opponent.name).toBe("Ayla");
});
