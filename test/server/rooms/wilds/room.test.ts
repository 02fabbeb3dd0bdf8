import { expect, test } from "vitest";
import { VALLEY } from "../../../../shared/content/wilds/valley.ts";
import { distance } from "../../../../shared/math/geometry.ts";
import { metres } from "../../../../shared/math/units.ts";
import { BUTTON } from "../../../../shared/raid/hero-movement.ts";
import { weatherOfBody } from "../../../../shared/weather/body-weather.ts";
import { isFreezing } from "../../../../shared/weather/climate.ts";
import { BAD_NETWORK } from "../../../support/relay.ts";
import { seatRequest, startTestServer } from "../../../support/test-server.ts";
import { nearCampContentDir, wildsHelpers, worldWithSkyChange } from "../../../support/wilds-client.ts";
import { placePlayer } from "../../../support/wilds.ts";

const [EAST, WEST] = [0, 128];

const startWilds = async (wilds = {}, stepMs = 8) =>
  wildsHelpers(
    await startTestServer({ contentDir: nearCampContentDir(), wilds: { seed: 1, ...wilds }, stepMs }),
  );

/** How far each of the server's acknowledgements moved the predicted hero. */
function watchCorrections(walker) {
  const { reconciler } = walker.feed.own;
  const corrections = [];
  const adopt = reconciler.reconcile.bind(reconciler);
  reconciler.reconcile = (acknowledged) => {
    const before = { ...reconciler.state };
    adopt(acknowledged);
    corrections.push(distance(before, reconciler.state));
  };
  return corrections;
}

test.each(["walking", "standing"])(
  "prediction is exact on a bad network, for one %s as the snow begins",
  async (how) => {
    const world = await startWilds({ world: worldWithSkyChange(({ weather }) => weather === "snow", 2500) });
    const walker = await world.visit({ via: await world.relay(BAD_NETWORK) });
    const { body } = world.wildsOf(walker);
    const corrections = watchCorrections(walker);
    expect(weatherOfBody(body).names.en).not.toBe("Snow");
    if (how === "standing") await world.until(() => body.weatherWait > 0);
    let farthest = 0;
    for (let leg = 0; leg < 8; leg++) {
      walker.steer(leg % 2 === 0 ? EAST : WEST + 9, leg % 3 === 0 ? BUTTON.dash | BUTTON.attack : 0);
      await world.advance(600);
      farthest = Math.max(farthest, distance(body, VALLEY.camp.bed));
    }
    walker.steer(undefined);
    await world.advance(3000);
    expect(weatherOfBody(body).names.en).toBe("Snow");
    expect(farthest).toBeGreaterThan(metres(3));
    expect(walker.predicted).toEqual(body);
    expect(corrections.length).toBeGreaterThan(50);
    expect(Math.max(...corrections)).toBe(0);
  },
);

test("a player who stands still or fights sends nothing, and gets only the clock", async () => {
  const world = await startWilds({}, 30);
  const relay = await world.relay();
  const walker = await world.visit({ via: relay });
  for (const act of [() => undefined, () => world.start(walker, "coach")]) {
    await act();
    await world.advance(500);
    const before = { ...relay.bytes };
    await world.advance(5000);
    // The transport's own pings are answered.
    expect(relay.bytes.up - before.up).toBeLessThan(30);
    expect(relay.bytes.down - before.down).toBeLessThan(400);
  }
  expect(walker.sockets).toBe(1);
});

test("the cold sends back to camp a player who sends no input, though not while they read, and leaving does not thaw them", async () => {
  const world = await startWilds({ world: worldWithSkyChange(isFreezing, 0) }, 30);
  let walker = await world.visit();
  placePlayer(world.wildsOf(walker), { x: 20, y: 40 });
  await world.until(() => walker.room.state.frost >= 50, 20_000);
  await world.leave(walker);
  walker = await world.visit({ token: walker.token });
  expect(walker.room.state.frost).toBeGreaterThanOrEqual(50);
  walker.send("pause", { paused: true });
  await world.advance(1000);
  const { chill } = world.wildsOf(walker);
  await world.advance(2000);
  expect(world.wildsOf(walker).chill).toBe(chill);
  walker.send("pause", { paused: false });
  await world.until(() => walker.messages.length > 0, 12_000);
  await world.advance(200);
  expect(walker.messages).toEqual([["happened", { type: "frozen" }]]);
  expect(walker.predicted).toMatchObject(VALLEY.camp.bed);
});

test("a drop, a reload and a leave all come back to the same spot, and to the same turn of the same battle", async () => {
  const world = await startWilds();
  const relay = await world.relay();
  let walker = await world.visit({ via: relay });
  const { token } = walker;
  const ways = [
    async () => {
      const { sockets } = walker;
      relay.cut();
      await world.until(() => walker.sockets > sockets);
    },
    async () => {
      walker.unload();
      walker = await world.visit({ token, via: relay });
    },
    async () => {
      await world.leave(walker);
      walker = await world.visit({ token, via: relay });
    },
  ];
  for (const comeBack of ways) {
    const { body } = world.wildsOf(walker);
    const from = body.x;
    walker.steer(EAST);
    await world.until(() => body.x > from + metres(0.5));
    await comeBack();
    walker.steer(undefined);
    await world.advance(200);
    expect(walker.predicted).toMatchObject({ x: body.x, y: body.y });
  }

  await world.start(walker, "coach");
  for (const comeBack of ways) {
    await world.answer(walker);
    const before = { ...walker.battle, id: expect.any(String) };
    await comeBack();
    expect(walker.battle).toMatchObject(before);
    expect(walker.battle.ending).toBeUndefined();
  }
  const [lead] = walker.battle.view.teams[0].party;
  expect(lead.health).toBeLessThan(lead.maxHealth);
});

test("a trainer's battle cannot be fled or walked out of, and a defeat wakes the party healed", async () => {
  const world = await startWilds();
  const walker = await world.visit();
  const { body } = world.wildsOf(walker);
  walker.steer(EAST);
  await world.advance(300);
  await world.start(walker, "tyrant");
  const { id: battle } = walker.battle;
  const at = { x: body.x, y: body.y };
  walker.send("answer", { battle, step: 0, choices: [{ slot: 0, type: "flee" }] });
  walker.send("proceed", { battle });
  walker.send("throw", { member: "hero", target: "cub" });
  walker.send("arrange", { party: ["hero"] });
  await world.advance(300);
  expect(walker.refusals).toEqual(["illegal-choice", "not-now", "in-battle", "in-battle"]);
  expect(body).toMatchObject(at);
  walker.steer(undefined);

  await world.playOut(walker);
  expect(await world.proceed(walker)).toEqual({ outcome: "PLAYER_LOST", wokeAtCamp: true, isSaving: false });
  await world.advance(100);
  expect(walker.predicted).toMatchObject(VALLEY.camp.bed);
  expect(walker.journey.progress.members.map(({ health }) => health)).toEqual([1, 1]);
});

test("an answer counts once, and nonsense changes nothing", async () => {
  const world = await startWilds();
  const walker = await world.visit();
  const before = walker.journey;
  const refused = [
    ["throw", null, "bad-message"],
    ["throw", { member: "hero", target: "__proto__" }, "no-such-target"],
    ["throw", { member: "hero", target: "yeti" }, "target-locked"],
    ["throw", { member: "hero", target: "litter" }, "out-of-range"],
    ["throw", { member: "dragon", target: "cub" }, "no-such-member"],
    ["arrange", { party: ["griffin"] }, "bad-party"],
    ["arrange", { party: Array(7).fill("hero") }, "bad-message"],
    ["answer", { battle: "", step: 0, choices: [] }, "stale-choice"],
    ["trial", { encounter: "constructor" }, "no-such-encounter"],
    ["trial", { encounter: "cub", level: 31 }, "bad-level"],
    ["callWeather", { weather: "rain" }, "no-machine"],
    ["callWeather", { weather: "snow" }, "bad-message"],
  ];
  for (const [type, payload] of refused) walker.send(type, payload);
  await world.advance(100);
  expect(walker.refusals).toEqual(refused.map(([, , reason]) => reason));
  expect([walker.journey, walker.battle]).toEqual([before, undefined]);

  await world.start(walker, "coach");
  const { id: battle, view } = walker.battle;
  const choices = [{ slot: 0, type: "move", move: view.teams[0].party[0].moves[0], target: 0 }];
  for (let times = 0; times < 2; times++) walker.send("answer", { battle, step: 0, choices });
  await world.advance(100);
  expect([walker.battle.step, walker.refusals.at(-1)]).toEqual([1, "stale-choice"]);
});

test("one tab has the valley at a time, and nobody else gets in", async () => {
  const world = await startWilds();
  const first = await world.visit();
  const { token } = first;
  const second = await world.visit({ token });
  await world.until(() => first.failure);
  expect([first.failure, second.code]).toEqual(["other-tab", first.code]);
  for (const way of ["join", "watch"])
    expect(await world.post(`/api/rooms/${second.code}/${way}`)).toMatchObject({ error: "no-such-room" });

  const request = seatRequest();
  const grants = await Promise.all([1, 2, 3].map(() => world.post("/api/wilds", request)));
  expect(new Set(grants.map(({ code }) => code)).size).toBe(1);
  expect(grants[0].code).not.toBe(second.code);
});

test("a trial is fought at the level asked, can be ended, and gives nothing", async () => {
  const world = await startWilds();
  const walker = await world.visit();
  const before = walker.journey;
  walker.send("trial", { encounter: "doom" });
  await world.until(() => walker.battle);
  walker.send("proceed", { battle: walker.battle.id });
  await world.until(() => !walker.battle);

  walker.send("trial", { encounter: "cub", level: 20 });
  await world.until(() => walker.battle);
  expect(walker.battle.cast.members.map(({ level }) => level)).toEqual([20, 20, 1]);
  await world.playOut(walker);
  expect(walker.battle.log.join()).not.toContain("spoils");
  expect(await world.proceed(walker)).toEqual({ outcome: "PLAYER_WON", wokeAtCamp: false, isSaving: false });
  expect(walker.journey).toEqual(before);
});

test("a trial outlasts a drop, and is not forced on the next page", async () => {
  const world = await startWilds();
  const relay = await world.relay();
  let walker = await world.visit({ via: relay });
  const { token } = walker;
  walker.send("trial", { encounter: "doom", level: 4 });
  await world.until(() => walker.battle);
  relay.cut();
  await world.until(() => walker.sockets > 1);
  expect(walker.battle.encounter).toBe("doom");

  walker.unload();
  walker = await world.visit({ token });
  walker.send("trial", { encounter: "cub", level: 20 });
  await world.advance(100);
  expect(walker.battle.encounter).toBe("cub");
  await world.playOut(walker);
  walker.unload();
  walker = await world.visit({ token });
  expect(walker.battle).toBeUndefined();
});
