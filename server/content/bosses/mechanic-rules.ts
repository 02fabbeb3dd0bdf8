// Fields of one mechanic that contradict each other, or that the engine would ignore.

import type { Judge, Mechanic } from "../../../shared/content/bosses/types.ts";
import { isCarried, isChain, isRace, isThreat } from "../../../shared/raid/mechanic.ts";
import type { Finding } from "./links.ts";

const COUNTING_JUDGES: Judge[] = ["share", "count", "blows"];
const JUDGES_OF_A_SHAPE: Judge[] = ["outside", "others", "share", "count"];
const EFFECTS = [
  ...["damage", "push", "lingers", "bossTakes", "summon", "gauge", "travel", "from"],
  ...["with", "next", "onPass", "onFail"],
];

export const mostOf = (value: number | readonly number[]): number => Math.max(...[value].flat());

const isRound = ({ shape }: Mechanic): boolean => !shape || ("radius" in shape && !shape.angle);

/** Reports each of these keys that is given. */
const ignored = (keys: Record<string, unknown>, reason: string): Finding[] =>
  Object.keys(keys)
    .filter((key) => keys[key] !== undefined)
    .map((key) => [key.split("."), `this does nothing ${reason}`]);

function* placeFindings(mechanic: Mechanic): Generator<Finding> {
  const { shape, heroes, at, aim, turn, offset, scatter, repeat, follows } = mechanic;
  const { every, arc, move, grow } = repeat ?? {};
  const isSector = shape && "radius" in shape;
  const hasDirection = !isRound(mechanic) || (!scatter && !!(offset || move));
  const moves = { offset, "repeat.move": move };
  const turns = { aim: aim === "hero" ? undefined : aim, turn, "repeat.arc": arc };

  if (isSector && (shape.inner ?? 0) >= shape.radius)
    yield [["shape", "inner"], `the hole leaves no area. Make it less than the radius, ${shape.radius}.`];
  if (!isSector) yield* ignored({ "repeat.grow": grow }, 'without a "shape" that has a "radius".');
  if (follows && at === "hero")
    yield* ignored({ ...moves, scatter }, 'while "follows" keeps the area on its hero. Remove one of them.');
  else if (scatter)
    yield* ignored({ ...moves, at }, 'beside "scatter", which places the area. Remove one of them.');

  if (!hasDirection) yield* ignored(turns, 'to a round area. Add an "offset" or an "angle", or remove it.');
  else if (follows && at !== "hero")
    yield* ignored(turns, 'while "follows" points the area at its hero. Remove one of them.');
  if (follows && at !== "hero" && isRound(mechanic))
    yield [["follows"], 'a round area follows its hero only with "at": "hero". Add that, or remove this.'];
  else if (at !== "hero" && !scatter && !isChain(mechanic) && (!hasDirection || turns.aim !== undefined))
    yield* ignored({ heroes }, 'to an area that is neither on a hero nor aimed at one. Add "at": "hero".');
  if (repeat && mostOf(repeat.count) > 1 && !(every || arc || move || grow || scatter))
    yield [["repeat"], 'the copies would all be the same. Add "every", "arc", "move" or "grow".'];
}

function* timeFindings(mechanic: Mechanic): Generator<Finding> {
  const { delay = 0, warning, follows = 0, travel = 0, lingers, shape } = mechanic;
  if (follows > warning)
    yield [["follows"], `it cannot follow after its blast. Make it ${warning} at most, as the warning is.`];
  if (travel > delay + warning)
    yield [["travel"], "a leap lands with the blast, so it cannot be longer than the delay and the warning."];
  if (lingers && !lingers.damage && !lingers.solid)
    yield [["lingers"], 'it would stay and do nothing. Add "damage", or "solid": true.'];
  if (lingers?.solid && !(shape && "radius" in shape && !shape.angle && !shape.inner))
    yield [["lingers", "solid"], 'only a disc can be solid. Give it a "shape" with a "radius" alone.'];
}

function* judgeFindings(mechanic: Mechanic): Generator<Finding> {
  const { judge = "inside", needs, pierces, shape, at, warning, from, onFail } = mechanic;
  if (!COUNTING_JUDGES.includes(judge))
    yield* ignored({ needs }, 'unless "judge" is "share", "count" or "blows".');
  if (pierces && (judge !== "inside" || isChain(mechanic)))
    yield [["pierces"], "a dash is no escape from this mechanic anyway. Remove this."];
  if (!isThreat(mechanic) && !isRace(mechanic))
    yield* ignored({ onFail }, "where nobody can fail. Add damage or a judge.");
  if (judge === "blows" && from === "below")
    yield [["from"], 'the boss cannot be struck while it is below, as the judge "blows" asks.'];

  if (isChain(mechanic)) {
    if (!shape || at !== "hero")
      yield [["heroes", "pick"], 'a chain needs "at": "hero", and a "shape" whose radius is its length.'];
    if (judge !== "inside" && judge !== "outside")
      yield [["judge"], 'a chain is judged "inside" to part its heroes, or "outside" to keep them close.'];
  } else if (!shape && JUDGES_OF_A_SHAPE.includes(judge))
    yield [["judge"], `"${judge}" needs a "shape". Without one, the area is the whole arena.`];
  else if (judge === "others" && !isCarried(mechanic))
    yield [
      ["judge"],
      `"others" spares the hero whom the area follows to the end. Add "follows": ${warning}.`,
    ];
}

export function* mechanicFindings(mechanic: Mechanic): Generator<Finding> {
  yield* placeFindings(mechanic);
  yield* timeFindings(mechanic);
  yield* judgeFindings(mechanic);
  if (!EFFECTS.some((key) => key in mechanic))
    yield [[], 'it has no effect. Give it "damage", or another.', "warning"];
}
