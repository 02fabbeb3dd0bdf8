import "./history.css";
import { BESTIARY } from "../../../shared/content/bestiary/index.ts";
import type { PastDuel, Profile } from "../../../shared/protocol/profile.ts";
import { profileRequest } from "../../net/profile-api.ts";
import { duelTerms } from "../../platform/language/duels.ts";
import { inLanguage } from "../../platform/language/in-language.ts";
import { settings } from "../../platform/settings.ts";
import { LoadFailed, Loading } from "../../ui/page.tsx";
import { useLoaded } from "../../ui/use-loaded.ts";
import { AffinityIcon } from "../../widgets/battle/affinity.tsx";
import { EmptyListNotice, PlayerName } from "../../widgets/records/record-row.tsx";
import { reducedRewardReason } from "../../widgets/records/reduced-reward.ts";
import { ReplayLink } from "../../widgets/records/replay-link.tsx";
import { historyTexts } from "./history-texts.ts";

const formatDateTime = (instant: string): string =>
  new Date(instant).toLocaleString(settings.value.language, { dateStyle: "medium", timeStyle: "short" });

const PastTeam = ({ label, species }: { label: string; species: string[] }) => (
  <p class="past-party">
    <span class="quiet">{label}</span>
    <span>
      {species.map((id) => {
        const known = BESTIARY.species[id];
        return (
          <span key={id} class="affinity-chip">
            <AffinityIcon affinity={known?.affinity} />
            {known ? inLanguage(known.names) : id}
          </span>
        );
      })}
    </span>
  </p>
);

export function PastDuelRow({ duel }: { duel: PastDuel }) {
  const t = historyTexts();
  const { formats, botLevels } = duelTerms();
  const { outcome, opponent, rated, ratingBefore, ratingAfter } = duel;
  const change = ratingAfter - ratingBefore;
  const reducedReward = reducedRewardReason(duel, outcome === "won");
  return (
    <li class={`past-duel ${outcome}`} data-testid="past-duel">
      <p class="row">
        <b class="verdict">{t.outcomes[outcome]}</b>
        <span class="quiet">{t.against}</span>
        {opponent.bot ? t.bot(botLevels[opponent.bot]) : <PlayerName name={opponent.name} />}
        {rated && (
          <span class="past-change">
            <b>{`${change < 0 ? "−" : "+"}${Math.abs(change)}`}</b> <small>→ {ratingAfter}</small>
          </span>
        )}
      </p>
      <p class="quiet">
        {t.reasons[duel.reason][outcome === "won" ? 0 : 1]} · {rated ? t.rated : t.friendly} ·{" "}
        {formats[duel.format]} · <time dateTime={duel.endedAt}>{formatDateTime(duel.endedAt)}</time>
      </p>
      {reducedReward && <p class="quiet">{reducedReward}</p>}
      <PastTeam label={t.own} species={duel.species} />
      <PastTeam label={t.theirs} species={opponent.species} />
      {duel.replayId && <ReplayLink id={duel.replayId} />}
    </li>
  );
}

export function HistoryTab({ profile: { rating, ratedGames } }: { profile: Profile }) {
  const t = historyTexts();
  const { value, failure, retry } = useLoaded(() => profileRequest<{ duels: PastDuel[] }>("/duels"));
  if (!value) return failure ? <LoadFailed failure={failure} onRetry={retry} /> : <Loading />;
  if (value.duels.length === 0)
    return <EmptyListNotice icon="daggers" title={t.empty} help={t.howTo} testId="no-duels" />;
  return (
    <div class="past-duels">
      <p class="row">
        {t.rating} <b>{rating}</b> <span class="quiet">{t.games(ratedGames)}</span>
      </p>
      <ol class="records">
        {value.duels.map((duel) => (
          <PastDuelRow key={duel.id} duel={duel} />
        ))}
      </ol>
    </div>
  );
}
