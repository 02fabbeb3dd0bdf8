import { DIFFICULTY_NAMES } from "../../content/difficulties.ts";
import { CLASS_KITS } from "../../content/hero-attack-and-dash.ts";
import { clamp } from "../../math/units.ts";
import { BOSS_KEY } from "../../protocol/raid-state.ts";
import { isRaidOver, type RaidFrame } from "../../view/raid-frame.ts";
import { damagedReplayError } from "../error.ts";
import type { ReplayBody } from "../file/body.ts";
import {
  arrayOf,
  enumOf,
  integerIn,
  numberIn,
  objectOf,
  optionalOf,
  parseOrRefuse,
  uint32Schema,
} from "../file/schema.ts";
import { readTrack } from "../file/track-reader.ts";
import { RECORDING_LIMITS } from "../limits.ts";
import { floorFactsSchema, viewOfFacts } from "../run/facts.ts";
import { contentExcerptSchema, seatSchema } from "../schemas.ts";
import type { PlayableRaidReplay, RaidMarker, RaidSummary, ReplayMetadata } from "../types.ts";
import { ENCOUNTER_OF_EARLY_FILES, fillInEarlyFrame } from "./before-encounters.ts";
import { frameSchema } from "./frame-schema.ts";
import { interpolateFrames } from "./interpolate.ts";
import { recapSchema } from "./recap-schema.ts";

const marker = objectOf<RaidMarker>({
  ms: uint32Schema,
  kind: enumOf(["start", "phase", "death", "end"]),
  seat: optionalOf(seatSchema),
  phase: optionalOf(integerIn(0, 7)),
});

const headSchema = objectOf({
  result: objectOf<RaidSummary>({
    outcome: enumOf(["abandoned", "won", "lost"]),
    difficulty: enumOf(DIFFICULTY_NAMES),
    fightMs: uint32Schema,
  }),
  frameMs: numberIn(10, 1000),
  markers: arrayOf(marker, 2 * RECORDING_LIMITS.markers),
  content: contentExcerptSchema,
  recap: optionalOf(recapSchema),
  run: optionalOf(floorFactsSchema),
});

export function readRaidReplay(
  { head, tracks }: ReplayBody,
  label: ReplayMetadata,
  nameOf: (seat: number) => string,
): PlayableRaidReplay {
  const { frameMs, markers, content, recap, result, run: facts } = parseOrRefuse(headSchema, head);
  const run = facts && viewOfFacts(facts);
  const kits = { ...CLASS_KITS, ...content.kits };
  const { encounter = ENCOUNTER_OF_EARLY_FILES, heroKits = [] } = content;
  if (!tracks.shown?.index.rows) throw damagedReplayError("it shows nothing");
  const rowAt = readTrack(tracks.shown, frameSchema);
  const lastRow = tracks.shown.index.rows - 1;
  const durationMs = lastRow * frameMs;

  // A screen asks for the same two rows several times running.
  const recent = new Map<number, RaidFrame>();
  function frameOfRow(row: number): RaidFrame {
    let frame = recent.get(row);
    if (frame) return frame;
    const { [BOSS_KEY]: boss, heroes: recorded, ...rest } = rowAt(row);
    const heroes = recorded.map((hero) => ({
      ...hero,
      kit: heroKits[hero.kit ?? -1] ?? kits[hero.heroClass],
    }));
    frame = { ...rest, encounter, run, boss, heroes, recap: isRaidOver(rest) ? recap : undefined };
    if (!content.encounter) fillInEarlyFrame(frame);
    for (const hero of frame.heroes) if (!hero.bot) hero.name = nameOf(hero.seat);
    for (const hero of frame.departed) hero.name = nameOf(hero.seat);
    if (recent.size > 8) recent.clear();
    recent.set(row, frame);
    return frame;
  }

  return {
    ...label,
    result,
    encounter,
    recap,
    run,
    kind: "raid",
    durationMs,
    markers: markers.map((each) => ({ ...each, ms: Math.min(each.ms, durationMs) })),
    frameAt(ms) {
      const position = clamp(ms / frameMs || 0, 0, lastRow);
      // Within half a millisecond of a row is on it: markers are rounded.
      const row = Math.min(lastRow, Math.floor(position + 0.5 / frameMs));
      return interpolateFrames(
        frameOfRow(row),
        frameOfRow(Math.min(lastRow, row + 1)),
        Math.max(0, position - row),
      );
    },
  };
}
