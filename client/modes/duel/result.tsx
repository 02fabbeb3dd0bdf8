import { otherSide } from "../../../shared/battle/fighter.ts";
import { duelPolicyOf } from "../../../shared/duel/policy.ts";
import { isCalledOff, type DuelEnding } from "../../../shared/duel/state.ts";
import type { Reward } from "../../../shared/protocol/profile.ts";
import type { RoomInfo } from "../../../shared/protocol/room-schema.ts";
import type { Sky } from "../../../shared/weather/climate.ts";
import { leaveRoom } from "../../net/current-room.ts";
import type { DuelView } from "../../net/duel-feed.ts";
import type { RoomMembership } from "../../net/room-session.ts";
import { bidiIsolate } from "../../platform/language/index.ts";
import { refusalText } from "../../platform/language/refusal-texts.ts";
import { enterRoom } from "../../platform/navigation.ts";
import { Button } from "../../ui/button.tsx";
import { reducedRewardReason } from "../../widgets/records/reduced-reward.ts";
import { PartyButton } from "../../widgets/room/party-button.tsx";
import { ResultCardButton } from "../../widgets/room/result-card.tsx";
import { RewardLine } from "../../widgets/room/reward-line.tsx";
import { ReplayButton } from "../../widgets/room/room-buttons.tsx";
import { TeamSaveNotice } from "../../widgets/team/save-notice.tsx";
import { isTeamUnsaved } from "../../widgets/team/saved-team.ts";
import { WeatherGoldModifier } from "../../widgets/weather/gold-modifier.tsx";
import { ResultBanner } from "./result-banner.tsx";
import type { DuelSession } from "./session.ts";
import { duelTexts } from "./texts.ts";
import { hasMoreThanTable, ToHallButton } from "./to-hall-button.tsx";

interface Props {
  session: DuelSession;
  view: DuelView;
  ending: DuelEnding;
  membership: RoomMembership;
  onTeam: () => void;
}

/** No reward is shown until it is saved, so none that was seen can be lost. */
function DuelRewards({ reward, sky }: { reward: Reward | undefined; sky: Sky | undefined }) {
  const t = duelTexts().result;
  if (!reward) {
    return (
      <p class="row" data-testid="saving">
        <span class="spinner small" /> {t.saving}
      </p>
    );
  }
  const { ratingBefore, ratingAfter, gold, xp } = reward;
  const change = ratingAfter - ratingBefore;
  const reducedReward = reducedRewardReason(reward, xp > 0 || reward.unpaid !== "");
  return (
    <>
      {ratingAfter > 0 ? (
        <p class="row rating-change" data-testid="rating-change">
          {t.rating} {ratingBefore} → <b>{ratingAfter}</b>
          <span class={change < 0 ? "down" : "up"}>{`${change < 0 ? "−" : "+"}${Math.abs(change)}`}</span>
        </p>
      ) : (
        <p class="quiet" data-testid="unrated">
          {t.unrated}
        </p>
      )}
      {gold + xp > 0 && <RewardLine reward={reward} />}
      {gold > 0 && sky && <WeatherGoldModifier sky={sky} />}
      {reducedReward && (
        <p class="quiet shortfall" data-testid="shortfall">
          {reducedReward}
        </p>
      )}
    </>
  );
}

function rematchStatus({ duel, side }: DuelView, { lastMatch }: RoomInfo) {
  if (lastMatch) return { notice: refusalText("last-match") };
  const { result: t, waitingFor } = duelTexts();
  const [me, other] = side === undefined ? [] : [duel.players[side], duel.players[otherSide(side)]];
  if (!me || !other || !duelPolicyOf(duel).allowsRematch) return {};
  const name = bidiIsolate(other.name);
  if (other.gone)
    return { notice: t.hasLeft(name), action: duelPolicyOf(duel).isTable ? t.backToTable : undefined };
  const isAway = other.awaySince !== undefined;
  if (me.ready)
    return {
      notice: isAway ? t.waitingForReturn(name) : waitingFor(name),
      action: t.withdraw,
      isAsked: true,
    };
  if (other.ready && !other.bot && !isAway) return { notice: t.wantsRematch(name), action: t.accept };
  return { notice: isAway ? t.isAway(name) : undefined, action: duel.rated ? t.unratedRematch : t.rematch };
}

export function DuelResult({ session, view, ending, membership: { room, grant }, onTeam }: Props) {
  const t = duelTexts();
  const { notice, action, isAsked = false } = rematchStatus(view, room);
  const { roomSession } = session;
  const policy = duelPolicyOf(view.duel);
  const isTournament = grant.party && !policy.isTable;
  const staysInParty = hasMoreThanTable(roomSession);
  return (
    <ResultBanner view={view} ending={ending}>
      <div class="panel">
        <div class="row centred spoils" role="status">
          {!isCalledOff(ending) && (
            <DuelRewards reward={session.rewards.value[grant.seat ?? ""]} sky={view.battle?.sky} />
          )}
          {notice && <p class="news">{notice}</p>}
          <TeamSaveNotice />
        </div>
        {isTournament ? (
          <p class="quiet">{t.table.toBracket}</p>
        ) : (
          <div class="row centred" data-arrows>
            {action && (
              <Button
                look={isAsked ? "plain" : "gold"}
                testId="rematch"
                disabled={!isAsked && isTeamUnsaved.value}
                onPress={() => roomSession.send("ready", { ready: !isAsked })}
              >
                {action}
              </Button>
            )}
            {staysInParty ? (
              <ToHallButton roomSession={roomSession} />
            ) : (
              <Button
                testId="new-search"
                disabled={isTeamUnsaved.value}
                onPress={() => enterRoom({ kind: "queue" })}
              >
                {policy.isMatchmade ? t.result.search : t.result.ranked}
              </Button>
            )}
            <Button
              icon="quill"
              label={t.table.team}
              disabled={isAsked}
              testId="edit-team"
              onPress={onTeam}
            />
            {!isCalledOff(ending) && <ReplayButton id={room.replayId} isCompact />}
            {!isCalledOff(ending) && <ResultCardButton replayId={room.replayId} />}
            {staysInParty ? (
              <PartyButton />
            ) : (
              <Button testId="to-lobby" onPress={leaveRoom}>
                {t.lobby}
              </Button>
            )}
          </div>
        )}
      </div>
    </ResultBanner>
  );
}
