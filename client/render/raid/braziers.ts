import { BRAZIERS } from "../../../shared/content/arena.ts";
import { distance } from "../../../shared/math/geometry.ts";
import type { HeroFrame } from "../../../shared/view/frame.ts";
import { isFreezing } from "../../../shared/weather/climate.ts";
import { FROST } from "../../../shared/weather/frost.ts";
import { drawFire, SPIRIT_FIRE } from "../arena/fire.ts";
import { groundHeight } from "../arena/ground.ts";
import { BRAZIER_HEIGHT } from "../arena/props.ts";
import type { Effects } from "../effects/effects.ts";
import { arc, catchUp, mix, toMetres } from "../kit/maths.ts";
import { blend, GOLD, rgb } from "../kit/palette.ts";
import { above, around, type Moment } from "./moment.ts";

const HEARTH = rgb("#ff8f2e");
const FIRES = BRAZIERS.map((brazier) => {
  const { x, z } = above(brazier);
  return { x, y: groundHeight(x, z) + BRAZIER_HEIGHT, z };
});

/** The braziers' fires. While the viewer's frost meter fills, they burn warm and show how far their heat reaches. */
export class Braziers {
  private warmth = 0;

  constructor(private readonly effects: Effects) {}

  draw({ frame, own, clock, deltaSeconds, jumped }: Moment): void {
    const chilled = own && own.health > 0 && own.frost > 0 && isFreezing(frame.sky) ? own : undefined;
    const warmth = (this.warmth = mix(this.warmth, Number(!!chilled), jumped ? 1 : catchUp(3, deltaSeconds)));
    const colours = {
      flame: blend(SPIRIT_FIRE.flame, HEARTH, warmth),
      pool: blend(SPIRIT_FIRE.pool, HEARTH, warmth),
    };
    const reach = { radius: toMetres(FROST.fireReach), colour: GOLD };
    FIRES.forEach((fire, index) => {
      drawFire(this.effects, fire, clock, index, colours);
      this.effects.circles.add(fire, { ...reach, band: 1.6, feather: 1, opacity: 0.4 * warmth });
      this.effects.circles.add(fire, { ...reach, band: 0.1, dashes: 28, opacity: 0.9 * warmth });
    });
    if (chilled) this.drawTrail(chilled, clock);
  }

  /** The nearest fire may be off the screen, so a few embers lead towards it. */
  private drawTrail(hero: HeroFrame, clock: number): void {
    const fire = BRAZIERS.reduce((best, next) => (distance(hero, next) < distance(hero, best) ? next : best));
    if (distance(hero, fire) <= FROST.fireReach) return;
    const angle = Math.atan2(fire.y - hero.y, fire.x - hero.x);
    for (let ember = 0; ember < 3; ember++) {
      const life = (clock * 0.5 + ember / 3) % 1;
      const dot = { radius: 0.16, band: 0.16, colour: GOLD, opacity: this.warmth * arc(life) };
      this.effects.circles.add(around(hero, angle, 1.1 + 1.8 * life), dot);
    }
  }
}
