import { MAX_HEROES } from "../../../../shared/content/arena.ts";
import { HERO_CLASSES } from "../../../../shared/content/looks.ts";
import { TICKS_PER_SECOND } from "../../../../shared/math/units.ts";
import { createRaid } from "../../../../shared/raid/state.ts";
import { stepRaid } from "../../../../shared/raid/step.ts";
import { snapshotOfRaid } from "../../../../shared/view/raid-snapshot.ts";
import { snapshotToFrame } from "../../../../shared/view/snapshot-to-frame.ts";
import { DEFAULT_ENCOUNTER } from "../../../../shared/content/bosses/index.ts";

/** A full party, lined up from left to right before a Yeti that makes no sound of its own. */
export function stillFrame(changes = {}) {
  const state = createRaid({
    encounter: DEFAULT_ENCOUNTER,
    seed: 1,
    difficulty: "normal",
    waitsForParty: true,
  });
  stepRaid(
    state,
    Array.from({ length: MAX_HEROES }, (_, seat) => ({ type: "join", seat, name: "Hero" })),
  );
  const frame = snapshotToFrame(snapshotOfRaid(state));
  for (const hero of frame.heroes)
    Object.assign(hero, { x: (hero.seat - 3) * 1500, y: 2000, heroClass: HERO_CLASSES[hero.seat % 3] });
  Object.assign(frame.boss.action, { kind: "chase", startTick: frame.tick });
  return { ...frame, ...changes };
}

/** An area under seat 3. Times are in seconds. */
export const warningOf = (attack, start, length) => ({
  ...{ id: attack, attack, seat: 3, linked: 3, follows: "", outcome: "", progress: 0, lingerTick: 0 },
  ...{ shape: "circle", x: 0, y: 2000, reach: 3000, inner: 0 },
  startTick: start * TICKS_PER_SECOND,
  blastTick: (start + length) * TICKS_PER_SECOND,
});

const HERO_EVENTS = [
  "swing",
  "bolt",
  "strike",
  "taunt",
  "rune",
  "damage",
  "hurt",
  "dash",
  "dodge",
  "perfect",
  "pushed",
  "down",
  "revived",
  "heal",
  "chest",
];

/** Far worse than any fight: every hero does everything, while every attack lands. */
export const pileUp = ({ heroes, encounter }) => [
  { type: "break" },
  { type: "action", kind: "roar" },
  ...heroes.flatMap(({ seat }) => HERO_EVENTS.map((type) => ({ type, seat, combo: 3, amount: 1, enemy: 0 }))),
  ...Object.keys(encounter.creatures).flatMap((species) =>
    ["arrive", "maul", "dead"].map((kind) => ({
      type: "creature",
      kind,
      creature: { id: 1, species, x: 0, y: 2000, action: { kind, startTick: 0 } },
    })),
  ),
  ...Object.keys(encounter.mechanics).flatMap((attack) =>
    ["warning", "blast", "outcome"].map((type) => ({ type, telegraph: warningOf(attack, 0, 1) })),
  ),
];
