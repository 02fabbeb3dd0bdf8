import type { ComponentChildren } from "preact";
import { texts } from "../platform/language/index.ts";
import { explainFailure } from "../platform/language/refusal-texts.ts";
import { route } from "../platform/navigation.ts";
import type { Failure } from "../platform/problems.ts";
import { useSceneCover } from "../platform/scene-cover.ts";
import { Button } from "./button.tsx";
import { PlayAsteroidsButton } from "./play-asteroids-button.tsx";

export interface PageProps {
  onBack: () => void;
}

interface Props extends PageProps {
  title: string;
  /** The page is opaque, and the scene behind it is not drawn. */
  coversScene?: boolean;
  /** Beside the title, where it never scrolls out of view. */
  action?: ComponentChildren;
  class?: string;
  testId?: string;
  children: ComponentChildren;
}

/** The frame of every full page: a way back, a title, and a body that scrolls. */
export function Page({ title, onBack, coversScene = false, action, testId, ...props }: Props) {
  useSceneCover(coversScene);
  return (
    <main class={`page ${coversScene ? "opaque" : ""} ${props.class ?? ""}`} data-testid={testId}>
      <header>
        <Button icon="back" label={texts.value.page.back} testId="back" onPress={onBack} />
        <h1 class="clipped">{title}</h1>
        {action}
      </header>
      <div class="page-body">{props.children}</div>
    </main>
  );
}

export const Loading = () => (
  <div class="notice" role="status" data-testid="loading">
    <div class="spinner" />
    <p class="quiet">{texts.value.page.loading}</p>
  </div>
);

/** Not in a room, which the game would leave, nor when it is the game that failed to load. */
function canOfferAsteroids(): boolean {
  const current = route.peek();
  return current.name === "page" ? current.page !== "asteroids" : current.name === "replay" && !current.room;
}

export const LoadFailed = ({
  failure = "unreachable",
  onRetry,
}: {
  failure?: Failure;
  onRetry: () => void;
}) => (
  <div class="notice" role="alert" data-testid="failed">
    <h2>{texts.value.page.failed}</h2>
    <p class="quiet">{explainFailure(failure)[1]}</p>
    <Button look="gold" onPress={failure === "outdated" ? () => location.reload() : onRetry}>
      {texts.value.retry}
    </Button>
    {failure === "unreachable" && canOfferAsteroids() && <PlayAsteroidsButton />}
  </div>
);
