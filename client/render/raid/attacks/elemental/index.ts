import type { Vector3Like } from "three";
import type { BlastStyle, Element } from "../../../../../shared/content/bosses/types.ts";
import { mechanicOf } from "../../../../../shared/raid/mechanic.ts";
import type { Telegraph } from "../../../../../shared/raid/telegraph.ts";
import { lookOf } from "../../../../../shared/view/attack-look.ts";
import type { RaidFrame } from "../../../../../shared/view/raid-frame.ts";
import type { VisualEffects } from "../../../effects/effects.ts";
import type { RenderStage } from "../../../stage/stage.ts";
import { bossTop } from "../../enemies.ts";
import { toScenePoint, type RaidRenderContext } from "../../render-context.ts";
import { isFullDisc, type Patch } from "../area-spots.ts";
import { ELEMENT_LOOKS } from "../elements.ts";
import { FIRE } from "./fire.ts";
import { Pits } from "./pits.ts";
import { Solids } from "./solids.ts";
import { playCollapse, STONE } from "./stone.ts";
import type { ElementStyle, Tools } from "./style.ts";
import { drawVortex } from "./vortex.ts";
import { WATER } from "./water.ts";

const STYLES: Partial<Record<Element, ElementStyle>> = { fire: FIRE, water: WATER, stone: STONE };

/**
 * Fire, water, rock, pits and pulls, which only some encounters download. A method that returns false leaves its
 * work to the effects that every element has.
 */
export class ElementalEffects {
  private readonly tools: Tools;
  private readonly pits: Pits;

  constructor(
    private readonly stage: RenderStage,
    effects: VisualEffects,
  ) {
    this.tools = { effects, solids: new Solids(stage) };
    this.pits = new Pits(stage, effects);
  }

  draw(context: RaidRenderContext): void {
    const { frame } = context;
    this.pits.draw(context);
    for (const telegraph of frame.telegraphs) {
      const mechanic = mechanicOf(frame.encounter, telegraph);
      if ((mechanic.push ?? 0) >= 0 || !isFullDisc(frame, telegraph)) continue;
      const { colour } = ELEMENT_LOOKS[lookOf(mechanic).element];
      drawVortex(this.tools.effects, telegraph, colour, frame.tick, this.stage);
    }
  }

  playBlast(element: Element, style: BlastStyle, telegraph: Telegraph, frame: RaidFrame): boolean {
    if (style !== "collapse") return STYLES[element]?.blasts[style]?.(this.tools, telegraph, frame) ?? false;
    playCollapse(this.tools, ELEMENT_LOOKS[element], telegraph, frame);
    return true;
  }

  drawThrown(element: Element, patch: Patch, flown: number, frame: RaidFrame): boolean {
    const style = STYLES[element];
    style?.drawThrown?.(this.tools, toScenePoint(frame.boss, 0.8 * bossTop(frame)), patch, flown);
    return !!style?.drawThrown;
  }

  drawLingering(element: Element, at: Vector3Like, size: number, phase: number): boolean {
    const style = STYLES[element];
    style?.drawLingering?.(this.tools, at, size, phase);
    return !!style?.drawLingering;
  }

  drawFront(element: Element, telegraph: Telegraph, ahead: number, strength: number, tick: number): boolean {
    const style = STYLES[element];
    style?.drawFront?.(this.tools, telegraph, ahead, strength, tick);
    return !!style?.drawFront;
  }
}
