import { loadStored, saveStored } from "../../../platform/storage.ts";

/** Hosts can write any number of bosses. What was practised longest ago is forgotten first. */
export const MAX_LESSONS = 1000;

const isLesson = (entry: unknown): entry is [string, number] =>
  Array.isArray(entry) && typeof entry[0] === "string" && typeof entry[1] === "number";

const loadList = (key: string): unknown[] => [loadStored(key)].flat();

/** What this browser's player has been taught. It lasts for the visit if storage is blocked. */
export class Lessons {
  private readonly basics = new Set(loadList("hints").filter((name) => typeof name === "string"));
  /** How often each thing that belongs to one encounter was done. */
  private readonly counts = new Map(loadList("lessons").filter(isLesson));

  knows(basic: string): boolean {
    return this.basics.has(basic);
  }

  learn(basic: string): void {
    saveStored("hints", [...this.basics.add(basic)]);
  }

  timesDone(encounter: string, subject: string): number {
    return this.counts.get(`${encounter} ${subject}`) ?? 0;
  }

  noteDone(encounter: string, subject: string): void {
    const [key, times] = [`${encounter} ${subject}`, this.timesDone(encounter, subject)];
    this.counts.delete(key);
    saveStored("lessons", [...this.counts.set(key, times + 1)].slice(-MAX_LESSONS));
  }
}
