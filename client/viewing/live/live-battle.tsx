import type { ComponentChildren } from "preact";
import type { BattleView } from "../../../shared/battle/view.ts";
import { TurnCountdown } from "../../modes/duel/countdowns.tsx";
import { EmoteBubbles } from "../../modes/duel/emotes.tsx";
import { AbsenceNotices, liveDuelHudProps } from "../../modes/duel/live-duel-hud.tsx";
import { ResultBanner } from "../../modes/duel/result-banner.tsx";
import type { DuelSession } from "../../modes/duel/session.ts";
import { WaitingForPlayer } from "../../modes/duel/waiting-for-player.tsx";
import type { DuelView } from "../../net/duel-feed.ts";
import type { LiveBattlePlayback } from "../../widgets/battle/battle-playback.ts";
import { DuelSpectator } from "../hud/duel-spectator.tsx";

interface Props {
  session: DuelSession;
  view: DuelView;
  battle: BattleView;
  playback: LiveBattlePlayback;
  tools: ComponentChildren;
  footer?: ComponentChildren;
  isTv?: boolean;
}

/** A live duel's battle, for a spectator or the TV. */
export function LiveDuelSpectator({ session, view, battle, playback, ...slots }: Props) {
  const { ending } = view.duel;
  return (
    <DuelSpectator
      {...liveDuelHudProps(session, view)}
      {...slots}
      playback={playback}
      view={battle}
      clock={<TurnCountdown session={session} isMine={false} />}
      idle={<WaitingForPlayer view={view} />}
    >
      <div class="notices" role="status">
        <AbsenceNotices session={session} view={view} />
      </div>
      {ending && session.isOver.value && <ResultBanner view={view} ending={ending} />}
      <EmoteBubbles roomSession={session.roomSession} view={view} />
    </DuelSpectator>
  );
}
