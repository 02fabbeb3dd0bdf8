import { Vector3 } from "three";
import { CLIMATES, type Climate } from "../../../shared/weather/climate.ts";
import { drawFire } from "../arena/fire.ts";
import { BRAZIER_HEIGHT } from "../arena/props.ts";
import { ATLAS_CELL } from "../effects/atlas.ts";
import type { VisualEffects } from "../effects/effects.ts";
import { PARTICLE_PRESETS } from "../effects/particle-presets.ts";
import { parabola, pointOnCircle } from "../primitives/maths.ts";
import { DANGER_RED, lerpColour, MIST_BLUE } from "../primitives/palette.ts";
import { StaticScenery } from "../stage/scenery.ts";
import type { RenderStage } from "../stage/stage.ts";
import { TeamBanners } from "./banners.ts";
import { teamColour } from "./formation.ts";
import {
  BRAZIER_ANGLES,
  BRAZIER_RING_RADIUS,
  RING_RADIUS,
  ringForegroundModel,
  ringGroundModel,
  ringSceneryModel,
} from "./ring-model.ts";
import { RING_THEMES } from "./ring-themes.ts";

const CENTRE = new Vector3();
const FIRES = BRAZIER_ANGLES.map(
  (angle) => new Vector3(...pointOnCircle(angle, BRAZIER_RING_RADIUS, BRAZIER_HEIGHT)),
);

export interface RingDrawOptions {
  climate: Climate;
  /** From 0 to 1, as sudden death turns the fires red. */
  suddenDeathFade: number;
  /** What a spectator's camera looks at. */
  subject: Vector3 | undefined;
}

/** The duelling ring: its fires and banners, and its ground in each climate, of which one is shown. */
export class RingScenery {
  private readonly banners: TeamBanners;
  private readonly sceneries = CLIMATES.map((climate) => {
    const theme = RING_THEMES[climate];
    return {
      climate,
      scenery: new StaticScenery(ringGroundModel(theme), [
        ringSceneryModel(theme),
        ringForegroundModel(theme),
      ]),
    };
  });

  constructor(
    private readonly stage: RenderStage,
    private readonly effects: VisualEffects,
  ) {
    this.banners = stage.mount(new TeamBanners());
    for (const { scenery } of this.sceneries) stage.scene.add(...scenery.meshes);
  }

  draw({ climate, suddenDeathFade, subject }: RingDrawOptions, clock: number, deltaSeconds: number): void {
    const { effects } = this;
    const { camera, env, quality } = this.stage;
    for (const { scenery, climate: own } of this.sceneries) {
      const [, foreground] = scenery.props;
      for (const mesh of scenery.meshes) mesh.visible = own === climate && (mesh !== foreground || !!subject);
      scenery.update(this.stage, subject);
    }
    const yaw = camera.rotation.y;
    this.banners.draw(clock, env.wind, yaw);

    // Mist over the far side pales the scenery, so that a dark fighter stands out from it.
    for (let bank = 0; bank < quality.mist / 2; bank++) {
      const life = (clock * 0.035 + bank * 0.618) % 1;
      const at = new Vector3(11 * Math.sin(bank * 2.4) + 5 * (life - 0.5), 1.2, -9.5);
      at.applyAxisAngle(camera.up, yaw);
      effects.sprites.add(at, {
        cell: ATLAS_CELL.puff,
        width: 13,
        height: 4,
        colour: lerpColour(MIST_BLUE, env.horizon, climate === "polar" ? env.day : 0.7),
        opacity: 0.3 * parabola(life),
      });
    }
    FIRES.forEach((fire, index) => {
      const flame = lerpColour(teamColour(fire.x < 0 ? 1 : -1), DANGER_RED, suddenDeathFade);
      drawFire(effects, fire, clock, index, { flame, pool: flame });
    });
    if (suddenDeathFade < 0.01) return;
    const edge = { radius: RING_RADIUS, band: 1.8, feather: 1, colour: DANGER_RED, light: 0.3 };
    effects.circles.add(CENTRE, { ...edge, opacity: suddenDeathFade * (0.42 + 0.1 * Math.sin(clock * 4)) });
    effects.particles.emit(PARTICLE_PRESETS.embers, CENTRE, 22 * suddenDeathFade * deltaSeconds, RING_RADIUS);
  }
}
