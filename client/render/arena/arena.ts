import type { Vector3 } from "three";
import { BRAZIERS } from "../../../shared/content/arena.ts";
import { CELL } from "../effects/atlas.ts";
import type { Effects } from "../effects/effects.ts";
import { arc, createDice, mix, onCircle, ramp, TAU, toMetres } from "../kit/maths.ts";
import { Model } from "../kit/model.ts";
import { MIST } from "../kit/palette.ts";
import { placement } from "../kit/shapes.ts";
import { Scenery } from "../stage/scenery.ts";
import type { Stage } from "../stage/stage.ts";
import { ARENA_RADIUS, buildSnow, groundHeight } from "./ground.ts";
import { buildIce } from "./ice.ts";
import {
  boulder,
  brazier,
  brokenPillar,
  deadPine,
  flagstone,
  iceSpire,
  kerbStone,
  ruinedGate,
  snowyPine,
} from "./props.ts";

const KERB_STONES = 58;

/** Four old roads run in from the edge, and lose themselves in the snow. */
function buildRoads(model: Model): void {
  const { dice } = model;
  for (let road = 0; road < 4; road++) {
    model.placed(placement([0, 0, 0], (road / 4) * TAU), () => {
      for (let row = 0; row < 4; row++) {
        for (let column = -2; column <= 2; column++) {
          if (dice(0, 1) < 0.17 * row + 0.06 * column * column) continue;
          const at = [1.02 * (column + (row % 2) / 2 - 0.25), 0, ARENA_RADIUS - 0.5 - row] as const;
          model.placed(placement(at, dice(-0.06, 0.06) * row, 0, 1 - 0.04 * row), () => flagstone(model));
        }
      }
    });
  }
}

/** Under the snow, or facing it from too low for any camera or any shadow. */
function isBuried(corners: readonly Vector3[], normal: Vector3): boolean {
  const highest = normal.y < -0.9 ? 0.65 : -0.3;
  return corners.every(({ x, y, z }) => y - groundHeight(x, z) < highest);
}

function buildScenery(): Model {
  const model = new Model(0);
  model.isHidden = isBuried;
  const dice = createDice(22);
  const stand = (prop: (model: Model) => void, angle: number, radius: number, scale = 1, lean = 0) => {
    const [x, , z] = onCircle(angle, radius);
    const facingCentre = -angle - TAU / 4;
    const foot = [x, groundHeight(x, z), z] as const;
    model.placed(placement(foot, facingCentre, dice(-lean, lean), scale), () =>
      model.prop(foot, () => prop(model)),
    );
  };
  /** Props shrink towards the south, where they would stand between the camera and the fight. */
  const scatter = (prop: (model: Model) => void, count: number, near: number, far: number, scale: number) => {
    for (let index = 0; index < count; index++) {
      const angle = ((index + dice(0.1, 0.9)) / count) * TAU;
      const south = ramp(Math.sin(angle), 0.2, 0.8);
      const radius = ARENA_RADIUS + mix(dice(near, far), near, south);
      stand(prop, angle, radius, scale * dice(0.7, 1.25) * mix(1, 0.45, south), 0.1);
    }
  };

  for (let stone = 0; stone < KERB_STONES; stone++)
    stand(kerbStone, (stone / KERB_STONES) * TAU, ARENA_RADIUS + 0.7);
  for (const { x, y } of BRAZIERS) stand(brazier, Math.atan2(y, x), toMetres(Math.hypot(x, y)));
  stand(ruinedGate, -TAU / 4, ARENA_RADIUS + 2.4);
  for (const eighths of [0, 4, 4.8, 5.25, 6.75, 7.2])
    stand(brokenPillar, (eighths / 8) * TAU, ARENA_RADIUS + 2.4, 1, 0.09);
  for (const eighths of [0.9, 3.1]) stand(brokenPillar, (eighths / 8) * TAU, ARENA_RADIUS + 2.6, 0.65);
  scatter(iceSpire, 17, 2.8, 5, 1.1);
  scatter(boulder, 18, 2, 4, 0.9);
  scatter(deadPine, 11, 3.6, 6.5, 1);
  scatter(snowyPine, 18, 5, 8.5, 1.1);
  return model;
}

/** The plateau: ground and scenery that never change, and the mist round it. */
export class Arena {
  private readonly scenery: Scenery;

  constructor(
    private readonly stage: Stage,
    private readonly effects: Effects,
  ) {
    const ground = new Model(21);
    buildSnow(ground);
    buildIce(ground);
    buildRoads(ground);
    this.scenery = new Scenery(ground, [buildScenery()]);
    stage.scene.add(...this.scenery.meshes);
  }

  /** `subject` is what a spectator's camera looks at. */
  draw(clock: number, subject: Vector3 | undefined): void {
    const { mist } = this.stage.quality;
    this.scenery.update(this.stage, subject);
    for (let bank = 0; bank < mist; bank++) {
      const life = (clock * (0.03 + 0.002 * bank) + bank * 0.618) % 1;
      const [x, , z] = onCircle(bank * 2.4, ARENA_RADIUS + 2 + (bank % 3) * 2);
      const opacity = arc(life) * mix(0.2, 0.34, this.stage.air.wind);
      this.effects.sprites.add(
        { x: x + 9 * (life - 0.5), y: 1.6, z },
        { cell: CELL.puff, width: 13, height: 4.5, colour: MIST, opacity },
      );
    }
  }
}
