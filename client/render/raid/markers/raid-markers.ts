import { lerpPoint } from "../../../../shared/math/geometry.ts";
import { isThreat, markerOf, isRace, type Marker } from "../../../../shared/raid/mechanic.ts";
import type { VisualEffects } from "../../effects/effects.ts";
import { easeOut, inverseLerp } from "../../primitives/maths.ts";
import { DANGER_RED, GOLD, HEALING_GREEN } from "../../primitives/palette.ts";
import type { RenderStage } from "../../stage/stage.ts";
import type { RaidRenderContext } from "../render-context.ts";
import { AreaDecals } from "./area-decals.ts";
import {
  drawAvoid,
  drawBrace,
  drawDash,
  drawFar,
  drawLingering,
  drawMove,
  drawPush,
  drawStill,
} from "./danger-markers.ts";
import { dashCueOf } from "./dash-cue.ts";
import { createGlyphAtlas } from "./glyph-atlas.ts";
import { GlyphBatch } from "./glyphs.ts";
import { goalOf, isInPlay, middleOf } from "./goals.ts";
import { FADE_TICKS, MarkerPen, type MarkerLayers } from "./marker-pen.ts";
import {
  drawBreakChain,
  drawEnter,
  drawGather,
  drawHide,
  drawKeepChain,
  drawKill,
  drawSpread,
  drawStrike,
  drawTower,
} from "./party-markers.ts";
import { Signs } from "./signs.ts";

/** In the order of drawing: safe ground first, so that it never covers a danger. */
const PAINTERS: Record<Marker, (pen: MarkerPen) => void> = {
  none: () => undefined,
  hide: drawHide,
  enter: drawEnter,
  strike: drawStrike,
  kill: drawKill,
  tower: drawTower,
  gather: drawGather,
  still: drawStill,
  move: drawMove,
  "break-chain": drawBreakChain,
  "keep-chain": drawKeepChain,
  push: drawPush,
  far: drawFar,
  spread: drawSpread,
  brace: drawBrace,
  dash: drawDash,
  avoid: drawAvoid,
};
const ORDER = Object.keys(PAINTERS);

/** The blast itself shows how these ended. */
const PLAIN_BLOWS: readonly Marker[] = ["avoid", "dash", "brace", "push"];
const OUTCOME = { seconds: 0.9, pixels: 44 };

/** Draws what each telegraph wants of the heroes, in the same way for every boss. */
export class RaidMarkers {
  private readonly layers: MarkerLayers;
  /** The telegraphs of the last frame that had no outcome yet. */
  private pending = new Set<number>();

  constructor(stage: RenderStage, effects: VisualEffects) {
    const atlas = createGlyphAtlas();
    const [decals, signs] = [new AreaDecals(stage), new Signs(stage, effects, atlas)];
    this.layers = { decals, signs, effects, ground: stage.mount(new GlyphBatch(atlas)) };
  }

  draw({ frame, own: viewer, jumped, hidesMarkers }: RaidRenderContext): void {
    if (hidesMarkers) return;
    const own = viewer && isInPlay(viewer) ? viewer : undefined;
    const goal = own && goalOf(frame, own);
    this.layers.signs.begin(viewer);
    const cue = own && dashCueOf(frame, own);
    if (cue) this.layers.signs.addDashButton(own, cue);
    const pens = frame.telegraphs
      .map(
        (telegraph) =>
          new MarkerPen(this.layers, frame, own, telegraph, goal?.telegraph === telegraph ? goal : undefined),
      )
      .sort((one, other) => ORDER.indexOf(markerOf(one.mechanic)) - ORDER.indexOf(markerOf(other.mechanic)));
    for (const pen of pens) {
      const { telegraph, mechanic } = pen;
      const lingers = frame.tick >= telegraph.blastTick && frame.tick < telegraph.lingerTick + FADE_TICKS;
      if (lingers && mechanic.lingers?.damage) drawLingering(pen);
      if (pen.timing.opacity > 0) PAINTERS[markerOf(mechanic)](pen);
      if (own && pen.goal && !pen.goal.isMet) pen.trail(own, pen.goal, GOLD);
      if (telegraph.outcome && this.pending.has(telegraph.id) && !jumped) this.showOutcome(pen);
    }
    this.pending = new Set(frame.telegraphs.flatMap(({ id, outcome }) => (outcome ? [] : id)));
  }

  private showOutcome({ frame, telegraph, mechanic }: MarkerPen): void {
    const marker = markerOf(mechanic);
    if (PLAIN_BLOWS.includes(marker) || !(isThreat(mechanic) || isRace(mechanic))) return;
    const { signs, effects } = this.layers;
    const linked = marker.endsWith("chain") && frame.heroes.find(({ seat }) => seat === telegraph.linked);
    const at = linked ? lerpPoint(telegraph, linked, 0.5) : middleOf(telegraph, telegraph);
    const outcome = telegraph.outcome === "passed" ? "passed" : "failed";
    effects.timeline.play(OUTCOME.seconds, (life) => {
      const size = OUTCOME.pixels * effects.pixelScale * easeOut(inverseLerp(life, -0.1, 0.2));
      const colour = outcome === "passed" ? HEALING_GREEN : DANGER_RED;
      signs.glyphs.add(outcome, signs.project(at, 3.4 + life), size, colour, inverseLerp(life, 1, 0.7));
    });
  }
}
