import { clamp } from "../../../../../shared/math/units.ts";
import { mechanicOf } from "../../../../../shared/raid/mechanic.ts";
import type { Area, Telegraph } from "../../../../../shared/raid/telegraph.ts";
import { ARENA_RADIUS } from "../../../arena/ground.ts";
import { ATLAS_CELL } from "../../../effects/atlas.ts";
import { easeOut, inverseLerp, lerp, parabola, toMetres } from "../../../primitives/maths.ts";
import { hexToRgb } from "../../../primitives/palette.ts";
import { halfAngleOf, patchesOf, spotAt, spotsHitBy } from "../area-spots.ts";
import { ELEMENT_LOOKS } from "../elements.ts";
import type { FluidColours } from "./solids.ts";
import { playSpout } from "./spout.ts";
import type { Blast, ElementStyle, Tools } from "./style.ts";
import { drawComet } from "./thrown.ts";

const COLOURS: FluidColours = { dye: hexToRgb("#27a9e8"), trim: hexToRgb("#e4faff") };

interface Surf {
  /** Where its foot is, in metres from the area's origin. */
  ahead: number;
  height: number;
  /** At 0 it has sunk. */
  strength: number;
  phase: number;
  runsInwards?: boolean;
}

/** A breaking wave across an area, for this frame. */
function drawSurf(
  { effects, solids }: Tools,
  area: Area,
  { ahead, height, strength, phase, runsInwards }: Surf,
): void {
  const isLane = area.shape === "lane";
  const width = 2 * (isLane ? toMetres(area.spread) : halfAngleOf(area) * ahead);
  const pieces = clamp(Math.round(width / 1.2), 2, 40);
  const hasEnds = isLane || area.shape === "cone";
  const edge = (piece: number) => {
    const spot = spotAt(area, ahead, (runsInwards ? -1 : 1) * (1 - (2 * piece) / pieces));
    const inSight = inverseLerp(Math.hypot(spot.x, spot.z), ARENA_RADIUS + 6.5, ARENA_RADIUS + 2);
    const risen = hasEnds && piece % pieces === 0 ? 0 : strength * inSight;
    const turn = piece % pieces;
    const heave = 0.08 * Math.sin(turn * 0.9 + phase * 0.25) + 0.04 * Math.sin(turn * 2.3 - phase * 0.4);
    return { ...spot, y: height * (risen * (1 + heave) - 1), risen };
  };
  for (let piece = 0; piece < pieces && height > 0; piece++) {
    const [from, to] = [edge(piece), edge(piece + 1)];
    if (from.risen + to.risen === 0) continue;
    solids.addSurf(from, to, (from.angle + to.angle) / 2 + (runsInwards ? Math.PI : 0), height, COLOURS);
    const life = (phase / 14 + piece * 0.618) % 1;
    const spray = {
      cell: ATLAS_CELL.puff,
      width: height * (0.35 + 0.45 * life),
      colour: COLOURS.trim,
      turn: piece,
    };
    effects.sprites.add(
      { ...from, y: from.y + height * (0.95 + 0.3 * life) },
      { ...spray, opacity: 0.8 * from.risen * parabola(life) },
    );
  }
}

/** Waves close in from every side on a safe disc, and break at its edge. */
function playFlood(tools: Tools, telegraph: Telegraph): void {
  const edge = toMetres(telegraph.reach) + 0.6;
  tools.effects.timeline.play(1.1, (life) => {
    for (const wave of [0, 1, 2]) {
      const ahead = edge + 5.5 * wave + lerp(3.5 + wave, 0, easeOut(life));
      const strength = easeOut(inverseLerp(life, -0.05, 0.15)) * inverseLerp(life, 1, 0.55);
      drawSurf(tools, telegraph, {
        ahead,
        height: 1.6 + 0.4 * wave,
        strength,
        phase: 30 * life + wave,
        runsInwards: true,
      });
    }
  });
}

/** Adds low splashes, which run out through the area. */
const splashing =
  (most: number): Blast =>
  ({ effects }, telegraph, ground) => {
    const spots = spotsHitBy(ground, telegraph, 1.4, most);
    const reach = Math.max(1, ...spots.map(({ ahead }) => ahead));
    effects.timeline.play(0.8, (life) =>
      spots.forEach((spot, index) => {
        const age = inverseLerp(life - (0.3 * spot.ahead) / reach, 0, 0.7);
        if (age === 0) return;
        const foam = { colour: COLOURS.trim, opacity: 0.8 * (1 - age) };
        effects.circles.add(spot, { ...foam, radius: 0.3 + 0.8 * easeOut(age), band: 0.3, feather: 1 });
        effects.sprites.add(spot, {
          ...foam,
          cell: ATLAS_CELL.puff,
          width: 1 + 1.2 * age,
          up: 1.4 * easeOut(age),
          turn: index,
        });
      }),
    );
    return false;
  };

export const WATER: ElementStyle = {
  blasts: {
    eruption(tools, telegraph, ground) {
      const { particles } = tools.effects;
      for (const patch of patchesOf(ground, telegraph, 12)) {
        playSpout(tools, patch, COLOURS);
        particles.emit(ELEMENT_LOOKS.water.debris, { ...patch, y: 2 }, 5 * patch.radius * patch.weight, 0.5);
      }
      return true;
    },
    beam: splashing(18),
    fall: splashing(7),
    burst: splashing(9),
    gust(tools, telegraph, ground) {
      const isFlood =
        mechanicOf(ground.encounter, telegraph).judge === "outside" && telegraph.shape === "circle";
      if (isFlood) playFlood(tools, telegraph);
      return isFlood;
    },
  },
  drawThrown: ({ effects }, source, patch, flown) => drawComet(effects, source, patch, flown, COLOURS),
  drawFront(tools, telegraph, ahead, strength, tick) {
    const { shape, spread, inner, startTick, blastTick } = telegraph;
    // A straight wave rears up during its warning, which shows where it will come from.
    const reared = strength * easeOut(inverseLerp(tick, startTick, blastTick));
    if (shape !== "lane" && ahead <= toMetres(inner)) return;
    const height = shape === "lane" ? clamp(toMetres(spread) / 2, 1.2, 3.4) : Math.min(1.5, ahead / 2);
    drawSurf(tools, telegraph, { ahead, height, strength: reared, phase: tick });
  },
};
