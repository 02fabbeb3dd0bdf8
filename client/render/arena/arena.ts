import type { Vector3 } from "three";
import type { RaidEncounter } from "../../../shared/content/bosses/types.ts";
import { clamp } from "../../../shared/math/units.ts";
import { arenaThemeOf } from "../../../shared/view/attack-look.ts";
import { ATLAS_CELL } from "../effects/atlas.ts";
import type { VisualEffects } from "../effects/effects.ts";
import { lerp, parabola, pointOnCircle } from "../primitives/maths.ts";
import { ModelBuilder } from "../primitives/model-builder.ts";
import { addTube, transformMatrix } from "../primitives/shapes.ts";
import type { RaidRenderContext } from "../raid/render-context.ts";
import { StaticScenery } from "../stage/scenery.ts";
import type { RenderStage } from "../stage/stage.ts";
import type { ArenaLook, ArenaMotion } from "./arena-look.ts";
import { requestArena } from "./catalogue.ts";
import { ARENA_RADIUS } from "./ground.ts";
import { PLATEAU } from "./plateau.ts";
import { KERB_PAINT } from "./props.ts";

/** A plain floor, until a theme has arrived. */
const BARE: ArenaLook = {
  ...PLATEAU,
  // prettier-ignore
  buildGround: (model) => addTube(model, 48, [[0, 0, 0, ARENA_RADIUS + 0.5], [0, -2, 0, ARENA_RADIUS]], KERB_PAINT),
  buildProps: () => undefined,
  fireHeight: () => 0,
};

/** The encounter's arena: its ground, scenery and obstacles, and the mist round it. Only one is on the GPU at a time. */
export class ArenaScenery {
  look = PLATEAU;
  private obstacles: RaidEncounter["obstacles"];
  private scenery: StaticScenery;
  private motion: ArenaMotion | undefined;

  constructor(
    private readonly stage: RenderStage,
    private readonly effects: VisualEffects,
  ) {
    this.scenery = this.build();
  }

  /** Call before a frame is begun. Returns whether the arena has changed. */
  prepare(encounter: RaidEncounter): boolean {
    const theme = arenaThemeOf(encounter);
    const look = theme === "plateau" ? PLATEAU : (requestArena(theme).module.peek() ?? BARE);
    if (look === this.look && encounter.obstacles === this.obstacles) return false;
    this.look = look;
    this.obstacles = encounter.obstacles;
    this.scenery.dispose();
    this.motion?.dispose();
    this.scenery = this.build();
    return true;
  }

  /** `subject` is what a spectator's camera looks at. */
  draw(context: RaidRenderContext, subject: Vector3 | undefined): void {
    const { mist } = this.stage.quality;
    this.scenery.update(this.stage, subject);
    this.motion?.draw(context);
    for (let bank = 0; bank < mist; bank++) {
      const life = (context.clock * (0.03 + 0.002 * bank) + bank * 0.618) % 1;
      const [x, , z] = pointOnCircle(bank * 2.4, ARENA_RADIUS + 2 + (bank % 3) * 2);
      const opacity = parabola(life) * lerp(0.2, 0.34, this.stage.env.wind);
      this.effects.sprites.add(
        { x: x + 9 * (life - 0.5), y: 1.6, z },
        { cell: ATLAS_CELL.puff, width: 13, height: 4.5, colour: this.look.mist, opacity },
      );
    }
  }

  private build(): StaticScenery {
    const { look, obstacles = [], stage, effects } = this;
    const [ground, props] = [new ModelBuilder(21), new ModelBuilder(0)];
    look.buildGround(ground);
    look.buildProps(props);
    for (const { x, y, radius } of obstacles)
      props.placed(transformMatrix([x, 0, y], x + y), () =>
        look.buildObstacle(props, radius, clamp(2 * radius, 1.8, 2.8)),
      );
    const scenery = new StaticScenery(ground, [props]);
    stage.scene.add(...scenery.meshes);
    effects.particles.dust = look.dust;
    this.motion = look.animate?.(stage, effects);
    return scenery;
  }
}
