import type { ComponentChildren } from "preact";
import type { BattleView } from "../../../shared/battle/view.ts";
import type { BattleShow } from "../../widgets/battle/battle-show.ts";
import { Countdown } from "../../modes/duel/clocks.tsx";
import { EmoteBubbles } from "../../modes/duel/emotes.tsx";
import { Absences, ringsideOf } from "../../modes/duel/ringside.tsx";
import type { DuelSession } from "../../modes/duel/session.ts";
import { Verdict } from "../../modes/duel/verdict.tsx";
import { WaitingFor } from "../../modes/duel/waiting-for.tsx";
import type { DuelView } from "../../net/duel-feed.ts";
import { DuelSpectator } from "../hud/duel-spectator.tsx";

interface Props {
  session: DuelSession;
  view: DuelView;
  battle: BattleView;
  show: BattleShow;
  tools: ComponentChildren;
  footer?: ComponentChildren;
  unattended?: boolean;
}

/** A live duel's battle, for a spectator or a big screen. */
export function LiveBattle({ session, view, battle, show, ...slots }: Props) {
  const { ending } = view.duel;
  return (
    <DuelSpectator
      {...ringsideOf(session, view)}
      {...slots}
      show={show}
      view={battle}
      clock={<Countdown session={session} isMine={false} />}
      idle={<WaitingFor view={view} />}
    >
      <div class="notices" role="status">
        <Absences session={session} view={view} />
      </div>
      {ending && session.isOver.value && <Verdict view={view} ending={ending} />}
      <EmoteBubbles roomSession={session.roomSession} view={view} />
    </DuelSpectator>
  );
}
