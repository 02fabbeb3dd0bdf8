import "./boss-art.css";
import type { CreatureModel } from "../../../shared/content/models.ts";
import type { ListedBoss } from "../../../shared/protocol/bosses.ts";
import { arenaThemeOf } from "../../../shared/view/attack-look.ts";
import { EMBLEMS, SKYLINES } from "./emblems.ts";

interface Props {
  boss: Pick<ListedBoss, "species" | "look">;
}

/** Its species' face, in its own colours. An encounter's schema allows no hero's class as a species. */
export function BossEmblem({ boss: { species, look } }: Props) {
  const { layers, skin, accent, eye } = EMBLEMS[species as CreatureModel];
  const half = layers.map(([paint, path], index) => <path key={index} class={`paint-${paint}`} d={path} />);
  const colours = { "--skin": look?.skin ?? skin, "--accent": look?.accent ?? accent, "--eye": eye };
  return (
    <svg class="boss-emblem" viewBox="-50 0 100 100" style={colours} aria-hidden="true">
      {half}
      {/* The halves overlap a little, or a seam would show. */}
      <g transform="matrix(-1 0 0 1 .4 0)">{half}</g>
      <g class="in-shadow">{half}</g>
    </svg>
  );
}

/** Its emblem, in front of its arena. */
export function BossArt({ boss }: Props) {
  const theme = arenaThemeOf(boss);
  const [far, near] = SKYLINES[theme];
  return (
    <span class="boss-art" data-arena={theme}>
      <svg class="skyline" viewBox="0 0 200 100" preserveAspectRatio="xMidYMax slice" aria-hidden="true">
        <path d={far} />
        <path d={near} />
      </svg>
      <BossEmblem boss={boss} />
    </span>
  );
}
