import "./asteroids-page.css";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { ASTEROID } from "../../../shared/asteroids/rules.ts";
import { useBack } from "../../platform/back-button.ts";
import { controls, isGameplayKey } from "../../platform/controls/controls.ts";
import { useKeyDown } from "../../platform/controls/use-key-down.ts";
import { pageTitle } from "../../platform/language/page-titles.ts";
import { useSceneCover } from "../../platform/scene-cover.ts";
import { Button } from "../../ui/button.tsx";
import type { PageProps } from "../../ui/page.tsx";
import { TouchStick } from "../../widgets/controls/touch-stick.tsx";
import { AsteroidsCanvas } from "./asteroids-canvas.tsx";
import { AsteroidsGame } from "./asteroids-game.ts";
import { asteroidTexts } from "./texts.ts";

/** The wreck is seen first, and a thumb that was still steering does not start the next flight. */
const GAME_OVER_DELAY_MS = 700;

/** Between two flights, and in a pause. */
function StartCard({ arcade }: { arcade: AsteroidsGame }) {
  const t = asteroidTexts();
  const stage = arcade.stage.value;
  const score = arcade.score.value;
  const [isShown, setIsShown] = useState(stage !== "over");
  useLayoutEffect(() => {
    const timer = setTimeout(() => setIsShown(true), GAME_OVER_DELAY_MS);
    return () => clearTimeout(timer);
  }, []);
  if (!isShown || stage === "flying") return null;
  const [title, action] = {
    ready: [pageTitle("asteroids"), t.start],
    paused: [t.paused, t.resume],
    over: [t.finalScore(score), t.again],
  }[stage];
  return (
    <section class="card" data-testid={`asteroids-${stage}`}>
      <h1 aria-live="polite">{title}</h1>
      {stage === "ready" && <p>{t.goal(ASTEROID.points)}</p>}
      {stage !== "over" && <p class="quiet">{t.steering[controls.device.value]}</p>}
      {stage === "over" && score > arcade.best && <p class="record">{t.newBest}</p>}
      <Button look="primary" icon="play" testId="asteroids-play" onPress={() => arcade.play()}>
        {action}
      </Button>
    </section>
  );
}

/** Space plays and pauses. Escape and Back pause, then leave. Looking away pauses too. */
function usePausing(arcade: AsteroidsGame, onBack: () => void): void {
  function press(event: KeyboardEvent): void {
    const { code, repeat, target } = event;
    const isSpace = code === "Space" && !(target instanceof HTMLButtonElement);
    if (repeat || !isGameplayKey(event) || !(isSpace || code === "Escape")) return;
    if (arcade.stage.peek() === "flying") arcade.pause();
    else if (isSpace) arcade.play();
    else onBack();
  }
  useKeyDown(press, [arcade, onBack]);
  useBack(() => arcade.pause(), arcade.stage.value === "flying");
  useLayoutEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    const pause = () => arcade.pause();
    addEventListener("blur", pause, { signal });
    document.addEventListener("visibilitychange", pause, { signal });
    return () => listening.abort();
  }, [arcade]);
}

/** `children` are shown at the top of the field. */
export default function AsteroidsPage({ onBack, children }: PageProps & { children?: ComponentChildren }) {
  const t = asteroidTexts();
  const [arcade] = useState(() => new AsteroidsGame());
  const stage = arcade.stage.value;
  const score = arcade.score.value;
  useSceneCover(true);
  usePausing(arcade, onBack);
  return (
    <main class="asteroids" data-testid="asteroids" data-stage={stage}>
      <TouchStick />
      <div class="space">
        <AsteroidsCanvas arcade={arcade} />
        <header>
          <div>
            <b data-testid="asteroids-score">{t.score(score)}</b>
            {arcade.best > 0 && (
              <small data-testid="asteroids-best">{t.best(Math.max(arcade.best, score))}</small>
            )}
          </div>
          {children}
        </header>
        {stage !== "flying" && <StartCard key={stage} arcade={arcade} />}
      </div>
      <Button icon="back" class="leave" label={t.back} testId="back" onPress={onBack} />
      {stage === "flying" && (
        <Button icon="pause" class="pause" label={t.pause} testId="pause" onPress={() => arcade.pause()} />
      )}
    </main>
  );
}
