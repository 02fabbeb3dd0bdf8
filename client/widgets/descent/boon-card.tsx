import "./boon-card.css";
import { needsAlly, partnerOf, type Boon, type BoonEffect } from "../../../shared/content/descent/types.ts";
import { BOON_COLOURS } from "../../../shared/view/boon-look.ts";
import { ICON_PATHS } from "../../platform/icon-paths.ts";
import { heroTexts } from "../../platform/language/heroes.ts";
import { inLanguage } from "../../platform/language/in-language.ts";
import { boonSentence } from "./boon-texts.ts";
import { descentTexts } from "./texts.ts";

const PATHS: Record<BoonEffect, string> = {
  bolt: "M16 11l-4 9-2-6-6-2zM20 4l-5 5M14 3l-3 3M21 10l-3 3",
  chain: ICON_PATHS.bolt,
  blast: "M12 2l2 6 6-3-3 6 5 2-6 2 2 6-6-4-5 4 1-6-6-2 5-3-3-5 6 2z",
  fire: `${ICON_PATHS.flame}M2 22h20`,
  burn: ICON_PATHS.flame,
  gauge: "M12 3l8 3c0 8-3 12-8 15-5-3-8-7-8-15zM12 3l-2 6 4 3-3 4 1 5",
  shield: "M12 3l8 3c0 8-3 12-8 15-5-3-8-7-8-15z",
  heal: "M9 3h6v6h6v6h-6v6H9v-6H3V9h6z",
  fury: ICON_PATHS.claws,
  power: ICON_PATHS.sword,
  haste: "M4 5l7 7-7 7M13 5l7 7-7 7",
  reach: "M3 12h18M7 8l-4 4 4 4M17 8l4 4-4 4",
  stride: ICON_PATHS.boot,
  dashes: ICON_PATHS.dash,
  recharge: "M20 12a8 8 0 1 1-3-6M18 2v5h-5M12 8v4l3 2",
  revive: "M12 21C2 14 2 5 8 5c2 0 3 1 4 3 1-2 2-3 4-3 6 0 6 9-4 16z",
};

export const boonStyle = ({ does }: Boon) => ({ "--boon": BOON_COLOURS[does] });

export const BoonIcon = ({ boon }: { boon: Boon }) => (
  <svg class="icon boon-icon" style={boonStyle(boon)} viewBox="0 0 24 24" aria-hidden="true">
    <path d={PATHS[boon.does]} />
  </svg>
);

/** What is on a card. It reads from the top: when, what, how much. */
export function BoonFace({ boon, owned }: { boon: Boon; owned: readonly Boon[] }) {
  const t = descentTexts();
  const { when, does, figure } = boonSentence(boon);
  const partner = partnerOf(boon, owned);
  const tag = partner
    ? t.goesWith(inLanguage(partner.names))
    : needsAlly(boon)
      ? t.withAlly
      : boon.heroClass && heroTexts.value.classes[boon.heroClass];
  return (
    <>
      <bdi class="boon-name">{inLanguage(boon.names)}</bdi>
      <BoonIcon boon={boon} />
      <span class="boon-when">{when}</span>
      <b class="boon-does">{does}</b>
      <small class="boon-figure">{figure}</small>
      <small class={`boon-tag ${partner ? "combines" : ""}`}>{tag}</small>
    </>
  );
}

/** The same in a line or two. */
export function BoonLine({ boon }: { boon: Boon }) {
  const { when, does, figure } = boonSentence(boon);
  return (
    <span class="boon-line" style={boonStyle(boon)}>
      <BoonIcon boon={boon} />
      <span>
        <bdi class="boon-name">{inLanguage(boon.names)}</bdi> <span class="quiet">{when} ·</span> {does}
        {figure && <span class="quiet boon-figure"> · {figure}</span>}
      </span>
    </span>
  );
}
