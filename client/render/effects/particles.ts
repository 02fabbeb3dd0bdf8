import type { Vector3Like } from "three";
import { createRandomRange, lerp, TAU } from "../primitives/maths.ts";
import { GROUND_DUST, type Rgb } from "../primitives/palette.ts";
import type { SpriteBatch } from "./sprites.ts";

/** A kind of particle, and how it is emitted. Each particle varies around these values. */
export interface ParticlePreset {
  cell: number;
  colour: Rgb;
  opacity?: number;
  light?: number;
  size: number;
  /** The size at the end of its life, as a multiple. */
  growth?: number;
  seconds: number;
  /** Metres a second, outwards and upwards. */
  speed: number;
  rise: number;
  gravity?: number;
  drag?: number;
  spin?: number;
}

interface Particle {
  preset: Required<ParticlePreset> | undefined;
  x: number;
  y: number;
  z: number;
  velocityX: number;
  velocityY: number;
  velocityZ: number;
  scale: number;
  turn: number;
  age: number;
}

/** Gives all presets one hidden class, since they are read for every particle on every frame. */
function withDefaults(preset: ParticlePreset, dust: Rgb): Required<ParticlePreset> {
  const { cell, size, seconds, speed, rise } = preset;
  const colour = preset.colour === GROUND_DUST ? dust : preset.colour;
  const { opacity = 1, light = 0, growth = 1, gravity = 0, drag = 0, spin = 0 } = preset;
  return { cell, colour, size, seconds, speed, rise, opacity, light, growth, gravity, drag, spin };
}

/** A fixed pool. When it is full, the oldest particles are reused. */
export class ParticlePool {
  /** The fraction of the requested particles that is emitted. */
  density = 1;
  dust = GROUND_DUST;
  private readonly pool: Particle[];
  private readonly random = createRandomRange(1);
  private next = 0;

  constructor(capacity: number) {
    const still = { x: 0, y: 0, z: 0, velocityX: 0, velocityY: 0, velocityZ: 0, scale: 1, turn: 0, age: 0 };
    this.pool = Array.from({ length: capacity }, () => ({ preset: undefined, ...still }));
  }

  /**
   * Emits `count` particles from a disc of `radius`. A fraction is a probability, so pass a rate times the delta
   * time.
   */
  emit(preset: ParticlePreset, at: Vector3Like, count: number, radius = 0): void {
    const { random } = this;
    let whole: Required<ParticlePreset> | undefined;
    for (let left = Math.floor(count * this.density + random(0, 1)); left > 0; left--) {
      const particle = this.pool[this.next++ % this.pool.length];
      if (!particle) return;
      const angle = random(0, TAU);
      const away = radius * Math.sqrt(random(0, 1));
      const speed = preset.speed * random(0.35, 1);
      particle.preset = whole ??= withDefaults(preset, this.dust);
      particle.x = at.x + Math.cos(angle) * away;
      particle.y = at.y;
      particle.z = at.z + Math.sin(angle) * away;
      particle.velocityX = Math.cos(angle) * speed;
      particle.velocityY = preset.rise * random(0.3, 1);
      particle.velocityZ = Math.sin(angle) * speed;
      particle.scale = random(0.65, 1.25);
      particle.turn = random(-Math.PI, Math.PI);
      particle.age = 0;
    }
  }

  clear(): void {
    for (const particle of this.pool) particle.preset = undefined;
  }

  draw(sprites: SpriteBatch, deltaSeconds: number): void {
    for (const particle of this.pool) {
      if (!particle.preset) continue;
      const { cell, colour, opacity, light, size, growth, seconds, gravity, drag, spin } = particle.preset;
      const life = particle.age / (seconds * particle.scale);
      if (life >= 1) {
        particle.preset = undefined;
        continue;
      }
      const landed = particle.y <= 0.05 && particle.velocityY < 0;
      const kept = landed ? 0 : Math.exp(-drag * deltaSeconds);
      particle.velocityY = particle.velocityY * kept - gravity * deltaSeconds;
      particle.x += (particle.velocityX *= kept) * deltaSeconds;
      particle.y = Math.max(0.05, particle.y + particle.velocityY * deltaSeconds);
      particle.z += (particle.velocityZ *= kept) * deltaSeconds;
      if (!landed) particle.age += deltaSeconds;
      else particle.age += 2 * deltaSeconds;
      const width = size * particle.scale * lerp(1, growth, life);
      const turn = particle.turn * spin * (1 + 2 * life);
      sprites.add(particle, { cell, width, colour, opacity: opacity * (1 - life * life), light, turn });
    }
  }
}
