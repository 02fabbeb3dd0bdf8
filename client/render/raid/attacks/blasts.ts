import type { BlastStyle } from "../../../../shared/content/bosses/types.ts";
import type { Point } from "../../../../shared/math/geometry.ts";
import { TICKS_PER_SECOND, metres } from "../../../../shared/math/units.ts";
import {
  isChain,
  isGroupMarker,
  isRace,
  isThreat,
  markerOf,
  mechanicOf,
} from "../../../../shared/raid/mechanic.ts";
import type { Telegraph } from "../../../../shared/raid/telegraph.ts";
import type { RaidFrame } from "../../../../shared/view/raid-frame.ts";
import { lookOf } from "../../../../shared/view/attack-look.ts";
import type { VisualEffects } from "../../effects/effects.ts";
import { PARTICLE_PRESETS } from "../../effects/particle-presets.ts";
import { inverseLerp, toMetres } from "../../primitives/maths.ts";
import { GOLD } from "../../primitives/palette.ts";
import type { CameraRig } from "../../stage/camera-rig.ts";
import { toScenePoint } from "../render-context.ts";
import { isSmallDisc, patchesOf, wholeArenaFrom, isFullDisc } from "./area-spots.ts";
import type { ElementalEffects } from "./elemental/index.ts";
import { ELEMENT_LOOKS } from "./elements.ts";
import { PATCH_BLASTS } from "./patch-blasts.ts";
import { SWEEPING_BLASTS } from "./sweeping-blasts.ts";

/** In metres, for someone standing on a blast that reaches 3 m or more. */
const SHAKES: Record<BlastStyle, number> = {
  burst: 0.3,
  claws: 0.12,
  eruption: 0.25,
  impact: 0.4,
  trample: 0.12,
  fall: 0.2,
  wave: 0.2,
  beam: 0.25,
  gust: 0.25,
  bolt: 0.6,
  collapse: 0.6,
};

export const mostPatchesOf = (style: BlastStyle): number => (style === "bolt" ? 5 : 20);

const isSweeping = (style: BlastStyle): style is keyof typeof SWEEPING_BLASTS => style in SWEEPING_BLASTS;

/** What an area shows as it blasts, and as it is passed or failed. It goes by the mechanic's look and shape. */
export class BlastEffects {
  elemental: ElementalEffects | undefined;

  constructor(
    private readonly effects: VisualEffects,
    private readonly camera: CameraRig,
  ) {}

  blast(telegraph: Telegraph, frame: RaidFrame): void {
    const mechanic = mechanicOf(frame.encounter, telegraph);
    // These hurt only if they are failed, which the server has yet to say.
    if (isRace(mechanic) || isChain(mechanic)) return;
    if (isThreat(mechanic)) return this.play(telegraph, frame);
    const { colour } = ELEMENT_LOOKS[lookOf(mechanic).element];
    this.effects.shockwave(toScenePoint(telegraph), Math.min(12, toMetres(telegraph.reach)), colour, 0.8);
    if (mechanic.summon) this.camera.shake(0.2);
  }

  outcome(telegraph: Telegraph, frame: RaidFrame): void {
    const mechanic = mechanicOf(frame.encounter, telegraph);
    const ends = frame.heroes.filter(({ seat }) => seat === telegraph.seat || seat === telegraph.linked);
    if (telegraph.outcome === "failed") {
      if (isChain(mechanic))
        for (const { x, y } of ends)
          this.play({ ...telegraph, x, y, shape: "circle", inner: 0, reach: metres(1.4) }, frame);
      else if (isRace(mechanic)) this.play(wholeArenaFrom(telegraph), frame);
      else if (mechanic.judge === "count") {
        // It must be seen to come from the tower that was left empty.
        this.play(telegraph, frame, "eruption");
        const isFailedWith = ({ attack, blastTick, outcome }: Telegraph) =>
          attack === telegraph.attack && blastTick === telegraph.blastTick && outcome === "failed";
        // Several gusts at once would cover the screen.
        if ((frame.telegraphs.find(isFailedWith) ?? telegraph).id === telegraph.id)
          this.play(wholeArenaFrom(telegraph), frame, "gust");
      }
    } else if (isRace(mechanic)) {
      this.reward(frame.boss, 2 * frame.boss.radius);
    } else if (mechanic.gauge || isGroupMarker(markerOf(mechanic))) {
      if (isSmallDisc(telegraph) && !isChain(mechanic)) return this.reward(telegraph, telegraph.reach);
      for (const hero of isChain(mechanic) ? ends : frame.heroes)
        if (hero.health > 0 && !hero.away) this.reward(hero, metres(1.2));
    }
  }

  private play(telegraph: Telegraph, frame: RaidFrame, otherStyle?: BlastStyle): void {
    const { effects, camera } = this;
    const mechanic = mechanicOf(frame.encounter, telegraph);
    const look = lookOf(mechanic);
    const [style, element] = [otherStyle ?? look.blast, ELEMENT_LOOKS[look.element]];
    const reach = toMetres(telegraph.reach);
    const nearness = mechanic.shape
      ? inverseLerp(camera.focus.distanceTo(toScenePoint(telegraph)), 18, 3)
      : 1;
    camera.shake(SHAKES[style] * nearness * Math.min(1, reach / 3) ** 1.5);

    if (this.elemental?.playBlast(look.element, style, telegraph, frame)) return;
    // Only a gust can cross the arena and leave a safe zone untouched.
    if (isSweeping(style))
      return SWEEPING_BLASTS[mechanic.judge === "outside" ? "gust" : style](
        effects,
        element,
        telegraph,
        frame,
      );
    if (isFullDisc(frame, telegraph) && !isSmallDisc(telegraph))
      effects.shockwave(toScenePoint(telegraph), Math.min(reach, 15), element.colour, 0.6);
    const speed = toMetres(telegraph.speed) * TICKS_PER_SECOND;
    if (speed)
      effects.particles.emit(element.cloud, toScenePoint(telegraph, 0.4), 8, Math.min(1.5, reach / 8));
    for (const patch of patchesOf(frame, telegraph, mostPatchesOf(style)))
      effects.timeline.after(speed && patch.ahead / speed, () =>
        PATCH_BLASTS[style === "collapse" ? "eruption" : style](effects, element, patch),
      );
  }

  private reward(place: Point, reach: number): void {
    const { effects } = this;
    const [at, radius] = [toScenePoint(place, 0.1), toMetres(reach)];
    effects.particles.emit({ ...PARTICLE_PRESETS.glitter, rise: 7, seconds: 0.9 }, at, 6 * radius, radius);
    effects.timeline.play(0.7, (life) => {
      const ring = { radius: radius * (1 + 0.15 * life), colour: GOLD, opacity: 1 - life };
      effects.circles.add(at, { ...ring, band: 0.5, feather: 0.7 });
      effects.curtain(at, ring.radius, 0.6 + 1.6 * life, GOLD, 0.6 * (1 - life) * effects.flashScale);
    });
  }
}
