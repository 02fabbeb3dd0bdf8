import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { BrawlContender } from "../../../../shared/brawl/brawl.ts";
import { truncateForDisplay } from "../../../../shared/brawl/fighter.ts";
import { ClassBadge } from "../badges.tsx";
import { brawlTexts } from "../texts.ts";

/** Set on a TV that hides names. */
export const HideNamesContext = createContext(false);

/** A fighter's class and name, truncated to fit. */
export function FighterName({ of: { index, fighter } }: { of: BrawlContender }) {
  const name = useContext(HideNamesContext)
    ? brawlTexts().arena.alias(index + 1)
    : truncateForDisplay(fighter.name);
  return (
    <span class="brawl-name">
      <ClassBadge of={fighter.class} skill={fighter.skill} />
      <bdi class="clipped" title={name}>
        {name}
      </bdi>
    </span>
  );
}
