import { GreaterDepth, LessEqualDepth } from "three";
import { TICKS_PER_SECOND } from "../../../shared/math/units.ts";
import { blastEndTick, blastFrontAt, type Telegraph } from "../../../shared/raid/telegraph.ts";
import { QuadBatch } from "../effects/quad-batch.ts";
import { headingToRadians, inverseLerp, TAU, toMetres } from "../primitives/maths.ts";
import { RENDER_ORDER } from "../primitives/render-order.ts";
import type { RenderStage } from "../stage/stage.ts";
import type { RaidRenderContext } from "./render-context.ts";
import {
  MARK_ARROW_MARGIN,
  TELEGRAPH_ATTRIBUTES,
  TELEGRAPH_DESIGNS,
  TELEGRAPH_VERTEX_SHADER,
  telegraphFragmentShader,
  type TelegraphDesign,
} from "./telegraph-shader.ts";

const CAPACITY = 96;
const FADE_TICKS = 4;
/** A ring spans the screen but is mostly hole, so it is drawn in pieces. */
const RING = { sectors: 36, spokes: 12, dashWidth: 0.24 };

/** See `TELEGRAPH_ATTRIBUTES`. */
type Extent = readonly [near: number, far: number, nearWidth: number, farWidth: number];

/** The quads of one design. With `occluded`, little more than their outline, where the Yeti is in front. */
class DecalBatch extends QuadBatch {
  constructor(design: TelegraphDesign, occluded: boolean) {
    super({
      layer: occluded ? RENDER_ORDER.occluded : RENDER_ORDER.dangers,
      capacity: CAPACITY,
      fields: TELEGRAPH_ATTRIBUTES,
      uniforms: { occluded: { value: Number(occluded) } },
      vertexShader: TELEGRAPH_VERTEX_SHADER,
      fragmentShader: telegraphFragmentShader(design),
      depthFunc: occluded ? GreaterDepth : LessEqualDepth,
    });
  }

  add(mark: Decal, angle: number, extent: Extent): void {
    const { x, z, reach, spread, grown, age, front, fade } = mark;
    this.push(
      x,
      z,
      Math.cos(angle),
      Math.sin(angle),
      ...extent,
      reach,
      spread,
      0,
      0,
      grown,
      age,
      front,
      fade,
    );
  }
}

/** A telegraph at one instant, in the scene's units. */
function decalOf(telegraph: Telegraph, tick: number) {
  const { shape, spread, startTick, blastTick } = telegraph;
  const endTick = blastEndTick(telegraph);
  return {
    x: toMetres(telegraph.x),
    z: toMetres(telegraph.y),
    reach: toMetres(telegraph.reach),
    spread: shape === "cone" ? headingToRadians(spread) : toMetres(spread),
    grown: inverseLerp(tick, startTick, blastTick),
    age: (tick - startTick) / TICKS_PER_SECOND,
    front: toMetres(blastFrontAt(telegraph, tick)),
    fade: inverseLerp(tick, endTick + FADE_TICKS, endTick),
  };
}
type Decal = ReturnType<typeof decalOf>;

/** Draws telegraphs on the ground, from the same numbers that the rules use for hits. */
export class TelegraphDecals {
  private readonly batches: Map<TelegraphDesign, DecalBatch[]>;

  constructor(stage: RenderStage) {
    const passesOf = (design: TelegraphDesign) =>
      [false, true].map((occluded) => stage.mount(new DecalBatch(design, occluded)));
    this.batches = new Map(TELEGRAPH_DESIGNS.map((design) => [design, passesOf(design)]));
  }

  draw({ frame: { telegraphs, tick } }: RaidRenderContext): void {
    for (const telegraph of telegraphs) this.add(telegraph, tick);
  }

  private add(telegraph: Telegraph, tick: number): void {
    const mark = decalOf(telegraph, tick);
    if (mark.fade === 0 || mark.reach > 28) return;
    const { attack, shape, heading } = telegraph;
    const { reach, spread } = mark;
    if (shape === "ring") return mark.front > 0 ? this.addBand(mark, 1) : this.addWarning(mark);
    const radius = reach + (attack === "mark" ? MARK_ARROW_MARGIN : 0);
    const extent: Extent = shape === "lane" ? [0, reach, spread, spread] : [-radius, radius, radius, radius];
    this.addQuad(
      shape === "cone"
        ? "swipe"
        : shape === "lane"
          ? "charge"
          : (TELEGRAPH_DESIGNS.find((design) => design === attack) ?? "shards"),
      mark,
      headingToRadians(heading),
      extent,
    );
  }

  /** `share` of each sector is drawn: less than 1 makes dashes. */
  private addBand(mark: Decal, share: number): void {
    const halfAngle = (share * TAU) / RING.sectors / 2;
    const near = Math.max(0, mark.front - mark.spread) * Math.cos(halfAngle);
    const far = mark.front + mark.spread;
    const extent: Extent = [near, far, near * Math.tan(halfAngle), far * Math.tan(halfAngle)];
    for (let sector = 0; sector < RING.sectors; sector++)
      this.addQuad("ring", mark, (sector / RING.sectors) * TAU, extent);
  }

  /** A dial of spokes that counts down, and a dashed line where the wave will end. */
  private addWarning(mark: Decal): void {
    for (let spoke = 0; spoke < RING.spokes; spoke++) {
      const grown = Number(mark.grown * RING.spokes > spoke);
      this.addQuad("ringWarning", { ...mark, grown }, (spoke / RING.spokes - 0.25) * TAU, [
        2.8,
        mark.reach,
        0.9,
        0.6,
      ]);
    }
    const spread = RING.dashWidth / 2;
    this.addBand({ ...mark, front: mark.reach - spread, spread }, 0.55);
  }

  private addQuad(design: TelegraphDesign, mark: Decal, angle: number, extent: Extent): void {
    for (const batch of this.batches.get(design) ?? []) batch.add(mark, angle, extent);
  }
}
