import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { PageProps } from "../../ui/page.tsx";
import AsteroidsPage from "./asteroids-page.tsx";
import { createStrayInputBlocker } from "./stray-input.ts";

/** The game, for someone who is waiting: whatever replaces it gets none of the input that was meant for it. */
export default function AsteroidsWhileWaiting({
  onBack,
  children,
}: PageProps & { children: ComponentChildren }) {
  const [fence] = useState(createStrayInputBlocker);
  useLayoutEffect(() => fence.raise, []);
  function leave(): void {
    fence.remove();
    onBack();
  }
  return <AsteroidsPage onBack={leave}>{children}</AsteroidsPage>;
}
