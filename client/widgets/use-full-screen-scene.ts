import { useEffect } from "preact/hooks";
import { useSceneCover } from "../platform/scene-cover.ts";
import { settings } from "../platform/settings.ts";
import type { SceneSettings } from "../render/settings.ts";
import { useLazyScene } from "../render/use-lazy-scene.ts";

/** `plain` if the scene cannot be drawn. Its screen then works on, over a plain backdrop. */
export type CanvasState = "loading" | "shown" | "plain";

interface ConfigurableScene {
  configure(settings: SceneSettings): void;
  dispose(): void;
}

/** A lazily loaded scene that covers the raid's, and follows the player's settings. */
export function useFullScreenScene<Code, Scene extends ConfigurableScene>(
  load: () => Promise<Code>,
  create: (code: Code, canvas: HTMLCanvasElement, settings: SceneSettings) => Scene,
) {
  const { canvas, scene, state } = useLazyScene(load, (code, element) =>
    create(code, element, settings.value),
  );
  useSceneCover(true);
  useEffect(() => scene.current?.configure(settings.value), [settings.value]);
  const canvasState: CanvasState = state === "loading" || state === "shown" ? state : "plain";
  return { canvas, scene, state: canvasState };
}
