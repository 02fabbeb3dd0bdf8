// The markers that call heroes to a place, or that the party answers together.

import { distance, lerpPoint, type Point } from "../../../../shared/math/geometry.ts";
import { telegraphCovers } from "../../../../shared/raid/telegraph.ts";
import { toMetres } from "../../primitives/maths.ts";
import { DANGER_RED, GOLD, HEALING_GREEN, hexToRgb, WHITE, type Rgb } from "../../primitives/palette.ts";
import { enemyChestHeight } from "../enemies.ts";
import { toScenePoint } from "../render-context.ts";
import type { AreaStyle } from "./area-decals.ts";
import { DANGER, PALE_RED } from "./danger-markers.ts";
import type { Glyph } from "./glyph-atlas.ts";
import { headsWanted, heroesIn, hidingPlaces, isInPlay, middleOf, otherEndOf } from "./goals.ts";
import { angleTo, stepFrom, type MarkerPen } from "./marker-pen.ts";

const SPREAD_VIOLET = hexToRgb("#d9a0ff");
const THREAT_WASH = 0.28;
/** Nearly opaque, since it lies on a threatened floor. */
const SAFE: AreaStyle = { colour: hexToRgb("#6fe0b4"), wash: 0.8 };
/** Pale like safe ground, since a mere outline is taken for a blow. */
const WANTED: AreaStyle = { colour: hexToRgb("#ffe39a"), wash: 0.56 };
/** Over the heads of those who stand there, in metres. */
const SIGN_HEIGHT = 2.6;
const CHAIN = { height: 1, linkPixels: 13 };

/** Draws an area that wants heroes. Returns a figure for each, solid for those who are there. */
function drawHeadCount(pen: MarkerPen) {
  const { frame, telegraph } = pen;
  const [has, needs] = [heroesIn(frame, telegraph).length, headsWanted(frame, telegraph)];
  const isFull = has >= needs;
  const colour = isFull ? HEALING_GREEN : GOLD;
  pen.area(isFull ? { ...WANTED, colour } : WANTED);
  if (telegraph.shape === "circle" && pen.mechanic.shape)
    pen.layers.effects.curtain(
      toScenePoint(telegraph),
      toMetres(telegraph.reach),
      isFull ? 0.6 : 1.8,
      colour,
      0.45 * pen.timing.opacity,
    );
  const figures = Array.from({ length: needs }, (_, index): Glyph => (index < has ? "person" : "vacancy"));
  return { figures, colour, isFull };
}

export function drawGather(pen: MarkerPen): void {
  const { telegraph, frame } = pen;
  const { figures, colour, isFull } = drawHeadCount(pen);
  pen.borderArrows(-1, 6, 1.7, colour);
  if (telegraph.shape !== "circle") pen.spots(3.5, 0.5, (at) => pen.glyph("feet", at, 1.6, WHITE));
  const carrier = telegraph.follows ? frame.heroes.find(({ seat }) => seat === telegraph.seat) : undefined;
  const glyphs: Glyph[] = isFull ? [...figures, "passed"] : ["arrow", ...figures, "back"];
  pen.sign(carrier ?? middleOf(telegraph, telegraph), SIGN_HEIGHT, { glyphs, colour });
}

export function drawTower(pen: MarkerPen): void {
  const { figures, colour, isFull } = drawHeadCount(pen);
  const middle = middleOf(pen.telegraph, pen.own ?? pen.telegraph);
  if (!isFull) pen.glyph("feet", middle, 2, WHITE);
  const glyphs: Glyph[] = isFull ? [...figures, "passed"] : ["down", ...figures];
  pen.sign(middle, isFull ? SIGN_HEIGHT : 1.6, { glyphs, colour, quiet: isFull || (!!pen.own && !pen.goal) });
}

export function drawEnter(pen: MarkerPen): void {
  const middle = middleOf(pen.telegraph, pen.own ?? pen.telegraph);
  pen.floor(DANGER_RED, THREAT_WASH);
  pen.area(SAFE, { grown: 0 });
  pen.borderArrows(-1, 6, 1.5, HEALING_GREEN);
  pen.glyph("feet", middle, 2, WHITE);
  pen.sign(middle, SIGN_HEIGHT, { glyphs: ["down", "feet"], colour: HEALING_GREEN });
}

export function drawHide(pen: MarkerPen): void {
  const { frame, telegraph } = pen;
  if (pen.mechanic.shape) pen.area(DANGER);
  else pen.floor(DANGER_RED, THREAT_WASH);
  for (const place of hidingPlaces(frame, telegraph)) {
    pen.outline(place.shelter, SAFE);
    pen.glyph("feet", place, 1.6, WHITE);
    const isGoal = !!pen.goal && distance(pen.goal, place) === 0;
    const glyphs: Glyph[] =
      isGoal && pen.goal.isMet ? ["rock", "person", "passed"] : ["wind", "rock", "person"];
    pen.sign(place, 2, { glyphs, colour: HEALING_GREEN, quiet: !!pen.own && !isGoal });
  }
}

export function drawSpread(pen: MarkerPen): void {
  const { frame, telegraph, own } = pen;
  const carrier = frame.heroes.find(({ seat }) => seat === telegraph.seat);
  const tooClose = heroesIn(frame, telegraph).filter((hero) => hero !== carrier);
  const carriesOne = frame.telegraphs.some(
    ({ attack, seat }) => attack === telegraph.attack && seat === own?.seat,
  );
  // Eight filled circles in a heap could not be read, so only the one that concerns the viewer is.
  const concernsViewer = !own || carrier === own || (!carriesOne && tooClose.includes(own));
  if (!concernsViewer) {
    const opacity = 0.35 * pen.timing.opacity;
    return pen.area({ colour: SPREAD_VIOLET, wash: 0 }, { opacity, grown: 0 });
  }
  const isCrowded = tooClose.length > 0;
  const colour = isCrowded ? DANGER_RED : SPREAD_VIOLET;
  pen.area({ colour, wash: own ? 0.24 : 0.1, taped: isCrowded && !!own });
  if (own || !isCrowded) pen.borderArrows(1, own ? 8 : 4, own ? 1.3 : 1, isCrowded ? WHITE : colour);
  const addressee = own ?? (isCrowded ? carrier : undefined);
  if (own)
    for (const hero of tooClose)
      if (hero !== own)
        pen.layers.signs.glyphs.add(
          "failed",
          pen.layers.signs.project(hero, 1),
          20,
          PALE_RED,
          pen.timing.opacity,
        );
  if (addressee)
    pen.signOver(addressee, {
      glyphs: ["person", "apart", "person", ...(isCrowded ? [] : ["passed" as const])],
      colour,
    });
}

/** Over the heroes, since it joins two of them. A chain that is `parted` has lost its middle. */
function drawLinks(
  { layers: { signs, effects }, timing }: MarkerPen,
  ends: readonly [Point, Point],
  colour: Rgb,
  scale: number,
  parted: boolean,
): void {
  const [from, to] = [signs.project(ends[0], CHAIN.height), signs.project(ends[1], CHAIN.height)];
  const gap = CHAIN.linkPixels * effects.pixelScale * scale;
  const links = Math.min(40, Math.round(distance(from, to) / gap));
  for (let link = 1; link < links; link++)
    if (!parted || Math.abs(link / links - 0.5) > 0.22)
      signs.glyphs.add(
        "link",
        lerpPoint(from, to, link / links),
        1.55 * gap,
        colour,
        timing.opacity * scale,
        angleTo(from, to),
      );
}

const chain =
  (keeps: boolean) =>
  (pen: MarkerPen): void => {
    const { frame, telegraph, own } = pen;
    const linked = frame.heroes.find(({ seat }) => seat === telegraph.linked);
    if (!linked || !isInPlay(linked)) return;
    const isMet = telegraphCovers(telegraph, linked) === keeps;
    const other = own && otherEndOf(frame, telegraph, own);
    const colour = isMet ? HEALING_GREEN : keeps ? GOLD : PALE_RED;
    drawLinks(pen, [telegraph, linked], colour, own && !other ? 0.55 : 1, isMet && !keeps);
    if (telegraph.seat === telegraph.linked) pen.glyph("sight", telegraph, 1.6, colour);
    if (own && !other) return;

    const symbol = keeps ? "chain" : "scissors";
    const glyphs: Glyph[] = isMet
      ? [symbol, "passed"]
      : keeps
        ? ["arrow", symbol, "back"]
        : ["back", symbol, "arrow"];
    pen.sign(lerpPoint(telegraph, linked, 0.5), CHAIN.height + 0.3, { glyphs, colour, quiet: !own });
    if (!own) return;
    // The length at which it changes, round the other end.
    if (other) pen.ring(other, telegraph.reach, colour);
    if (isMet || !other) return;
    for (const [end, far] of [
      [own, other],
      [other, own],
    ] as const) {
      const angle = keeps ? angleTo(end, far) : angleTo(far, end);
      pen.glyph("arrow", stepFrom(end, angle, 1.9 + 0.2 * Math.sin(pen.timing.age * 8)), 1.8, colour, angle);
    }
  };

export const drawBreakChain = chain(false);
export const drawKeepChain = chain(true);

function drawSight(
  { layers: { signs, effects }, timing }: MarkerPen,
  at: Point,
  height: number,
  pixels: number,
): void {
  const size = pixels * effects.pixelScale * (1 + 0.06 * Math.sin(timing.age * 7));
  signs.glyphs.add("sight", signs.project(at, height), size, GOLD, timing.opacity);
}

export function drawStrike(pen: MarkerPen): void {
  const { frame, telegraph, mechanic } = pen;
  const progress = mechanic.judge === "blows" ? telegraph.progress / 100 : undefined;
  const height = frame.encounter.boss.height / 2;
  if (!mechanic.shape) {
    drawSight(pen, frame.boss, height, 84);
    return pen.sign(frame.boss, height + 1.6, { glyphs: ["sword"], colour: GOLD, progress });
  }
  const middle = middleOf(telegraph, pen.own ?? telegraph);
  pen.area(WANTED);
  pen.glyph("feet", middle, 1.8, WHITE);
  drawSight(pen, stepFrom(frame.boss, angleTo(frame.boss, middle), toMetres(frame.boss.radius)), 1.4, 48);
  pen.sign(middle, 1.6, { glyphs: ["down", "sword"], colour: GOLD, progress });
}

export function drawKill(pen: MarkerPen): void {
  const { frame, telegraph, mechanic } = pen;
  for (const creature of frame.creatures.filter(({ health }) => health > 0)) {
    const height = enemyChestHeight(creature);
    drawSight(pen, creature, height, 54);
    pen.sign(creature, height + 1.3, { glyphs: ["sword"], colour: GOLD, quiet: true, left: undefined });
  }
  const isGuarded = (mechanic.bossTakes ?? 100) < 100;
  const sign = { colour: WHITE, progress: telegraph.progress / 100 };
  pen.sign(frame.boss, frame.encounter.boss.height / 2, {
    ...sign,
    glyphs: [isGuarded ? "shield" : "alert"],
  });
}
