import "./records.css";
import { PLACEMENT_GAMES } from "../../shared/duel/rating.ts";
import type { Ladder, Rung } from "../../shared/protocol/profile.ts";
import { explain } from "../i18n/failures.ts";
import { formatNumber } from "../i18n/index.ts";
import { ask } from "../profile/profile.ts";
import { Failed, Loading } from "../ui/page.tsx";
import { useLoaded } from "../ui/use-loaded.ts";
import { Empty, HeroName, RankedRow } from "./record-row.tsx";
import { recordTexts } from "./texts.ts";

const RungRow = ({ rung, isOwn }: { rung: Rung; isOwn: boolean }) => (
  <RankedRow rank={rung.rank} isOwn={isOwn} testId="rung" score={String(rung.rating)}>
    <div class="record-heroes">
      <HeroName {...rung} />
    </div>
    <small class="tally">{recordTexts().ladder.tally(rung.wins, rung.losses)}</small>
  </RankedRow>
);

function Standing({ own, gamesToPlace, banned }: Ladder) {
  const t = recordTexts().ladder;
  const played = PLACEMENT_GAMES - gamesToPlace;
  return (
    <aside class="own-place" data-testid="standing">
      <h2>{t.yourPlace}</h2>
      {own ? (
        <>
          <b>{t.rank(formatNumber(own.rank))}</b>
          <p>{t.rating(String(own.rating))}</p>
        </>
      ) : banned ? (
        <p>{explain("banned")[0]}</p>
      ) : (
        <>
          <div class="placement" aria-hidden="true">
            {Array.from({ length: PLACEMENT_GAMES }, (_, game) => (
              <i key={game} class={game < played ? "played" : ""} />
            ))}
          </div>
          <p>{t.toPlace(gamesToPlace)}</p>
        </>
      )}
      <p class="quiet">{t.help}</p>
    </aside>
  );
}

export function DuelLadder() {
  const t = recordTexts().ladder;
  const { value: ladder, failure, retry } = useLoaded(() => ask<Ladder>("/ladder"));
  if (!ladder) return failure ? <Failed failure={failure} onRetry={retry} /> : <Loading />;
  const { top, own } = ladder;
  const isBelow = own && !top.some(({ isOwn }) => isOwn);
  return (
    <div class="boards">
      <Standing {...ladder} />
      <section class="ranking">
        {top.length === 0 ? (
          <Empty icon="trophy" title={t.empty} help={t.howTo(PLACEMENT_GAMES)} testId="no-ladder" />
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
