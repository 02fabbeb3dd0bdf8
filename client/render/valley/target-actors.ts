import { WILDS_RULES } from "../../../shared/content/wilds/rules.ts";
import type { WildsContent } from "../../../shared/content/wilds/types.ts";
import { distance } from "../../../shared/math/geometry.ts";
import type { CreatureBatch } from "../creatures/creature-batch.ts";
import type { VisualEffects } from "../effects/effects.ts";
import { toMetres } from "../primitives/maths.ts";
import { FROST_BLUE, hexToRgb, WHITE, type Rgb } from "../primitives/palette.ts";
import type { RenderStage } from "../stage/stage.ts";
import type { ValleyRenderContext } from "./render-context.ts";
import type { SpeciesModelCache } from "./species-models.ts";
import { TargetActor } from "./target-actor.ts";
import { creaturesOfTarget } from "./target-creatures.ts";
import { drawDetectionZone, drawTargetMarkers, markerHeightPixels } from "./target-markers.ts";
import { groundDistance } from "./terrain/terrain-height.ts";
import type { LabelPosition, ScreenPoint } from "./types.ts";

const YELLOW = hexToRgb("#ffd000");
/**
 * Content may crowd any number of targets together. The nearest are drawn in this many batches, and the rest as
 * lights.
 */
const MAX_BATCHES = 6;
/** A model is drawn for the shadows, for its outline and for itself. */
const PASSES = { plain: 2, outlined: 3 };
/** Models are made at the start for this many targets, and for any others as they come into view. */
const READY_AT_START = 40;
/** No target is larger than this many metres. */
const MAX_TARGET_SIZE = 7;
/** A tap counts within this many pixels of a target's middle, however small it is drawn. */
const MIN_PICK_PIXELS = 44;

/** Draws the valley's targets, and picks among them. */
export class TargetActors {
  private readonly actors: Map<string, TargetActor>;
  private inSight: TargetActor[] = [];

  constructor(
    private readonly stage: RenderStage,
    private readonly effects: VisualEffects,
    models: SpeciesModelCache,
    content: WildsContent,
  ) {
    const entries = Object.entries(content.targets).map(([id, target]) => ({
      id,
      target,
      targetCreatures: creaturesOfTarget(content, target),
    }));
    this.actors = new Map(
      entries.map(({ id, target, targetCreatures }) => [
        id,
        new TargetActor(id, target, targetCreatures, models),
      ]),
    );
    for (const { species } of entries
      .slice(0, READY_AT_START)
      .flatMap(({ targetCreatures }) => targetCreatures))
      models.of(species);
  }

  actorOf(id: string | undefined): TargetActor | undefined {
    return id === undefined ? undefined : this.actors.get(id);
  }

  /** `budget` is in triangles. The nearest target is drawn whatever it takes. */
  draw(context: ValleyRenderContext, budget: number): void {
    const { hero, isInView, frame } = context;
    const actors = [...this.actors.values()];
    for (const actor of actors) actor.update(context);
    const present = actors.filter(({ membership }) => membership > 0);
    const rank = ({ id, at, alarmSeconds }: TargetActor) =>
      id === frame.chosen || alarmSeconds !== undefined ? -1 : groundDistance(at, hero);
    present.sort((a, b) => rank(a) - rank(b));
    // The first test spares making the models of those far away.
    this.inSight = present.filter(
      (actor) =>
        isInView(actor.at, MAX_TARGET_SIZE) &&
        isInView(actor.at, Math.max(actor.layout.height, actor.layout.radius)),
    );

    let triangles = 0;
    let batches = new Set<CreatureBatch>();
    for (const actor of this.inSight) {
      const outline = this.outlineOf(actor, context);
      const cost = actor.layout.triangles * (outline ? PASSES.outlined : PASSES.plain);
      const needed = new Set([
        ...batches,
        ...actor.layout.members.map(({ speciesModel }) => speciesModel.batch),
      ]);
      if (triangles > 0 && (triangles + cost > budget || needed.size > MAX_BATCHES)) {
        this.effects.shaft(
          { ...actor.at, y: 0.5 },
          2,
          2 * actor.layout.height,
          outline ?? FROST_BLUE,
          actor.membership,
        );
      } else {
        [triangles, batches] = [triangles + cost, needed];
        actor.draw(context, outline);
      }
      drawTargetMarkers(this.effects, actor, context);
    }
    for (const actor of present)
      if (isInView(actor.at, toMetres(actor.target.detectionRadius ?? 0)))
        drawDetectionZone(this.effects, actor, context);
  }

  labelPosition(id: string, goal: string | undefined): LabelPosition | undefined {
    const actor = this.inSight.find((each) => each.id === id && each.isPresent);
    if (!actor) return undefined;
    const { x, y } = this.stage.project(actor.at.x, actor.layout.height, actor.at.z);
    const feet = this.stage.project(actor.at.x, 0, actor.at.z + actor.layout.radius).y;
    return { x, y: y - markerHeightPixels(actor, goal) * this.effects.pixelScale, feet };
  }

  pick({ x, y }: ScreenPoint): string | undefined {
    const near = this.inSight.flatMap(({ id, at, layout: { height, radius }, isPresent }) => {
      const middle = this.stage.project(at.x, height / 2, at.z);
      const edge = this.stage.project(at.x + Math.max(radius, height / 2) + 0.5, height / 2, at.z);
      const away = Math.hypot(x - middle.x, y - middle.y);
      return isPresent && away <= Math.max(MIN_PICK_PIXELS, edge.x - middle.x) ? [{ id, away }] : [];
    });
    return near.sort((a, b) => a.away - b.away)[0]?.id;
  }

  private outlineOf(
    { id, target, isLocked }: TargetActor,
    { frame, hovered }: ValleyRenderContext,
  ): Rgb | undefined {
    const isInRange = distance(frame.hero, target) <= WILDS_RULES.throwRange;
    if (!isLocked && (isInRange || id === frame.chosen)) return YELLOW;
    return id === hovered || id === frame.chosen ? WHITE : undefined;
  }
}
