import { BOSS_ID } from "../../../shared/raid/aim.ts";

/** Notes what the server does to each hero and for each hero. Nobody loses health, and the boss is never broken. */
export function recordServer(world, raid) {
  const hazards = new Map();
  const blowsCounted = () => raid.hazards.reduce((sum, { blows }) => sum + blows, 0);
  let settleLastBlow = () => {};

  const heroes = raid.heroes
    .toSorted((a, b) => a.seat - b.seat)
    .map((hero) => {
      /** Wounds go by the tick of their blast, or of their pulse. */
      const record = { blasts: new Map(), pulses: new Map(), blows: [], perfects: [] };
      const { fighter } = hero;
      fighter.hurt = (wound) => {
        if (!record.blasts.has(hero.lastHitTick)) record.blasts.set(hero.lastHitTick, wound);
        if (!record.pulses.has(hero.lastPulseTick)) record.pulses.set(hero.lastPulseTick, wound);
      };
      const attack = fighter.attack.bind(fighter);
      fighter.attack = (target, options) => {
        settleLastBlow();
        const enemy = raid.creatures.find((creature) => creature.fighter === target)?.id ?? BOSS_ID;
        const [, [takes]] = options.modifiers;
        const blow = { at: performance.now(), combo: hero.combo, enemy, takes, isCounted: false };
        const before = blowsCounted();
        settleLastBlow = () => {
          blow.isCounted = blowsCounted() > before;
          settleLastBlow = () => {};
        };
        record.blows.push(blow);
        return attack(target, options);
      };
      world.afterEachStep(() => {
        if (hero.perfects > record.perfects.length) record.perfects.push({ at: performance.now() });
      });
      return record;
    });

  world.afterEachStep(() => {
    settleLastBlow();
    for (const hazard of raid.hazards) hazards.set(hazard.telegraph.id, hazard);
    raid.gauge = 0;
  });
  return { heroes, hazards, hasPassed: ({ id }) => hazards.get(id).telegraph.outcome === "passed" };
}
