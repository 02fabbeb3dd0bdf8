import { metres, metresPerSecond, secondsToTicks } from "../math/units.ts";

/** What all classes have in common. Each one's attack and dash are in `hero-attack-and-dash.ts`. */
export const HERO_STATS = {
  strength: 10,
  healthPerLevel: 100,
  height: metres(1.8),
  speed: metresPerSecond(5.6),
  /** Only about a fifth of a raid's blows meet something in the air, so an elf is also quicker on its feet. */
  elfSpeedPercent: 115,
  /** A second revive gives half of that health, a third a third: a party cannot win on revives alone. */
  revive: {
    radius: metres(1.8),
    healthPercent: 40,
    shieldTicks: secondsToTicks(2),
  },
  /** Every standing hero recovers this much when a new phase begins. */
  secondWindPercent: 30,
} as const;
