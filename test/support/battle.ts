import { expect } from "vitest";
import { createBattle, isWaitingForSide, submitChoices } from "../../shared/battle/engine.ts";
import { createFighterSetup } from "../../shared/battle/party-entry.ts";
import { BESTIARY } from "../../shared/content/bestiary/index.ts";

const dummy = (changes = {}) => ({
  ...BESTIARY.species.yeti,
  affinity: undefined,
  stats: { health: 1000, strength: 100, speed: 50 },
  ...changes,
});

/** Round numbers: at level 1, each of these has 1,000 health, and a Strike deals 100. */
export const PRACTICE_BESTIARY = {
  ...BESTIARY,
  species: {
    ...BESTIARY.species,
    dummy: dummy(),
    fast: dummy({ stats: { health: 1000, strength: 100, speed: 60 } }),
    flyer: dummy({ traits: { flyer: true } }),
    wall: dummy({ traits: { cancelChance: 100 } }),
    rising: dummy({ traits: { momentum: 10 } }),
    ...Object.fromEntries(
      ["fire", "frost", "water", "storm"].map((affinity) => [affinity, dummy({ affinity })]),
    ),
  },
  moves: { ...BESTIARY.moves, wait: { names: { en: "Wait", fr: "Attendre" }, target: "self", effects: [] } },
};

/** "dummy: strike guard" is a level 1 dummy that knows those moves, and how to wait. */
function entrant(spec) {
  const { is, ...entry } = typeof spec === "string" ? { is: spec } : spec;
  const [species, moves = "strike"] = is.split(": ");
  return createFighterSetup(
    { species, level: 1, moves: [...moves.split(" "), "wait"], ...entry },
    PRACTICE_BESTIARY,
  );
}

/**
 * A battle played by hand. An order is a move ("strike", or "strike 1" to aim at a slot), "switch 2" or "flee".
 * Commas separate the orders of several slots, and "-" stands for a slot that makes no choice.
 */
export function createTestBattle(own, foes, { slots = [1, 1], ...setup } = {}) {
  const teams = [own, foes].map((party, side) => ({
    party: [party].flat().map(entrant),
    slots: slots[side],
  }));
  const state = createBattle({ seed: 1, teams, ...setup });

  function choicesOf(side, orders) {
    return orders.split(", ").flatMap((order, slot) => {
      const [word, number] = order.split(" ");
      if (word === "-") return [];
      if (word === "flee") return { slot, type: "flee" };
      if (word === "switch") return { slot, type: "switch", member: Number(number) };
      const isAimed = PRACTICE_BESTIARY.moves[word]?.target === "foe";
      return { slot, type: "move", move: word, target: Number(number ?? (isAimed ? 0 : slot)) };
    });
  }
  const order = (side, orders) => submitChoices(state, side, choicesOf(side, orders));

  return {
    state,
    order,
    own: (member = 0) => state.teams[0].party[member],
    foe: (member = 0) => state.teams[1].party[member],
    healths: () => state.teams.flatMap(({ party }) => party.map(({ combatant }) => combatant.health)),
    /** Gives both sides' orders, and returns what happened. A side that is asked and has none waits. */
    turn(...orders) {
      const logged = state.log.length;
      const asked = [0, 1].filter((side) => isWaitingForSide(state, side));
      for (const side of asked) expect(order(side, orders[side] ?? "wait")).not.toHaveProperty("refusal");
      return state.log.slice(logged);
    },
  };
}

export const eventsOfType = (events, type) => events.filter((event) => event.type === type);
export const moveOrder = (events) => eventsOfType(events, "move").map(({ fighter }) => fighter);
export const hitDamages = (events) => eventsOfType(events, "hit").map(({ damage }) => damage);
