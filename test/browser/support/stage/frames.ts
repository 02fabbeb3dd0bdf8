import { HERO_CLASSES, RACES, WEAPON_GLOWS } from "../../../../shared/content/looks.ts";
import { COMMON_CREATURE_RULES } from "../../../../shared/content/enemy-rules.ts";
import { stationaryAction } from "../../../../shared/raid/enemy-action.ts";
import { createRaid } from "../../../../shared/raid/state.ts";
import { stepRaid } from "../../../../shared/raid/step.ts";
import { snapshotOfRaid } from "../../../../shared/view/raid-snapshot.ts";
import { snapshotToFrame } from "../../../../shared/view/snapshot-to-frame.ts";
import { spawnMaxCreatures } from "../creatures.ts";
import { DEFAULT_ENCOUNTER } from "../../../../shared/content/bosses/index.ts";
import { ALLY_BOT_SKILL } from "../../../../shared/raid/bots/skill.ts";
import { botInputsFor } from "../../../../shared/raid/bots/decide.ts";
import { beginAttack, startMechanic } from "../../../../shared/raid/hazards/cast.ts";
import { metres, secondsToTicks } from "../../../../shared/math/units.ts";
import { CLASS_KITS } from "../../../../shared/content/hero-attack-and-dash.ts";
import { COSMETIC_SLOTS, cosmeticsFor } from "../../../../shared/content/cosmetics.ts";
import { kitWithBoons } from "../../../../shared/raid/boons/kit.ts";

/** Seat 0 is a human warrior, and no two seats are alike. */
const lookOf = (seat) => ({
  heroClass: HERO_CLASSES[seat % 3],
  race: RACES[(seat + Math.floor(seat / 3)) % 3],
  glow: Object.keys(WEAPON_GLOWS)[seat % 6],
});

export const outfitOf = (seat) =>
  Object.fromEntries(
    COSMETIC_SLOTS.map((slot) => [slot, cosmeticsFor(slot)[seat % cosmeticsFor(slot).length]]),
  );

export function gather(heroes, setup = {}) {
  const raid = createRaid({
    encounter: DEFAULT_ENCOUNTER,
    seed: 1,
    difficulty: "normal",
    waitsForParty: true,
    ...setup,
  });
  stepRaid(
    raid,
    Array.from({ length: heroes }, (_, seat) => ({ type: "join", seat, name: "Hero", look: lookOf(seat) })),
  );
  return raid;
}

/** A private raid before it starts: the Yeti asleep, and the heroes on the spawn line. */
export const lobbyFrame = (heroes, setup?) => snapshotToFrame(snapshotOfRaid(gather(heroes, setup)));

/** Every tick of a real fight between bots, and of its aftermath, in which they open the chest. The last phase has a full pack. */
export function* fightFrames(heroes, { botSkill = ALLY_BOT_SKILL, boonsFor, isDressed, ...setup } = {}) {
  const raid = gather(heroes, setup);
  for (const hero of raid.heroes) {
    if (boonsFor) hero.kit = kitWithBoons(hero.look.heroClass, boonsFor(hero));
    if (isDressed) hero.look = { ...hero.look, ...outfitOf(hero.seat) };
  }
  stepRaid(raid, [{ type: "start" }]);
  while (raid.stage === "fighting" || raid.tick < raid.stageTick + 150) {
    if (raid.stage === "fighting" && raid.phase === 2 && raid.tick % 150 === 0) spawnMaxCreatures(raid);
    yield { ...snapshotToFrame(snapshotOfRaid(raid)), ...(boonsFor && { run: {} }) };
    const looting = raid.tick === raid.stageTick + 110 ? raid.heroes : [];
    stepRaid(raid, [
      ...botInputsFor(raid, raid.heroes, botSkill),
      ...looting.map(({ seat }) => ({ type: "openChest", seat })),
    ]);
  }
}

/** Every tick from a boss's waking, in front of heroes who stand still. */
export function* entranceFrames(encounter, setup) {
  const raid = gather(5, { encounter, ...setup });
  for (stepRaid(raid, [{ type: "start" }]); ; stepRaid(raid, [])) yield snapshotToFrame(snapshotOfRaid(raid));
}

/** Every tick from the moment that a boss begins `attack` among bots, who have first played `earlier` attacks out. */
export function* attackFrames(encounter, attack, { heroes = 5, phase = 0, earlier = [], ...setup } = {}) {
  const tuning = { bossHealth: 1000, bossStrength: 1 };
  const raid = gather(heroes, { encounter, practice: { phase }, tuning, ...setup });
  const { boss, random } = raid;
  const step = () => {
    // Nothing else is to happen.
    Object.assign(raid, { gauge: 0 });
    Object.assign(boss, { interludesMade: Infinity, nextCastTick: Infinity });
    if (boss.action.kind === "chase") boss.action.endTick = Infinity;
    // They only move, so that no number and no flash covers the boss.
    const inputs = botInputsFor(raid, raid.heroes, ALLY_BOT_SKILL);
    stepRaid(
      raid,
      inputs.map((input) => ({ ...input, buttons: 0 })),
    );
  };
  stepRaid(raid, [{ type: "start" }]);
  for (const id of [...earlier, attack]) {
    while (boss.action.kind !== "chase") step();
    beginAttack(raid, id, { enemy: boss, target: raid.heroes[0], random });
  }
  for (; ; step()) yield snapshotToFrame(snapshotOfRaid(raid));
}

/** The first telegraph of that mechanic, as it appears on tick 0. */
export function telegraphOf(attack, placement, encounter = DEFAULT_ENCOUNTER) {
  const raid = gather(2, { encounter, tick: -1, difficulty: "nightmare" });
  const [{ telegraph }] = startMechanic(raid, attack, {
    enemy: raid.boss,
    target: raid.heroes[0],
    random: raid.random,
  });
  return { ...telegraph, heading: 0, follows: "", ...placement };
}

/** A fight on tick 0 in which nothing happens, with one hero. The Yeti looks down the screen. */
export function stillFight(hero = {}, changes = {}) {
  const lobby = lobbyFrame(1);
  const boss = { ...lobby.boss, action: stationaryAction("chase", lobby.boss, 0) };
  const heroes = [{ ...lobby.heroes[0], kit: CLASS_KITS[hero.heroClass ?? "warrior"], ...hero }];
  return { ...lobby, tick: 0, stage: "fighting", readyProgress: undefined, boss, heroes, ...changes };
}

/** A creature that begins an action on tick 0. */
export function creatureOf(species, kind, changes) {
  const { health, radius } = DEFAULT_ENCOUNTER.creatures[species];
  const { warning = 0, recovery, travel } = DEFAULT_ENCOUNTER.mechanics[kind] ?? {};
  const strikeTick = secondsToTicks(warning);
  const recoveryTicks = recovery ? secondsToTicks(recovery) : COMMON_CREATURE_RULES.arrivalTicks;
  const action = {
    ...stationaryAction(kind, changes, 0, strikeTick + recoveryTicks),
    ...(travel !== undefined && { departTick: strikeTick - secondsToTicks(travel), arrivalTick: strikeTick }),
    strikeTick,
    settleTick: strikeTick,
  };
  const grounded = { facing: 64, flying: false, altitude: 0 };
  return {
    id: 1,
    species,
    radius: metres(radius),
    health: kind === "dead" ? 0 : health,
    maxHealth: health,
    wounds: {},
    action,
    ...grounded,
    ...changes,
  };
}
