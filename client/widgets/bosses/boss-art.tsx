import "./boss-art.css";
import type { ListedBoss } from "../../../shared/protocol/bosses.ts";
import { arenaThemeOf } from "../../../shared/view/attack-look.ts";
import { EMBLEM_MIRROR, emblemOf, SKYLINES } from "../../../shared/view/boss-emblems.ts";

interface Props {
  boss: Pick<ListedBoss, "species" | "look">;
}

export function BossEmblem({ boss }: Props) {
  const half = emblemOf(boss).map((path, index) => <path key={index} {...path} />);
  return (
    <svg class="boss-emblem" viewBox="-50 0 100 100" aria-hidden="true">
      {half}
      <g transform={EMBLEM_MIRROR}>{half}</g>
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
