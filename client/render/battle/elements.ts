import { Vector3 } from "three";
import type { MoveElement } from "../../../shared/view/move-style.ts";
import { ATLAS_CELL } from "../effects/atlas.ts";
import type { VisualEffects } from "../effects/effects.ts";
import { PARTICLE_PRESETS } from "../effects/particle-presets.ts";
import type { ParticlePreset } from "../effects/particles.ts";
import { drawLightningBolt, drawLightStreak, playSlashEffect } from "../effects/strokes.ts";
import { easeOut, inverseLerp, pointOnCircle, TAU } from "../primitives/maths.ts";
import { hexToRgb, NIGHT_BLUE, WHITE, type Rgb } from "../primitives/palette.ts";
import { groundPointAt } from "./render-context.ts";

/** A projectile at one instant. */
export interface ProjectileState {
  /** From 0 where it left to 1 where it is now. */
  path: (along: number) => Vector3;
  size: number;
  clock: number;
}

/** What an affinity looks like, whatever the move. */
export interface ElementVisuals {
  colour: Rgb;
  /** The particles of its trail, and of its impact. */
  trail: ParticlePreset;
  debris: ParticlePreset;
  /** How high it is thrown, in metres. */
  arcHeight: number;
  /** Draws the projectile for this frame. */
  missile(effects: VisualEffects, flight: ProjectileState): void;
  /** Starts the impact effect. */
  impact(effects: VisualEffects, at: Vector3, size: number): void;
}

const FIRE = hexToRgb("#ff7a1f");
const EMBER = hexToRgb("#ffd36b");
const ICE = hexToRgb("#a8e4ff");
const WATER = hexToRgb("#22b4e0");
const FOAM = hexToRgb("#c8f4ff");
const STONE = hexToRgb("#c9a877");
const ROCK = hexToRgb("#8d7a62");
const STORM = hexToRgb("#f0f05a");
const SHADOW = hexToRgb("#a468ff");
const STEEL = hexToRgb("#cfdcf5");

const FLAMES: ParticlePreset = {
  ...PARTICLE_PRESETS.fury,
  colour: FIRE,
  light: 0.45,
  size: 1,
  seconds: 0.5,
  speed: 1.2,
};
const DUST: ParticlePreset = {
  ...PARTICLE_PRESETS.footfall,
  colour: STONE,
  light: 0,
  opacity: 0.55,
  size: 0.8,
  seconds: 0.6,
};
const DROPS: ParticlePreset = {
  ...PARTICLE_PRESETS.ice,
  cell: ATLAS_CELL.drop,
  colour: WATER,
  light: 0.3,
  size: 0.42,
  spin: 0.15,
};
const SPARKS: ParticlePreset = { ...PARTICLE_PRESETS.sparkle, colour: STORM, size: 0.8, seconds: 0.35 };

/** The head of a missile, and the tail behind it. */
function comet(effects: VisualEffects, { path, size }: ProjectileState, colour: Rgb): Vector3 {
  const head = path(1);
  drawLightStreak(effects, (along) => path(0.45 + 0.55 * along), 0.3 * size, colour, 0.9);
  effects.sprites.glow(head, 2.8 * size, colour, 0.9);
  return head;
}

/** A solid point that flies tip first. */
function dart(
  effects: VisualEffects,
  { path }: ProjectileState,
  length: number,
  radius: number,
  dye: Rgb,
): void {
  const way = path(1).sub(path(0.9)).normalize();
  const base = path(1).addScaledVector(way, -length / 2);
  effects.icicle(base, length, radius, Math.acos(way.y), Math.atan2(way.z, way.x), dye);
}

/** A crown of spikes that bursts from the ground, and sinks back. */
function spikes(effects: VisualEffects, at: Vector3, size: number, girth: number, dye: Rgb): void {
  const count = 7;
  effects.timeline.play(0.75, (life) => {
    const grown = size * easeOut(inverseLerp(life, 0, 0.15)) * inverseLerp(life, 1, 0.65);
    for (let spike = 0; spike < count; spike++) {
      const angle = (spike / count) * TAU + at.x;
      const base = new Vector3(...pointOnCircle(angle, 0.8 * size)).add(groundPointAt(at));
      effects.icicle(base, grown * (1.2 + 0.35 * (spike % 3)), girth * grown, 0.45, angle, dye);
    }
  });
}

export const ELEMENT_VISUALS: Readonly<Record<MoveElement, ElementVisuals>> = {
  neutral: {
    colour: STEEL,
    trail: { ...PARTICLE_PRESETS.footfall, size: 0.6 },
    debris: { ...PARTICLE_PRESETS.sparkle, speed: 8, rise: 5 },
    arcHeight: 0.4,
    missile: (effects, flight) => void comet(effects, flight, STEEL),
    impact: (effects, at) => effects.particles.emit(PARTICLE_PRESETS.powder, groundPointAt(at), 4, 0.5),
  },
  fire: {
    colour: FIRE,
    trail: FLAMES,
    debris: { ...PARTICLE_PRESETS.embers, colour: EMBER, speed: 7 },
    arcHeight: 0.9,
    missile(effects, flight) {
      const head = comet(effects, flight, FIRE);
      const ball = { cell: ATLAS_CELL.puff, turn: flight.clock * 9, light: 0.3 };
      effects.sprites.add(head, { ...ball, width: 1.9 * flight.size, colour: FIRE });
      effects.sprites.add(head, { ...ball, width: 1.2 * flight.size, colour: EMBER });
    },
    impact(effects, at, size) {
      effects.particles.emit(
        { ...FLAMES, size: 1.2 * size, speed: 4, rise: 11 },
        groundPointAt(at),
        16,
        size,
      );
      effects.stain(at, 2.2 * size, NIGHT_BLUE, 2.5);
    },
  },
  frost: {
    colour: ICE,
    trail: { ...PARTICLE_PRESETS.sparkle, speed: 1, rise: 0.5 },
    debris: PARTICLE_PRESETS.ice,
    arcHeight: 0.15,
    missile(effects, flight) {
      comet(effects, { ...flight, size: flight.size * 0.7 }, ICE);
      dart(effects, flight, 2.2 * flight.size, 0.34 * flight.size, ICE);
    },
    impact: (effects, at, size) => spikes(effects, at, size, 0.22, ICE),
  },
  water: {
    colour: WATER,
    trail: { ...DROPS, speed: 1.5, rise: 3 },
    debris: { ...DROPS, colour: FOAM },
    arcHeight: 1.2,
    missile(effects, { path, size }) {
      drawLightStreak(effects, (along) => path(0.15 + 0.85 * along), 0.5 * size, WATER, 1);
      effects.sprites.glow(path(1), 2.2 * size, WATER, 0.9);
      effects.sprites.add(path(1), { cell: ATLAS_CELL.bubble, width: 1.2 * size, colour: FOAM, light: 0.5 });
    },
    impact(effects, at, size) {
      effects.particles.emit({ ...DROPS, speed: 3, rise: 13 }, groundPointAt(at), 26, size);
      effects.stain(at, 2.2 * size, WATER, 1.6);
      effects.timeline.play(0.55, (life) =>
        effects.curtain(groundPointAt(at), size * (0.7 + life), 3.2 * size * easeOut(life), WATER, 1 - life),
      );
    },
  },
  stone: {
    colour: STONE,
    trail: DUST,
    debris: { ...PARTICLE_PRESETS.ice, colour: ROCK, size: 0.55 },
    arcHeight: 1.6,
    missile(effects, { path, size, clock }) {
      // Blunt spikes, back to back, make a tumbling rock.
      for (let lump = 0; lump < 6; lump++)
        effects.icicle(path(1), 0.85 * size, 0.7 * size, clock * 7 + lump * 2.1, lump * 1.3, ROCK);
    },
    impact(effects, at, size) {
      spikes(effects, at, size * 0.85, 0.45, ROCK);
      effects.particles.emit({ ...DUST, size: 1.3, speed: 6, rise: 2 }, groundPointAt(at), 10, size);
    },
  },
  storm: {
    colour: STORM,
    trail: SPARKS,
    debris: { ...SPARKS, speed: 11, rise: 8 },
    arcHeight: 0,
    missile(effects, { path, size, clock }) {
      for (const fork of [1, 2])
        drawLightningBolt(
          effects,
          [path(0), path(1)],
          (0.26 * size) / fork,
          STORM,
          Math.floor(clock * 12) * fork,
        );
      effects.sprites.glow(path(1), 2.4 * size, STORM, 0.8);
    },
    impact(effects, at, size) {
      const ends = [groundPointAt(at).setY(9), groundPointAt(at)].map((end) => end.setZ(end.z + 1)) as [
        Vector3,
        Vector3,
      ];
      effects.timeline.play(0.3, (life) =>
        drawLightningBolt(effects, ends, 0.45 * size * (1 - life), STORM, life < 0.5 ? 3 : 8),
      );
      effects.stain(at, 1.6 * size, NIGHT_BLUE, 1.5);
    },
  },
  shadow: {
    colour: SHADOW,
    trail: { ...PARTICLE_PRESETS.shade, colour: hexToRgb("#2a1055"), size: 1 },
    debris: { ...PARTICLE_PRESETS.spirit, colour: SHADOW, size: 0.7, seconds: 0.8, speed: 5 },
    arcHeight: 0.3,
    missile(effects, flight) {
      const head = comet(effects, flight, SHADOW);
      effects.sprites.add(head, { cell: ATLAS_CELL.puff, width: 1.5 * flight.size, colour: NIGHT_BLUE });
    },
    impact(effects, at, size) {
      effects.particles.emit(
        { ...PARTICLE_PRESETS.smoke, colour: hexToRgb("#2a1055"), rise: 4 },
        at,
        8,
        size * 0.6,
      );
      playSlashEffect(effects, at, 3 * size, 2.2, SHADOW);
    },
  },
};

/** An element lands at a point. */
export function playElementImpact(
  effects: VisualEffects,
  element: MoveElement,
  at: Vector3,
  size: number,
): void {
  const visuals = ELEMENT_VISUALS[element];
  visuals.impact(effects, at, size);
  effects.particles.emit(visuals.debris, at, 14 * size, 0.3);
  effects.shockwave(at, 2.8 * size, visuals.colour);
  effects.flare(at, 4 * size, visuals.colour);
  effects.timeline.play(0.2, (life) => {
    const opacity = (1 - life) * effects.flashScale;
    const width = size * (2 + 2 * life);
    effects.sprites.add(at, { cell: ATLAS_CELL.star, width, colour: WHITE, opacity, light: 1, turn: 0.4 });
  });
}
