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
  /** Shown in the ring until the first fight. */
  gathering: ComponentChildren;
  controls: ComponentChildren;
  /** Without one, nobody is there to press anything. */
  menu?: ComponentChildren;
}

/** The ring, and beside it the standings and the log: both where there is room, or else the one that is chosen. */
export function BrawlArena({ feed, gathering, controls, menu }: Props) {
  const t = brawlTexts();
  const show = feed.show.value;
  const [list, setList] = useState<(typeof LISTS)[number]>("standings");
  const filter = useMemo(() => new FightFilter(), [show?.fighters]);
  return (
    <div class={`brawl ${menu ? "" : "unattended"}`} data-testid="brawl" data-list={list}>
      <FightView {...{ show, gathering, controls }} news={<HostAbsenceNotice feed={feed} />} />
      <aside>
        {menu && (
          <header class="row">
            <h1>{t.title}</h1>
            <Tabs
              label={t.title}
              options={LISTS}
              value={list}
              onChange={setList}
              show={(name) => t.log[name]}
            />
            {menu}
          </header>
        )}
        {show && (
          <>
            <section class="brawl-standings">
              <h2>{t.log.standings}</h2>
              <Standings show={show} />
            </section>
            <section class="brawl-log">
              <h2>{t.log.log}</h2>
              {menu && <LogFilters {...{ show, filter }} />}
              <FightLog {...{ show, filter }} />
            </section>
          </>
        )}
      </aside>
    </div>
  );
}
