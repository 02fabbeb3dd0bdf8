// What the engine needs of an encounter. It uses zod/mini, because the replay page checks the one that a file holds.
// Old replays must go on passing, so rules for authors belong in server/content/bosses.

import * as z from "zod/mini";
import { optional, strictObject } from "zod/mini";
import { PLAIN_ACTIONS } from "../../raid/enemy-action.ts";
import { CLIMATES, HOURS_PER_DAY, SEASONS } from "../../weather/climate.ts";
import { WEATHER_KINDS } from "../../weather/rules.ts";
import { MAX_HEROES } from "../arena.ts";
import { DIFFICULTY_NAMES } from "../difficulties.ts";
import { MAX_CREATURES } from "../enemy-rules.ts";
import { HERO_CLASSES } from "../looks.ts";
import { CREATURE_MODELS } from "../models.ts";
import {
  ARENA_THEMES,
  BLAST_STYLES,
  ELEMENTS,
  HERO_PICKS,
  JUDGES,
  POSES,
  STANCES,
  type Mechanic,
  type RaidEncounter,
} from "./types.ts";
import { WEATHER_MECHANICS } from "./weather-mechanics.ts";

export const MAX_PHASES = 8;
export const MAX_MECHANICS = 64;
export const MAX_OBSTACLES = 8;
export const MAX_LENGTHS = { line: 80, parts: 8, basics: 8, interludes: 16 };

const number = (least: number, most: number) => z.number().check(z.gte(least), z.lte(most));
const integer = (least: number, most: number) => z.int().check(z.gte(least), z.lte(most));
const list = <Item extends z.core.SomeType>(item: Item, least: number, most: number) =>
  z.array(item).check(z.minLength(least), z.maxLength(most));
const byPartySize = (item: z.ZodMiniNumber) => z.union([item, list(item, 1, MAX_HEROES)]);
const text = (longest: number) => {
  const line = z.string().check(z.minLength(1), z.maxLength(longest), z.regex(/^\P{Cc}*$/u));
  return strictObject({ en: line, fr: line });
};

const id = z.string().check(z.regex(/^[a-z][a-z\d-]{0,39}$/));
const names = text(40);
const seconds = number(0, 60);
const length = number(0.1, 30);
const signedLength = number(-30, 30);
const degrees = number(-720, 720);
const percent = integer(0, 1000);
const species = z.enum(CREATURE_MODELS);
const colour = z.string().check(z.regex(/^#[\da-fA-F]{6}$/, 'a colour is written like "#7fd4ff"'));
const place = { x: number(-15, 15), y: number(-15, 15) };

export const mechanicSchema = strictObject({
  names,
  hint: optional(text(MAX_LENGTHS.line)),
  look: optional(
    strictObject({
      pose: optional(z.enum(POSES)),
      element: optional(z.enum(ELEMENTS)),
      blast: optional(z.enum(BLAST_STYLES)),
    }),
  ),
  difficulty: optional(z.enum(DIFFICULTY_NAMES)),
  minHeroes: optional(integer(1, MAX_HEROES)),
  shape: optional(
    z.union([
      strictObject({ radius: length, inner: optional(number(0, 30)), angle: optional(number(5, 355)) }),
      strictObject({ length, width: length }),
    ]),
  ),
  heroes: optional(
    strictObject({
      pick: optional(z.enum(HERO_PICKS)),
      count: optional(byPartySize(integer(1, MAX_HEROES))),
    }),
  ),
  at: optional(z.union([z.enum(["self", "hero"]), strictObject(place)])),
  aim: optional(z.union([z.enum(["hero", "random"]), degrees])),
  turn: optional(degrees),
  offset: optional(signedLength),
  scatter: optional(length),
  repeat: optional(
    strictObject({
      count: byPartySize(integer(1, 16)),
      every: optional(number(0, 10)),
      arc: optional(degrees),
      move: optional(number(-10, 10)),
      grow: optional(number(-10, 10)),
    }),
  ),
  delay: optional(seconds),
  warning: seconds,
  follows: optional(seconds),
  speed: optional(number(1, 60)),
  lingers: optional(
    strictObject({ seconds: number(0.5, 3600), damage: optional(percent), solid: optional(z.boolean()) }),
  ),
  travel: optional(seconds),
  from: optional(z.enum(STANCES)),
  recovery: optional(seconds),
  next: optional(id),
  judge: optional(z.enum(JUDGES)),
  needs: optional(byPartySize(number(0.1, 500))),
  pierces: optional(z.boolean()),
  damage: optional(byPartySize(percent)),
  push: optional(signedLength),
  bossTakes: optional(percent),
  summon: optional(
    strictObject({ species: list(species, 1, 16), count: byPartySize(integer(1, MAX_CREATURES)) }),
  ),
  gauge: optional(number(0, 100)),
  with: optional(list(id, 1, MAX_LENGTHS.parts)),
  onPass: optional(id),
  onFail: optional(id),
}) satisfies z.ZodMiniType<Mechanic>;

export const castsOf = (mechanic: z.core.$ZodType<string, string>) =>
  z.union([list(mechanic, 1, 32), z.record(mechanic, integer(1, 100))]);

export const phaseSchema = strictObject({
  names,
  below: optional(number(0, 100)),
  after: optional(number(1, 3600)),
  weather: optional(z.enum(WEATHER_KINDS)),
  enraged: optional(z.boolean()),
  casts: castsOf(id),
  pause: seconds,
  rest: seconds,
  speed: number(0, 10),
});

export const basicSchema = strictObject({ mechanic: id, within: optional(length), beyond: optional(length) });

export const bodySchema = strictObject({
  species,
  health: integer(1, 50_000),
  strength: integer(1, 1000),
  height: number(1, 10),
  radius: number(0.5, 4),
  basics: list(basicSchema, 0, MAX_LENGTHS.basics),
});

export const interludeSchema = strictObject({ below: number(0, 100), mechanic: id });

export const creatureSchema = strictObject({
  health: integer(1, 10_000),
  radius: number(0.3, 2),
  speed: number(0, 10),
  attack: id,
  range: length,
  rest: seconds,
  dive: optional(id),
});

export const scaleSchema = strictObject({
  health: byPartySize(integer(1, 1000)),
  damage: byPartySize(integer(1, 1000)),
  pauses: percent,
});

export const encounterFields = strictObject({
  id,
  names,
  about: optional(text(MAX_LENGTHS.line)),
  look: optional(
    strictObject({ arena: optional(z.enum(ARENA_THEMES)), skin: optional(colour), accent: optional(colour) }),
  ),
  boss: bodySchema,
  sky: strictObject({
    climate: z.enum(CLIMATES),
    season: z.enum(SEASONS),
    hour: number(0, HOURS_PER_DAY),
    weather: z.enum(WEATHER_KINDS),
  }),
  obstacles: optional(list(strictObject({ ...place, radius: number(0.5, 3) }), 0, MAX_OBSTACLES)),
  phases: z.tuple([phaseSchema], phaseSchema).check(z.maxLength(MAX_PHASES)),
  interludes: optional(list(interludeSchema, 0, MAX_LENGTHS.interludes)),
  mechanics: z.record(id, mechanicSchema),
  creatures: optional(z.partialRecord(species, creatureSchema)),
  difficulties: z.record(z.enum(DIFFICULTY_NAMES), scaleSchema),
  jobs: optional(z.record(z.enum(HERO_CLASSES), text(MAX_LENGTHS.line))),
}) satisfies z.ZodMiniType<RaidEncounter>;

type Problem = [message: string, ...path: string[]];

/** What the fields' own types cannot say: that every id names something, and that no mechanic starts itself. */
function* problemsOf({
  boss,
  phases,
  interludes = [],
  mechanics,
  creatures = {},
}: RaidEncounter): Generator<Problem, void, void> {
  const entries = Object.entries(mechanics);
  if (entries.length > MAX_MECHANICS) return yield [`at most ${MAX_MECHANICS} mechanics`, "mechanics"];
  const startedBy = ({ with: parts = [], onPass, onFail, next }: Mechanic) =>
    [...parts, onPass ?? [], onFail ?? [], next ?? []].flat();
  const references: [ids: readonly string[], ...path: string[]][] = [
    [boss.basics.map((basic) => basic.mechanic), "boss", "basics"],
    [
      phases.flatMap(({ casts }) => (Array.isArray(casts) ? (casts as string[]) : Object.keys(casts))),
      "phases",
    ],
    [interludes.map((interlude) => interlude.mechanic), "interludes"],
    [Object.values(creatures).flatMap(({ attack, dive = attack }) => [attack, dive]), "creatures"],
    ...entries.map(([key, each]): [string[], ...string[]] => [startedBy(each), "mechanics", key]),
  ];
  for (const [ids, ...path] of references)
    for (const named of ids)
      if (!Object.hasOwn(mechanics, named)) yield [`there is no mechanic "${named}"`, ...path];

  for (const [key, each] of entries) {
    if (key in WEATHER_MECHANICS || PLAIN_ACTIONS.some((kind) => kind === key))
      yield ["the game keeps this id for itself. Choose another", "mechanics", key];
    for (const kind of each.summon?.species ?? [])
      if (!creatures[kind]) yield [`there is no creature "${kind}"`, "mechanics", key, "summon"];
    const reached = new Set(startedBy(each));
    for (const next of reached) for (const later of startedBy(mechanics[next] ?? each)) reached.add(later);
    if (reached.has(key))
      yield ["it starts itself, directly or through others. Remove one link", "mechanics", key];
  }
}

export const encounterSchema: z.ZodMiniType<RaidEncounter> = encounterFields.check(({ value, issues }) => {
  // Zod goes on after a list that is too long, and following a forged one's ids would take minutes.
  if (issues.length > 0) return;
  for (const [message, ...path] of problemsOf(value))
    issues.push({ code: "custom", input: value, message, path, params: { problem: message } });
});
