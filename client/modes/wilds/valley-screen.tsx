import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { sound } from "../../audio/sound.ts";
import { Button } from "../../ui/button.tsx";
import type { PageProps } from "../../ui/page.tsx";
import { toast } from "../../ui/toast.tsx";
import { playBattleCue } from "../../widgets/battle/battle-canvas.tsx";
import { WalkControls } from "../../widgets/controls/walk-controls.tsx";
import { SettingsDialog } from "../../widgets/settings/settings-dialog.tsx";
import { useWeatherSound } from "../../widgets/weather/use-weather-sound.ts";
import { WildsBattleScreen } from "./battle-screen.tsx";
import { EncounterIntro, LockedTargetDialogue } from "./dialogue.tsx";
import { Epilogue } from "./epilogue.tsx";
import { WildsHud } from "./hud.tsx";
import { JournalDialog } from "./journal-dialog.tsx";
import { LeadPicker } from "./lead-picker.tsx";
import { WildsFailureOverlay, WildsWaitingOverlay } from "./overlays.tsx";
import { PartyDialog } from "./party-dialog.tsx";
import { positionLabels, TargetLabels } from "./target-labels.tsx";
import { wildsTexts } from "./texts.ts";
import { usePauseReports } from "./use-pause.ts";
import { trialInAddress, useTrial } from "./use-trial.tsx";
import { useValley } from "./use-valley.ts";
import { ValleyCanvas, type CanvasState, type DrawnValleyFrame } from "./valley-canvas.tsx";
import type { WildsProps } from "./wilds-props.ts";

/** What is open over the valley: a dialog, or a word with a target. */
type Panel = "menu" | "party" | "journal" | "epilogue" | { target: string };

interface Props extends PageProps, Omit<WildsProps, "outlook"> {
  /** By the page's own question. */
  isCovered: boolean;
}

export function ValleyScreen({ onBack, isCovered, ...given }: Props) {
  const t = wildsTexts();
  const { session, content, journey } = given;
  const { outlook, battle, stage, fight, next } = useValley(given);
  const [canvas, setCanvas] = useState<CanvasState>("loading");
  const [panel, open] = useState<Panel>();
  const [picked, setPicked] = useState<string>();
  const [hovered, setHovered] = useState<string>();
  const labels = useRef<HTMLDivElement>(null);
  const drawn = useRef<DrawnValleyFrame>(undefined);
  const close = () => open(undefined);
  const trialProblem = useTrial(session);

  const reconnecting = session.reconnecting.value;
  useLayoutEffect(() => {
    if (reconnecting) close();
  }, [reconnecting]);
  useLayoutEffect(() => {
    if (!battle) return;
    close();
    setPicked(undefined);
    if (battle.cause === "spotted" && battle.step === 0) playBattleCue("matchFound");
  }, [battle?.id]);
  const isEpilogueDue = journey.progress.epilogueDue && !battle && !reconnecting && !trialInAddress();
  useLayoutEffect(() => {
    if (isEpilogueDue) open("epilogue");
  }, [isEpilogueDue]);
  const declined = session.declined.value;
  useEffect(() => {
    if (!declined || trialInAddress()) return;
    session.declined.value = undefined;
    toast(t.refusals[declined.reason]);
    sound.cue("refused");
  }, [declined]);

  useWeatherSound(stage === "fighting" ? undefined : outlook?.sky);

  const isWalking = stage === "walking";
  const mayWalk = isWalking && !panel && !trialProblem && !isCovered;
  const facing = typeof panel === "object" ? panel.target : undefined;
  usePauseReports(session, !mayWalk || canvas !== "shown");
  const chosen = facing ?? (picked && outlook?.inRange.includes(picked) ? picked : outlook?.nearest);

  function approach(target: string | undefined): void {
    if (target && outlook?.inRange.includes(target)) open({ target });
    else toast(t.refusals["out-of-range"]);
  }
  function pick(target: string | undefined): void {
    if (!isWalking) return;
    setPicked(target);
    if (target) approach(target);
    else if (facing) close();
  }

  const scope = outlook && canvas === "shown" ? { ...given, outlook } : undefined;
  const leave = (
    <Button testId="leave" onPress={onBack}>
      {battle?.target && !battle.ending ? t.resumeLater : t.leave}
    </Button>
  );
  return (
    <main class="wilds" data-testid="wilds" data-stage={stage}>
      <ValleyCanvas
        content={content}
        next={(deltaMs) => next(deltaMs, { mayWalk, chosen, isFacing: facing !== undefined })}
        onDrawn={(now) => positionLabels(labels.current, (drawn.current = now))}
        onPick={pick}
        onHover={setHovered}
        onState={setCanvas}
      />
      {scope && isWalking && !facing && (
        <TargetLabels {...scope} holder={labels} marked={[chosen, hovered, picked]} />
      )}
      {scope && mayWalk && (
        <WalkControls
          heroClass={journey.hero.look.heroClass}
          dashes={() => drawn.current?.picture.hero}
          throwLabel={t.throw}
          canThrow={scope.outlook.standings[chosen ?? ""]?.state === "waiting"}
          onThrow={() => approach(chosen)}
        />
      )}
      {scope && isWalking && <WildsHud {...scope} isFree={mayWalk} onOpen={open} />}
      {scope &&
        facing &&
        (scope.outlook.standings[facing]?.state === "locked" ? (
          <LockedTargetDialogue {...scope} target={facing} onClose={close} />
        ) : (
          <LeadPicker {...scope} target={facing} onClose={close} />
        ))}
      {scope && battle && stage === "talking" && (
        <EncounterIntro {...{ content, journey, battle }} onDone={fight} />
      )}
      {scope && battle && stage === "fighting" && (
        <WildsBattleScreen key={battle.id} {...scope} battle={battle} onMenu={() => open("menu")} />
      )}
      {scope && isWalking && trialProblem}
      {scope && panel === "party" && <PartyDialog {...scope} onClose={close} />}
      {scope && panel === "journal" && (
        <JournalDialog {...scope} onClose={close} onEpilogue={() => open("epilogue")} />
      )}
      {scope && panel === "epilogue" && isWalking && <Epilogue {...scope} onClose={close} onBack={onBack} />}
      {panel === "menu" && <SettingsDialog onClose={close} action={leave} />}
      {canvas === "plain" && <WildsFailureOverlay failure="no-webgl" onRetry={close} onBack={onBack} />}
      {canvas !== "plain" && !scope && (
        <WildsWaitingOverlay testId="connecting" title={t.arriving} onBack={onBack} />
      )}
    </main>
  );
}
