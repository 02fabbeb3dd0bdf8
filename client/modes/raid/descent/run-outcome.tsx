import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { replayMomentPath, replayPath } from "../../../../shared/protocol/pages.ts";
import { CHEST_DROP_TICKS, goesDeeper, type RaidFrame } from "../../../../shared/view/raid-frame.ts";
import type { Moment } from "../../../../shared/view/recap-findings.ts";
import type { RunView } from "../../../../shared/view/run-view.ts";
import { copyWithoutShowing } from "../../../platform/device.ts";
import { texts } from "../../../platform/language/index.ts";
import { goHome, goToPath, openPath } from "../../../platform/navigation.ts";
import { saveStored } from "../../../platform/storage.ts";
import { Button } from "../../../ui/button.tsx";
import { toast } from "../../../ui/toast.tsx";
import { resultText, runLabel, runReach, runTime } from "../../../widgets/descent/result.ts";
import { RunChoiceButton } from "../../../widgets/descent/run-choice.tsx";
import { descentTexts } from "../../../widgets/descent/texts.ts";
import { bossName } from "../../../widgets/raid/mechanic-texts.ts";
import { RewardLine } from "../../../widgets/room/reward-line.tsx";
import { ReplayButton } from "../../../widgets/room/room-buttons.tsx";
import { HeroButton } from "../dialogs/hero-dialog.tsx";
import { Defeat, OUTCOME_TITLE_TICKS } from "../outcome/outcome.tsx";
import { Recap } from "../outcome/recap.tsx";
import { AgainButton, NextRoundNotice, type OutcomeProps } from "../outcome/scoreboard.tsx";
import { secondsUntil } from "./choices.tsx";
import { ExtraIcon } from "../../../ui/extra-icon.tsx";

export interface RunProps extends OutcomeProps {
  run: RunView;
}

export const RunSummary = ({ frame, run }: { frame: RaidFrame; run: RunView }) => (
  <>
    <p data-testid="run-summary">
      <b class="fight-time">{runTime(frame, run)}</b> {runReach(frame, run)}
    </p>
    <p class="quiet">{runLabel(run)}</p>
  </>
);

/** Between a victory and the vote. */
export function FloorWon(props: {
  frame: RaidFrame;
  run: RunView;
  isLastMatch: boolean;
  children?: ComponentChildren;
  action?: ComponentChildren;
}) {
  const t = descentTexts();
  const { frame, run } = props;
  return (
    <section class="overlay outcome victory floor-won" data-testid="floor-won">
      <h1 aria-live="polite">{texts.value.bossFell(bossName(frame))}</h1>
      <p class="floor">{t.floor(run.depth)}</p>
      {props.children}
      <div class="row centred way-on">
        <p>{props.isLastMatch ? t.resumes : t.deeperIn(secondsUntil(frame.againTick, frame))}</p>
        {!props.isLastMatch && props.action}
      </div>
    </section>
  );
}

function RunScoreboard({ session, view, run }: RunProps) {
  const t = descentTexts();
  const { frame, room, grant, nextStage } = view;
  const isPlayer = grant.seat !== undefined;
  const people = frame.heroes.length + frame.departed.length;
  useEffect(() => (isPlayer && run.day ? saveStored("dailyPartySize", people) : undefined), []);
  async function copy(): Promise<void> {
    const link =
      (grant.origin ?? location.origin) +
      (run.day || !room.replayId ? "/descent" : replayPath(room.replayId));
    toast((await copyWithoutShowing(resultText(frame, run, grant.seat, link))) ? t.copied : t.notCopied);
  }
  const watch = (moment: Moment) => openPath(replayMomentPath(room.replayId, moment));
  return (
    <Recap frame={frame} seat={grant.seat} onWatch={room.replayId ? watch : undefined}>
      <div class="notes">
        <RunSummary {...{ frame, run }} />
        <NextRoundNotice view={view} />
      </div>
      <Button label={t.copy} testId="copy-result" onPress={() => void copy()}>
        <ExtraIcon name="copy" />
      </Button>
      <ReplayButton id={room.replayId} />
      {isPlayer && <HeroButton />}
      {grant.seat === room.hostSeat && !nextStage && !room.lastMatch && (
        <RunChoiceButton run={run} sender={session.roomSession} onChosen={() => session.goAgain()} />
      )}
      {(isPlayer || grant.party?.member === undefined) && (
        <Button testId="leave-run" onPress={run.day ? () => goToPath("/descent") : goHome}>
          {run.day ? t.board : texts.value.home}
        </Button>
      )}
      <AgainButton {...{ session, view }} />
    </Recap>
  );
}

export function RunOutcome({ session, view, run }: RunProps) {
  const t = descentTexts();
  const { frame, room, grant } = view;
  const me = frame.heroes.find(({ seat }) => seat === grant.seat);
  const since = frame.tick - frame.stageTick;
  const reward = me && room.rewards[me.seat];
  const earnings = me && me.gold > 0 && (
    <div class="row centred earnings">
      {/* A place on the board is told once the run is over. */}
      <RewardLine reward={reward && goesDeeper(frame) ? { ...reward, recordRank: 0 } : reward} isDaily />
    </div>
  );
  if (goesDeeper(frame)) {
    const action = me && since >= CHEST_DROP_TICKS && (
      <Button look="primary" testId="go-down" disabled={me.wantsAgain} onPress={() => session.goAgain()}>
        {me.wantsAgain ? t.waiting : t.goDown}
      </Button>
    );
    return (
      <FloorWon {...{ frame, run, action }} isLastMatch={room.lastMatch}>
        {earnings}
      </FloorWon>
    );
  }
  const scoreboard = (
    <>
      {earnings}
      <RunScoreboard {...{ session, view, run }} />
    </>
  );
  if (frame.stage !== "won")
    return frame.stage === "lost" || me?.health === 0 ? (
      <Defeat {...{ frame, me }}>{scoreboard}</Defeat>
    ) : null;
  const isScored = since > CHEST_DROP_TICKS + OUTCOME_TITLE_TICKS;
  return (
    <section class={`overlay outcome victory ${isScored ? "scored" : ""}`} data-testid="victory">
      <h1 aria-live="polite">{t.won}</h1>
      {isScored ? scoreboard : earnings}
    </section>
  );
}
