import { totalLives, type BrawlFighter } from "../../../shared/brawl/fighter.ts";
import { NARRATION_TEXTS } from "../../../shared/brawl/narration.ts";
import { HERO_CLASSES } from "../../../shared/content/looks.ts";
import { formatNumber } from "../../platform/language/index.ts";
import { ClassBadge } from "./badges.tsx";
import { brawlTexts, currentLanguage } from "./texts.ts";

export const rosterSummary = (fighters: readonly BrawlFighter[]): string =>
  `${brawlTexts().fighters(fighters.length)} · ${NARRATION_TEXTS[currentLanguage()].lives(totalLives(fighters))}`;

export const ClassCounts = ({ fighters }: { fighters: readonly BrawlFighter[] }) => (
  <span class="row census">
    {HERO_CLASSES.map((heroClass) => (
      <span key={heroClass}>
        <ClassBadge of={heroClass} />{" "}
        {formatNumber(fighters.filter((each) => each.class === heroClass).length)}
      </span>
    ))}
  </span>
);
