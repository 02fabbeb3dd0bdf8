import { expect, test } from "vitest";
import { randomParty } from "../../../bench/balance/ai-matches.ts";
import { chooseForEachSlot } from "../../../shared/battle/choices.ts";
import { createBattle, isWaitingForSide, submitChoices } from "../../../shared/battle/engine.ts";
import { createFighterSetup } from "../../../shared/battle/party-entry.ts";
import { slotOf } from "../../../shared/battle/state.ts";
import { battleViewFor } from "../../../shared/battle/view.ts";
import { BESTIARY } from "../../../shared/content/bestiary/index.ts";
import { duelLineup } from "../../../shared/duel/snapshot.ts";
import { Random } from "../../../shared/math/random.ts";
import { BattlePlayback, eventDurationMs, playbackDurationMs } from "../../../shared/view/battle-playback.ts";
import { createTestBattle } from "../../support/battle.ts";

const playbackOf = (state) =>
  new BattlePlayback(duelLineup({ players: [] }, battleViewFor(state, undefined)), BESTIARY);

test("between turns, the log alone tells what the engine holds", () => {
  for (let seed = 0; seed < 30; seed++) {
    const random = new Random(seed);
    const format = { members: 5, slots: 1 + (seed % 3), level: 20 };
    const teams = [0, 1].map(() => ({
      slots: format.slots,
      party: randomParty(random, format).map((entry) => createFighterSetup(entry)),
    }));
    const state = createBattle({ seed, teams });
    const playback = playbackOf(state);
    while (!state.outcome) {
      playback.advance(state.log, Infinity);
      const shown = playback.frame.fighters.map(
        ({ slot = -1, health, flying, guarding, stunned, stages, statuses, windUp }) => ({
          slot,
          health,
          flying,
          guarding,
          stunned,
          stages,
          statuses,
          windUp: windUp?.move,
        }),
      );
      const held = state.teams
        .flatMap(({ party }) => party)
        .map((fighter) => ({
          slot: slotOf(state, fighter),
          health: fighter.combatant.health,
          flying: fighter.combatant.flying,
          guarding: false,
          stunned: fighter.stunned,
          stages: fighter.stages,
          statuses: fighter.statuses.map(({ name }) => name).filter((name) => name !== "stun"),
          windUp: fighter.windUp?.move,
        }));
      expect(JSON.stringify(shown)).toBe(JSON.stringify(held));
      const side = isWaitingForSide(state, 0) ? 0 : 1;
      submitChoices(
        state,
        side,
        chooseForEachSlot(state, side, (options) => random.pick(options)),
      );
    }
  }
});

test("each event starts once, in order, and the whole takes as long as the server allows for", () => {
  const battle = createTestBattle("fast: cinder-spit", "dummy");
  battle.turn("cinder-spit", "strike");
  const { log } = battle.state;
  const playback = playbackOf(battle.state);
  const beats = playback.advance(log, 5000);
  let ms = 0;
  for (; playback.frame.beat; ms += 10) beats.push(...playback.advance(log, 10));
  expect([beats.map(({ event }) => event), ms]).toEqual([log, playbackDurationMs(log)]);
  expect(
    beats
      .filter(({ event }) => event.type === "hit" || event.type === "harm")
      .map(({ moveUse }) => moveUse?.move),
  ).toEqual(["cinder-spit", "strike", undefined]);
});

test("a fighter that faints keeps its slot until its beat is over", () => {
  const battle = createTestBattle("dummy", [{ is: "dummy", health: 1 }, "dummy"]);
  battle.turn("strike");
  const { log } = battle.state;
  const playback = playbackOf(battle.state);
  playback.advance(log, 0);
  playback.advance(log, playbackDurationMs(log) - eventDurationMs(log.at(-1)) / 2);
  expect(playback.frame).toMatchObject({
    beat: { event: { type: "faint" }, progress: 0.5 },
    fighters: [{}, { slot: 0, health: 0 }, {}],
  });
  playback.advance(log, Infinity);
  expect(playback.frame).toMatchObject({ beat: undefined, fighters: [{}, { slot: undefined }, {}] });
});
