import type { Valley } from "../../../shared/content/wilds/types.ts";
import { distance, type Point } from "../../../shared/math/geometry.ts";
import { Survey } from "../../../shared/wilds/survey.ts";
import { CELL } from "../effects/atlas.ts";
import type { Effects } from "../effects/effects.ts";
import { catchUp, mix, onCircle, turnTowards } from "../kit/maths.ts";
import { GOLD } from "../kit/palette.ts";
import { WILDS } from "../../../shared/content/wilds/rules.ts";
import type { Moment } from "./moment.ts";
import type { TargetActor } from "./target-actor.ts";

/** The arrow aims at the spot this many half metres along the way, so that it turns before a corner. */
const LOOK_AHEAD = 12;
/** The camera sees the ground's depth shortened to this share. */
const FORESHORTENING = Math.SQRT1_2;
/** From the hero, in metres. */
const AWAY = 2.3;

/** An arrow beside the hero that shows the way on foot to the goal, round the ridges, until it is within a throw. */
export class Guide {
  private survey: { to: TargetActor; steps: Survey } | undefined;
  private angle = 0;
  private opacity = 0;

  constructor(
    private readonly effects: Effects,
    private readonly valley: Valley,
  ) {}

  draw({ picture, hero, sway, deltaSeconds, jumped }: Moment, goal: TargetActor | undefined): void {
    const isBusy = picture.thrown !== undefined || picture.spotter !== undefined;
    const isWanted = goal !== undefined && !isBusy && distance(picture.hero, goal.target) > WILDS.throwRange;
    const share = jumped ? 1 : catchUp(6, deltaSeconds);
    if (isWanted) {
      const { x, y } = this.wayTo(goal, picture.hero);
      const angle = Math.atan2(y - picture.hero.y, x - picture.hero.x);
      this.angle = turnTowards(this.angle, angle, this.opacity < 0.05 ? 1 : share);
    }
    this.opacity = mix(this.opacity, Number(isWanted), share);
    if (this.opacity < 0.05) return;

    const { overlay, pixelScale } = this.effects;
    const [x, , z] = onCircle(this.angle, AWAY + 0.15 * Math.sin(sway * 4));
    const turn = -Math.atan2(z * FORESHORTENING, x);
    overlay.add(
      { x: hero.x + x, y: 0.4, z: hero.z + z },
      { cell: CELL.haste, width: 28 * pixelScale, colour: GOLD, turn, opacity: this.opacity },
    );
  }

  private wayTo(to: TargetActor, from: Point): Point {
    if (this.survey?.to !== to) this.survey = { to, steps: new Survey(this.valley, to.target) };
    let spot = from;
    for (let step = 0; step < LOOK_AHEAD; step++) spot = this.survey.steps.wayBack(spot);
    return spot;
  }
}
