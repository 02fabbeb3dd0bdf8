import "./badges.css";
import type { ThiefSkill } from "../../../shared/brawl/fighter.ts";
import type { HeroClass } from "../../../shared/content/looks.ts";
import { heroTexts } from "../../platform/language/heroes.ts";
import { formatNumber } from "../../platform/language/index.ts";
import { Icon } from "../../ui/icon.tsx";
import { brawlTexts } from "./texts.ts";
import { CLASS_ICONS } from "../../platform/class-icons.ts";

export function ClassBadge({ of, skill }: { of: HeroClass; skill?: ThiefSkill }) {
  const label = `${heroTexts.value.classes[of]} ${skill ?? ""}`.trim();
  return (
    <span class={`brawl-class ${of}`} role="img" aria-label={label} title={label}>
      <Icon name={CLASS_ICONS[of].badge} />
      {skill}
    </span>
  );
}

export const LivesBadge = ({ count }: { count: number }) => (
  <span class={`brawl-figure ${count > 0 ? "lives" : "none"}`} title={brawlTexts().arena.lives}>
    <Icon name={count > 0 ? "thanks" : "skull"} />
    {count > 0 && formatNumber(count)}
  </span>
);

export const StrengthBadge = ({ value }: { value: number }) => (
  <span class="brawl-figure strength" title={brawlTexts().arena.strength}>
    <Icon name="sword" />
    <span class="clipped">{formatNumber(value)}</span>
  </span>
);
