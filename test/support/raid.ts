import { DEFAULT_LOOK } from "../../shared/content/looks.ts";
import { secondsToTicks, percentOf } from "../../shared/math/units.ts";
import { botArenaView, botSelfView } from "../../shared/raid/bots/view.ts";
import { stationaryAction } from "../../shared/raid/enemy-action.ts";
import { BUTTON, MAX_STICK_TILT, NEUTRAL_INPUT } from "../../shared/raid/hero-movement.ts";
import { createRaid, heroInSeat } from "../../shared/raid/state.ts";
import { stepRaid } from "../../shared/raid/step.ts";
import { addCreature } from "../../shared/raid/summons.ts";
import { startBossAction } from "../../shared/raid/boss.ts";
import { DEFAULT_ENCOUNTER } from "../../shared/content/bosses/index.ts";
import { beginAttack } from "../../shared/raid/hazards/cast.ts";
import { byPartySize, findMechanic } from "../../shared/raid/mechanic.ts";
import { DIFFICULTIES } from "../../shared/content/difficulties.ts";

export const RIGHT = 0;
export const DOWN = 64;
export const LEFT = 128;
export const UP = 192;

export const runIntent = (heading) => ({ heading: heading & 255, throttle: MAX_STICK_TILT, buttons: 0 });
export const dashIntent = (heading) => ({ ...runIntent(heading), buttons: BUTTON.dash });
export const ATTACK = { ...NEUTRAL_INPUT, buttons: BUTTON.attack };
/** In place of an intent: the seat sends nothing at all. */
export const NO_INPUT = "silent";

export const { boss: YETI, mechanics: MECHANICS, creatures: CREATURES } = DEFAULT_ENCOUNTER;
/** The creature that makes each of the creatures' attacks. */
export const CREATURE_OF_ATTACK = Object.fromEntries(
  Object.entries(CREATURES).flatMap(([species, { attack, dive = attack }]) => [
    [attack, species],
    [dive, species],
  ]),
);

/** The health that one of the Yeti's mechanics takes. `percent` is all its other modifiers: by default, the snow's. */
export function woundOf(id, { heroes = 1, difficulty = "normal", percent = 110 } = {}) {
  const scale = byPartySize(DEFAULT_ENCOUNTER.difficulties[difficulty].damage, heroes);
  const base = percentOf(YETI.strength, scale) * DIFFICULTIES[difficulty].level;
  const { damage } = findMechanic(DEFAULT_ENCOUNTER, id);
  return Math.round((base * byPartySize(damage, heroes) * percent) / 10_000);
}

/** On Normal, what `health` for each hero at level 1 comes to. */
export const enemyHealthFor = (heroes, health = YETI.health) =>
  heroes *
  percentOf(
    health * DIFFICULTIES.normal.level,
    byPartySize(DEFAULT_ENCOUNTER.difficulties.normal.health, heroes),
  );

/** A raid stepped by hand, with a hero at each of `places`. A place may also name a `heroClass` and a `race`. */
export function createTestRaid(places, setup = {}) {
  const state = createRaid({
    encounter: DEFAULT_ENCOUNTER,
    seed: 1,
    difficulty: "normal",
    waitsForParty: false,
    ...setup,
  });
  stepRaid(
    state,
    places.map(({ heroClass = "warrior", race = "humans" }, seat) => ({
      type: "join",
      seat,
      name: `Hero ${seat}`,
      look: { ...DEFAULT_LOOK, heroClass, race },
    })),
  );
  places.forEach((place, seat) => Object.assign(heroInSeat(state, seat), place));
  const hero = (seat = 0) => heroInSeat(state, seat);

  /** `intents` goes by seat. A seat with none stands still. */
  function tick(count = 1, ...intents) {
    for (let done = 0; done < count; done++) {
      const inputs = state.heroes
        .filter(({ seat }) => seat >= 0 && intents[seat] !== NO_INPUT)
        .map(({ seat }) => ({
          type: "input",
          seat,
          clockLag: 0,
          renderLag: 0,
          ...(intents[seat] ?? NEUTRAL_INPUT),
        }));
      stepRaid(state, inputs);
    }
  }

  function until(condition, ...intents) {
    for (let waited = 0; !condition(); waited++) {
      if (waited > secondsToTicks(300)) throw new Error(`Never happened: ${condition}`);
      tick(1, ...intents);
    }
  }

  return {
    ...{ state, hero, tick, until, boss: state.boss },
    health: (seat = 0) => hero(seat).fighter.getHealth(),
    command: (...commands) => stepRaid(state, commands),
    fell: (seat) => Object.assign(hero(seat), { pace: 0 }).fighter.die(),
    /** A creature that has arrived, and stands still for as long as the test lets it. */
    place(species, at, facing = DOWN) {
      const creature = addCreature(state, species, at, 2);
      Object.assign(creature, {
        facing,
        summonedTick: -Infinity,
        action: stationaryAction("maul", at, 0, Infinity),
      });
      return creature;
    },
    /** Starts one attack on seat 0, after which the boss, or the creature, does nothing more. */
    cast(kind, enemy = state.boss) {
      beginAttack(state, kind, { enemy, target: hero(), random: state.random });
      enemy.action.endTick = Infinity;
      return state.hazards.at(-1).telegraph;
    },
  };
}

export function startTestFight(places, setup?) {
  const raid = createTestRaid(places, setup);
  raid.command({ type: "start" });
  return raid;
}

/** A fight in which the boss does only what the test tells it to. */
export function startScriptedFight(places, setup?) {
  const raid = startTestFight(places, setup);
  startBossAction(raid.state, "roar", Infinity);
  return raid;
}

export const botViewOf = (state, hero) => ({ field: botArenaView(state), me: botSelfView(hero) });
