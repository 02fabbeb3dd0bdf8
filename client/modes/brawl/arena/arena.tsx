import "./arena.css";
import "./lists.css";
import type { ComponentChildren } from "preact";
import { useMemo, useState } from "preact/hooks";
import { Tabs } from "../../../ui/tabs.tsx";
import type { BrawlFeed } from "../feed.ts";
import { FightFilter } from "../fight-filter.ts";
import { brawlTexts } from "../texts.ts";
import { FightLog } from "./fight-log.tsx";
import { FightView } from "./fight-view.tsx";
import { LogFilters } from "./filters.tsx";
import { HostAbsenceNotice } from "./host-absence-notice.tsx";
import { Standings } from "./standings.tsx";

const LISTS = ["standings", "log"] as const;

interface Props {
  feed: BrawlFeed;
  /** Shown until the first fight. */
  startPanel: ComponentChildren;
  controls: ComponentChildren;
  /** Absent on a TV. */
  menu?: ComponentChildren;
}

/** The fight, and beside it the standings and the log: both if they fit, or else the chosen tab. */
export function BrawlArena({ feed, startPanel, controls, menu }: Props) {
  const t = brawlTexts();
  const playback = feed.playback.value;
  const [list, setList] = useState<(typeof LISTS)[number]>("standings");
  const filter = useMemo(() => new FightFilter(), [playback?.fighters]);
  return (
    <div class={`brawl ${menu ? "" : "on-tv"}`} data-testid="brawl" data-list={list}>
      <FightView {...{ playback, startPanel, controls }} notice={<HostAbsenceNotice feed={feed} />} />
      <aside>
        {menu && (
          <header class="row">
            <h1>{t.title}</h1>
            <Tabs
              label={t.title}
              options={LISTS}
              value={list}
              onChange={setList}
              renderOption={(name) => t.log[name]}
            />
            {menu}
          </header>
        )}
        {playback && (
          <>
            <section class="brawl-standings">
              <h2>{t.log.standings}</h2>
              <Standings playback={playback} />
            </section>
            <section class="brawl-log">
              <h2>{t.log.log}</h2>
              {menu && <LogFilters {...{ playback, filter }} />}
              <FightLog {...{ playback, filter }} />
            </section>
          </>
        )}
      </aside>
    </div>
  );
}
