import "./practice-link.css";
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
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
import { practiceTexts } from "./texts.ts";

const TIMEOUT_MS = 12_000;

/** Only a refused request for a seat tells them. One that is granted after all lapses by itself. */
async function fetchFileProblems(boss: string): Promise<string | undefined> {
  const request = { ...(await guestIdentity().identity()), visit: randomId(), boss };
  return apiPost(location.origin, "/raids/practice", request, TIMEOUT_MS).then(
    () => undefined,
    (error: unknown) =>
      error instanceof RequestError && error.failure === "no-such-boss" ? error.detail : undefined,
  );
}

function Obstacle({
  title,
  testId,
  children,
}: {
  title: string;
  testId: string;
  children: ComponentChildren;
}) {
  return (
    <main class="overlay veiled">
      <div class="panel problem practice-link" role="alert" data-testid={testId}>
        <h2>{title}</h2>
        {children}
        <div class="row centred">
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
  const { value: problems, retry } = useLoaded(() => fetchFileProblems(id));
  // An author comes back from their editor.
  useEffect(() => {
    addEventListener("focus", retry);
    return () => removeEventListener("focus", retry);
  });
  return (
    <Obstacle
      title={problems ? t.problems(linesOf(problems).length) : explainFailure("no-such-boss")[0]}
      testId="no-such-boss"
    >
      {problems && <ProblemList problems={problems} />}
      <p>{problems ? t.startsWhenSaved : t.noSuchBoss(id)}</p>
    </Obstacle>
  );
}

const UnknownPhase = (props: { boss: ListedBoss; phase: number; onChoose: (phase: number) => void }) => (
  <Obstacle title={practiceTexts().noSuchPhase(props.phase + 1)} testId="no-such-phase">
    <p>{practiceTexts().choosePhase(bidiIsolate(inLanguage(props.boss.names)))}</p>
    <div class="phase-list">
      {props.boss.phases.map(({ names }, phase) => (
        <Button key={phase} testId="practise-phase" onPress={() => props.onChoose(phase)}>
          {phase + 1}. {inLanguage(names)}
        </Button>
      ))}
    </div>
  </Obstacle>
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
