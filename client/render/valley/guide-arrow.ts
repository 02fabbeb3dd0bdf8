import { WILDS_RULES } from "../../../shared/content/wilds/rules.ts";
import type { Valley } from "../../../shared/content/wilds/types.ts";
import { distance, type Point } from "../../../shared/math/geometry.ts";
import { WalkingDistanceMap } from "../../../shared/wilds/distance-map.ts";
import { ATLAS_CELL } from "../effects/atlas.ts";
import type { VisualEffects } from "../effects/effects.ts";
import { dampFactor, lerp, lerpAngle, pointOnCircle } from "../primitives/maths.ts";
import { GOLD } from "../primitives/palette.ts";
import type { ValleyRenderContext } from "./render-context.ts";
import type { TargetActor } from "./target-actor.ts";

/** The arrow aims at the spot this many half metres along the way, so that it turns before a corner. */
const LOOK_AHEAD = 12;
/** The camera sees the ground's depth shortened to this share. */
const FORESHORTENING = Math.SQRT1_2;
/** From the hero, in metres. */
const AWAY = 2.3;

/** An arrow beside the hero that shows the way on foot to the goal, round the ridges, until it is within a throw. */
export class GuideArrow {
  private route: { to: TargetActor; steps: WalkingDistanceMap } | undefined;
  private angle = 0;
  private opacity = 0;

  constructor(
    private readonly effects: VisualEffects,
    private readonly valley: Valley,
  ) {}

  draw(
    { frame, hero, idleClock, deltaSeconds, jumped }: ValleyRenderContext,
    goal: TargetActor | undefined,
  ): void {
    const isBusy = frame.thrown !== undefined || frame.spotter !== undefined;
    const isWanted =
      goal !== undefined && !isBusy && distance(frame.hero, goal.target) > WILDS_RULES.throwRange;
    const share = jumped ? 1 : dampFactor(6, deltaSeconds);
    if (isWanted) {
      const { x, y } = this.wayTo(goal, frame.hero);
      const angle = Math.atan2(y - frame.hero.y, x - frame.hero.x);
      this.angle = lerpAngle(this.angle, angle, this.opacity < 0.05 ? 1 : share);
    }
    this.opacity = lerp(this.opacity, Number(isWanted), share);
    if (this.opacity < 0.05) return;

    const { overlay, pixelScale } = this.effects;
    const [x, , z] = pointOnCircle(this.angle, AWAY + 0.15 * Math.sin(idleClock * 4));
    const turn = -Math.atan2(z * FORESHORTENING, x);
    overlay.add(
      { x: hero.x + x, y: 0.4, z: hero.z + z },
      { cell: ATLAS_CELL.haste, width: 28 * pixelScale, colour: GOLD, turn, opacity: this.opacity },
    );
  }

  private wayTo(to: TargetActor, from: Point): Point {
    if (this.route?.to !== to) this.route = { to, steps: new WalkingDistanceMap(this.valley, to.target) };
    let spot = from;
    for (let step = 0; step < LOOK_AHEAD; step++) spot = this.route.steps.nextStepToStart(spot);
    return spot;
  }
}
