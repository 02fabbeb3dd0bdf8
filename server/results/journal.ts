import { randomUUID } from "node:crypto";
import { open, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { log } from "../log.ts";
import { ensureDataFolder } from "../store/data-folder.ts";
import type { DuelResult } from "../store/duels.ts";
import { FIRST_RULES } from "../store/records.ts";
import type { RaidResult } from "../store/rewards.ts";
import type { WildsLease, WildsSave } from "../store/wilds.ts";

export type MatchResult = RaidResult | DuelResult;

/** What the database has yet to take. A later version must still read it: add fields, and change none. */
export type JournalEntry = MatchResult | { kind: "wilds"; hold: WildsLease; save: WildsSave };

const VERSION = 1;
/** As a file of the journal has it, and a line of the log too. */
const ENCODED_ENTRY = /"journal":(\d+),"unsaved":"([\da-f]+)"/g;

/** In hexadecimal, which the log's removal of secrets leaves whole. */
export const toJournalRecord = (entry: JournalEntry) => ({
  ...(entry.kind === "wilds" ? { wildsOf: entry.hold.profileId } : { match: entry.id }),
  journal: VERSION,
  unsaved: Buffer.from(JSON.stringify(entry)).toString("hex"),
});

function decodeJournalEntries(text: string): JournalEntry[] {
  const entries = [...text.matchAll(ENCODED_ENTRY)].map(([, version, hex = ""]) => {
    if (Number(version) > VERSION) throw new Error("It is from a newer downWorld.");
    const entry = JSON.parse(Buffer.from(hex, "hex").toString()) as JournalEntry;
    // An older entry's time names no boss and no rules.
    if (entry.kind === "raid" && entry.time) entry.time = { ...FIRST_RULES, ...entry.time };
    return entry;
  });
  if (entries.length === 0) throw new Error("It holds no result, or is not in UTF-8.");
  return entries;
}

/** If this fails, the next start saves the same result again, which changes nothing. */
const remove = (path: string) => rm(path, { force: true }).catch(() => undefined);

/**
 * A folder with a file for each result that waits for the database. No file is ever changed, and saving one twice does
 * no harm, so processes may share the folder.
 */
export class Journal {
  private readonly folder: string | undefined;

  /** Without a folder it keeps nothing, as a database in memory does. */
  constructor(dataDir: string | undefined) {
    this.folder = dataDir && ensureDataFolder(dataDir, "journal");
  }

  /** Resolves once the entry is on the disk, with a function that removes it, or with nothing if it cannot be written. */
  async add(entry: JournalEntry): Promise<(() => Promise<void>) | undefined> {
    if (!this.folder) return undefined;
    const path = join(this.folder, `${Date.now()}-${randomUUID()}.json`);
    try {
      await writeFile(path, `${JSON.stringify(toJournalRecord(entry))}\n`, { mode: 0o600, flush: true });
      // The file's name must outlive a power cut too. Windows has no such call.
      if (process.platform !== "win32") {
        const folder = await open(this.folder);
        await folder.sync().finally(() => folder.close());
      }
      return () => remove(path);
    } catch {
      await remove(path);
      return undefined;
    }
  }

  /** What is there, the oldest first. A file that cannot be read is left, and logged. */
  async *files(): AsyncGenerator<{ entries: JournalEntry[]; remove: () => Promise<void> }> {
    const { folder } = this;
    if (!folder) return;
    for (const path of (await readdir(folder)).sort().map((name) => join(folder, name))) {
      try {
        yield { entries: decodeJournalEntries(await readFile(path, "utf8")), remove: () => remove(path) };
      } catch (error) {
        // Another process may have just saved it.
        if ((error as NodeJS.ErrnoException).code !== "ENOENT")
          log.error({ err: error, file: path }, "a file in the journal cannot be read, and was left there");
      }
    }
  }
}

/** The journal's copy of one result, or of the latest of a valley's saves. */
export class JournalSlot {
  private wanted: JournalEntry | undefined;
  private written: JournalEntry | undefined;
  private removeFile: (() => Promise<void>) | undefined;
  private work = Promise.resolve();

  constructor(private readonly journal: Journal) {}

  /** The entry, while it is nowhere but in memory. */
  get atRisk(): JournalEntry | undefined {
    return this.wanted === this.written ? undefined : this.wanted;
  }

  /** Undefined removes the copy. */
  set(entry: JournalEntry | undefined): void {
    this.wanted = entry;
    void this.write();
  }

  /** Brings the disk up to date, if it can. One write at a time, and always of the latest. */
  write(): Promise<void> {
    return (this.work = this.work.then(async () => {
      const { wanted, removeFile: removeOlder } = this;
      if (wanted === this.written) return;
      const removeFile = wanted && (await this.journal.add(wanted));
      if (wanted && !removeFile) return;
      Object.assign(this, { written: wanted, removeFile });
      await removeOlder?.();
    }));
  }
}
