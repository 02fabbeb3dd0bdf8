import fc from "fast-check";
import { expect, onTestFinished, test, vi } from "vitest";
import { soundsForBeat } from "../../../client/audio/battle/beat-sounds.ts";
import { BATTLE_EVENT_SOUNDS } from "../../../client/audio/battle/event-sounds.ts";
import { BATTLE_MUSIC, battleMusicFor } from "../../../client/audio/battle/music.ts";
import { MatchSelector, RESULT_SHOWN_MS } from "../../../client/viewing/tv/match-selector.ts";
import { CheerRateLimit } from "../../../client/widgets/audience/cheer-rate-limit.ts";
import { TokenBucket } from "../../../server/util/token-bucket.ts";
import { BESTIARY } from "../../../shared/content/bestiary/index.ts";
import { SOCKET_RATE_LIMITS } from "../../../shared/protocol/limits.ts";
import { startTestServer } from "../../support/test-server.ts";

const raid = (code, stage, boss = "yeti") => ({ kind: "raid", code, stage, boss });
const duel = (code) => ({ kind: "duel", code });

test("a TV sees a fight out, lingers on its result, and prefers a fight to a gathering", () => {
  const selector = new MatchSelector();
  expect(selector.choose([], 0)).toBeUndefined();
  expect(selector.choose([raid("A", "sleeping")], 1)).toBe("A");
  expect(selector.choose([raid("B", "sleeping"), raid("A", "sleeping")], 2)).toBe("A");
  expect(selector.choose([raid("B", "fighting"), raid("A", "sleeping")], 3)).toBe("B");
  expect(selector.choose([duel("C"), raid("B", "fighting")], 100_000)).toBe("B");
  expect(selector.choose([duel("C"), raid("B", "won")], 100_000 + RESULT_SHOWN_MS - 1)).toBe("B");
  expect(selector.choose([duel("C"), raid("B", "won")], 100_000 + RESULT_SHOWN_MS)).toBe("C");
  expect(selector.choose([], 100_001 + RESULT_SHOWN_MS)).toBe("C");
  expect(selector.choose([raid("B", "won")], 200_000)).toBeUndefined();
});

test("a TV goes on to another boss if one is being fought, but never past a better duel", () => {
  const nextAmong = (matches) => {
    const selector = new MatchSelector();
    for (const now of [0, 1]) selector.choose([raid("A", "fighting")], now);
    return selector.choose(matches, 1 + RESULT_SHOWN_MS);
  };
  const [same, other] = [raid("B", "fighting"), raid("C", "fighting", "golem")];
  expect(
    [
      [same, other],
      [same, duel("D")],
      [duel("D"), other],
    ].map(nextAmong),
  ).toEqual(["C", "B", "D"]);
});

test("a TV's time on a duel's result starts once the last turn has played", () => {
  const selector = new MatchSelector();
  selector.choose([duel("A")], 0);
  expect(selector.choose([duel("B")], RESULT_SHOWN_MS, true)).toBe("A");
  expect(selector.choose([duel("B")], 2 * RESULT_SHOWN_MS - 1)).toBe("A");
  expect(selector.choose([duel("B")], 2 * RESULT_SHOWN_MS)).toBe("B");
});

test("a TV passes over a match that turned it away, then tries it again", () => {
  const selector = new MatchSelector();
  selector.choose([duel("A")], 0);
  selector.skipCurrent(0);
  expect(selector.choose([duel("A")], 1)).toBeUndefined();
  expect(selector.choose([duel("A")], RESULT_SHOWN_MS)).toBe("A");
});

test("the server takes every cheer that the buttons allow, though the network delays some by 300 ms", () => {
  const now = vi.spyOn(performance, "now");
  onTestFinished(() => now.mockRestore());
  const taps = fc.array(fc.record({ gap: fc.nat(2600), delay: fc.nat(300) }), {
    minLength: 20,
    maxLength: 60,
  });
  fc.assert(
    fc.property(taps, (each) => {
      let [sentAt, arrivedAt] = [0, 0];
      now.mockImplementation(() => arrivedAt);
      const [allowance, budget] = [new CheerRateLimit(), new TokenBucket(SOCKET_RATE_LIMITS.cheers)];
      for (const { gap, delay } of each) {
        if (!allowance.spend((sentAt += gap))) continue;
        arrivedAt = Math.max(arrivedAt, sentAt + delay);
        expect(budget.spend()).toBe(true);
      }
    }),
    { seed: 1 },
  );
});

test.each(["PLAYER_WON", "PLAYER_LOST"])(
  "a spectator hears a duel that ends in %s as its winner does",
  (outcome) => {
    expect(battleMusicFor({ outcome }, undefined)).toBe(BATTLE_MUSIC.won);
    expect(soundsForBeat({ event: { type: "end", outcome } }, BESTIARY, undefined)).toEqual([
      BATTLE_EVENT_SOUNDS.victory,
    ]);
  },
);

test("a lone player becomes a spectator and then a player again in the same room, and a refused move changes nothing", async () => {
  const world = await startTestServer({ stepMs: 10 });
  const player = await world.quick();
  const { code } = player;
  const room = world.roomOf(player);
  expect(await world.settle(player.link.changeRole({ kind: "watch", code }))).toBeUndefined();
  await world.advance(20_000);
  expect([world.roomOf(player) === room, room.seats.all, player.seat]).toEqual([true, [], undefined]);

  const others = [];
  while (others.length < 8) others.push(await world.join(code));
  expect(await world.settle(player.link.changeRole({ kind: "join", code }))).toBe("full");
  expect([player.status, player.sockets, room.state.room.spectators]).toEqual(["playing", 2, 1]);

  others[0].link.leave();
  await world.until(() => room.seats.all.length === 7);
  expect(await world.settle(player.link.changeRole({ kind: "join", code }))).toBeUndefined();
  await world.until(() => player.hero && room.state.room.spectators === 0);
});
