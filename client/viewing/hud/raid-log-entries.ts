import { secondsToTicks } from "../../../shared/math/units.ts";
import { eventsBetweenFrames } from "../../../shared/view/raid-events.ts";
import type { HeroFrame, RaidEvent, RaidFrame } from "../../../shared/view/raid-frame.ts";
import type { SpeciesId } from "../../../shared/content/bestiary/species.ts";
import { findMechanic } from "../../../shared/raid/mechanic.ts";

/** A line stays in the event log for this long. */
export const LOG_ENTRY_TICKS = secondsToTicks(8);
/** The share of a hero's health that makes a blow worth a line. */
const HEAVY_BLOW = 0.2;
/** A fall stays the last line for this long, and others in that time join it: one blow can fell a party. */
const FALL_GROUPING_TICKS = secondsToTicks(1.5);

type LoggedEvent =
  | { kind: "joined" | "revived" | "taunt" | "chest"; hero: HeroFrame }
  | { kind: "down"; fallen: HeroFrame[] }
  | { kind: "hurt"; hero: HeroFrame; amount: number }
  | { kind: "slain"; species: SpeciesId }
  | { kind: "phase"; phase: number }
  | { kind: "summons" | "stagger" | "won" | "lost" };

/** An entry of the event log, before translation. */
export type RaidLogEntry = LoggedEvent & { tick: number; key: string };

function loggedEventOf(event: RaidEvent, frame: RaidFrame): LoggedEvent | undefined {
  const hero = frame.heroes.find(({ seat }) => "seat" in event && event.seat === seat);
  switch (event.type) {
    case "joined":
    case "revived":
    case "taunt":
    case "chest":
      return hero && { kind: event.type, hero };
    case "down":
      return hero && { kind: "down", fallen: [hero] };
    case "hurt":
      if (!hero || hero.health === 0 || event.amount < HEAVY_BLOW * hero.maxHealth) return undefined;
      return { kind: "hurt", hero, amount: event.amount };
    case "creature":
      return event.kind === "dead" ? { kind: "slain", species: event.creature.species } : undefined;
    case "action":
      if (event.kind === "stagger") return { kind: "stagger" };
      return findMechanic(frame.encounter, event.kind)?.summon ? { kind: "summons" } : undefined;
    case "phase":
      return { kind: "phase", phase: event.phase };
    case "stage":
      if (event.stage === "sleeping") return undefined;
      return event.stage === "fighting" ? { kind: "phase", phase: 0 } : { kind: event.stage };
    default:
      return undefined;
  }
}

/** The entries in reading order. A small screen shows only the last two. */
export function inDisplayOrder(feed: readonly RaidLogEntry[]): RaidLogEntry[] {
  const lines: RaidLogEntry[] = [];
  for (const entry of feed) {
    const last = lines.at(-1);
    if (
      last?.kind !== "down" ||
      entry.tick - last.tick > FALL_GROUPING_TICKS ||
      entry.kind === "lost" ||
      entry.kind === "won"
    )
      lines.push(entry);
    else if (entry.kind === "down")
      lines.splice(-1, 1, { ...last, fallen: [...last.fallen, ...entry.fallen] });
    else lines.splice(-1, 0, entry);
  }
  return lines;
}

/** The entries after one more frame. It is the same array if none was added or has expired. */
export function withNewEntries(
  feed: readonly RaidLogEntry[],
  frame: RaidFrame,
  events: readonly RaidEvent[],
) {
  const { tick } = frame;
  const fresh = events.flatMap((event, index) => {
    const item = loggedEventOf(event, frame);
    return item ? [{ ...item, tick, key: `${tick} ${index}` }] : [];
  });
  const kept = feed.filter((entry) => tick - entry.tick < LOG_ENTRY_TICKS);
  return fresh.length === 0 && kept.length === feed.length ? feed : [...kept, ...fresh];
}

/** The entries as they stand at the last of these frames. */
export const entriesFromFrames = (frames: readonly RaidFrame[]): readonly RaidLogEntry[] =>
  frames.reduce<readonly RaidLogEntry[]>(
    (feed, frame, index) => withNewEntries(feed, frame, eventsBetweenFrames(frames[index - 1], frame)),
    [],
  );
