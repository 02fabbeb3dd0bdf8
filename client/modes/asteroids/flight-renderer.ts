import { FALL_PER_STEP, type AsteroidGame, type AsteroidGameEvent } from "../../../shared/asteroids/game.ts";
import { ASTEROID, FIELD_SIZE } from "../../../shared/asteroids/rules.ts";
import type { Point } from "../../../shared/math/geometry.ts";
import { Random } from "../../../shared/math/random.ts";
import { settings } from "../../platform/settings.ts";
import {
  drawAsteroid,
  drawShip,
  fillPolygon,
  grey,
  polarToPoint,
  SHIP_BLUES,
  type Context2D,
} from "./shapes.ts";

const MAX_PIXEL_RATIO = 2;
const SECONDS = { points: 0.8, wreck: 1.6, shake: 0.35 };

const random = new Random(1);
/** `depth` runs from far to near: the nearer, the larger, brighter and faster. */
const STARS = Array.from({ length: 90 }, () => ({
  x: random.below(FIELD_SIZE.width),
  y: random.below(FIELD_SIZE.height),
  depth: random.between(1, 3),
}));
const SHARDS = Array.from({ length: 36 }, () => ({
  angle: random.below(628) / 100,
  reach: random.between(40, 260),
  size: random.between(3, 9),
  colour: random.pick([...Object.values(SHIP_BLUES), "#ffc94a", "#ff8a2a"]) ?? SHIP_BLUES.plain,
}));

/** Draws a flight, and holds the purely visual state: star drift, the ship's bank, score popups and wreckage. */
export class FlightRenderer {
  private time = 0;
  private bank = 0;
  private points: { x: number; at: number }[] = [];
  private crashedAt = 0;

  constructor(private readonly ctx: Context2D) {}

  paint(flight: AsteroidGame, events: readonly AsteroidGameEvent[], seconds: number): void {
    const { ctx } = this;
    const { ship, shipBefore, stepRemainder, isOver } = flight;
    this.time += seconds;
    for (const { type, asteroid } of events) {
      if (type === "hit") this.crashedAt = this.time;
      else this.points.push({ x: asteroid.x, at: this.time });
    }

    this.clear();
    const sinceCrash = isOver ? this.time - this.crashedAt : Infinity;
    const reducedMotion = settings.peek().reducedMotion;
    const shake = reducedMotion ? 0 : Math.max(0, 1 - sinceCrash / SECONDS.shake) * 9;
    ctx.translate(Math.sin(this.time * 71) * shake, Math.cos(this.time * 53) * shake);
    this.paintStars(reducedMotion ? 0 : this.time);
    this.paintPoints();
    for (const { x, y, look } of flight.asteroids)
      this.at({ x, y: y - (1 - stepRemainder) * FALL_PER_STEP }, () =>
        drawAsteroid(ctx, look, y / ASTEROID.speed),
      );

    if (isOver) return this.at(ship, () => this.paintWreck(sinceCrash / SECONDS.wreck));
    const moved = { x: ship.x - shipBefore.x, y: ship.y - shipBefore.y };
    this.bank += (Math.sign(Math.round(moved.x)) - this.bank) * Math.min(1, seconds * 10);
    const flame = 19 - moved.y * 2 + (reducedMotion ? 0 : Math.sin(this.time * 40) * 3);
    const place = { x: shipBefore.x + moved.x * stepRemainder, y: shipBefore.y + moved.y * stepRemainder };
    this.at(place, () => drawShip(ctx, this.bank, flame));
  }

  /** The size is read each frame, since a phone reports it late after a rotation. */
  private clear(): void {
    const { ctx } = this;
    const { canvas } = ctx;
    const width = Math.round(canvas.clientWidth * Math.min(devicePixelRatio, MAX_PIXEL_RATIO));
    const scale = width / FIELD_SIZE.width;
    const height = Math.round(FIELD_SIZE.height * scale);
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    ctx.setTransform(scale, 0, 0, scale, 0, 0);
    ctx.fillStyle = "#000";
    ctx.fillRect(0, 0, FIELD_SIZE.width, FIELD_SIZE.height + 1);
  }

  private at({ x, y }: Point, draw: () => void): void {
    this.ctx.save();
    this.ctx.translate(x, y);
    draw();
    this.ctx.restore();
  }

  private paintStars(time: number): void {
    for (const { x, y, depth } of STARS) {
      this.ctx.fillStyle = grey(16 + depth * 16);
      const size = 1 + depth * 0.5;
      this.ctx.fillRect(x, (y + time * depth * depth * 8) % FIELD_SIZE.height, size, size);
    }
  }

  private paintPoints(): void {
    const { ctx } = this;
    this.points = this.points.filter(({ at }) => this.time - at < SECONDS.points);
    for (const { x, at } of this.points) {
      const age = (this.time - at) / SECONDS.points;
      this.at({ x, y: FIELD_SIZE.height - 10 - age * 34 }, () => {
        Object.assign(ctx, {
          font: "700 22px system-ui, sans-serif",
          textAlign: "center",
          fillStyle: "#ffc94a",
        });
        ctx.globalAlpha = 1 - age * age;
        ctx.fillText(`+${ASTEROID.points}`, 0, 0);
      });
    }
  }

  /** `age` runs from 0 to 1. */
  private paintWreck(age: number): void {
    if (age >= 1) return;
    const { ctx } = this;
    const spread = 1 - (1 - age) ** 3;
    ctx.globalAlpha = 1 - age;
    for (const { angle, reach, size, colour } of SHARDS) {
      const corners = [0, 2.4, 3.9].map((corner) => polarToPoint(corner + angle * age * 3, size));
      this.at(polarToPoint(angle, reach * spread), () => fillPolygon(ctx, colour, ...corners));
    }
    ctx.globalAlpha = 1 - spread;
    ctx.beginPath();
    ctx.arc(0, 0, 20 + spread * 150, 0, 2 * Math.PI);
    Object.assign(ctx, { strokeStyle: SHIP_BLUES.light, lineWidth: 5 }).stroke();
  }
}
