import { describe, expect, test, vi } from "vitest";
import { InputQueue } from "../../../../server/rooms/common/input-queue.ts";
import { SOCKET_RATE_LIMITS } from "../../../../shared/protocol/limits.ts";
import { MAX_CLOCK_LAG, MAX_RENDER_LAG } from "../../../../shared/raid/commands.ts";
import { BUTTON } from "../../../../shared/raid/hero-movement.ts";
import { LEFT, RIGHT, runIntent } from "../../../support/raid.ts";
import { BAD_NETWORK } from "../../../support/relay.ts";
import { startTestServer } from "../../../support/test-server.ts";

const STRIDE = 150;

/** Collects how far the server moves a hero on each tick. */
function trackStrides(world, player) {
  const [raid, hero, strides] = [world.raidOf(player), world.heroOf(player), []];
  let last = { tick: raid.tick, x: hero.x };
  world.afterEachStep(() => {
    if (raid.tick === last.tick) return;
    strides.push(Math.abs(hero.x - last.x) / (raid.tick - last.tick));
    last = { tick: raid.tick, x: hero.x };
  });
  return strides;
}

function sendInputs(player, count, intent) {
  const input = player.room.input();
  for (let sent = 0; sent < count; sent++) {
    Object.assign(input.data, intent);
    input.send();
  }
}

test("silence is not a held stick: the hero stops within half a second", async () => {
  const world = await startTestServer();
  const player = await world.host({ via: await world.relay(BAD_NETWORK) });
  player.intent = runIntent(RIGHT);
  await world.advance(700);
  player.freeze();
  await world.advance(500);
  const { x } = world.heroOf(player);
  await world.advance(2000);
  expect([x > 2000, world.heroOf(player).x]).toEqual([true, x]);
});

test("4 s of held input brings no kick, no burst of speed, and normal lag again within a second", async () => {
  const world = await startTestServer();
  const relay = await world.relay(BAD_NETWORK);
  const player = await world.host({ via: relay });
  const strides = trackStrides(world, player);
  player.onFrame = ({ tick }) => (player.intent = runIntent(tick % 60 < 30 ? RIGHT : LEFT));
  await world.advance(2000);
  relay.hold("up");
  await world.advance(4000);
  relay.recover();
  await world.advance(1000);
  expect([player.status, player.sockets, Math.max(...strides)]).toEqual(["playing", 1, STRIDE]);
  // Six inputs are in flight over 200 ms; the rest are jitter, the queue and the wait for a patch.
  expect(player.room.input().pendingCount).toBeLessThanOrEqual(12);
});

test("a short stall leaves no lasting lag either", async () => {
  const world = await startTestServer();
  const relay = await world.relay();
  const player = await world.host({ via: relay });
  await world.advance(1000);
  relay.hold("up");
  await world.advance(170);
  relay.recover();
  await world.advance(1200);
  expect(world.roomOf(player).inputs.get(player.room.sessionId).size).toBeLessThanOrEqual(3);
});

test.each([
  [{ roundTripMs: 0 }, 5],
  [{ roundTripMs: 70, jitterMs: 15 }, 5],
  [BAD_NETWORK, 8],
])("inputs go in pairs at %o, and the hero runs evenly and at most %i ticks late", async (network, most) => {
  const world = await startTestServer();
  const player = await world.host({ via: await world.relay(network) });
  player.onFrame = ({ tick }) => (player.intent = runIntent(tick % 60 < 30 ? RIGHT : LEFT));
  await world.advance(4000);
  const sent = vi.spyOn(player.room.connection.transport, "send");
  const strides = trackStrides(world, player);
  const lags = [];
  world.afterEachStep(() => lags.push(world.heroOf(player).intent.clockLag));
  await world.advance(10_000);
  expect(Math.round(sent.mock.calls.length / 10)).toBe(15);
  expect(strides.filter((stride) => stride !== STRIDE).length).toBeLessThanOrEqual(2);
  expect(Math.max(...lags)).toBeLessThanOrEqual(most);
});

test("an input that waits for its pair goes out before a message, or alone if none follows", async () => {
  const world = await startTestServer();
  const player = await world.host();
  await world.advance(1000);
  player.freeze();
  await world.advance(200);
  const sent = vi.spyOn(player.room.connection.transport, "send");
  sendInputs(player, 1, runIntent(RIGHT));
  expect(sent).toHaveBeenCalledTimes(0);
  player.send("addBot");
  expect(sent).toHaveBeenCalledTimes(2);
  sendInputs(player, 1, runIntent(RIGHT));
  await world.advance(300);
  expect(player.room.input().pendingCount).toBe(0);
});

test("a press among the skipped inputs is kept", async () => {
  const world = await startTestServer();
  const player = await world.host();
  player.freeze();
  await world.advance(200);
  sendInputs(player, 1, { ...runIntent(RIGHT), buttons: BUTTON.dash });
  sendInputs(player, 20, runIntent(RIGHT));
  await world.advance(200);
  expect(world.heroOf(player).dashWait).toBeGreaterThan(40);
});

test.each([12, 30, 120])(
  "a screen at %i frames a second sends 30 inputs a second, and runs as far",
  async (rate) => {
    const world = await startTestServer();
    const player = await world.host({ framesPerSecond: rate });
    player.intent = { ...runIntent(RIGHT), throttle: 3 };
    await world.advance(500);
    const [sent, x] = [player.room.input().sentCount, world.heroOf(player).x];
    await world.advance(10_000);
    expect(Math.abs(player.room.input().sentCount - sent - 300)).toBeLessThanOrEqual(3);
    expect(Math.abs(world.heroOf(player).x - x - 9000)).toBeLessThanOrEqual(90);
  },
);

test.each([
  ["at triple rate", runIntent(RIGHT)],
  ["with the largest values that fit", { heading: 256, throttle: 255, buttons: 252 }],
  ["with huge numbers", { heading: 2 ** 40, throttle: 2 ** 31 - 1, buttons: 0 }],
])("inputs %s never run faster than the rules allow", async (_how, intent) => {
  const world = await startTestServer();
  const player = await world.host();
  player.freeze();
  // Ticks with no input, which a flood might hope to make up.
  await world.advance(600);
  const strides = trackStrides(world, player);
  for (let tick = 0; tick < 60; tick++) {
    sendInputs(player, 3, intent);
    await world.advance(33);
  }
  const run = strides.reduce((sum, stride) => sum + stride);
  // Its inputs are a tick or two old when they are taken, and it is owed no more than that.
  expect(run / STRIDE - strides.length).toSatisfy((gain) => gain > -5 && gain <= 2);
  expect(player.status).toBe("playing");
});

test("a flood is dropped with a reason", async () => {
  const world = await startTestServer();
  const player = await world.host();
  sendInputs(player, 2 * (SOCKET_RATE_LIMITS.frames.burst + 100), runIntent(RIGHT));
  await world.until(() => player.failure);
  expect(player.failure).toBe("flood");
});

describe("an input's numbers", () => {
  const take = (input, reckonTime, renderTime) =>
    new InputQueue(0, { size: 1, next: () => ({ ...input, reckonTime, renderTime }) }).take(300, 0)[0];

  test.each([NaN, Infinity, -Infinity, -5, 0])("have no lag when its stamps are %s", (bad) => {
    expect(take(runIntent(RIGHT), bad, bad)).toMatchObject({ clockLag: 0, renderLag: 0 });
  });

  test.each([
    ["150 and 400 ms old", 9850, 9600, 5, 12],
    ["very old", 1, 1, MAX_CLOCK_LAG, MAX_RENDER_LAG],
    ["from the future", 99_999, 99_999, 0, 0],
  ])(
    "become whole, bounded lags when its stamps are %s",
    (_when, reckonTime, renderTime, clockLag, renderLag) => {
      expect(take(runIntent(RIGHT), reckonTime + 1, renderTime + 1)).toMatchObject({ clockLag, renderLag });
    },
  );
});
