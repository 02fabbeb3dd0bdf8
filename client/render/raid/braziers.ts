import { BRAZIER_POSITIONS } from "../../../shared/content/arena.ts";
import { distance } from "../../../shared/math/geometry.ts";
import type { HeroFrame } from "../../../shared/view/raid-frame.ts";
import { isFreezing } from "../../../shared/weather/climate.ts";
import { FROST_RULES } from "../../../shared/weather/frost.ts";
import type { ArenaScenery } from "../arena/arena.ts";
import { drawFire } from "../arena/fire.ts";
import type { VisualEffects } from "../effects/effects.ts";
import { dampFactor, lerp, parabola, toMetres } from "../primitives/maths.ts";
import { GOLD, hexToRgb, lerpColour } from "../primitives/palette.ts";
import { scenePointAround, toScenePoint, type RaidRenderContext } from "./render-context.ts";

const HEARTH = hexToRgb("#ff8f2e");

/** The braziers' fires. While the viewer's frost meter fills, they burn warm and show how far their heat reaches. */
export class BrazierFires {
  private warmth = 0;

  constructor(
    private readonly effects: VisualEffects,
    private readonly arena: ArenaScenery,
  ) {}

  draw({ frame, own, clock, deltaSeconds, jumped }: RaidRenderContext): void {
    const chilled = own && own.health > 0 && own.frost > 0 && isFreezing(frame.sky) ? own : undefined;
    const warmth = (this.warmth = lerp(
      this.warmth,
      Number(!!chilled),
      jumped ? 1 : dampFactor(3, deltaSeconds),
    ));
    const { look } = this.arena;
    const colours = {
      flame: lerpColour(look.fire.flame, HEARTH, warmth),
      pool: lerpColour(look.fire.pool, HEARTH, warmth),
    };
    const reach = { radius: toMetres(FROST_RULES.fireReach), colour: GOLD };
    BRAZIER_POSITIONS.forEach((brazier, index) => {
      const { x, z } = toScenePoint(brazier);
      const fire = { x, y: look.fireHeight(x, z), z };
      drawFire(this.effects, fire, clock, index, colours);
      this.effects.circles.add(fire, { ...reach, band: 1.6, feather: 1, opacity: 0.4 * warmth });
      this.effects.circles.add(fire, { ...reach, band: 0.1, dashes: 28, opacity: 0.9 * warmth });
    });
    if (chilled) this.drawTrail(chilled, clock);
  }

  /** The nearest fire may be off the screen, so a few embers lead towards it. */
  private drawTrail(hero: HeroFrame, clock: number): void {
    const fire = BRAZIER_POSITIONS.reduce((best, next) =>
      distance(hero, next) < distance(hero, best) ? next : best,
    );
    if (distance(hero, fire) <= FROST_RULES.fireReach) return;
    const angle = Math.atan2(fire.y - hero.y, fire.x - hero.x);
    for (let ember = 0; ember < 3; ember++) {
      const life = (clock * 0.5 + ember / 3) % 1;
      const dot = { radius: 0.16, band: 0.16, colour: GOLD, opacity: this.warmth * parabola(life) };
      this.effects.circles.add(scenePointAround(hero, angle, 1.1 + 1.8 * life), dot);
    }
  }
}
