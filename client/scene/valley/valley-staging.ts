import type { Content } from "../../../shared/content/wilds/types.ts";
import type { Point } from "../../../shared/math/geometry.ts";
import { Effects } from "../effects/effects.ts";
import { toMetres } from "../kit/maths.ts";
import { GOLD, MIST, WHITE } from "../kit/palette.ts";
import { above } from "../raid/moment.ts";
import type { SceneSettings } from "../settings.ts";
import { CameraRig } from "../stage/camera-rig.ts";
import { Stage } from "../stage/stage.ts";
import type { ScreenPoint, ValleyPicture, ValleyScene } from "./picture.ts";

/** The valley as a plan: a disc for each thing in it. */
export class ValleyStaging implements ValleyScene {
  private readonly stage: Stage;
  private readonly camera: CameraRig;
  private readonly effects: Effects;
  private shown: [string, Point][] = [];

  constructor(
    canvas: HTMLCanvasElement,
    private readonly content: Content,
    settings: SceneSettings,
  ) {
    this.stage = new Stage(canvas, settings.quality);
    this.effects = new Effects(this.stage);
    this.camera = new CameraRig(this.stage.camera);
    this.stage.warmUp();
  }

  configure({ quality }: SceneSettings): void {
    this.stage.wanted = quality;
  }

  render({ hero, standings }: ValleyPicture, _hovered: string | undefined, deltaSeconds: number): void {
    this.stage.beginFrame(deltaSeconds);
    this.camera.update(
      { ...above(hero), span: 15, pitch: Math.PI / 4, yaw: 0, lens: 28 },
      deltaSeconds,
      true,
    );
    this.shown = Object.entries(this.content.targets).filter(([id]) =>
      ["waiting", "locked"].includes(standings[id]?.state ?? ""),
    );
    const disc = (at: Point, radius: number, colour = WHITE) =>
      this.effects.circles.add(above(at), { radius, band: radius, colour, opacity: 1 });
    disc(hero, 0.4);
    for (const [, target] of this.shown) disc(target, 0.8, GOLD);
    for (const obstacle of this.content.valley.obstacles) disc(obstacle, toMetres(obstacle.radius), MIST);
    this.stage.draw();
  }

  project({ x, y }: Point, height: number): ScreenPoint {
    return this.stage.project(toMetres(x), toMetres(height), toMetres(y));
  }

  labelPlace(target: string): ScreenPoint | undefined {
    const found = this.shown.find(([id]) => id === target);
    return found && this.project(found[1], 2000);
  }

  pick({ x, y }: ScreenPoint): string | undefined {
    return this.shown.find(([, target]) => {
      const place = this.project(target, 0);
      return Math.hypot(place.x - x, place.y - y) < 44;
    })?.[0];
  }

  dispose(): void {
    this.stage.dispose();
  }
}
