import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Contender } from "../../../../shared/brawl/brawl.ts";
import { shortened } from "../../../../shared/brawl/fighter.ts";
import { ClassBadge } from "../badges.tsx";
import { brawlTexts } from "../texts.ts";

/** For a streamer's big screen. */
export const HidesNames = createContext(false);

/** A fighter's class and name, cut to the room that there is. */
export function Name({ of: { index, fighter } }: { of: Contender }) {
  const name = useContext(HidesNames) ? brawlTexts().arena.alias(index + 1) : shortened(fighter.name);
  return (
    <span class="brawl-name">
      <ClassBadge of={fighter.class} skill={fighter.skill} />
      <bdi class="clipped" title={name}>
        {name}
      </bdi>
    </span>
  );
}
