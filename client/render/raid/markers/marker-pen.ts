import { ARENA } from "../../../../shared/content/arena.ts";
import type { Mechanic } from "../../../../shared/content/bosses/types.ts";
import { distance, lerpPoint, ORIGIN, type Point } from "../../../../shared/math/geometry.ts";
import { metres, TICKS_PER_SECOND } from "../../../../shared/math/units.ts";
import { mechanicOf } from "../../../../shared/raid/mechanic.ts";
import {
  blastArrivalTick,
  blastEndTick,
  blastFrontAt,
  type Area,
  type Telegraph,
} from "../../../../shared/raid/telegraph.ts";
import type { HeroFrame, RaidFrame } from "../../../../shared/view/raid-frame.ts";
import type { VisualEffects } from "../../effects/effects.ts";
import { healthBarHeight } from "../../hero/hero-rig.ts";
import { headingToRadians, inverseLerp, lerp, parabola, TAU, toMetres } from "../../primitives/maths.ts";
import type { Rgb } from "../../primitives/palette.ts";
import type { AreaDecals, AreaStyle, AreaTiming } from "./area-decals.ts";
import type { Glyph } from "./glyph-atlas.ts";
import type { GlyphBatch } from "./glyphs.ts";
import { heroesIn, type Goal } from "./goals.ts";
import type { Sign, Signs } from "./signs.ts";

export const FADE_TICKS = 4;

export interface MarkerLayers {
  decals: AreaDecals;
  ground: GlyphBatch;
  signs: Signs;
  effects: VisualEffects;
}

export const angleTo = (from: Point, to: Point): number => Math.atan2(to.y - from.y, to.x - from.x);

/** Unlike the rules' headings, this turns smoothly. `length` is in metres. */
export const stepFrom = ({ x, y }: Point, angle: number, length: number): Point => ({
  x: x + Math.cos(angle) * length * metres(1),
  y: y + Math.sin(angle) * length * metres(1),
});

/** Draws the parts of one telegraph's marker, for one frame. Points are the game's, and sizes in metres. */
export class MarkerPen {
  readonly mechanic: Mechanic;
  readonly timing: AreaTiming;

  /** `own` is undefined for a viewer who has no hero standing. */
  constructor(
    readonly layers: MarkerLayers,
    readonly frame: RaidFrame,
    readonly own: HeroFrame | undefined,
    readonly telegraph: Telegraph,
    /** Where this telegraph wants the viewer's hero, if that is where they should go next. */
    readonly goal: Goal | undefined,
  ) {
    const { tick } = frame;
    const endTick = blastEndTick(telegraph);
    this.mechanic = mechanicOf(frame.encounter, telegraph);
    this.timing = {
      grown: inverseLerp(tick, telegraph.startTick, telegraph.blastTick),
      age: (tick - telegraph.startTick) / TICKS_PER_SECOND,
      front: toMetres(blastFrontAt(telegraph, tick)),
      opacity: inverseLerp(tick, endTick + FADE_TICKS, endTick),
    };
  }

  /** The telegraph's own area. The whole arena has no border to draw, so it shows only if it is a danger. */
  area(style: AreaStyle, timing?: Partial<AreaTiming>): void {
    if (this.mechanic.shape) this.outline(this.telegraph, style, { grown: this.timing.grown, ...timing });
    else if (style.taped) this.floor(style.colour, 0.2, timing);
  }

  /** Any area, with no fill unless `timing` gives one. */
  outline(area: Area, style: AreaStyle, timing?: Partial<AreaTiming>): void {
    this.layers.decals.add(area, style, { ...this.timing, grown: 0, ...timing });
  }

  /** A band round `centre`, between two radii in millimetres. */
  band({ x, y }: Point, inner: number, reach: number, style: AreaStyle, timing?: Partial<AreaTiming>): void {
    this.outline(
      { x, y, shape: "circle", heading: 0, spread: 0, inner: Math.max(0, inner), reach },
      style,
      timing,
    );
  }

  /** A thin dashed circle, with a radius in millimetres. */
  ring(centre: Point, radius: number, colour: Rgb): void {
    this.band(centre, radius - metres(0.24), radius, { colour, wash: 0, dashed: true }, { front: 0 });
  }

  floor(colour: Rgb, wash: number, timing?: Partial<AreaTiming>): void {
    this.layers.decals.addFloor(this.telegraph, { colour, wash }, { ...this.timing, ...timing });
  }

  /** A pictogram on the ground. */
  glyph(glyph: Glyph, at: Point, size: number, colour: Rgb, angle = 0, opacity = this.timing.opacity): void {
    if (distance(at, ORIGIN) > ARENA.radius + metres(0.5)) return;
    this.layers.ground.add(glyph, { x: toMetres(at.x), y: toMetres(at.y) }, size, colour, opacity, angle);
  }

  /** Visits places about `gap` apart all over the area, with the way that leads out from its origin. */
  spots(gap: number, shift: number, visit: (at: Point, outwards: number, opacity: number) => void): void {
    const { telegraph } = this;
    const [inner, heading] = [toMetres(telegraph.inner), headingToRadians(telegraph.heading)];
    const reach = toMetres(Math.min(telegraph.reach, distance(telegraph, ORIGIN) + ARENA.radius));
    const isLane = telegraph.shape === "lane";
    const spread = isLane
      ? toMetres(telegraph.spread)
      : telegraph.shape === "cone"
        ? headingToRadians(telegraph.spread)
        : Math.PI;
    const rows = Math.max(1, Math.round((reach - inner) / gap));
    const width = isLane ? 2 * spread : spread * (inner + Math.min(reach, 14));
    const columns = Math.max(1, Math.round(width / gap));
    for (let row = 0; row < rows; row++) {
      const run = lerp(inner, reach, (row + shift) / rows);
      const opacity = this.timing.opacity * inverseLerp(Math.min(run - inner, reach - run), 0.3, 0.9);
      // Near the origin, a row would be a knot.
      if (!isLane && columns > 1 && 2 * spread * run < columns * 0.35 * gap) continue;
      for (let column = 0; column < columns; column++) {
        const aside = spread * ((2 * column + 1) / columns - 1);
        const angle = isLane ? heading : heading + aside;
        visit(
          stepFrom(stepFrom(telegraph, angle, run), heading + TAU / 4, isLane ? aside : 0),
          angle,
          opacity,
        );
      }
    }
  }

  /** Pictograms that flow out from the origin all over the area, or with a negative `pace`, in to it. */
  flow(glyph: Glyph, size: number, colour: Rgb, gap: number, pace: number, strength = 1): void {
    const shift = (this.timing.age * Math.abs(pace)) % 1;
    this.spots(gap, pace < 0 ? 1 - shift : shift, (at, angle, opacity) =>
      this.glyph(glyph, at, size, colour, pace < 0 ? angle + Math.PI : angle, opacity * strength),
    );
  }

  /** Arrows round the area's border, that nudge outwards from within it, or with `way` at -1, inwards from without. */
  borderArrows(way: 1 | -1, count: number, size: number, colour: Rgb): void {
    const { telegraph } = this;
    const { shape, inner, spread } = telegraph;
    const [reach, heading] = [toMetres(telegraph.reach), headingToRadians(telegraph.heading)];
    const beyond = -way * size * (0.85 - 0.35 * parabola((this.timing.age * 1.4) % 1));
    const arrow = (from: Point, angle: number, border: number) =>
      this.glyph(
        "arrow",
        stepFrom(from, angle, border + beyond),
        size,
        colour,
        way > 0 ? angle : angle + Math.PI,
      );
    for (let index = 0; index < count; index++) {
      const share = (index + 0.5) / count;
      const angle = heading + (2 * share - 1) * headingToRadians(spread);
      if (shape === "lane")
        for (const side of [-1, 1])
          arrow(stepFrom(telegraph, heading, reach * share), heading + (side * TAU) / 4, toMetres(spread));
      else arrow(telegraph, shape === "cone" ? angle : share * TAU, reach);
      if (inner > 0 && shape !== "cone")
        arrow(stepFrom(telegraph, share * TAU, toMetres(inner)), share * TAU + Math.PI, 0);
    }
  }

  /** Chevrons that run along the ground from a hero's feet to a place. */
  trail(from: Point, to: Point, colour: Rgb): void {
    const length = toMetres(distance(from, to));
    for (let run = 1.1 + ((this.timing.age * 2) % 1) * 0.8; run < length - 0.7; run += 0.8)
      this.glyph("chevron", lerpPoint(from, to, run / length), 1.05, colour, angleTo(from, to));
  }

  /** A sign that counts down to when the blast reaches its place, and then goes. */
  sign(at: Point, height: number, sign: Sign): void {
    const { startTick } = this.telegraph;
    const left = inverseLerp(this.frame.tick, blastArrivalTick(this.telegraph, at), startTick);
    if (left > 0) this.layers.signs.add(at, height, { left, ...sign });
  }

  signOver(hero: HeroFrame, sign: Sign): void {
    this.sign(hero, healthBarHeight(hero), { quiet: hero !== this.own, ...sign });
  }

  /** The heroes in the area whom this screen speaks to: its own, or for a spectator, all of them. */
  addressees(): HeroFrame[] {
    return heroesIn(this.frame, this.telegraph).filter((hero) => !this.own || hero === this.own);
  }

  /** Tells the viewer's hero what to do, if it is in the area. A spectator gets one sign, at its origin. */
  tell(sign: Sign): void {
    if (!this.own) this.sign(this.telegraph, 3, sign);
    else for (const hero of this.addressees()) this.signOver(hero, sign);
  }
}
