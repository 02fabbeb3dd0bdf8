import type { BattleEvent } from "../../../shared/battle/events.ts";
import { isStatus, type StatusName } from "../../../shared/content/bestiary/statuses.ts";
import type { Bestiary, Stat } from "../../../shared/content/bestiary/types.ts";
import type { PlayingEvent } from "../../../shared/view/battle-frame.ts";
import { winningSide } from "../../../shared/view/battle-winner.ts";
import { isMeleeAnimation, moveStyleOf } from "../../../shared/view/move-style.ts";
import { ATLAS_CELL } from "../effects/atlas.ts";
import type { VisualEffects } from "../effects/effects.ts";
import { PARTICLE_PRESETS } from "../effects/particle-presets.ts";
import { playSlashEffect } from "../effects/strokes.ts";
import { parabola } from "../primitives/maths.ts";
import { DANGER_RED, GOLD, hexToRgb, WHITE, type Rgb } from "../primitives/palette.ts";
import type { CameraRig } from "../stage/camera-rig.ts";
import { LIGHTNING_COLOUR, playLightningStrike } from "../weather/lightning.ts";
import { ELEMENT_VISUALS, playElementImpact } from "./elements.ts";
import { teamColour } from "./formation.ts";
import { showIconPopup, showNumberPopup, showStatArrows } from "./popups.ts";
import {
  chestPosition,
  groundPointAt,
  pointOnFighter,
  type BattleRenderContext,
  type DrawnFighter,
} from "./render-context.ts";
import { STATUS_COLOURS } from "./status-effects.ts";

const GREY = hexToRgb("#aab4c8");
const GREEN = hexToRgb("#5cf08a");
const RAISED = hexToRgb("#6fe3ff");
const LOWERED = hexToRgb("#e07bff");

const HITS = {
  weak: { pixels: 26, colour: GREY, size: 0.65, shake: 0.03 },
  neutral: { pixels: 38, colour: WHITE, size: 1, shake: 0.1 },
  strong: { pixels: 52, colour: GOLD, size: 1.3, shake: 0.24 },
};
const STAT_CELLS: Record<Stat, number> = {
  strength: ATLAS_CELL.sword,
  defence: ATLAS_CELL.shield,
  speed: ATLAS_CELL.haste,
};
const STATUS_CELLS: Record<StatusName, number> = {
  burn: ATLAS_CELL.flame,
  frost: ATLAS_CELL.shard,
  poison: ATLAS_CELL.drop,
  stun: ATLAS_CELL.star,
};
const BARRED = { cell: ATLAS_CELL.barred, colour: WHITE };

interface EventEffectContext {
  effects: VisualEffects;
  camera: CameraRig;
  beat: PlayingEvent;
  bestiary: Bestiary;
  /** The fighter that the event happens to. */
  actor: DrawnFighter;
}
type FighterEvent = Extract<BattleEvent, { fighter: number }>;
type EventEffectTable = {
  [Type in FighterEvent["type"]]: (
    event: FighterEvent & { type: Type },
    effectContext: EventEffectContext,
  ) => void;
};

const nothing = () => undefined;
const statusIcon = (status: StatusName) => ({ cell: STATUS_CELLS[status], colour: STATUS_COLOURS[status] });

function beam({ effects, actor }: EventEffectContext, seconds: number): void {
  const colour = teamColour(actor.facing);
  effects.shockwave(actor.feet, actor.radius * 2.2, colour, seconds);
  effects.timeline.play(seconds, (life) =>
    effects.shaft(
      groundPointAt(actor.home),
      actor.radius * 3,
      11,
      colour,
      0.7 * parabola(life) * effects.flashScale,
    ),
  );
}

function motes(
  { effects, actor }: EventEffectContext,
  colour: Rgb,
  count: number,
  cell: number = ATLAS_CELL.star,
): void {
  const preset = { ...PARTICLE_PRESETS.sparkle, cell, colour, light: 0.3, seconds: 0.7, rise: 5 };
  effects.particles.emit(preset, pointOnFighter(actor, 0.4), count, actor.radius);
}

function gust({ effects, actor }: EventEffectContext): void {
  effects.particles.emit(PARTICLE_PRESETS.powder, groundPointAt(actor.feet), 10, actor.radius);
  effects.shockwave(actor.feet, actor.radius * 2.4);
}

/** It glows red-hot, steams and sweats. */
function swelter({ effects, actor }: EventEffectContext): void {
  const steam = { ...PARTICLE_PRESETS.breath, colour: WHITE, opacity: 0.5, size: 0.9, seconds: 1.1, rise: 4 };
  const sweat = { ...PARTICLE_PRESETS.tufts, cell: ATLAS_CELL.drop, colour: RAISED, size: 0.4, spin: 0.1 };
  effects.flare(chestPosition(actor), actor.height * 2, STATUS_COLOURS.burn, 0.8);
  effects.particles.emit(steam, pointOnFighter(actor, 0.8), 9, actor.radius * 0.7);
  effects.particles.emit(sweat, pointOnFighter(actor, 0.9), 10, 0.3);
}

function deflect(effectContext: EventEffectContext): void {
  const at = pointOnFighter(effectContext.actor, 0.5, 1.2);
  effectContext.effects.particles.emit(
    ELEMENT_VISUALS[moveStyleOf(effectContext.beat.moveUse, effectContext.bestiary).element].debris,
    at,
    12,
  );
  effectContext.effects.flare(at, 3.5, WHITE);
  effectContext.camera.shake(0.05);
}

const EVENT_EFFECTS: EventEffectTable = {
  enter: (_, effectContext) => beam(effectContext, 0.8),
  withdraw: (_, effectContext) => beam(effectContext, 0.5),
  // Drawn from the frame for as long as they last.
  move: nothing,
  guard: nothing,
  windUp: (_, { effects, actor }) => effects.shockwave(actor.feet, 4, DANGER_RED, 0.8),
  takeOff: (_, effectContext) => gust(effectContext),
  land: (_, { effects, actor }) =>
    effects.particles.emit(PARTICLE_PRESETS.footfall, groundPointAt(actor.feet), 8, actor.radius),
  hit({ damage, effectiveness }, effectContext) {
    const { effects, camera, actor, beat } = effectContext;
    if (damage === 0) {
      deflect(effectContext);
      showIconPopup(effects, actor, [BARRED]);
      return;
    }
    const { pixels, colour, size, shake } = HITS[effectiveness];
    const { animation, element, weight } = moveStyleOf(beat.moveUse, effectContext.bestiary);
    const tilt = actor.facing * (beat.index % 2 ? 0.8 : -0.6);
    playElementImpact(effects, element, chestPosition(actor), size * Math.sqrt(weight));
    if (isMeleeAnimation(animation))
      playSlashEffect(effects, chestPosition(actor), 3.6 * size, tilt, ELEMENT_VISUALS[element].colour);
    showNumberPopup(
      effects,
      actor,
      `${damage}${effectiveness === "strong" ? "!" : ""}`,
      pixels,
      colour,
      beat.index,
    );
    camera.shake(shake * weight);
  },
  avoided({ cause }, effectContext) {
    const { effects, actor, beat } = effectContext;
    if (cause === "guard") deflect(effectContext);
    else
      playElementImpact(
        effects,
        moveStyleOf(beat.moveUse, effectContext.bestiary).element,
        groundPointAt(actor.home),
        0.6,
      );
    showIconPopup(effects, actor, [
      { cell: cause === "guard" ? ATLAS_CELL.shield : ATLAS_CELL.arrow, colour: RAISED },
      BARRED,
    ]);
  },
  harm({ cause, damage }, effectContext) {
    const like = cause === "heat" ? "burn" : cause;
    const colour = isStatus(like) ? STATUS_COLOURS[like] : hexToRgb("#ff6a70");
    motes(effectContext, colour, 14, isStatus(like) ? STATUS_CELLS[like] : ATLAS_CELL.shard);
    if (cause === "heat") swelter(effectContext);
    if (cause === "suddenDeath")
      effectContext.effects.particles.emit(
        PARTICLE_PRESETS.hellfire,
        groundPointAt(effectContext.actor.feet),
        12,
        1,
      );
    showNumberPopup(effectContext.effects, effectContext.actor, `${damage}`, 30, colour);
  },
  heal({ amount }, { effects, actor }) {
    if (amount > 0)
      effects.particles.emit(PARTICLE_PRESETS.crosses, pointOnFighter(actor, 0.2), 8, actor.radius * 1.2);
    effects.flare(chestPosition(actor), actor.height * 1.6, GREEN, 0.6);
    showNumberPopup(effects, actor, `+${amount}`, amount > 0 ? 38 : 26, amount > 0 ? GREEN : GREY);
  },
  afflicted({ status }, effectContext) {
    motes(effectContext, STATUS_COLOURS[status], 18, STATUS_CELLS[status]);
    effectContext.effects.flare(
      chestPosition(effectContext.actor),
      effectContext.actor.height * 1.8,
      STATUS_COLOURS[status],
      0.5,
    );
    effectContext.effects.shockwave(
      effectContext.actor.feet,
      effectContext.actor.radius * 2,
      STATUS_COLOURS[status],
    );
  },
  immune: ({ status }, { effects, actor }) => showIconPopup(effects, actor, [statusIcon(status), BARRED]),
  recovered({ status }, effectContext) {
    if (status !== "stun") motes(effectContext, WHITE, 12);
  },
  stunned: (_, { effects, actor }) => showIconPopup(effects, actor, [statusIcon("stun"), BARRED]),
  interrupted(_, effectContext) {
    motes(effectContext, DANGER_RED, 18, ATLAS_CELL.shard);
    showIconPopup(effectContext.effects, effectContext.actor, [
      { cell: ATLAS_CELL.alert, colour: DANGER_RED },
      BARRED,
    ]);
  },
  dispelled(_, effectContext) {
    motes(effectContext, RAISED, 18, ATLAS_CELL.shard);
    showIconPopup(
      effectContext.effects,
      effectContext.actor,
      [{ cell: ATLAS_CELL.arrow, colour: RAISED }, BARRED],
      -1,
    );
  },
  stage({ stat, by }, { effects, actor }) {
    const colour = by === 0 ? GREY : by > 0 ? RAISED : LOWERED;
    const arrow = { cell: ATLAS_CELL.arrow, colour, turn: by > 0 ? 0 : Math.PI };
    showIconPopup(
      effects,
      actor,
      [{ cell: STAT_CELLS[stat], colour }, by === 0 ? BARRED : arrow],
      Math.sign(by),
    );
    if (by !== 0) showStatArrows(effects, actor, colour, by > 0);
  },
  faint(_, effectContext) {
    gust(effectContext);
    effectContext.effects.particles.emit(
      { ...PARTICLE_PRESETS.spirit, colour: teamColour(effectContext.actor.facing) },
      chestPosition(effectContext.actor),
      18,
      1,
    );
    effectContext.camera.shake(0.1);
  },
  marked: (_, { effects, actor }) => effects.shockwave(actor.feet, actor.radius * 2.4, LIGHTNING_COLOUR),
  bolt(_, { effects, camera, actor, beat }) {
    playLightningStrike(effects, groundPointAt(actor.home), actor.radius * 1.3, beat.index);
    camera.shake(0.25);
  },
  spoils: (_, effectContext) => motes(effectContext, GOLD, 10),
};

/** Starts the short effects that a beat sets off. */
export function playBeatEffects(
  effects: VisualEffects,
  camera: CameraRig,
  beat: PlayingEvent,
  { frame, actors }: BattleRenderContext,
): void {
  const { event } = beat;
  if ("fighter" in event) {
    const actor = actors.get(event.fighter);
    const reaction = EVENT_EFFECTS[event.type] as (
      event: FighterEvent,
      effectContext: EventEffectContext,
    ) => void;
    if (actor) reaction(event, { effects, camera, beat, bestiary: frame.bestiary, actor });
  } else if (event.type === "suddenDeath") {
    effects.shockwave({ x: 0, y: 0, z: 0 }, 13, DANGER_RED, 1.6);
    effects.particles.emit(PARTICLE_PRESETS.embers, { x: 0, y: 0, z: 0 }, 90, 10);
    camera.shake(0.3);
  } else if (event.type === "forecast" || event.type === "weather") {
    effects.shockwave({ x: 0, y: 0, z: 0 }, event.type === "weather" ? 13 : 7, GREY, 1.2);
  } else if (event.type === "end") {
    for (const actor of actors.values())
      if (actor.fighter.side === winningSide(frame))
        effects.particles.emit(
          { ...PARTICLE_PRESETS.glitter, speed: 4, rise: 8 },
          chestPosition(actor),
          40,
          actor.radius,
        );
  }
}
