import { mechanicOf } from "../../../../shared/raid/mechanic.ts";
import { lookOf } from "../../../../shared/view/attack-look.ts";
import type { RaidEvent, RaidFrame } from "../../../../shared/view/raid-frame.ts";
import type { VisualEffects } from "../../effects/effects.ts";
import type { CameraRig } from "../../stage/camera-rig.ts";
import type { WeatherRenderer } from "../../weather/weather-renderer.ts";
import type { RaidRenderContext } from "../render-context.ts";
import { AreaEffects } from "./area-effects.ts";
import { BlastEffects } from "./blasts.ts";
import type { Blocks } from "./blocks.ts";

/** All that attacks show besides their markers and obstacles. A fight can be played without it, so it loads on demand. */
export class AttackEffects {
  private readonly blasts: BlastEffects;
  private readonly areas: AreaEffects;

  constructor(
    effects: VisualEffects,
    camera: CameraRig,
    blocks: Blocks,
    private readonly weather: WeatherRenderer,
  ) {
    this.blasts = new BlastEffects(effects, camera);
    this.areas = new AreaEffects(effects, blocks);
  }

  play(events: readonly RaidEvent[], frame: RaidFrame): void {
    for (const event of events) {
      if (event.type === "outcome") this.blasts.outcome(event.telegraph, frame);
      if (event.type !== "blast") continue;
      this.blasts.blast(event.telegraph, frame);
      const { blast, element } = lookOf(mechanicOf(frame.encounter, event.telegraph));
      if (blast === "bolt" && element === "storm") this.weather.strike();
    }
  }

  draw(context: RaidRenderContext): void {
    this.areas.draw(context);
  }
}
