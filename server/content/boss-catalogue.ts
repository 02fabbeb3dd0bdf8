import { isDeepStrictEqual } from "node:util";
import { ENCOUNTERS } from "../../shared/content/bosses/index.ts";
import type { RaidEncounter } from "../../shared/content/bosses/types.ts";
import { getOwn } from "../../shared/content/get-own.ts";

/** One of a host's bosses. */
export interface HostedBoss {
  /** Its last version without mistakes, if it has had one. */
  encounter?: RaidEncounter;
  problems: readonly string[];
}

/** The bosses that a server offers. A host's may change while it runs. */
export class BossCatalogue {
  private hosted: ReadonlyMap<string, HostedBoss> = new Map();
  private readonly listeners = new Set<(id: string) => void>();

  /** The built-in ones first. */
  all(): RaidEncounter[] {
    const hosted = [...this.hosted.values()].flatMap(({ encounter }) => encounter ?? []);
    return [...Object.values(ENCOUNTERS), ...hosted];
  }

  /** It is the same object until the boss changes. */
  get(id: string): RaidEncounter | undefined {
    return getOwn(ENCOUNTERS, id) ?? this.hosted.get(id)?.encounter;
  }

  /** The mistakes in its file now, if any. Players may read them, so they hold no path of this machine. */
  problemsOf(id: string): readonly string[] {
    return this.hosted.get(id)?.problems ?? [];
  }

  /** Tells of each boss that is added, changed or removed, or whose problems change. Returns the way to stop. */
  onChange(listener: (id: string) => void): () => void {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  }

  /** Replaces all of the host's bosses. One that comes without an encounter keeps its last. */
  update(bosses: ReadonlyMap<string, HostedBoss>): void {
    const before = this.hosted;
    this.hosted = new Map(
      [...bosses].map(([id, { encounter, problems }]) => {
        const last = before.get(id)?.encounter;
        return [
          id,
          { encounter: !encounter || isDeepStrictEqual(encounter, last) ? last : encounter, problems },
        ];
      }),
    );
    for (const id of new Set([...before.keys(), ...bosses.keys()]))
      if (!isDeepStrictEqual(before.get(id), this.hosted.get(id)))
        for (const listener of [...this.listeners]) listener(id);
  }
}
