import { useMemo } from "preact/hooks";
import type { BrawlFight } from "../../../../shared/brawl/brawl.ts";
import { formatNumber } from "../../../platform/language/index.ts";
import { LivesBadge } from "../badges.tsx";
import type { FightFilter } from "../fight-filter.ts";
import type { BrawlPlayback } from "../playback.ts";
import { brawlTexts, fightReasonText } from "../texts.ts";
import { FighterName } from "./fighter-name.tsx";
import { VirtualList } from "./virtual-list.tsx";

const ROW_HEIGHT = 76;

function FightLogEntry({ fight }: { fight: BrawlFight }) {
  const t = brawlTexts();
  return (
    <div class="brawl-entry" data-fight={fight.number}>
      {(["attacker", "defender"] as const).map((role) => (
        <p key={role} class={`${role} ${fight[role] === fight.winner ? "won" : ""}`} title={t.arena[role]}>
          <FighterName of={fight[role]} />
          {fight[role] === fight.winner ? <em>{t.log.won}</em> : <LivesBadge count={fight.livesLeft} />}
        </p>
      ))}
      <small>
        <b>{formatNumber(fight.number)}.</b> {fightReasonText(fight)}
      </small>
    </div>
  );
}

/** The latest fight first, each with its attacker above its defender. */
export function FightLog({ playback, filter }: { playback: BrawlPlayback; filter: FightFilter }) {
  const t = brawlTexts().log;
  const [fightCount, selected] = [playback.fightCount.value, filter.selected.value];
  const fights = useMemo(() => filter.apply(playback.log), [playback, fightCount, selected]);
  return (
    <VirtualList
      // A new filter resets the scroll position.
      key={selected}
      label={t.log}
      testId="log"
      count={fights.length}
      rowHeight={ROW_HEIGHT}
      row={(index) => <FightLogEntry fight={fights.at(-1 - index) as BrawlFight} />}
      empty={fightCount > 0 ? t.noMatch : t.empty}
      growsUpwards
    />
  );
}
