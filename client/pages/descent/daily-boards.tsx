import { MAX_HEROES } from "../../../shared/content/arena.ts";
import type { Daily, DailyRow } from "../../../shared/protocol/descent.ts";
import { fetchDailyBoard } from "../../net/daily.ts";
import { parseOneOf, useAddressParam } from "../../platform/address-params.ts";
import { formatDuration } from "../../platform/language/index.ts";
import { loadStored } from "../../platform/storage.ts";
import { Button } from "../../ui/button.tsx";
import { Icon } from "../../ui/icon.tsx";
import { LoadFailed, Loading } from "../../ui/page.tsx";
import { Tabs } from "../../ui/tabs.tsx";
import { useLoaded } from "../../ui/use-loaded.ts";
import { descentTexts } from "../../widgets/descent/texts.ts";
import { EmptyListNotice, RankedRow, RecordHeroName } from "../../widgets/records/record-row.tsx";
import { ReplayLink } from "../../widgets/records/replay-link.tsx";

const DAYS = ["today", "yesterday"] as const;
const PARTY_SIZES = Array.from({ length: MAX_HEROES }, (_, index) => index + 1);

const Row = ({ rank, heroes, depth, share, ms, replayId }: DailyRow) => (
  <RankedRow rank={rank} score={formatDuration(ms / 1000)} testId="daily-row">
    <div class="record-heroes crowded">
      <small class="caption">{descentTexts().reached(depth, share)}</small>
      {heroes.map((hero, place) => (
        <RecordHeroName key={place} {...hero} />
      ))}
    </div>
    <ReplayLink id={replayId} />
  </RankedRow>
);

/** It opens on the size of the party that this browser last played a daily with. */
export function DailyBoards({ daily }: { daily: Daily }) {
  const t = descentTexts();
  const lastSize = parseOneOf(PARTY_SIZES)(String(loadStored("dailyPartySize")));
  const [when = "today", setWhen] = useAddressParam("day", parseOneOf(DAYS));
  const [size = lastSize ?? 1, setSize] = useAddressParam("partySize", parseOneOf(PARTY_SIZES));
  const day = when === "today" ? daily.day : daily.dayBefore;
  const { value: board, failure, retry } = useLoaded(() => fetchDailyBoard(day, size), `${day} ${size}`);
  const step = (by: number, icon: "minus" | "plus") => (
    <Button
      repeats
      icon={icon}
      label={`${t.partySize} ${size + by}`}
      testId={`size-${icon}`}
      disabled={!PARTY_SIZES.includes(size + by)}
      onPress={() => setSize(size + by)}
    />
  );
  return (
    <section class="daily-boards">
      <header class="row">
        <Tabs
          label={t.daily}
          options={DAYS}
          value={when}
          onChange={setWhen}
          renderOption={(each) => t.days[each]}
        />
        {step(-1, "minus")}
        <output class="row" aria-label={t.partySize}>
          <Icon name="party" /> {size}
        </output>
        {step(1, "plus")}
      </header>
      <div class="daily-rows" aria-live="polite">
        {!board && (failure ? <LoadFailed failure={failure} onRetry={retry} /> : <Loading />)}
        {board?.rows.length === 0 && (
          <EmptyListNotice icon="trophy" title={t.emptyBoard} help={t.emptyHelp} testId="no-runs" />
        )}
        <ol class="records">
          {board?.rows.map((row, place) => (
            <Row key={place} {...row} />
          ))}
        </ol>
      </div>
    </section>
  );
}
