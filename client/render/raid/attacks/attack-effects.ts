import type { RaidEncounter } from "../../../../shared/content/bosses/types.ts";
import { mechanicOf } from "../../../../shared/raid/mechanic.ts";
import { lookOf } from "../../../../shared/view/attack-look.ts";
import type { RaidEvent, RaidFrame } from "../../../../shared/view/raid-frame.ts";
import type { VisualEffects } from "../../effects/effects.ts";
import type { CameraRig } from "../../stage/camera-rig.ts";
import type { RenderStage } from "../../stage/stage.ts";
import type { WeatherRenderer } from "../../weather/weather-renderer.ts";
import type { RaidRenderContext } from "../render-context.ts";
import { AreaEffects } from "./area-effects.ts";
import { BlastEffects } from "./blasts.ts";
import type { Blocks } from "./blocks.ts";
import { requestElementalEffects } from "./deferred-effects.ts";
import type { ElementalEffects } from "./elemental/index.ts";

const needsElementalEffects = ({ mechanics }: RaidEncounter): boolean =>
  Object.values(mechanics).some((mechanic) => {
    const { element, blast } = lookOf(mechanic);
    const breaksGround =
      blast === "collapse" || (element === "stone" && (blast === "eruption" || blast === "wave"));
    return element === "fire" || element === "water" || breaksGround || (mechanic.push ?? 0) < 0;
  });

/** All that attacks show besides their markers and obstacles. A fight can be played without it, so it loads on demand. */
export class AttackEffects {
  private readonly blasts: BlastEffects;
  private readonly areas: AreaEffects;
  private elemental: ElementalEffects | undefined;
  /** The last encounter that was found to need none, so that its mechanics are not read on every frame. */
  private plainEncounter: RaidEncounter | undefined;

  constructor(
    private readonly stage: RenderStage,
    private readonly effects: VisualEffects,
    camera: CameraRig,
    blocks: Blocks,
    private readonly weather: WeatherRenderer,
  ) {
    this.blasts = new BlastEffects(effects, camera);
    this.areas = new AreaEffects(effects, blocks);
  }

  /** Call before a frame is begun. */
  prepare(encounter: RaidEncounter): void {
    if (this.elemental || encounter === this.plainEncounter) return;
    if (!needsElementalEffects(encounter)) return void (this.plainEncounter = encounter);
    const Elemental = requestElementalEffects().module.peek();
    if (Elemental)
      this.elemental = this.blasts.elemental = this.areas.elemental = new Elemental(this.stage, this.effects);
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
    this.elemental?.draw(context);
  }
}
