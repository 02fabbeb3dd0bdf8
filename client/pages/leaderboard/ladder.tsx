import "../../widgets/records/records.css";
import {
  INITIAL_RATING_STATE,
  MAX_COUNTED_FIGHT_SECONDS,
  placementGamesLeft,
} from "../../../shared/duel/rating.ts";
import type { Ladder, LadderEntry } from "../../../shared/protocol/profile.ts";
import { profileRequest } from "../../net/profile-api.ts";
import { formatNumber } from "../../platform/language/index.ts";
import { explainFailure } from "../../platform/language/refusal-texts.ts";
import { LoadFailed, Loading } from "../../ui/page.tsx";
import { useLoaded } from "../../ui/use-loaded.ts";
import { EmptyListNotice, RankedRow, RecordHeroName } from "../../widgets/records/record-row.tsx";
import { leaderboardTexts } from "./texts.ts";

const LadderRow = ({ rung, isOwn }: { rung: LadderEntry; isOwn: boolean }) => (
  <RankedRow rank={rung.rank} isOwn={isOwn} testId="rung" score={String(rung.rating)}>
    <div class="record-heroes">
      <RecordHeroName {...rung} />
    </div>
    <small class="tally">{leaderboardTexts().ladder.tally(rung.wins, rung.losses)}</small>
  </RankedRow>
);

const PLACEMENT_STEPS = placementGamesLeft(INITIAL_RATING_STATE);

/** What a player still needs for a place. */
function PlacementProgress({ gamesToPlace, secondsToEstablish, opponentsToPlace }: Ladder) {
  const t = leaderboardTexts().ladder;
  return (
    <>
      <div class="placement" aria-hidden="true">
        {Array.from({ length: PLACEMENT_STEPS }, (_, step) => (
          <i key={step} class={step < PLACEMENT_STEPS - gamesToPlace ? "played" : ""} />
        ))}
      </div>
      {secondsToEstablish > 0 && <p>{t.toEstablish(Math.ceil(secondsToEstablish / 60))}</p>}
      {opponentsToPlace > 0 && <p>{t.toPlace(opponentsToPlace)}</p>}
      <p class="quiet">{t.counting(MAX_COUNTED_FIGHT_SECONDS / 60)}</p>
    </>
  );
}

function OwnRank(ladder: Ladder) {
  const t = leaderboardTexts().ladder;
  const { own, banned } = ladder;
  return (
    <aside class="own-place" data-testid="standing">
      <h2>{t.yourPlace}</h2>
      {own ? (
        <>
          <b>{t.rank(formatNumber(own.rank))}</b>
          <p>{t.rating(String(own.rating))}</p>
          <p class="quiet">{t.help}</p>
        </>
      ) : banned ? (
        <p>{explainFailure("banned")[0]}</p>
      ) : (
        <PlacementProgress {...ladder} />
      )}
    </aside>
  );
}

export function DuelLadder() {
  const t = leaderboardTexts().ladder;
  const { value: ladder, failure, retry } = useLoaded(() => profileRequest<Ladder>("/ladder"));
  if (!ladder) return failure ? <LoadFailed failure={failure} onRetry={retry} /> : <Loading />;
  const { top, own } = ladder;
  const isBelow = own && !top.some(({ isOwn }) => isOwn);
  return (
    <div class="boards">
      <OwnRank {...ladder} />
      <section class="ranking">
        {top.length === 0 ? (
          <EmptyListNotice
            icon="trophy"
            title={t.empty}
            help={t.howTo(
              INITIAL_RATING_STATE.secondsToEstablish / 60,
              INITIAL_RATING_STATE.opponentsToPlace,
            )}
            testId="no-ladder"
          />
        ) : (
          <ol class="records">
            {(isBelow ? [...top, { ...own, isOwn: true }] : top).map((rung, index) => (
              <LadderRow key={index} rung={rung} isOwn={rung.isOwn} />
            ))}
          </ol>
        )}
      </section>
    </div>
  );
}
