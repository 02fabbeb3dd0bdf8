import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { sound } from "../../audio/sound.ts";
import { Button } from "../../ui/button.tsx";
import type { PageProps } from "../../ui/page.tsx";
import { toast } from "../../ui/toast.tsx";
import { playBattleCue } from "../../widgets/battle/battle-canvas.tsx";
import { WalkControls } from "../../widgets/controls/walk-controls.tsx";
import { SettingsDialog } from "../../widgets/settings/settings-dialog.tsx";
import type { CanvasState } from "../../widgets/use-full-screen-scene.ts";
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
import { useFrostPause } from "./use-pause.ts";
import { trialInAddress, useTrial } from "./use-trial.tsx";
import { useValley } from "./use-valley.ts";
import { ValleyCanvas, type DrawnValleyFrame } from "./valley-canvas.tsx";
import type { WildsProps } from "./wilds-props.ts";

/** What is open over the valley: a dialog, or a target's panel. */
type Panel = "menu" | "party" | "journal" | "epilogue" | { target: string };

interface Props extends PageProps, Omit<WildsProps, "status"> {
  /** By the leave confirmation. */
  isCovered: boolean;
}

export function ValleyScreen({ onBack, isCovered, ...given }: Props) {
  const t = wildsTexts();
  const { session, content, journey } = given;
  const { status, battle, stage, fight, next } = useValley(given);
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

  useWeatherSound(stage === "fighting" ? undefined : status?.sky);

  const isWalking = stage === "walking";
  const mayWalk = isWalking && !panel && !trialProblem && !isCovered;
  const facing = typeof panel === "object" ? panel.target : undefined;
  useFrostPause(session, !mayWalk || canvas !== "shown");
  const chosen = facing ?? (picked && status?.inRange.includes(picked) ? picked : status?.nearest);

  function approach(target: string | undefined): void {
    if (target && status?.inRange.includes(target)) open({ target });
    else toast(t.refusals["out-of-range"]);
  }
  function pick(target: string | undefined): void {
    if (!isWalking) return;
    setPicked(target);
    if (target) approach(target);
    else if (facing) close();
  }

  const wilds = status && canvas === "shown" ? { ...given, status } : undefined;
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
      {wilds && isWalking && !facing && (
        <TargetLabels {...wilds} elementRef={labels} marked={[chosen, hovered, picked]} />
      )}
      {wilds && mayWalk && (
        <WalkControls
          heroClass={journey.hero.look.heroClass}
          dashes={() => drawn.current?.picture.hero}
          throwLabel={t.throw}
          canThrow={wilds.status.standings[chosen ?? ""]?.state === "waiting"}
          onThrow={() => approach(chosen)}
        />
      )}
      {wilds && isWalking && <WildsHud {...wilds} isFree={mayWalk} onOpen={open} />}
      {wilds &&
        facing &&
        (wilds.status.standings[facing]?.state === "locked" ? (
          <LockedTargetDialogue {...wilds} target={facing} onClose={close} />
        ) : (
          <LeadPicker {...wilds} target={facing} onClose={close} />
        ))}
      {wilds && battle && stage === "talking" && (
        <EncounterIntro {...{ content, journey, battle }} onDone={fight} />
      )}
      {wilds && battle && stage === "fighting" && (
        <WildsBattleScreen key={battle.id} {...wilds} battle={battle} onMenu={() => open("menu")} />
      )}
      {wilds && isWalking && trialProblem}
      {wilds && panel === "party" && <PartyDialog {...wilds} onClose={close} />}
      {wilds && panel === "journal" && (
        <JournalDialog {...wilds} onClose={close} onEpilogue={() => open("epilogue")} />
      )}
      {wilds && panel === "epilogue" && isWalking && <Epilogue {...wilds} onClose={close} onBack={onBack} />}
      {panel === "menu" && <SettingsDialog onClose={close} action={leave} />}
      {canvas === "plain" && <WildsFailureOverlay failure="no-webgl" onRetry={close} onBack={onBack} />}
      {canvas !== "plain" && !wilds && (
        <WildsWaitingOverlay testId="connecting" title={t.arriving} onBack={onBack} />
      )}
    </main>
  );
}
