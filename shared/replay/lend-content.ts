import { BESTIARY } from "../content/bestiary/index.ts";
import { CLASS_KITS } from "../content/hero-attack-and-dash.ts";
import type { ContentExcerpt } from "./types.ts";

function lend(target: object, entries: object = {}): () => void {
  const own = { ...target };
  Object.assign(target, entries);
  return () => {
    for (const key of Object.keys(entries)) if (!Object.hasOwn(own, key)) Reflect.deleteProperty(target, key);
    Object.assign(target, own);
  };
}

/**
 * Screens look up kits, species and moves by id. This has them find a replay's own, which may since have been
 * changed or removed, until the function that it returns is called. Nothing may be played live in between.
 */
export function lendContent({ content }: { content: ContentExcerpt }): () => void {
  const loans = [
    lend(CLASS_KITS, content.kits),
    lend(BESTIARY.species, content.species),
    lend(BESTIARY.moves, content.moves),
    lend(BESTIARY.natures, content.natures),
  ];
  return () => {
    for (const giveBack of loans.splice(0)) giveBack();
  };
}
