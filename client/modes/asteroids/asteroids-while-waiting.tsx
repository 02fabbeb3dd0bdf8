import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { PageProps } from "../../ui/page.tsx";
import AsteroidsPage from "./asteroids-page.tsx";
import { createStrayInputBlocker } from "./stray-input.ts";

/** The game, for a player in the queue. The screen that replaces it ignores input that was meant for the game. */
export default function AsteroidsWhileWaiting({
  onBack,
  children,
}: PageProps & { children: ComponentChildren }) {
  const [blocker] = useState(createStrayInputBlocker);
  useLayoutEffect(() => blocker.block, []);
  function leave(): void {
    blocker.dispose();
    onBack();
  }
  return <AsteroidsPage onBack={leave}>{children}</AsteroidsPage>;
}
