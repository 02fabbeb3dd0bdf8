import type { ComponentChildren } from "preact";
import type { BattleView } from "../../shared/battle/view.ts";
import type { BattleShow } from "../battle/battle-show.ts";
import { Countdown } from "../duel/clocks.tsx";
import { EmoteBubbles } from "../duel/emotes.tsx";
import { Absences, ringsideOf } from "../duel/ringside.tsx";
import type { DuelSession } from "../duel/session.ts";
import { Verdict } from "../duel/verdict.tsx";
import { WaitingFor } from "../duel/waiting-for.tsx";
import type { DuelView } from "../net/duel-feed.ts";
import type { Presence } from "../room/stay.ts";
import { DuelSpectator } from "../spectate/duel-spectator.tsx";

interface Props {
  session: DuelSession;
  presence: Presence;
  view: DuelView;
  battle: BattleView;
  show: BattleShow;
  tools: ComponentChildren;
  footer?: ComponentChildren;
  unattended?: boolean;
}

/** A live duel's battle, for a spectator or a big screen. */
export function LiveBattle({ session, presence, view, battle, show, ...slots }: Props) {
  const { ending, deadline } = view.duel;
  return (
    <DuelSpectator
      {...ringsideOf(session, presence, view)}
      {...slots}
      show={show}
      view={battle}
      clock={deadline !== undefined && <Countdown {...{ session, deadline }} isMine={false} />}
      idle={<WaitingFor view={view} />}
    >
      <div class="notices" role="status">
        <Absences session={session} view={view} />
      </div>
      {ending && !show.isPlaying && <Verdict view={view} ending={ending} />}
      <EmoteBubbles stay={session.stay} view={view} />
    </DuelSpectator>
  );
}
