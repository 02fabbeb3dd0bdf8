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

/** Lets the crash be seen, and keeps a thumb that is still steering from starting the next flight. */
const GAME_OVER_DELAY_MS = 700;

/** Between two flights, and in a pause. */
function StartCard({ game }: { game: AsteroidsGame }) {
  const t = asteroidTexts();
  const stage = game.stage.value;
  const score = game.score.value;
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
      {stage === "over" && score > game.best && <p class="record">{t.newBest}</p>}
      <Button look="primary" icon="play" testId="asteroids-play" onPress={() => game.play()}>
        {action}
      </Button>
    </section>
  );
}

/** Space plays and pauses. Escape and Back pause, then leave. Losing focus pauses too. */
function usePausing(game: AsteroidsGame, onBack: () => void): void {
  function press(event: KeyboardEvent): void {
    const { code, repeat, target } = event;
    const isSpace = code === "Space" && !(target instanceof HTMLButtonElement);
    if (repeat || !isGameplayKey(event) || !(isSpace || code === "Escape")) return;
    if (game.stage.peek() === "flying") game.pause();
    else if (isSpace) game.play();
    else onBack();
  }
  useKeyDown(press, [game, onBack]);
  useBack(() => game.pause(), game.stage.value === "flying");
  useLayoutEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    const pause = () => game.pause();
    addEventListener("blur", pause, { signal });
    document.addEventListener("visibilitychange", pause, { signal });
    return () => listening.abort();
  }, [game]);
}

/** `children` are shown at the top of the field. */
export default function AsteroidsPage({ onBack, children }: PageProps & { children?: ComponentChildren }) {
  const t = asteroidTexts();
  const [game] = useState(() => new AsteroidsGame());
  const stage = game.stage.value;
  const score = game.score.value;
  useSceneCover(true);
  usePausing(game, onBack);
  return (
    <main class="asteroids" data-testid="asteroids" data-stage={stage}>
      <TouchStick />
      <div class="space">
        <AsteroidsCanvas game={game} />
        <header>
          <div>
            <b data-testid="asteroids-score">{t.score(score)}</b>
            {game.best > 0 && (
              <small data-testid="asteroids-best">{t.best(Math.max(game.best, score))}</small>
            )}
          </div>
          {children}
        </header>
        {stage !== "flying" && <StartCard key={stage} game={game} />}
      </div>
      <Button icon="back" class="leave" label={t.back} testId="back" onPress={onBack} />
      {stage === "flying" && (
        <Button icon="pause" class="pause" label={t.pause} testId="pause" onPress={() => game.pause()} />
      )}
    </main>
  );
}
