import type { RaidRecord } from "../../../shared/protocol/profile.ts";
import { profileRequest } from "../../net/profile-api.ts";
import { texts } from "../../platform/language/index.ts";
import { LoadFailed, Loading } from "../../ui/page.tsx";
import { useLoaded } from "../../ui/use-loaded.ts";
import { RecordRow } from "./record-row.tsx";
import { RecordsByRules } from "./records-by-rules.tsx";
import { recordTexts } from "./texts.ts";

/** The player's best on each board, the latest first. Those under earlier rules come last. */
export const loadOwnRecords = async (): Promise<RaidRecord[]> =>
  (await profileRequest<{ records: RaidRecord[] }>("/records")).records;

const renderList = (records: RaidRecord[]) => (
  <ul class="records">
    {records.map((record) => (
      <RecordRow
        key={record.id}
        record={record}
        caption={`${texts.value.difficulties[record.difficulty]} · ${recordTexts().party(record.partySize)}`}
      />
    ))}
  </ul>
);

export function OwnRecords() {
  const { value: records, failure, retry } = useLoaded(loadOwnRecords);
  if (!records) return failure ? <LoadFailed failure={failure} onRetry={retry} /> : <Loading />;
  return <RecordsByRules records={records} renderList={renderList} />;
}
