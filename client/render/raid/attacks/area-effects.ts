import type { Element, Mechanic } from "../../../../shared/content/bosses/types.ts";
import { isChain, isRace, isThreat, mechanicOf } from "../../../../shared/raid/mechanic.ts";
import {
  blastEndTick,
  blastFrontAt,
  isLingering,
  type Telegraph,
} from "../../../../shared/raid/telegraph.ts";
import { isPit, lookOf } from "../../../../shared/view/attack-look.ts";
import type { VisualEffects } from "../../effects/effects.ts";
import { easeOut, inverseLerp, toMetres } from "../../primitives/maths.ts";
import { NIGHT_BLUE } from "../../primitives/palette.ts";
import { drawLightningWarning } from "../../weather/lightning.ts";
import { toScenePoint, type RaidRenderContext } from "../render-context.ts";
import { patchesOf, spotsIn, type Patch } from "./area-spots.ts";
import { mostPatchesOf } from "./blasts.ts";
import { fallenShare, heightOfFall, type Blocks } from "./blocks.ts";
import type { ElementalEffects } from "./elemental/index.ts";
import { ELEMENT_LOOKS, type ElementLook } from "./elements.ts";
import { drawWall } from "./sweeping-blasts.ts";

const SPIKE_LENGTH = 2.4;

/** What an attack shows above its marker: what is about to fall or erupt, a wave's wall, and what stays afterwards. */
export class AreaEffects {
  elemental: ElementalEffects | undefined;

  constructor(
    private readonly effects: VisualEffects,
    private readonly blocks: Blocks,
  ) {}

  draw(context: RaidRenderContext): void {
    const { telegraphs, tick, encounter } = context.frame;
    for (const telegraph of telegraphs) {
      const mechanic = mechanicOf(encounter, telegraph);
      const look = lookOf(mechanic);
      const element = ELEMENT_LOOKS[look.element];
      if (!mechanic.lingers?.solid) {
        if (tick < telegraph.blastTick)
          this.drawWarning(telegraph, mechanic, fallenShare(telegraph, tick), context);
        else if (isLingering(telegraph, tick) && !isPit(mechanic))
          this.drawLingering(telegraph, look.element, context);
      }

      if (look.blast !== "wave" && telegraph.shape !== "ring") continue;
      const endTick = blastEndTick(telegraph);
      const strength = inverseLerp(tick, endTick + 4, endTick);
      const ahead = toMetres(blastFrontAt(telegraph, tick));
      if (strength === 0) continue;
      if (!telegraph.speed || !this.elemental?.drawFront(look.element, telegraph, ahead, strength, tick))
        drawWall(this.effects, element, telegraph, ahead, strength, tick);
    }
  }

  private drawWarning(
    telegraph: Telegraph,
    mechanic: Mechanic,
    fallen: number,
    { frame, clock, deltaSeconds }: RaidRenderContext,
  ): void {
    if (!isThreat(mechanic) || isChain(mechanic) || isRace(mechanic)) return;
    const { effects } = this;
    const { blast, element: name, pose } = lookOf(mechanic);
    const element = ELEMENT_LOOKS[name];
    const grown = inverseLerp(frame.tick, telegraph.startTick, telegraph.blastTick);
    const isLeap = mechanic.travel !== undefined;
    // A blow that lands away from the attacker, who does not go there, is something thrown.
    const falls = blast === "fall" || (blast === "impact" && pose !== "jump" && !isLeap && !!mechanic.at);
    if (isLeap && blast === "impact") {
      const radius = toMetres(telegraph.reach) * grown;
      effects.circles.add(toScenePoint(telegraph), { radius, colour: NIGHT_BLUE, opacity: grown });
    }
    if (falls ? fallen === 0 : !["eruption", "collapse", "bolt"].includes(blast)) return;
    for (const patch of patchesOf(frame, telegraph, mostPatchesOf(blast))) {
      const { radius, weight } = patch;
      if (falls && this.elemental?.drawThrown(name, patch, fallen, frame)) continue;
      if (falls) this.drawFalling(patch, element, fallen, blast === "impact" || name === "stone");
      else if (blast === "bolt")
        drawLightningWarning(effects, patch, radius, 0.3 + 1.5 * grown, clock, element.colour);
      else
        effects.particles.emit(
          element.mote,
          patch,
          8 * radius * weight * grown * deltaSeconds,
          radius * grown,
        );
    }
  }

  private drawFalling(patch: Patch, element: ElementLook, fallen: number, isBlunt: boolean): void {
    const { effects } = this;
    const { x, z, radius, seed } = patch;
    const grown = inverseLerp(fallen, 0, 0.3);
    // A wide area gets a ring of smaller ones round the first.
    for (let piece = 0; piece < (radius > 2 && !isBlunt ? 6 : 1); piece++) {
      const [angle, away, size] = piece ? [seed + piece * 1.257, radius * 0.62, 0.7] : [0, 0, 1];
      const y = heightOfFall(fallen) * (1 + 0.12 * piece);
      const at = { x: x + Math.cos(angle) * away, y, z: z + Math.sin(angle) * away };
      if (element.hasSpikes && !isBlunt) {
        const length = SPIKE_LENGTH * size;
        effects.icicle({ ...at, y: y + length }, length, 0.34 * size * grown, Math.PI, 0, element.dye);
        continue;
      }
      const girth = Math.min(1.2, 0.6 * radius) * size * grown;
      this.blocks.add(at, girth, 1.7 * girth, seed + 3 * fallen, element);
      if (!element.hasSpikes)
        effects.sprites.add(at, { ...element.jet, width: 3.2 * girth, height: 5 * girth, up: 2 * girth });
    }
  }

  /** Low and sparse, so that the marker under it and the heroes in it stay in sight. */
  private drawLingering(
    telegraph: Telegraph,
    element: Element,
    { frame: { tick }, clock, deltaSeconds }: RaidRenderContext,
  ): void {
    const { effects } = this;
    const { hasSpikes, dye, jet, mote } = ELEMENT_LOOKS[element];
    const { blastTick, lingerTick } = telegraph;
    const grown =
      easeOut(inverseLerp(tick, blastTick, blastTick + 8)) * inverseLerp(tick, lingerTick, lingerTick - 6);
    spotsIn(telegraph, 1.3, 70).forEach((spot, index) => {
      const size = grown * (0.75 + 0.3 * Math.sin(index * 2.4));
      const width = size * (1.1 + 0.2 * Math.sin(clock * 6 + index));
      if (hasSpikes) effects.icicle(spot, size, 0.24 * size, 0.35, index * 2.4, dye);
      else if (!this.elemental?.drawLingering(element, spot, size, clock * 7 + index))
        effects.sprites.add(spot, { ...jet, width, up: 0.35 * width, opacity: 0.7 });
      effects.particles.emit(mote, spot, 0.5 * deltaSeconds, 0.4);
    });
  }
}
