// Mistakes in how a boss's parts fit together. Whether its attacks are fair is for `downworld check` to prove.

import { ARENA, MAX_HEROES, spawnPoint } from "../../../shared/content/arena.ts";
import { SPECIES, type SpeciesId } from "../../../shared/content/bestiary/species.ts";
import type { RaidEncounter } from "../../../shared/content/bosses/types.ts";
import { NEAREST_GAP } from "../../../shared/content/enemy-rules.ts";
import { distance, ORIGIN } from "../../../shared/math/geometry.ts";
import { metres, toMetres } from "../../../shared/math/units.ts";
import { fixedObstacles } from "../../../shared/raid/ground.ts";
import { attacksOf, castIds, partsOf, reachedFrom, type Finding } from "./links.ts";
import { mechanicFindings } from "./mechanic-rules.ts";

/** Left clear round the place where a hero appears. */
const SPAWN_CLEARANCE = metres(0.5);
const NEVER_BELOW_ZERO = "health is never below 0, so this never begins.";

function* phaseFindings({ phases, interludes = [] }: RaidEncounter): Generator<Finding> {
  let [lowest, latest] = [Infinity, 0];
  for (const [index, phase] of phases.entries()) {
    const { below, after } = phase;
    const at = (...keys: string[]) => ["phases", index, ...keys];
    if (castIds(phase).length === 0) yield [at("casts"), "this is empty. Name a mechanic."];
    if (index === 0) {
      for (const key of ["below", "after"])
        if (key in phase) yield [at(key), "the first phase begins with the fight. Remove this."];
      continue;
    }
    if (below === undefined && after === undefined)
      yield [at(), 'this phase never begins. Add "below", a percent of health, or "after", in seconds.'];
    if (below === 0) yield [at("below"), NEVER_BELOW_ZERO];
    else if (below && below >= lowest)
      yield [at("below"), `phases come in order, so this must be less than the ${lowest} before it.`];
    if (after && after <= latest)
      yield [at("after"), `phases come in order, so this must be more than the ${latest} before it.`];
    [lowest, latest] = [below || lowest, after ?? latest];
  }
  for (const [index, { below }] of interludes.entries()) {
    const [path, before] = [["interludes", index, "below"], interludes[index - 1]?.below || 100];
    if (below === 0) yield [path, NEVER_BELOW_ZERO];
    else if (below > before) yield [path, `interludes come in order, so this must be ${before} at most.`];
  }
}

function* obstacleFindings(encounter: RaidEncounter): Generator<Finding> {
  const { readyCircle: circle, spawn, radius } = ARENA;
  const spawns = Array.from({ length: MAX_HEROES }, (_, place) => spawnPoint(place));
  for (const [index, rock] of fixedObstacles(encounter).entries()) {
    const found = (text: string): Finding => [["obstacles", index], `${text}. Move it.`];
    if (distance(rock, ORIGIN) >= radius + rock.reach)
      yield found(`it is outside the arena, whose radius is ${toMetres(radius)}`);
    if (distance(rock, ORIGIN) < rock.reach + metres(encounter.boss.radius))
      yield found(`it is on the boss, who sleeps within ${encounter.boss.radius} m of x 0, y 0`);
    if (distance(rock, circle) < rock.reach + circle.radius) {
      const [x, y, reach] = [circle.x, circle.y, circle.radius].map(toMetres);
      yield found(`it is on the ready circle, which is within ${reach} m of x ${x}, y ${y}`);
    }
    if (spawns.some((point) => distance(rock, point) < rock.reach + SPAWN_CLEARANCE))
      yield found(`it is where heroes appear, along y ${toMetres(spawn.y)}`);
  }
}

function* enemyFindings({ boss, creatures = {}, mechanics }: RaidEncounter): Generator<Finding> {
  for (const [index, { within = Infinity, beyond = 0 }] of boss.basics.entries())
    if (within <= Math.max(beyond, boss.radius))
      yield [
        ["boss", "basics", index, "within"],
        `no hero is ever in range. Make it more than ${beyond > boss.radius ? '"beyond"' : `the boss's radius, ${boss.radius}`}.`,
      ];
  const summoned: string[] = Object.values(mechanics).flatMap(({ summon }) => summon?.species ?? []);
  for (const [species, { dive, attack, range, radius }] of Object.entries(creatures)) {
    const at = (...keys: string[]) => ["creatures", species, ...keys];
    const stopsAt = metres(radius) + NEAREST_GAP;
    if (!summoned.includes(species)) yield [at(), 'no mechanic has it in its "summon".', "warning"];
    if (dive && !SPECIES[species as SpeciesId].traits.flyer)
      yield [at("dive"), "this species does not fly, so it never dives. Remove this."];
    else if (dive === attack)
      yield [at("dive"), 'a dive needs a mechanic of its own, apart from the "attack".'];
    if (metres(range) < stopsAt)
      yield [at("range"), `it stops ${toMetres(stopsAt)} m from its target, so this must be at least that.`];
  }
}

function* usageFindings(encounter: RaidEncounter): Generator<Finding> {
  const attacks = attacksOf(encounter);
  const used = reachedFrom(encounter, [...attacks.boss, ...attacks.creatures], partsOf);
  const all = Object.values(encounter.mechanics);
  const hasShelter = encounter.obstacles?.length || all.some(({ lingers }) => lingers?.solid);
  for (const [id, mechanic] of Object.entries(encounter.mechanics)) {
    const at = (...keys: PropertyKey[]) => ["mechanics", id, ...keys];
    for (const [path, ...rest] of mechanicFindings(mechanic)) yield [at(...path), ...rest];
    if (mechanic.judge === "sheltered" && !hasShelter)
      yield [
        at("judge"),
        'there is nothing to hide behind. Add "obstacles", or an area that lingers "solid".',
      ];
    if (mechanic.judge === "creatures" && !all.some(({ summon }) => summon))
      yield [at("judge"), 'there is no creature to kill. Add a mechanic with a "summon".'];

    if (!used.has(id))
      yield [at(), 'nothing uses it. Name it in a phase\'s "casts", or remove it.', "warning"];
    else if (!attacks.boss.has(id)) {
      const [keys, reason] = attacks.creatures.has(id)
        ? [["from", "next"], "in a creature's attack. Remove it."]
        : [
            ["from", "next", "travel", "recovery"],
            "in a part of an attack. Move it to the mechanic that is cast.",
          ];
      for (const key of keys) if (key in mechanic) yield [at(key), `this does nothing ${reason}`];
    }
  }
}

export const fightFindings = (encounter: RaidEncounter): Finding[] =>
  [phaseFindings, obstacleFindings, enemyFindings, usageFindings].flatMap((find) => [...find(encounter)]);
