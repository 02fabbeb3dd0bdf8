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
import { parabola } from "../kit/maths.ts";
import { DANGER_RED, GOLD, hexToRgb, WHITE, type Rgb } from "../kit/palette.ts";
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
  /** Whom it happens to. */
  figure: DrawnFighter;
}
type FighterEvent = Extract<BattleEvent, { fighter: number }>;
type EventEffectTable = {
  [Type in FighterEvent["type"]]: (event: FighterEvent & { type: Type }, cue: EventEffectContext) => void;
};

const nothing = () => undefined;
const emblemOf = (status: StatusName) => ({ cell: STATUS_CELLS[status], colour: STATUS_COLOURS[status] });

function beam({ effects, figure }: EventEffectContext, seconds: number): void {
  const colour = teamColour(figure.facing);
  effects.shockwave(figure.feet, figure.radius * 2.2, colour, seconds);
  effects.timeline.play(seconds, (life) =>
    effects.shaft(
      groundPointAt(figure.post),
      figure.radius * 3,
      11,
      colour,
      0.7 * parabola(life) * effects.brilliance,
    ),
  );
}

function motes(
  { effects, figure }: EventEffectContext,
  colour: Rgb,
  count: number,
  cell: number = ATLAS_CELL.star,
): void {
  const spray = { ...PARTICLE_PRESETS.sparkle, cell, colour, light: 0.3, seconds: 0.7, rise: 5 };
  effects.particles.emit(spray, pointOnFighter(figure, 0.4), count, figure.radius);
}

function gust({ effects, figure }: EventEffectContext): void {
  effects.particles.emit(PARTICLE_PRESETS.powder, groundPointAt(figure.feet), 10, figure.radius);
  effects.shockwave(figure.feet, figure.radius * 2.4);
}

/** It glows red-hot, steams and sweats. */
function swelter({ effects, figure }: EventEffectContext): void {
  const steam = { ...PARTICLE_PRESETS.breath, colour: WHITE, opacity: 0.5, size: 0.9, seconds: 1.1, rise: 4 };
  const sweat = { ...PARTICLE_PRESETS.tufts, cell: ATLAS_CELL.drop, colour: RAISED, size: 0.4, spin: 0.1 };
  effects.flare(chestPosition(figure), figure.height * 2, STATUS_COLOURS.burn, 0.8);
  effects.particles.emit(steam, pointOnFighter(figure, 0.8), 9, figure.radius * 0.7);
  effects.particles.emit(sweat, pointOnFighter(figure, 0.9), 10, 0.3);
}

function deflect(cue: EventEffectContext): void {
  const at = pointOnFighter(cue.figure, 0.5, 1.2);
  cue.effects.particles.emit(
    ELEMENT_VISUALS[moveStyleOf(cue.beat.moveUse, cue.bestiary).element].debris,
    at,
    12,
  );
  cue.effects.flare(at, 3.5, WHITE);
  cue.camera.shake(0.05);
}

const EVENT_EFFECTS: EventEffectTable = {
  enter: (_, cue) => beam(cue, 0.8),
  withdraw: (_, cue) => beam(cue, 0.5),
  // Drawn from the frame for as long as they last.
  move: nothing,
  guard: nothing,
  windUp: (_, { effects, figure }) => effects.shockwave(figure.feet, 4, DANGER_RED, 0.8),
  takeOff: (_, cue) => gust(cue),
  land: (_, { effects, figure }) =>
    effects.particles.emit(PARTICLE_PRESETS.footfall, groundPointAt(figure.feet), 8, figure.radius),
  hit({ damage, effectiveness }, cue) {
    const { effects, camera, figure, beat } = cue;
    if (damage === 0) {
      deflect(cue);
      showIconPopup(effects, figure, [BARRED]);
      return;
    }
    const { pixels, colour, size, shake } = HITS[effectiveness];
    const { delivery, element, weight } = moveStyleOf(beat.moveUse, cue.bestiary);
    const tilt = figure.facing * (beat.index % 2 ? 0.8 : -0.6);
    playElementImpact(effects, element, chestPosition(figure), size * Math.sqrt(weight));
    if (isMeleeAnimation(delivery))
      playSlashEffect(effects, chestPosition(figure), 3.6 * size, tilt, ELEMENT_VISUALS[element].colour);
    showNumberPopup(
      effects,
      figure,
      `${damage}${effectiveness === "strong" ? "!" : ""}`,
      pixels,
      colour,
      beat.index,
    );
    camera.shake(shake * weight);
  },
  avoided({ cause }, cue) {
    const { effects, figure, beat } = cue;
    if (cause === "guard") deflect(cue);
    else
      playElementImpact(
        effects,
        moveStyleOf(beat.moveUse, cue.bestiary).element,
        groundPointAt(figure.post),
        0.6,
      );
    showIconPopup(effects, figure, [
      { cell: cause === "guard" ? ATLAS_CELL.shield : ATLAS_CELL.arrow, colour: RAISED },
      BARRED,
    ]);
  },
  harm({ cause, damage }, cue) {
    const like = cause === "heat" ? "burn" : cause;
    const colour = isStatus(like) ? STATUS_COLOURS[like] : hexToRgb("#ff6a70");
    motes(cue, colour, 14, isStatus(like) ? STATUS_CELLS[like] : ATLAS_CELL.shard);
    if (cause === "heat") swelter(cue);
    if (cause === "suddenDeath")
      cue.effects.particles.emit(PARTICLE_PRESETS.hellfire, groundPointAt(cue.figure.feet), 12, 1);
    showNumberPopup(cue.effects, cue.figure, `${damage}`, 30, colour);
  },
  heal({ amount }, { effects, figure }) {
    if (amount > 0)
      effects.particles.emit(PARTICLE_PRESETS.crosses, pointOnFighter(figure, 0.2), 8, figure.radius * 1.2);
    effects.flare(chestPosition(figure), figure.height * 1.6, GREEN, 0.6);
    showNumberPopup(effects, figure, `+${amount}`, amount > 0 ? 38 : 26, amount > 0 ? GREEN : GREY);
  },
  afflicted({ status }, cue) {
    motes(cue, STATUS_COLOURS[status], 18, STATUS_CELLS[status]);
    cue.effects.flare(chestPosition(cue.figure), cue.figure.height * 1.8, STATUS_COLOURS[status], 0.5);
    cue.effects.shockwave(cue.figure.feet, cue.figure.radius * 2, STATUS_COLOURS[status]);
  },
  immune: ({ status }, { effects, figure }) => showIconPopup(effects, figure, [emblemOf(status), BARRED]),
  recovered({ status }, cue) {
    if (status !== "stun") motes(cue, WHITE, 12);
  },
  stunned: (_, { effects, figure }) => showIconPopup(effects, figure, [emblemOf("stun"), BARRED]),
  interrupted(_, cue) {
    motes(cue, DANGER_RED, 18, ATLAS_CELL.shard);
    showIconPopup(cue.effects, cue.figure, [{ cell: ATLAS_CELL.alert, colour: DANGER_RED }, BARRED]);
  },
  dispelled(_, cue) {
    motes(cue, RAISED, 18, ATLAS_CELL.shard);
    showIconPopup(cue.effects, cue.figure, [{ cell: ATLAS_CELL.arrow, colour: RAISED }, BARRED], -1);
  },
  stage({ stat, by }, { effects, figure }) {
    const colour = by === 0 ? GREY : by > 0 ? RAISED : LOWERED;
    const arrow = { cell: ATLAS_CELL.arrow, colour, turn: by > 0 ? 0 : Math.PI };
    showIconPopup(
      effects,
      figure,
      [{ cell: STAT_CELLS[stat], colour }, by === 0 ? BARRED : arrow],
      Math.sign(by),
    );
    if (by !== 0) showStatArrows(effects, figure, colour, by > 0);
  },
  faint(_, cue) {
    gust(cue);
    cue.effects.particles.emit(
      { ...PARTICLE_PRESETS.spirit, colour: teamColour(cue.figure.facing) },
      chestPosition(cue.figure),
      18,
      1,
    );
    cue.camera.shake(0.1);
  },
  marked: (_, { effects, figure }) => effects.shockwave(figure.feet, figure.radius * 2.4, LIGHTNING_COLOUR),
  bolt(_, { effects, camera, figure, beat }) {
    playLightningStrike(effects, groundPointAt(figure.post), figure.radius * 1.3, beat.index);
    camera.shake(0.25);
  },
  spoils: (_, cue) => motes(cue, GOLD, 10),
};

/** Starts the short effects that a beat sets off. */
export function playBeatEffects(
  effects: VisualEffects,
  camera: CameraRig,
  beat: PlayingEvent,
  { frame, figures }: BattleRenderContext,
): void {
  const { event } = beat;
  if ("fighter" in event) {
    const figure = figures.get(event.fighter);
    const reaction = EVENT_EFFECTS[event.type] as (event: FighterEvent, cue: EventEffectContext) => void;
    if (figure) reaction(event, { effects, camera, beat, bestiary: frame.bestiary, figure });
  } else if (event.type === "suddenDeath") {
    effects.shockwave({ x: 0, y: 0, z: 0 }, 13, DANGER_RED, 1.6);
    effects.particles.emit(PARTICLE_PRESETS.embers, { x: 0, y: 0, z: 0 }, 90, 10);
    camera.shake(0.3);
  } else if (event.type === "forecast" || event.type === "weather") {
    effects.shockwave({ x: 0, y: 0, z: 0 }, event.type === "weather" ? 13 : 7, GREY, 1.2);
  } else if (event.type === "end") {
    for (const figure of figures.values())
      if (figure.fighter.side === winningSide(frame))
        effects.particles.emit(
          { ...PARTICLE_PRESETS.glitter, speed: 4, rise: 8 },
          chestPosition(figure),
          40,
          figure.radius,
        );
  }
}
