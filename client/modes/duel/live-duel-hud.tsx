import { SIDES } from "../../../shared/battle/fighter.ts";
import type { DuellistSnapshot } from "../../../shared/duel/snapshot.ts";
import type { DuelView } from "../../net/duel-feed.ts";
import { duelTerms } from "../../platform/language/duels.ts";
import { texts } from "../../platform/language/index.ts";
import { AbsenceCountdown } from "./countdowns.tsx";
import type { DuelSession } from "./session.ts";
import { duelTexts } from "./texts.ts";
import { timeoutLogLines } from "./timeout-log-lines.ts";

function PlayerRating({ player, session }: { player: DuellistSnapshot; session: DuelSession }) {
  const { ratingAfter = 0 } = session.rewards.value[player.seat] ?? {};
  const rating = session.isOver.value && ratingAfter > 0 ? ratingAfter : player.rating;
  if (player.bot)
    return <span class="standing">{`${texts.value.bot} · ${duelTerms().botLevels[player.bot]}`}</span>;
  return rating === undefined ? null : <span class="standing">{duelTexts().rating(rating)}</span>;
}

/** What a live duel adds to a battle's HUD, the same for its players and its spectators. */
export function liveDuelHudProps(session: DuelSession, view: DuelView) {
  const { players, ending } = view.duel;
  return {
    log: view.log,
    owners: [players[0]?.name ?? "", players[1]?.name ?? ""] as [string, string],
    notes: timeoutLogLines(view),
    details: players.map((player) => player && <PlayerRating player={player} session={session} />),
    verdict: ending && { winner: ending.winner },
  };
}

export function AbsenceNotices({ session, view: { duel, side } }: { session: DuelSession; view: DuelView }) {
  const { players, ending } = duel;
  return (
    <>
      {SIDES.map((of) => {
        const { name = "", awaySince: since } = players[of] ?? {};
        const isAway = since !== undefined && of !== side && !ending;
        return isAway && <AbsenceCountdown key={of} {...{ session, name, since }} />;
      })}
    </>
  );
}
