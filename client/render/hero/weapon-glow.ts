import type { WeaponGlow } from "../../../shared/content/looks.ts";
import type { HeroFrame } from "../../../shared/view/raid-frame.ts";
import { ATLAS_CELL } from "../effects/atlas.ts";
import type { VisualEffects } from "../effects/effects.ts";
import type { ParticlePreset } from "../effects/particles.ts";
import { lerpColour, WHITE } from "../primitives/palette.ts";
import type { RaidRenderContext } from "../raid/render-context.ts";
import { weaponGlowColour } from "./hero-model.ts";
import { HAND_INDEX, type HeroRig } from "./hero-rig.ts";

const MOTES_PER_SECOND = 16;
const MOTE = {
  light: 0.4,
  growth: 0.2,
  drag: 1.5,
  size: 0.4,
  seconds: 0.8,
  speed: 0.6,
  rise: 1.2,
  spin: 0.3,
};

/** Each purchased glow emits its own particles: leaves, shards, flames, petals, stars. */
const GLOW_PARTICLES: Partial<Record<WeaponGlow, Partial<ParticlePreset> & Pick<ParticlePreset, "cell">>> = {
  moss: { cell: ATLAS_CELL.shard, size: 0.26, gravity: 2, spin: 2 },
  amethyst: { cell: ATLAS_CELL.star },
  ember: { cell: ATLAS_CELL.flame, rise: 3, seconds: 0.5, spin: 0.05 },
  dawn: { cell: ATLAS_CELL.coin, size: 0.22, gravity: 1, seconds: 1.2, speed: 1.4, spin: 2 },
  sun: { cell: ATLAS_CELL.star, size: 0.6, speed: 1.6 },
};

/** The halo round a hero's blades. `prominence` is 1 for the viewer's own. */
export function drawWeaponGlow(
  { sprites, circles, particles }: VisualEffects,
  rig: HeroRig,
  hero: HeroFrame,
  prominence: number,
  { clock, deltaSeconds }: RaidRenderContext,
): void {
  const [colour, emitted] = [weaponGlowColour(hero), GLOW_PARTICLES[hero.glow]];
  const strength = Math.sqrt(prominence) * (emitted ? 0.62 + 0.08 * Math.sin(clock * 5) : 0.42);
  const spots =
    hero.heroClass === "thief"
      ? ([
          [0.55, HAND_INDEX.left],
          [0.55, HAND_INDEX.right],
        ] as const)
      : ([
          [0.25, HAND_INDEX.right],
          [0.72, HAND_INDEX.right],
        ] as const);
  for (const [share, hand] of spots) {
    const at = rig.onBlade(share, hand);
    // Only partly additive, or the colour would wash out to white.
    sprites.add(at, {
      cell: ATLAS_CELL.glow,
      width: emitted ? 1.5 : 1.15,
      colour,
      opacity: strength,
      light: 0.35,
    });
    if (!emitted) continue;
    circles.add(at, { radius: 1.1, colour, opacity: 0.2 * strength, light: 1 });
    const preset = { ...MOTE, ...emitted, colour: lerpColour(colour, WHITE, 0.15) };
    particles.emit(preset, at, (MOTES_PER_SECOND / spots.length) * prominence ** 2 * deltaSeconds, 0.2);
  }
}
