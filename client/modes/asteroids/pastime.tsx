import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import Asteroids from "./asteroids.tsx";
import { strayInputFence } from "./stray-input.ts";
import type { PageProps } from "../../ui/page.tsx";

/** The game, for someone who is waiting: whatever replaces it gets none of the input that was meant for it. */
export default function Pastime({ onBack, children }: PageProps & { children: ComponentChildren }) {
  const [fence] = useState(strayInputFence);
  useLayoutEffect(() => fence.raise, []);
  function leave(): void {
    fence.remove();
    onBack();
  }
  return <Asteroids onBack={leave}>{children}</Asteroids>;
}
