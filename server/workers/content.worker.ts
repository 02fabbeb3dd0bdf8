import type { BossReading } from "../content/bosses/reading.ts";
import { folderStamp } from "../content/folder.ts";

export const stamp = folderStamp;

/** The checks are loaded only now: on most servers, the folder never changes. */
export async function read(folder: string): Promise<BossReading> {
  const { loadContentFolder } = await import("../content/load.ts");
  const { bossReadingOf } = await import("../content/bosses/reading.ts");
  return bossReadingOf(loadContentFolder(folder));
}
