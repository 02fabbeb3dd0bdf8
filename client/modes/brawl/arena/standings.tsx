import { useMemo } from "preact/hooks";
import type { BrawlContender } from "../../../../shared/brawl/brawl.ts";
import { LivesBadge, StrengthBadge } from "../badges.tsx";
import type { BrawlPlayback } from "../playback.ts";
import { brawlTexts } from "../texts.ts";
import { FighterName } from "./fighter-name.tsx";
import { VirtualList } from "./virtual-list.tsx";

const ROW_HEIGHT = 44;

export function Standings({ playback }: { playback: BrawlPlayback }) {
  const t = brawlTexts();
  const standings = useMemo(() => playback.brawl.standings(), [playback, playback.fightCount.value]);
  const fight = playback.displayedFight.value?.fight;
  function row(rank: number) {
    const contender = standings[rank] as BrawlContender;
    const { fighter, lives, wins, fellIn } = contender;
    const role = contender === fight?.attacker ? "attacker" : contender === fight?.defender ? "defender" : "";
    return (
      <div
        class={`brawl-standing ${lives > 0 ? role : "fallen"}`}
        style={{ "--left": lives / fighter.lives }}
      >
        <b>{rank + 1}</b>
        <FighterName of={contender} />
        <small>
          <StrengthBadge value={fighter.strength} />
          <span class="clipped">
            {t.wins(wins)}
            {fellIn && ` · ${t.arena.fellIn(fellIn)}`}
          </span>
        </small>
        <LivesBadge count={lives} />
      </div>
    );
  }
  return (
    <>
      <p class="quiet brawl-tally" data-testid="tally">
        {t.arena.standing(playback.brawl.alive)} · {t.fights(playback.fightCount.value)}
      </p>
      <VirtualList
        label={t.log.standings}
        testId="standings"
        count={standings.length}
        rowHeight={ROW_HEIGHT}
        row={row}
      />
    </>
  );
}
