import type { ComponentChildren } from "preact";
import type { RaidRecord } from "../../../shared/protocol/profile.ts";
import { formatDate } from "../../platform/language/index.ts";
import { NoRecords } from "./record-row.tsx";
import { recordTexts } from "./texts.ts";

interface Props {
  records: RaidRecord[];
  renderList: (records: RaidRecord[]) => ComponentChildren;
}

function EarlierRecords({ records, renderList }: Props) {
  const t = recordTexts();
  const latest = Math.max(...records.map(({ setAt }) => Date.parse(setAt)));
  return (
    <section class="earlier-records" data-testid="earlier-rules">
      <header>
        <h3>{t.earlierRules}</h3>
        <p class="quiet">{t.earlierHelp(formatDate(latest))}</p>
      </header>
      {renderList(records)}
    </section>
  );
}

/** A list of the current rules' times, then a marked one for each of the earlier rules. */
export function RecordsByRules({ records, renderList }: Props) {
  if (records.length === 0) return <NoRecords />;
  const t = recordTexts();
  const current = records.filter(({ earlierRules }) => !earlierRules);
  const earlier = records.filter(({ earlierRules }) => earlierRules);
  return (
    <div>
      {current.length > 0 ? (
        renderList(current)
      ) : (
        <div class="no-current-records" data-testid="no-records">
          <h3>{t.emptyNow}</h3>
          <p class="quiet">{t.howTo}</p>
        </div>
      )}
      {[...new Set(earlier.map(({ rules }) => rules))].map((key) => (
        <EarlierRecords
          key={key}
          records={earlier.filter(({ rules }) => rules === key)}
          renderList={renderList}
        />
      ))}
    </div>
  );
}
