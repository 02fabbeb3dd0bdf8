import type { HeroRecap } from "../../../../shared/raid/recap.ts";
import type { HeroFrame, RaidFrame, ScoreboardRow } from "../../../../shared/view/raid-frame.ts";
import { awardsOf, type Award, type RecapFigure } from "../../../../shared/view/recap-awards.ts";
import { formatNumber } from "../../../platform/language/index.ts";
import { Icon } from "../../../ui/icon.tsx";
import { mechanicName } from "../../../widgets/raid/mechanic-texts.ts";
import { HeroName } from "../hud/party-frames.tsx";
import { outcomeTexts } from "./texts.ts";

const FIGURES = ["damage", "taken", "healing", "perfects", "played", "dodges", "revives"] as const;
/** All that a fight without a recap has: an old replay's, or one that was abandoned. */
const FIGURES_OF_FRAME = ["damage", "dodges", "revives"] as const;
/** With more rows than these, each has less room. */
const ROWS = { roomy: 4, crowded: 8 };

/** "Swipe ×2, Lightning", the latest first. */
function causesOf({ encounter }: RaidFrame, { falls }: HeroRecap): string {
  const counts = new Map<string, number>();
  for (const { cause } of [...falls].reverse()) {
    const name = mechanicName(encounter, cause);
    counts.set(name, (counts.get(name) ?? 0) + 1);
  }
  return [...counts].map(([name, count]) => (count > 1 ? `${name}\u00a0×${count}` : name)).join(", ");
}

function AwardCell({ award }: { award: Award }) {
  const [title, claim] = outcomeTexts().awards[award.kind](award.amount);
  return (
    <span role="cell" class="award clipped" title={claim} data-testid="award">
      <b>{title}</b> <span class="claim">{claim}</span>
    </span>
  );
}

function NameCell({ hero }: { hero: HeroFrame | ScoreboardRow }) {
  return (
    <span role="rowheader" class="row name">
      <HeroName hero={hero} />
      {"wantsAgain" in hero ? (
        hero.wantsAgain && <Icon name="check" />
      ) : (
        <small class="quiet">{outcomeTexts().left}</small>
      )}
    </span>
  );
}

/** Not a `<table>`, since a row wraps in its own way on each screen. The viewer's comes first. */
export function ScoreTable({ frame, seat }: { frame: RaidFrame; seat?: number }) {
  const t = outcomeTexts().columns;
  const { recap } = frame;
  const awards = recap && awardsOf(recap);
  const columns = recap ? FIGURES : FIGURES_OF_FRAME;
  const rows = [...frame.heroes, ...frame.departed]
    .map((hero) => {
      // Somebody who came after the end has none.
      const own = recap?.heroes.find((each) => each.seat === hero.seat);
      const figures: Partial<Record<RecapFigure, number>> = recap ? (own ?? {}) : hero;
      return { hero, own, figures, award: awards?.get(hero.seat), isViewer: hero.seat === seat };
    })
    .sort((a, b) => Number(b.isViewer) - Number(a.isViewer) || b.hero.damage - a.hero.damage);
  const density = rows.length <= ROWS.roomy ? "" : rows.length <= ROWS.crowded ? "crowded" : "crowded packed";

  return (
    <div role="table" class={`scores ${recap ? `full ${density}` : ""}`}>
      <div role="row" class="heading">
        {(["hero", ...columns, ...(recap ? (["falls", "causes", "award"] as const) : [])] as const).map(
          (column) => (
            <span key={column} role="columnheader" class={column === "hero" ? "name" : column}>
              {t[column]}
            </span>
          ),
        )}
      </div>
      {rows.map(({ hero, own, figures, award, isViewer }) => (
        <div key={hero.seat} role="row" class={isViewer ? "own" : ""}>
          <NameCell hero={hero} />
          {columns.map((column) => (
            <Figure key={column} name={column} value={figures[column]} isAwarded={award?.figure === column} />
          ))}
          {recap && <Figure name="falls" value={own?.falls.length} isAwarded={award?.kind === "neverFell"} />}
          {own && (
            <span role="cell" class="causes clipped" title={causesOf(frame, own)}>
              {own.falls.length > 0 && <Icon name="skull" />}
              {causesOf(frame, own)}
            </span>
          )}
          {award && <AwardCell award={award} />}
        </div>
      ))}
    </div>
  );
}

const Figure = ({
  name,
  value,
  isAwarded,
}: {
  name: string;
  value: number | undefined;
  isAwarded: boolean;
}) => (
  <span role="cell" class={`${name} ${isAwarded ? "awarded" : value ? "" : "nil"}`}>
    {value === undefined ? "–" : formatNumber(value)}
  </span>
);
