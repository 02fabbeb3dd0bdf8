import { texts } from "../../platform/language/index.ts";
import { explainFailure } from "../../platform/language/refusal-texts.ts";
import type { Problem } from "../../platform/problems.ts";
import { Button } from "../../ui/button.tsx";
import type { PageProps } from "../../ui/page.tsx";
import { wildsTexts } from "./texts.ts";

export const WildsWaitingOverlay = (
  props: PageProps & { title: string; detail?: string; testId: string },
) => (
  <div class="overlay veiled wilds-cover" role="status" data-testid={props.testId}>
    <div class="spinner" />
    <h2>{props.title}</h2>
    {props.detail && <p class="quiet">{props.detail}</p>}
    <Button onPress={props.onBack}>{wildsTexts().leave}</Button>
  </div>
);

export function WildsFailureOverlay({
  failure,
  onRetry,
  onBack,
}: PageProps & { failure: Problem; onRetry: () => void }) {
  const t = texts.value;
  const own: Partial<Record<Problem, string[]>> = wildsTexts().failures;
  const [title, advice] = own[failure] ?? explainFailure(failure);
  const needsReload = failure === "outdated" || failure === "no-webgl";
  return (
    <div class="overlay veiled wilds-cover">
      <div class="panel problem" role="alert" data-problem={failure}>
        <h2>{title}</h2>
        <p>{advice}</p>
        <div class="row centred">
          <Button look="primary" testId="retry" onPress={needsReload ? () => location.reload() : onRetry}>
            {needsReload ? t.reload : failure === "other-tab" ? wildsTexts().playHere : t.retry}
          </Button>
          <Button onPress={onBack}>{t.home}</Button>
        </div>
      </div>
    </div>
  );
}
