import "./leaderboard-page.css";

import { MAX_HEROES } from "../../../shared/content/arena.ts";
import { DIFFICULTY_NAMES } from "../../../shared/content/difficulties.ts";
import { DEFAULT_BOSS, type LeaderboardKey, type RaidRecord } from "../../../shared/protocol/profile.ts";
import { apiGet } from "../../net/api.ts";
import { PROFILE_TIMEOUT_MS } from "../../net/profile-api.ts";
import { parseOneOf, useAddressParam } from "../../platform/address-params.ts";
import { texts } from "../../platform/language/index.ts";
import { pageTitle } from "../../platform/language/page-titles.ts";
import { LoadFailed, Loading, Page, type PageProps } from "../../ui/page.tsx";
import { Tabs } from "../../ui/tabs.tsx";
import { useLoaded } from "../../ui/use-loaded.ts";
import { RecordRow } from "../../widgets/records/record-row.tsx";
import { RecordsByRules } from "../../widgets/records/records-by-rules.tsx";
import { DuelLadder } from "./ladder.tsx";
import { leaderboardTexts } from "./texts.ts";
import { loadOwnRecords } from "../../net/own-records.ts";
import { BossBanner } from "./boss-banner.tsx";
import { BOSS_ID_PATTERN } from "../../../shared/protocol/bosses.ts";

const TABS = ["raid", "ladder"] as const;
const PARTY_SIZES = Array.from({ length: MAX_HEROES }, (_, index) => index + 1);
const FIRST_BOARD: LeaderboardKey = { boss: DEFAULT_BOSS, difficulty: "normal", partySize: 1 };

function RaidRecordList({
  board: { boss, difficulty, partySize },
  own,
}: {
  board: LeaderboardKey;
  own: RaidRecord[];
}) {
  const path = `/leaderboard/raid?boss=${boss}&difficulty=${difficulty}&partySize=${partySize}`;
  const { value, failure, retry } = useLoaded(
    () => apiGet<{ records: RaidRecord[] }>(location.origin, path, PROFILE_TIMEOUT_MS),
    path,
  );
  if (!value) return failure ? <LoadFailed failure={failure} onRetry={retry} /> : <Loading />;

  const bests = own.filter(
    (record) => record.boss === boss && record.difficulty === difficulty && record.partySize === partySize,
  );
  const belowTop = bests.filter((best) => !value.records.some(({ id }) => id === best.id));
  const renderList = (records: RaidRecord[]) => (
    <ol class="records">
      {records.map((record) => (
        <RecordRow key={record.id} record={record} isOwn={bests.some(({ id }) => id === record.id)} />
      ))}
    </ol>
  );
  return <RecordsByRules records={[...value.records, ...belowTop]} renderList={renderList} />;
}

/** Opens on the board of the visitor's latest record. */
function RaidBoards() {
  const { value: own, failure, retry } = useLoaded(loadOwnRecords);
  const [boss, setBoss] = useAddressParam("boss", (text) => BOSS_ID_PATTERN.exec(text)?.[0]);
  const [difficulty, setDifficulty] = useAddressParam("difficulty", parseOneOf(DIFFICULTY_NAMES));
  const [size, setSize] = useAddressParam("partySize", parseOneOf(PARTY_SIZES));
  const latest = own?.[0] ?? FIRST_BOARD;
  const board = {
    // A link from before there were several bosses names only the rest.
    boss: boss ?? (difficulty || size ? DEFAULT_BOSS : latest.boss),
    difficulty: difficulty ?? latest.difficulty,
    partySize: size ?? latest.partySize,
  };
  // All three, so that the address names the same board for everyone.
  function choose(next: LeaderboardKey): void {
    setBoss(next.boss);
    setDifficulty(next.difficulty);
    setSize(next.partySize);
  }
  const { host, difficulties } = texts.value;
  const { partySize } = leaderboardTexts();
  return (
    <div class="boards">
      <div class="board-picker">
        <Tabs
          class="difficulties"
          label={host.difficulty}
          options={DIFFICULTY_NAMES}
          value={board.difficulty}
          onChange={(difficulty) => choose({ ...board, difficulty })}
          renderOption={(difficulty) => difficulties[difficulty]}
        />
        <p class="quiet">{partySize}</p>
        <Tabs
          class="party-sizes"
          label={partySize}
          options={PARTY_SIZES}
          value={board.partySize}
          onChange={(size) => choose({ ...board, partySize: size })}
          renderOption={String}
        />
      </div>
      <div class="boss-board">
        <BossBanner id={board.boss} onChoose={(id) => choose({ ...board, boss: id })} />
        <section class="ranking" aria-live="polite">
          {own ? (
            <RaidRecordList board={board} own={own} />
          ) : failure ? (
            <LoadFailed failure={failure} onRetry={retry} />
          ) : (
            <Loading />
          )}
        </section>
      </div>
    </div>
  );
}

export default function LeaderboardPage({ onBack }: PageProps) {
  const title = pageTitle("leaderboard");
  const [tab = "raid", setTab] = useAddressParam("tab", parseOneOf(TABS));
  const tabs = (
    <Tabs
      label={title}
      options={TABS}
      value={tab}
      onChange={setTab}
      renderOption={(name) => leaderboardTexts().tabs[name]}
    />
  );
  return (
    <Page title={title} onBack={onBack} coversScene action={tabs} testId="leaderboard">
      {tab === "raid" ? <RaidBoards /> : <DuelLadder />}
    </Page>
  );
}
