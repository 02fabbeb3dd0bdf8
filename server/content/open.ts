import { resolve } from "node:path";
import { BUILT_IN_DESCENT } from "../../shared/content/descent/index.ts";
import type { DescentContent } from "../../shared/content/descent/types.ts";
import type { WildsContent } from "../../shared/content/wilds/types.ts";
import { log } from "../log.ts";
import { BossCatalogue } from "./boss-catalogue.ts";
import { bossReadingOf } from "./bosses/reading.ts";
import { BossWatcher } from "./bosses/watcher.ts";
import { folderStamp } from "./folder.ts";
import { loadContentFolder } from "./load.ts";
import { readContent, requireValidContent } from "./read.ts";

export interface ServerContent {
  content: WildsContent;
  descent: DescentContent;
  bosses: BossCatalogue;
  /** Only if there is a folder. It waits to be started. */
  watcher?: BossWatcher;
}

/** What a server starts with. Throws if the host's folder has a mistake. */
export function openContent(contentDir: string | undefined): ServerContent {
  const bosses = new BossCatalogue();
  const warn = (warning: string) => log.warn(warning);
  if (contentDir === undefined)
    return { content: readContent(undefined, warn), descent: BUILT_IN_DESCENT, bosses };
  const folder = resolve(contentDir);
  const stamp = folderStamp(folder);
  const loaded = loadContentFolder(folder);
  const content = requireValidContent(loaded, warn);
  return {
    content,
    descent: loaded.descent,
    bosses,
    watcher: new BossWatcher(folder, bosses, stamp, bossReadingOf(loaded)),
  };
}
