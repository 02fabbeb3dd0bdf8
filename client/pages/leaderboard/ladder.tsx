import "../../widgets/records/records.css";
import { gamesToPlace, MOST_SECONDS_A_FIGHT, NEW_STANDING } from "../../../shared/duel/rating.ts";
import type { Ladder, Rung } from "../../../shared/protocol/profile.ts";
import { explain } from "../../platform/language/refusals.ts";
import { formatNumber } from "../../platform/language/index.ts";
import { ask } from "../../net/profile.ts";
import { Failed, Loading } from "../../ui/page.tsx";
import { useLoaded } from "../../ui/use-loaded.ts";
import { Empty, HeroName, RankedRow } from "../../widgets/records/record-row.tsx";
import { leaderboardTexts } from "./texts.ts";

const RungRow = ({ rung, isOwn }: { rung: Rung; isOwn: boolean }) => (
  <RankedRow rank={rung.rank} isOwn={isOwn} testId="rung" score={String(rung.rating)}>
    <div class="record-heroes">
      <HeroName {...rung} />
    </div>
    <small class="tally">{leaderboardTexts().ladder.tally(rung.wins, rung.losses)}</small>
  </RankedRow>
);

const PLACEMENT_STEPS = gamesToPlace(NEW_STANDING);

/** What a player still needs for a place. */
function Placement({ gamesToPlace, secondsToEstablish, opponentsToPlace }: Ladder) {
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
      <p class="quiet">{t.counting(MOST_SECONDS_A_FIGHT / 60)}</p>
    </>
  );
}

function Standing(ladder: Ladder) {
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
        <p>{explain("banned")[0]}</p>
      ) : (
        <Placement {...ladder} />
      )}
    </aside>
  );
}

export function DuelLadder() {
  const t = leaderboardTexts().ladder;
  const { value: ladder, failure, retry } = useLoaded(() => ask<Ladder>("/ladder"));
  if (!ladder) return failure ? <Failed failure={failure} onRetry={retry} /> : <Loading />;
  const { top, own } = ladder;
  const isBelow = own && !top.some(({ isOwn }) => isOwn);
  return (
    <div class="boards">
      <Standing {...ladder} />
      <section class="ranking">
        {top.length === 0 ? (
          <Empty
            icon="trophy"
            title={t.empty}
            help={t.howTo(NEW_STANDING.secondsToEstablish / 60, NEW_STANDING.opponentsToPlace)}
            testId="no-ladder"
          />
        ) : (
          <ol class="records">
            {(isBelow ? [...top, { ...own, isOwn: true }] : top).map((rung, index) => (
              <RungRow key={index} rung={rung} isOwn={rung.isOwn} />
            ))}
          </ol>
        )}
      </section>
    </div>
  );
}
