import "./practice-link.css";
import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { BossList, ListedBoss } from "../../../../shared/protocol/bosses.ts";
import { parsePracticeQuery } from "../../../../shared/protocol/practice-link.ts";
import { DEFAULT_BOSS } from "../../../../shared/protocol/profile.ts";
import { apiPost, randomId, RequestError } from "../../../net/api.ts";
import { guestIdentity } from "../../../net/guest.ts";
import { inLanguage } from "../../../platform/language/in-language.ts";
import { bidiIsolate, texts } from "../../../platform/language/index.ts";
import { explainFailure } from "../../../platform/language/refusal-texts.ts";
import { BOSS_PICKER_PATH, enterRoom, goHome, goToPath } from "../../../platform/navigation.ts";
import { Button } from "../../../ui/button.tsx";
import { useLoaded } from "../../../ui/use-loaded.ts";
import { usePolledList } from "../../../ui/use-polled.ts";
import { ConnectingOverlay } from "../../../widgets/room/connection-overlays.tsx";
import { linesOf, ProblemList } from "./problem-list.tsx";
import { phaseLabel, practiceTexts } from "./texts.ts";

const TIMEOUT_MS = 12_000;

/** Only a refused request for a seat tells them. One that is granted after all lapses by itself. */
async function fetchFileProblems(boss: string): Promise<string> {
  const request = { ...(await guestIdentity().identity()), visit: randomId(), boss };
  return apiPost(location.origin, "/raids/practice", request, TIMEOUT_MS).then(
    () => "",
    (error: unknown) =>
      error instanceof RequestError && error.failure === "no-such-boss" ? (error.detail ?? "") : "",
  );
}

interface NoticeProps {
  title: string;
  testId: string;
  action?: ComponentChildren;
  children: ComponentChildren;
}

function LinkNotice({ title, testId, action, children }: NoticeProps) {
  return (
    <main class="overlay veiled">
      <div class="panel problem practice-link" role="alert" data-testid={testId}>
        <h2>{title}</h2>
        {children}
        <div class="row centred">
          {action}
          <Button look="gold" testId="other-bosses" onPress={() => goToPath(BOSS_PICKER_PATH)}>
            {texts.value.chooseBoss}
          </Button>
          <Button onPress={goHome}>{texts.value.home}</Button>
        </div>
      </div>
    </main>
  );
}

function UnknownBoss({ id }: { id: string }) {
  const t = practiceTexts();
  const { value, retry } = useLoaded(() => fetchFileProblems(id));
  // They stay on the screen while they are asked for again.
  const last = useRef<string | undefined>(undefined);
  const problems = (last.current = value ?? last.current);
  // An author comes back from their editor.
  useEffect(() => {
    addEventListener("focus", retry);
    return () => removeEventListener("focus", retry);
  });
  return (
    <LinkNotice
      title={problems ? t.problems(linesOf(problems).length) : explainFailure("no-such-boss")[0]}
      testId="no-such-boss"
      action={
        problems && (
          <Button testId="check-again" onPress={retry}>
            {t.checkAgain}
          </Button>
        )
      }
    >
      {problems && <ProblemList problems={problems} />}
      <p>{problems ? t.startsWhenSaved : t.noSuchBoss(id)}</p>
    </LinkNotice>
  );
}

const UnknownPhase = (props: { boss: ListedBoss; phase: number; onChoose: (phase: number) => void }) => (
  <LinkNotice title={practiceTexts().noSuchPhase(props.phase + 1)} testId="no-such-phase">
    <p>{practiceTexts().choosePhase(bidiIsolate(inLanguage(props.boss.names)))}</p>
    <div class="phase-list">
      {props.boss.phases.map(({ names }, phase) => (
        <Button key={phase} testId="practise-phase" onPress={() => props.onChoose(phase)}>
          {phaseLabel(phase, inLanguage(names))}
        </Button>
      ))}
    </div>
  </LinkNotice>
);

/** Leads into the practice that the address names, as soon as the server has that boss and that phase. */
export default function PracticeLinkScreen({ boss: id = DEFAULT_BOSS }: { boss: string | undefined }) {
  const [choice, setChoice] = useState(() => parsePracticeQuery(new URLSearchParams(location.search)));
  const { list, isStale } = usePolledList<BossList>("/bosses");
  const boss = list?.bosses.find((each) => each.id === id);
  const { phase = 0 } = choice;
  // With no list, the request for a seat finds out what is wrong, and says so.
  const canEnter = list ? !!boss && phase < boss.phases.length : isStale;
  useEffect(() => {
    if (canEnter) enterRoom({ kind: "practice", ...choice, boss: id });
  }, [canEnter]);

  if (canEnter || !list) return <ConnectingOverlay />;
  if (!boss) return <UnknownBoss id={id} />;
  return (
    <UnknownPhase boss={boss} phase={phase} onChoose={(other) => setChoice({ ...choice, phase: other })} />
  );
}
