import type { RaidRecord } from "../../../shared/protocol/profile.ts";
import { texts, bidiIsolate } from "../../platform/language/index.ts";
import { LoadFailed, Loading } from "../../ui/page.tsx";
import { useLoaded } from "../../ui/use-loaded.ts";
import { RecordRow } from "./record-row.tsx";
import { RecordsByRules } from "./records-by-rules.tsx";
import { recordTexts } from "./texts.ts";
import { loadOwnRecords } from "../../net/own-records.ts";
import { fetchBosses } from "../../net/bosses.ts";
import { nameOfBossId } from "../bosses/texts.ts";

export function OwnRecords() {
  const { value, failure, retry } = useLoaded(() => Promise.all([loadOwnRecords(), fetchBosses()]));
  if (!value) return failure ? <LoadFailed failure={failure} onRetry={retry} /> : <Loading />;
  const [own, bosses] = value;
  const captionOf = ({ boss, difficulty, partySize }: RaidRecord) =>
    [
      bidiIsolate(nameOfBossId(boss, bosses)),
      texts.value.difficulties[difficulty],
      recordTexts().party(partySize),
    ].join(" · ");
  const renderList = (records: RaidRecord[]) => (
    <ul class="records">
      {records.map((record) => (
        <RecordRow key={record.id} record={record} caption={captionOf(record)} />
      ))}
    </ul>
  );
  return <RecordsByRules records={own} renderList={renderList} />;
}
