import type { WildsContent } from "../../shared/content/wilds/types.ts";
import { distance, lerpPoint, type Point } from "../../shared/math/geometry.ts";
import { metres, toMetres } from "../../shared/math/units.ts";
import { isInCircle, namedPlaceIdAt } from "../../shared/wilds/walker-collision.ts";
import { readContent } from "../content/read.ts";
import { alignColumns } from "./columns.ts";
import { resolveContentFolder, type FlagValues } from "./settings.ts";

/** A character is about twice as tall as it is wide. */
const CELL = { x: metres(1), y: metres(2) };
const MARGIN = 5;
const SYMBOLS = { tree: "^", rock: "#", pillar: "I", tent: "A", fire: "*" };
const LEGEND =
  "x runs east and y south, in metres.  ^ tree  # rock  I pillar  A tent  . path  + herb  * fire  @ target";

const inMetres = (length: number): string => String(toMetres(length));

function drawValley({ valley, targets }: WildsContent): string[] {
  const { halfSize, route, obstacles } = valley;
  const xs = Array.from({ length: (2 * halfSize.x) / CELL.x + 1 }, (_, index) => index * CELL.x - halfSize.x);
  const ys = Array.from({ length: (2 * halfSize.y) / CELL.y + 1 }, (_, index) => index * CELL.y - halfSize.y);
  const rows = ys.map((y): string[] =>
    xs.map((x) => (obstacles.some((each) => isInCircle({ x, y }, each)) ? "#" : " ")),
  );
  function write({ x, y }: Point, text: string): void {
    const row = rows[Math.round((y + halfSize.y) / CELL.y)];
    row?.splice(Math.round((x + halfSize.x) / CELL.x), text.length, ...Array.from(text));
  }
  route.forEach((from, index) => {
    const to = route[index + 1] ?? from;
    for (let gone = 0; gone < distance(from, to); gone += CELL.y)
      write(lerpPoint(from, to, gone / distance(from, to)), ".");
  });
  for (const obstacle of obstacles) write(obstacle, SYMBOLS[obstacle.kind]);
  for (const [id, { x, y }] of Object.entries(valley.places))
    write({ x: x - (CELL.x * id.length) / 2, y: y - CELL.y }, id);
  for (const herb of Object.values(valley.herbs)) write(herb, "+");
  for (const fire of [valley.camp, ...valley.braziers]) write(fire, "*");
  for (const target of Object.values(targets)) write(target, "@");

  const ticks = xs.filter((x) => x % metres(5) === 0).map((x) => inMetres(x).padStart(5));
  const ruler = `  ${ticks.join("")}`;
  const label = (index: number) => inMetres(ys[index] ?? 0).padStart(MARGIN);
  return [ruler, ...rows.map((row, index) => `${label(index)}|${row.join("")}|`), ruler];
}

function mapText(content: WildsContent): string {
  const { valley, targets } = content;
  const row = (id: string, { x, y }: Point) => [id, inMetres(x), inMetres(y)];
  return [
    ...drawValley(content),
    LEGEND,
    "",
    ...alignColumns([
      ["place", "x", "y"],
      ...Object.entries(valley.places).map(([id, place]) => row(id, place)),
    ]),
    "",
    ...alignColumns([
      ["target", "x", "y", "in"],
      ...Object.entries(targets).map(([id, target]) => [
        ...row(id, target),
        namedPlaceIdAt(valley, target) ?? "",
      ]),
    ]),
  ].join("\n");
}

export function map(folder: string | undefined, flags: FlagValues): void {
  console.log(mapText(readContent(resolveContentFolder(folder, flags), console.error)));
}
