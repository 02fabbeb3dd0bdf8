import type { BattleEvent } from "../../../shared/battle/events.ts";
import { isStatus, type StatusName } from "../../../shared/content/bestiary/statuses.ts";
import type { Stat } from "../../../shared/content/bestiary/types.ts";
import type { Beat } from "../../../shared/view/battle-frame.ts";
import { winnerOf } from "../../../shared/view/battle-winner.ts";
import { CELL } from "../effects/atlas.ts";
import type { Effects } from "../effects/effects.ts";
import { SPRAYS } from "../effects/sprays.ts";
import { arc } from "../kit/maths.ts";
import { DANGER, GOLD, rgb, WHITE, type Rgb } from "../kit/palette.ts";
import type { CameraRig } from "../stage/camera-rig.ts";
import { ELECTRIC, strikeLightning } from "../weather/lightning.ts";
import { STATUS_COLOURS } from "./conditions.ts";
import { burst, ELEMENTS } from "./elements.ts";
import { colourOf } from "./formation.ts";
import { chestOf, groundAt, pointOn, type Figure, type Moment } from "./moment.ts";
import { showCurrent, showNumber, showSign } from "./signs.ts";
import { slash } from "../effects/strokes.ts";
import { isMelee, treatmentOf } from "../../../shared/view/treatment.ts";

const GREY = rgb("#aab4c8");
const GREEN = rgb("#5cf08a");
const RAISED = rgb("#6fe3ff");
const LOWERED = rgb("#e07bff");

const HITS = {
  weak: { pixels: 26, colour: GREY, size: 0.65, shake: 0.03 },
  neutral: { pixels: 38, colour: WHITE, size: 1, shake: 0.1 },
  strong: { pixels: 52, colour: GOLD, size: 1.3, shake: 0.24 },
};
const STAT_CELLS: Record<Stat, number> = { strength: CELL.sword, defence: CELL.shield, speed: CELL.haste };
const STATUS_CELLS: Record<StatusName, number> = {
  burn: CELL.flame,
  frost: CELL.shard,
  poison: CELL.drop,
  stun: CELL.star,
};
const BARRED = { cell: CELL.barred, colour: WHITE };

interface Cue {
  effects: Effects;
  camera: CameraRig;
  beat: Beat;
  /** Whom it happens to. */
  figure: Figure;
}
type Personal = Extract<BattleEvent, { fighter: number }>;
type Reactions = { [Type in Personal["type"]]: (event: Personal & { type: Type }, cue: Cue) => void };

const nothing = () => undefined;
const emblemOf = (status: StatusName) => ({ cell: STATUS_CELLS[status], colour: STATUS_COLOURS[status] });

function beam({ effects, figure }: Cue, seconds: number): void {
  const colour = colourOf(figure.facing);
  effects.shockwave(figure.feet, figure.radius * 2.2, colour, seconds);
  effects.timeline.play(seconds, (life) =>
    effects.shaft(groundAt(figure.post), figure.radius * 3, 11, colour, 0.7 * arc(life) * effects.brilliance),
  );
}

function motes({ effects, figure }: Cue, colour: Rgb, count: number, cell: number = CELL.star): void {
  const spray = { ...SPRAYS.sparkle, cell, colour, light: 0.3, seconds: 0.7, rise: 5 };
  effects.particles.emit(spray, pointOn(figure, 0.4), count, figure.radius);
}

function gust({ effects, figure }: Cue): void {
  effects.particles.emit(SPRAYS.powder, groundAt(figure.feet), 10, figure.radius);
  effects.shockwave(figure.feet, figure.radius * 2.4);
}

/** It glows red-hot, steams and sweats. */
function swelter({ effects, figure }: Cue): void {
  const steam = { ...SPRAYS.breath, colour: WHITE, opacity: 0.5, size: 0.9, seconds: 1.1, rise: 4 };
  const sweat = { ...SPRAYS.tufts, cell: CELL.drop, colour: RAISED, size: 0.4, spin: 0.1 };
  effects.flare(chestOf(figure), figure.height * 2, STATUS_COLOURS.burn, 0.8);
  effects.particles.emit(steam, pointOn(figure, 0.8), 9, figure.radius * 0.7);
  effects.particles.emit(sweat, pointOn(figure, 0.9), 10, 0.3);
}

function deflect(cue: Cue): void {
  const at = pointOn(cue.figure, 0.5, 1.2);
  cue.effects.particles.emit(ELEMENTS[treatmentOf(cue.beat.deed).element].debris, at, 12);
  cue.effects.flare(at, 3.5, WHITE);
  cue.camera.shake(0.05);
}

const REACTIONS: Reactions = {
  enter: (_, cue) => beam(cue, 0.8),
  withdraw: (_, cue) => beam(cue, 0.5),
  // Drawn from the frame for as long as they last.
  move: nothing,
  guard: nothing,
  windUp: (_, { effects, figure }) => effects.shockwave(figure.feet, 4, DANGER, 0.8),
  takeOff: (_, cue) => gust(cue),
  land: (_, { effects, figure }) =>
    effects.particles.emit(SPRAYS.footfall, groundAt(figure.feet), 8, figure.radius),
  hit({ damage, effectiveness }, cue) {
    const { effects, camera, figure, beat } = cue;
    if (damage === 0) {
      deflect(cue);
      showSign(effects, figure, [BARRED]);
      return;
    }
    const { pixels, colour, size, shake } = HITS[effectiveness];
    const { delivery, element, weight } = treatmentOf(beat.deed);
    const tilt = figure.facing * (beat.index % 2 ? 0.8 : -0.6);
    burst(effects, element, chestOf(figure), size * Math.sqrt(weight));
    if (isMelee(delivery)) slash(effects, chestOf(figure), 3.6 * size, tilt, ELEMENTS[element].colour);
    showNumber(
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
    else burst(effects, treatmentOf(beat.deed).element, groundAt(figure.post), 0.6);
    showSign(effects, figure, [
      { cell: cause === "guard" ? CELL.shield : CELL.arrow, colour: RAISED },
      BARRED,
    ]);
  },
  harm({ cause, damage }, cue) {
    const like = cause === "heat" ? "burn" : cause;
    const colour = isStatus(like) ? STATUS_COLOURS[like] : rgb("#ff6a70");
    motes(cue, colour, 14, isStatus(like) ? STATUS_CELLS[like] : CELL.shard);
    if (cause === "heat") swelter(cue);
    if (cause === "suddenDeath")
      cue.effects.particles.emit(SPRAYS.hellfire, groundAt(cue.figure.feet), 12, 1);
    showNumber(cue.effects, cue.figure, `${damage}`, 30, colour);
  },
  heal({ amount }, { effects, figure }) {
    if (amount > 0) effects.particles.emit(SPRAYS.crosses, pointOn(figure, 0.2), 8, figure.radius * 1.2);
    effects.flare(chestOf(figure), figure.height * 1.6, GREEN, 0.6);
    showNumber(effects, figure, `+${amount}`, amount > 0 ? 38 : 26, amount > 0 ? GREEN : GREY);
  },
  afflicted({ status }, cue) {
    motes(cue, STATUS_COLOURS[status], 18, STATUS_CELLS[status]);
    cue.effects.flare(chestOf(cue.figure), cue.figure.height * 1.8, STATUS_COLOURS[status], 0.5);
    cue.effects.shockwave(cue.figure.feet, cue.figure.radius * 2, STATUS_COLOURS[status]);
  },
  immune: ({ status }, { effects, figure }) => showSign(effects, figure, [emblemOf(status), BARRED]),
  recovered({ status }, cue) {
    if (status !== "stun") motes(cue, WHITE, 12);
  },
  stunned: (_, { effects, figure }) => showSign(effects, figure, [emblemOf("stun"), BARRED]),
  interrupted(_, cue) {
    motes(cue, DANGER, 18, CELL.shard);
    showSign(cue.effects, cue.figure, [{ cell: CELL.alert, colour: DANGER }, BARRED]);
  },
  dispelled(_, cue) {
    motes(cue, RAISED, 18, CELL.shard);
    showSign(cue.effects, cue.figure, [{ cell: CELL.arrow, colour: RAISED }, BARRED], -1);
  },
  stage({ stat, by }, { effects, figure }) {
    const colour = by === 0 ? GREY : by > 0 ? RAISED : LOWERED;
    const arrow = { cell: CELL.arrow, colour, turn: by > 0 ? 0 : Math.PI };
    showSign(effects, figure, [{ cell: STAT_CELLS[stat], colour }, by === 0 ? BARRED : arrow], Math.sign(by));
    if (by !== 0) showCurrent(effects, figure, colour, by > 0);
  },
  faint(_, cue) {
    gust(cue);
    cue.effects.particles.emit(
      { ...SPRAYS.spirit, colour: colourOf(cue.figure.facing) },
      chestOf(cue.figure),
      18,
      1,
    );
    cue.camera.shake(0.1);
  },
  marked: (_, { effects, figure }) => effects.shockwave(figure.feet, figure.radius * 2.4, ELECTRIC),
  bolt(_, { effects, camera, figure, beat }) {
    strikeLightning(effects, groundAt(figure.post), figure.radius * 1.3, beat.index);
    camera.shake(0.25);
  },
  spoils: (_, cue) => motes(cue, GOLD, 10),
};

/** Starts the short effects that a beat sets off. */
export function react(effects: Effects, camera: CameraRig, beat: Beat, { frame, figures }: Moment): void {
  const { event } = beat;
  if ("fighter" in event) {
    const figure = figures.get(event.fighter);
    const reaction = REACTIONS[event.type] as (event: Personal, cue: Cue) => void;
    if (figure) reaction(event, { effects, camera, beat, figure });
  } else if (event.type === "suddenDeath") {
    effects.shockwave({ x: 0, y: 0, z: 0 }, 13, DANGER, 1.6);
    effects.particles.emit(SPRAYS.embers, { x: 0, y: 0, z: 0 }, 90, 10);
    camera.shake(0.3);
  } else if (event.type === "forecast" || event.type === "weather") {
    effects.shockwave({ x: 0, y: 0, z: 0 }, event.type === "weather" ? 13 : 7, GREY, 1.2);
  } else if (event.type === "end") {
    for (const figure of figures.values())
      if (figure.fighter.side === winnerOf(frame))
        effects.particles.emit({ ...SPRAYS.glitter, speed: 4, rise: 8 }, chestOf(figure), 40, figure.radius);
  }
}
