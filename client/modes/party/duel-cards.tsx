import "./party.css";
import type { DuelCard as Duel, PartyView } from "../../../shared/party/view.ts";
import type { PartySession } from "../../net/party-session.ts";
import { texts } from "../../platform/language/index.ts";
import { Button } from "../../ui/button.tsx";
import { MemberName, type PartyProps } from "./members.tsx";
import { partyTexts } from "./texts.ts";
import { Vote } from "./vote.tsx";

/** How many of a player's team can still fight. Every bot has the same seat. */
export function Standing({ duel, id }: { duel: Duel | undefined; id: number }) {
  const standing = duel?.progress?.stage === "battle" ? duel.progress.standing[Math.max(id, -1)] : undefined;
  return standing === undefined ? null : <span class="standing-dots">{"●".repeat(standing)}</span>;
}

export function Prediction({
  party,
  duel,
  view = party.view.value,
}: {
  party: PartySession;
  duel: Duel;
  view?: PartyView;
}) {
  const { key, players, backers, progress } = duel;
  if (!view) return null;
  return (
    <Vote
      party={party}
      id={`duel ${key} ${progress?.round}`}
      testId="predict"
      question={partyTexts().duels.whoWins}
      options={players.map((id) => (
        <MemberName key={id} view={view} id={id} />
      ))}
      counts={backers}
      onVote={(side) => party.send("predict", { duel: key, winner: players[side] ?? 0 })}
    />
  );
}

/** One of the party's duels, with what a member can do about it. */
function DuelCard({ party, view, duel }: PartyProps & { duel: Duel }) {
  const t = partyTexts().duels;
  const { key, players, progress } = duel;
  const isMember = party.me.value !== undefined;
  const isPicked = view.featured.picked === key;
  const isFree = players.length < 2;
  return (
    <li class="duel-card" data-testid="duel-card">
      <div class="duel-players">
        {players.map((id) => (
          <p key={id} class="row">
            <MemberName view={view} id={id} /> <Standing duel={duel} id={id} />
          </p>
        ))}
        {isFree && <p class="quiet">{t.freeSeat}</p>}
      </div>
      {progress?.stage === "battle" && progress.turn > 0 && (
        <small class="quiet">{t.turn(progress.turn)}</small>
      )}
      {party.isHost.value && !isFree && (
        <Button
          icon="screen"
          label={t.onTv}
          pressed={isPicked}
          testId="feature"
          onPress={() => party.send("feature", isPicked ? {} : { duel: key })}
        />
      )}
      {isMember &&
        (isFree ? (
          <Button look="gold" testId="sit" onPress={() => party.send("table", { duel: key })}>
            {t.sit}
          </Button>
        ) : (
          <Button
            icon="eye"
            label={texts.value.watch}
            testId="watch-duel"
            onPress={() => party.send("watch", { duel: key })}
          />
        ))}
      {isMember && duel.takesPredictions && <Prediction {...{ party, view, duel }} />}
    </li>
  );
}

export const DuelCards = ({ party, view }: PartyProps) => (
  <ul class="duel-cards">
    {view.duels.map((duel) => (
      <DuelCard key={duel.key} {...{ party, view, duel }} />
    ))}
  </ul>
);
