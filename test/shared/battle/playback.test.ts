import { expect, test } from "vitest";
import { chooseBy } from "../../../shared/battle/choices.ts";
import { choose, createBattle, isAsked } from "../../../shared/battle/engine.ts";
import { createEntrant } from "../../../shared/battle/entrant.ts";
import { drawParty } from "../../../shared/battle/simulation/tournament.ts";
import { slotOf } from "../../../shared/battle/state.ts";
import { viewOf } from "../../../shared/battle/view.ts";
import { castOf } from "../../../shared/duel/snapshot.ts";
import { Random } from "../../../shared/math/random.ts";
import { beatMs, Playback, playbackMs } from "../../../shared/view/battle-playback.ts";
import { battleOf } from "../../support/battle.ts";

const playbackOf = (state) => new Playback(castOf({ players: [] }, viewOf(state, undefined)));

test("between turns, the log alone tells what the engine holds", () => {
  for (let seed = 0; seed < 30; seed++) {
    const random = new Random(seed);
    const format = { members: 5, slots: 1 + (seed % 3), level: 20 };
    const teams = [0, 1].map(() => ({
      slots: format.slots,
      party: drawParty(random, format).map((entry) => createEntrant(entry)),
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
      const side = isAsked(state, 0) ? 0 : 1;
      choose(
        state,
        side,
        chooseBy(state, side, (options) => random.pick(options)),
      );
    }
  }
});

test("each event starts once, in order, and the whole takes as long as the server allows for", () => {
  const battle = battleOf("fast: cinder-spit", "dummy");
  battle.turn("cinder-spit", "strike");
  const { log } = battle.state;
  const playback = playbackOf(battle.state);
  const beats = playback.advance(log, 5000);
  let ms = 0;
  for (; playback.frame.beat; ms += 10) beats.push(...playback.advance(log, 10));
  expect([beats.map(({ event }) => event), ms]).toEqual([log, playbackMs(log)]);
  expect(
    beats.filter(({ event }) => event.type === "hit" || event.type === "harm").map(({ deed }) => deed?.move),
  ).toEqual(["cinder-spit", "strike", undefined]);
});

test("a fighter that faints keeps its slot until its beat is over", () => {
  const battle = battleOf("dummy", [{ is: "dummy", health: 1 }, "dummy"]);
  battle.turn("strike");
  const { log } = battle.state;
  const playback = playbackOf(battle.state);
  playback.advance(log, 0);
  playback.advance(log, playbackMs(log) - beatMs(log.at(-1)) / 2);
  expect(playback.frame).toMatchObject({
    beat: { event: { type: "faint" }, progress: 0.5 },
    fighters: [{}, { slot: 0, health: 0 }, {}],
  });
  playback.advance(log, Infinity);
  expect(playback.frame).toMatchObject({ beat: undefined, fighters: [{}, { slot: undefined }, {}] });
});
