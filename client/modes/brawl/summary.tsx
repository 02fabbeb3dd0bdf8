import { livesIn, type Fighter } from "../../../shared/brawl/fighter.ts";
import { NARRATION } from "../../../shared/brawl/narration.ts";
import { HERO_CLASSES } from "../../../shared/content/looks.ts";
import { formatNumber } from "../../platform/language/index.ts";
import { ClassBadge } from "./badges.tsx";
import { brawlTexts, language } from "./texts.ts";

export const summaryOf = (fighters: readonly Fighter[]): string =>
  `${brawlTexts().fighters(fighters.length)} · ${NARRATION[language()].lives(livesIn(fighters))}`;

export const Census = ({ fighters }: { fighters: readonly Fighter[] }) => (
  <span class="row census">
    {HERO_CLASSES.map((heroClass) => (
      <span key={heroClass}>
        <ClassBadge of={heroClass} />{" "}
        {formatNumber(fighters.filter((each) => each.class === heroClass).length)}
      </span>
    ))}
  </span>
);
