import type { DifficultyName } from "../../../../shared/content/difficulties.ts";
import { texts } from "../../../platform/language/index.ts";
import { Button } from "../../../ui/button.tsx";
import { Dialog } from "../../../ui/dialog.tsx";
import { ChoiceField } from "../../../ui/fields.tsx";
import { bossTexts } from "../../../widgets/bosses/texts.ts";
import { phaseTitle } from "../../../widgets/raid/mechanic-texts.ts";
import { LinkField } from "../../../widgets/room/invite-dialog.tsx";
import type { RaidSession, RaidView } from "../session.ts";
import { phaseLabel, practiceTexts } from "./texts.ts";

interface Props {
  session: RaidSession;
  view: RaidView;
  path: string;
  onClose: () => void;
}

/** Any choice puts the boss back to sleep, so that nobody falls while the rest is chosen. */
export function PracticeDialog({ session, view: { frame, plan, room, grant }, path, onClose }: Props) {
  const t = practiceTexts();
  const { host, difficulties } = texts.value;
  const { send } = session.roomSession;
  const isHost = grant.seat === room.hostSeat;
  const isAsleep = frame.stage === "sleeping";

  function chooseDifficulty(difficulty: DifficultyName): void {
    if (!isAsleep) send("practice");
    send("difficulty", { difficulty });
  }
  function start(): void {
    if (isAsleep) send("start");
    else session.restartPractice();
    onClose();
  }
  const startButton = isHost && (
    <Button look="primary" testId="restart-practice" onPress={start}>
      {isAsleep ? t.start : t.restart}
    </Button>
  );

  return (
    <Dialog title={bossTexts().practiceSign} action={startButton} onClose={onClose}>
      <div class="stack practice-choices">
        <ChoiceField
          label={phaseLabel(plan.practicePhase, phaseTitle(frame.encounter, plan.practicePhase))}
          names={Object.fromEntries(frame.encounter.phases.map((_, phase) => [phase, String(phase + 1)]))}
          value={String(plan.practicePhase)}
          disabled={!isHost}
          onChange={(phase) => send("practice", { phase: Number(phase) })}
        />
        <ChoiceField
          label={host.difficulty}
          names={difficulties}
          value={frame.difficulty}
          disabled={!isHost}
          onChange={chooseDifficulty}
        />
        {!isHost && <p class="quiet">{t.hostOnly}</p>}
        <LinkField label={t.link} link={(grant.origin ?? location.origin) + path} />
      </div>
    </Dialog>
  );
}
