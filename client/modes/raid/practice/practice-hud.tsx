import "./practice.css";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { QUICK_PLAY_PARTY } from "../../../../shared/content/arena.ts";
import { practicePath } from "../../../../shared/protocol/practice-link.ts";
import type { RaidFrame } from "../../../../shared/view/raid-frame.ts";
import { roomOfRoute, route } from "../../../platform/navigation.ts";
import { isEntrance } from "../../../render/raid/render-context.ts";
import { Button } from "../../../ui/button.tsx";
import { Dialog } from "../../../ui/dialog.tsx";
import { bossTexts } from "../../../widgets/bosses/texts.ts";
import type { RaidSession, RaidView } from "../session.ts";
import { PracticeDialog } from "./practice-dialog.tsx";
import { linesOf, ProblemList } from "./problem-list.tsx";
import { practiceTexts } from "./texts.ts";

interface Props {
  session: RaidSession;
  view: RaidView;
  frozen: boolean;
}

/** The link that opens a new practice like this one. */
const pathOf = ({ frame: { encounter, difficulty, heroes }, plan }: RaidView): string =>
  practicePath({
    boss: encounter.id,
    phase: plan.practicePhase,
    difficulty: difficulty === "normal" ? undefined : difficulty,
    heroes: heroes.length === QUICK_PLAY_PARTY ? undefined : heroes.length,
  });

/** The notice has room for what is wrong, and the dialog also says where. */
const withoutPlace = (problem: string): string => problem.replace(/^.*?error: (\S+: )?/, "");

/** The HUD is put away while a replay is watched, so it cannot remember this itself. */
const started = new WeakSet<RaidSession>();

/** Whoever opened the practice goes straight into the fight, once their hero can move. */
function startIfJustOpened(session: RaidSession): void {
  if (started.has(session) || roomOfRoute(route.peek())?.destination.kind !== "practice") return;
  started.add(session);
  session.roomSession.send("start");
}

/** An author may still be in their editor. Returns the way to stop waiting. */
function startOnceFocused(session: RaidSession): () => void {
  const start = () => session.roomSession.send("start");
  if (document.hasFocus()) start();
  else addEventListener("focus", start, { once: true });
  return () => removeEventListener("focus", start);
}

/** From when the same boss comes back as another version, until its entrance is over. */
function useIsNewVersion(frame: RaidFrame): boolean {
  const { encounter, stage } = frame;
  // A new socket gives equal encounters as new objects.
  const text = useMemo(() => JSON.stringify(encounter), [encounter]);
  const last = useRef({ id: encounter.id, text, isNew: false });
  if (text !== last.current.text)
    last.current = { id: encounter.id, text, isNew: encounter.id === last.current.id };
  last.current.isNew &&= stage === "sleeping" || isEntrance(frame);
  return last.current.isNew;
}

/** What a practice adds to a raid's HUD. */
export function PracticeHud({ session, view, frozen }: Props) {
  const t = practiceTexts();
  const { practice, noReward } = bossTexts();
  const [dialog, setDialog] = useState<"practice" | "problems">();
  const close = () => setDialog(undefined);
  const { problems } = view.plan;
  const isNewVersion = useIsNewVersion(view.frame);
  const path = pathOf(view);
  const isOwner = view.grant.seat === view.room.ownerSeat;

  useEffect(close, [frozen]);
  useEffect(() => setDialog((open) => (open === "problems" ? undefined : open)), [!problems]);
  useEffect(() => startIfJustOpened(session), [session]);
  const restarts = isNewVersion && isOwner && view.frame.stage === "sleeping";
  useEffect(() => (restarts ? startOnceFocused(session) : undefined), [restarts, view.frame.round]);
  useEffect(() => {
    session.roomSession.ownPath.value = isOwner ? path : undefined;
  }, [path, isOwner]);

  const lines = linesOf(problems);
  return (
    <>
      <Button
        class="practice-sign"
        icon="replay"
        testId="practice-sign"
        label={bossTexts().practiceSign}
        onPress={() => setDialog("practice")}
      >
        <b>{practice}</b>
        <small>{noReward}</small>
      </Button>
      <div class="practice-notice" role="status">
        {problems ? (
          <Button class="danger" testId="file-broken" onPress={() => setDialog("problems")}>
            <b>{t.problems(lines.length)}</b>
            <small class="clipped" lang="en">
              {withoutPlace(lines[0] ?? "")}
            </small>
          </Button>
        ) : (
          isNewVersion && (
            <p class="pill" data-testid="file-changed">
              {t.fileChanged}
            </p>
          )
        )}
      </div>
      {dialog === "practice" && <PracticeDialog {...{ session, view, path }} onClose={close} />}
      {dialog === "problems" && (
        <Dialog title={t.problems(lines.length)} onClose={close}>
          <div class="stack">
            <ProblemList problems={problems} />
            <p class="quiet">{t.lastGood}</p>
          </div>
        </Dialog>
      )}
    </>
  );
}
