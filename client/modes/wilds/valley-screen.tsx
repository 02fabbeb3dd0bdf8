import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { sound } from "../../audio/sound.ts";
import { battleCue } from "../../widgets/battle/battle-canvas.tsx";
import { WalkControls } from "../../widgets/controls/walk-controls.tsx";
import { ValleyCanvas, type CanvasState, type ValleyDrawn } from "./valley-canvas.tsx";
import { SettingsDialog } from "../../widgets/settings/settings-dialog.tsx";
import { Button } from "../../ui/button.tsx";
import { toast } from "../../ui/toast.tsx";
import { useWeatherSound } from "../../widgets/weather/use-weather-sound.ts";
import { BattleScreen } from "./battle-screen.tsx";
import { Epilogue } from "./epilogue.tsx";
import { Hud } from "./hud.tsx";
import { Stopped, Waiting } from "./interruptions.tsx";
import { JournalDialog } from "./journal-dialog.tsx";
import { Labels, placeLabels } from "./labels.tsx";
import { LeadPicker } from "./lead-picker.tsx";
import { PartyDialog } from "./party-dialog.tsx";
import type { Scope } from "./scope.ts";
import { Intro, LockedSpeech } from "./speech.tsx";
import { wildsTexts } from "./texts.ts";
import { usePause } from "./use-pause.ts";
import { trialAsked, useTrial } from "./use-trial.tsx";
import { useValley } from "./use-valley.ts";
import type { PageProps } from "../../ui/page.tsx";

/** What is open over the valley: a dialog, or a word with a target. */
type Panel = "menu" | "party" | "journal" | "epilogue" | { target: string };

interface Props extends PageProps, Omit<Scope, "outlook"> {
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
  const drawn = useRef<ValleyDrawn>(undefined);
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
    if (battle.cause === "spotted" && battle.step === 0) battleCue("matchFound");
  }, [battle?.id]);
  const isEpilogueDue = journey.progress.epilogueDue && !battle && !reconnecting && !trialAsked();
  useLayoutEffect(() => {
    if (isEpilogueDue) open("epilogue");
  }, [isEpilogueDue]);
  const declined = session.declined.value;
  useEffect(() => {
    if (!declined || trialAsked()) return;
    session.declined.value = undefined;
    toast(t.refusals[declined.reason]);
    sound.cue("refused");
  }, [declined]);

  useWeatherSound(stage === "fighting" ? undefined : outlook?.sky);

  const isWalking = stage === "walking";
  const mayWalk = isWalking && !panel && !trialProblem && !isCovered;
  const facing = typeof panel === "object" ? panel.target : undefined;
  usePause(session, !mayWalk || canvas !== "shown");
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
        onDrawn={(now) => placeLabels(labels.current, (drawn.current = now))}
        onPick={pick}
        onHover={setHovered}
        onState={setCanvas}
      />
      {scope && isWalking && !facing && (
        <Labels {...scope} holder={labels} marked={[chosen, hovered, picked]} />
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
      {scope && isWalking && <Hud {...scope} isFree={mayWalk} onOpen={open} />}
      {scope &&
        facing &&
        (scope.outlook.standings[facing]?.state === "locked" ? (
          <LockedSpeech {...scope} target={facing} onClose={close} />
        ) : (
          <LeadPicker {...scope} target={facing} onClose={close} />
        ))}
      {scope && battle && stage === "talking" && <Intro {...{ content, journey, battle }} onDone={fight} />}
      {scope && battle && stage === "fighting" && (
        <BattleScreen key={battle.id} {...scope} battle={battle} onMenu={() => open("menu")} />
      )}
      {scope && isWalking && trialProblem}
      {scope && panel === "party" && <PartyDialog {...scope} onClose={close} />}
      {scope && panel === "journal" && (
        <JournalDialog {...scope} onClose={close} onEpilogue={() => open("epilogue")} />
      )}
      {scope && panel === "epilogue" && isWalking && <Epilogue {...scope} onClose={close} onBack={onBack} />}
      {panel === "menu" && <SettingsDialog onClose={close} action={leave} />}
      {canvas === "plain" && <Stopped failure="no-webgl" onRetry={close} onBack={onBack} />}
      {canvas !== "plain" && !scope && <Waiting testId="connecting" title={t.arriving} onBack={onBack} />}
    </main>
  );
}
