// How a raid's synced state differs from its snapshot: the boss's key, maps for lists, and values that travel as JSON.

import type { RaidEncounter } from "../content/bosses/types.ts";
import type { ClassKit } from "../content/hero-attack-and-dash.ts";
import type { RaidRecap } from "../raid/recap.ts";
import type { Rune } from "../view/raid-frame.ts";
import type { RaidSnapshot } from "../view/raid-snapshot.ts";

/** The boss's key on the wire and in replays, whichever boss it is. Programs know it by this name. */
export const BOSS_KEY = "yeti";

const bySeat = ({ seat }: { seat: number }): number => seat;
const byId = ({ id }: { id: number }): number => id;

/** A snapshot's lists are maps in the synced state, with these keys. */
export const MAP_KEYS = {
  heroes: bySeat,
  departed: bySeat,
  runes: bySeat,
  fires: ({ seat, startTick }: Rune): string => `${seat} ${startTick}`,
  creatures: byId,
  telegraphs: byId,
};

/** More than the distinct values of any one raid. */
const MOST_PARSED = 32;

/** Returns a function that reads a synced state's `toJSON()`. The same text always gives it the same object. */
export function createSnapshotReader(): (synced: unknown) => RaidSnapshot {
  const parsed = new Map<unknown, unknown>();
  function parse(text: unknown): unknown {
    if (parsed.size > MOST_PARSED) parsed.clear();
    if (!parsed.has(text)) parsed.set(text, JSON.parse(text as string));
    return parsed.get(text);
  }
  return (synced) => {
    const { [BOSS_KEY]: boss, ...rest } = synced as Omit<RaidSnapshot, "boss"> &
      Record<typeof BOSS_KEY, RaidSnapshot["boss"]>;
    for (const list of Object.keys(MAP_KEYS) as (keyof typeof MAP_KEYS)[])
      rest[list] = Object.values(rest[list]) as never;
    for (const hero of rest.heroes) hero.kit = parse(hero.kit) as ClassKit;
    return {
      ...rest,
      boss,
      encounter: parse(rest.encounter) as RaidEncounter,
      recap: parse(rest.recap) as RaidRecap | null,
      audienceChoice: parse(rest.audienceChoice) as RaidSnapshot["audienceChoice"],
      run: parse(rest.run) as RaidSnapshot["run"],
    };
  };
}
