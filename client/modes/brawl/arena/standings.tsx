import { useMemo } from "preact/hooks";
import type { Contender } from "../../../../shared/brawl/brawl.ts";
import { Lives, Strength } from "../badges.tsx";
import type { BrawlShow } from "../show.ts";
import { brawlTexts } from "../texts.ts";
import { LongList } from "./long-list.tsx";
import { Name } from "./name.tsx";

const ROW_HEIGHT = 44;

export function Standings({ show }: { show: BrawlShow }) {
  const t = brawlTexts();
  const standings = useMemo(() => show.brawl.standings(), [show, show.told.value]);
  const fight = show.staged.value?.fight;
  function row(rank: number) {
    const contender = standings[rank] as Contender;
    const { fighter, lives, wins, fellIn } = contender;
    const role = contender === fight?.attacker ? "attacker" : contender === fight?.defender ? "defender" : "";
    return (
      <div
        class={`brawl-standing ${lives > 0 ? role : "fallen"}`}
        style={{ "--left": lives / fighter.lives }}
      >
        <b>{rank + 1}</b>
        <Name of={contender} />
        <small>
          <Strength value={fighter.strength} />
          <span class="clipped">
            {t.wins(wins)}
            {fellIn && ` · ${t.arena.fellIn(fellIn)}`}
          </span>
        </small>
        <Lives count={lives} />
      </div>
    );
  }
  return (
    <>
      <p class="quiet brawl-tally" data-testid="tally">
        {t.arena.standing(show.brawl.alive)} · {t.fights(show.told.value)}
      </p>
      <LongList
        label={t.log.standings}
        testId="standings"
        count={standings.length}
        rowHeight={ROW_HEIGHT}
        row={row}
      />
    </>
  );
}
