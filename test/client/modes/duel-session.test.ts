import { signal } from "@preact/signals";
import { expect, onTestFinished, test, vi } from "vitest";
import { DuelSession, RESULT_SHOWN_AT_LEAST_MS } from "../../../client/modes/duel/session.ts";
import { duelHelpers } from "../../support/duel-client.ts";
import { startTestServer } from "../../support/test-server.ts";

const STEP_MS = 20;

async function start() {
  vi.stubGlobal("document", { hidden: false });
  onTestFinished(() => void vi.unstubAllGlobals());
  const world = await startTestServer({ stepMs: STEP_MS });

  /** The session of a page on this visitor's socket. It skips nothing. */
  function screenOf({ room, grant }) {
    const membership = signal({ room: room.state.room.toJSON(), grant });
    room.onStateChange(() => (membership.value = { room: room.state.room.toJSON(), grant }));
    const session = DuelSession.of({ membership, follow: (_type, onSocket) => onSocket({ room, grant }) });
    world.afterEachStep(() => session.playback.value?.next(STEP_MS));
    return session;
  }
  return { world, duels: duelHelpers(world), screenOf };
}

test.each(["singles", "triples"])(
  "in %s, a spectator stays within a turn of players who skip, and sees the result before their rematch",
  async (format) => {
    const { world, duels, screenOf } = await start();
    const players = await duels.challenge(format);
    const duel = duels.duelOf(players[0]);
    const { battle } = duel.currentRound;
    const screen = screenOf(await duels.enter({ kind: "watch", code: players[0].code }));

    const lags = new Set();
    while (duel.stage === "battle") {
      for (const player of players) player.play();
      await world.advance(1000);
      const lastPlayed = battle.log.findLast(({ type }) => type === "turn").turn;
      lags.add(lastPlayed - screen.playback.value.frame.value.turn);
    }
    expect([battle.turn > 4, Math.max(...lags) <= 1]).toEqual([true, true]);

    for (const player of players) player.send("ready", { ready: true });
    await world.until(() => duel.round === 2);
    await world.until(() => screen.isOver.value, 30_000);
    expect(screen.view.value.duel).toMatchObject({ round: 1, ending: { reason: "knockout" } });
    expect(Object.keys(screen.rewards.value)).toEqual(["0", "1"]);
    expect(await world.until(() => screen.view.value.duel.round === 2)).toBeCloseTo(
      RESULT_SHOWN_AT_LEAST_MS,
      -2,
    );
    expect([screen.isOver.value, screen.rewards.value]).toEqual([false, {}]);
  },
);

test("a spectator skips animations only while the players do", async () => {
  const { world, duels, screenOf } = await start();
  const players = await duels.challenge();
  const playback = screenOf(await duels.enter({ kind: "watch", code: players[0].code })).playback.value;
  const paces = [];
  for (const waitMs of [15_000, 200, 15_000, 0]) {
    const { turn } = playback.frame.value;
    while (playback.frame.value.turn === turn) {
      for (const player of players) player.play();
      await world.advance(100);
    }
    paces.push(playback.next(0).pace);
    await world.advance(waitMs);
  }
  expect(paces).toEqual([1, 1, 3, 1]);
});

test("a newcomer at the table does not cut a player's result short, and the player's own rematch starts at once", async () => {
  const { world, duels, screenOf } = await start();
  const [host, guest] = await duels.challenge();
  const screen = screenOf(host);
  guest.send("forfeit");
  await world.until(() => screen.isOver.value);
  for (const player of [host, guest]) player.send("ready", { ready: true });
  expect(await world.until(() => screen.view.value.duel.round === 2)).toBeLessThan(500);

  guest.link.leave();
  await world.until(() => screen.isOver.value && screen.rewards.value[0]);
  await duels.enter({ kind: "join", code: host.code });
  await world.advance(500);
  expect([duels.duelOf(host).stage, screen.view.value.duel.stage]).toEqual(["table", "over"]);
  expect(screen.rewards.value[0]).toBeDefined();
  await world.until(() => screen.view.value.duel.stage === "table");
});
