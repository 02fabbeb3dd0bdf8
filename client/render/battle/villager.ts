import type { BattleEvent } from "../../../shared/battle/events.ts";
import { clamp } from "../../../shared/math/units.ts";
import { scaleByWeatherTurnout } from "../../../shared/weather/effects.ts";
import { WEATHER_KINDS, type WeatherKind } from "../../../shared/weather/rules.ts";
import { lerp, pointOnCircle, TAU } from "../primitives/maths.ts";
import { SHELTER_LAYOUT } from "./crowd-model.ts";
import { RING_PLATEAU_RADIUS, RING_RADIUS } from "./ring-model.ts";

/** Under a cloudy sky. */
export const DEFAULT_CROWD_SIZE = 24;
export const MAX_CROWD_SIZE = Math.max(
  ...WEATHER_KINDS.map((weather) => scaleByWeatherTurnout(DEFAULT_CROWD_SIZE, weather)),
);
/** In metres a second. */
const RUNNING_SPEED = 4.5;
/** Turns from straight behind the ring, clear of its fires and banners. The last are the first to leave. */
const PLACES = [0.008, 0.056, 0.1, 0.15, 0.2, 0.024, 0.168, 0.238, 0.067, 0.118, 0.26, 0.285, 0.31];

export const makesCrowdCheer = (event: BattleEvent): boolean =>
  event.type === "hit"
    ? event.effectiveness === "strong"
    : ["faint", "bolt", "suddenDeath", "end"].includes(event.type);

/** One member of the crowd, who runs between a place by the ring, the shelter and the exit. */
export class CrowdVillager {
  x = 0;
  z = 0;
  yaw = 0;
  running = false;
  /** Angles are measured from straight behind the ring. */
  private angle = 0;
  private radius = RING_PLATEAU_RADIUS + 2;

  constructor(private readonly rank: number) {}

  get isPresent(): boolean {
    return this.radius < RING_PLATEAU_RADIUS + 2;
  }

  /** Without a weather, there is no crowd. `seconds` may be infinite, after a seek. */
  move(weather: WeatherKind | undefined, seconds: number): void {
    const [angle, radius] = this.goalIn(weather);
    const [along, out] = [(angle - this.angle) * this.radius, radius - this.radius];
    const way = Math.hypot(along, out);
    const share = way === 0 ? 1 : clamp((RUNNING_SPEED * (1 - 0.1 * (this.rank % 4)) * seconds) / way, 0, 1);
    this.running = share < 1;
    this.angle = this.running ? lerp(this.angle, angle, share) : angle;
    this.radius = this.running ? lerp(this.radius, radius, share) : radius;
    [this.x, , this.z] = pointOnCircle(this.angle - TAU / 4, this.radius);
    this.yaw = (this.running ? Math.atan2(along, -out) : 0) - this.angle;
  }

  private goalIn(weather: WeatherKind | undefined): [angle: number, radius: number] {
    const side = this.rank % 2 ? 1 : -1;
    const pair = Math.floor(this.rank / 2);
    const angle = side * (PLACES[pair % PLACES.length] ?? 0) * TAU;
    if (!weather || this.rank >= scaleByWeatherTurnout(DEFAULT_CROWD_SIZE, weather))
      return [angle, RING_PLATEAU_RADIUS + 2];
    if (weather !== "rain" && weather !== "storm") return [angle, RING_RADIUS + 1.3 + 0.12 * (this.rank % 3)];
    const x = side * (0.3 + 0.045 * SHELTER_LAYOUT.halfWidth * 2 * pair);
    const z = SHELTER_LAYOUT.z + (pair % 2 ? -0.4 : 0.6);
    return [Math.atan2(x, -z), Math.hypot(x, z)];
  }
}
