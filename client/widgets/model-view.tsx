import "./model-view.css";
import { useEffect } from "preact/hooks";
import { lookKey, type HeroLook } from "../../shared/content/looks.ts";
import type { ModelName } from "../../shared/content/models.ts";
import { texts } from "../platform/language/index.ts";
import { settings } from "../platform/settings.ts";
import type { MotionName } from "../render/creatures/motions.ts";
import { useLazyScene } from "../render/use-lazy-scene.ts";

interface Props {
  model: ModelName;
  /** The race, the glow and the outfit of a hero. Its class is `model`. */
  look?: HeroLook;
  /** A species' own, as #rrggbb. */
  colour?: string;
  /** A species' own size, where 1 is the model's. */
  size?: number;
  /** Played once, whenever it or `playCount` changes. The model idles before and after. */
  motion?: MotionName;
  /** Count it up to play the same motion again. */
  playCount?: number;
  /** What the picture shows, for those who cannot see it. */
  label: string;
  /** It has no size of its own: give it one here. */
  class?: string;
}

/** A model in 3D, which can be turned by dragging. Each one takes a WebGL context, so a page shows few at once. */
export function ModelView({ model, look, colour, size, motion, playCount, label, ...props }: Props) {
  const { canvas, scene, state } = useLazyScene(
    () => import("../render/showcase/showcase-renderer.ts"),
    ({ ShowcaseRenderer }, element) => new ShowcaseRenderer(element),
  );
  const showcase = scene.current;
  const { reducedMotion } = settings.value;

  useEffect(
    () => showcase?.show(model, look, colour, size),
    [showcase, model, look && lookKey(look), look?.pose, colour, size],
  );
  useEffect(() => showcase?.play(motion ?? "idle"), [showcase, motion, playCount, look?.pose]);
  useEffect(() => {
    if (showcase) showcase.turntable.autoRotates = !reducedMotion;
  }, [showcase, reducedMotion]);

  return (
    <div class={`model-view ${props.class ?? ""}`} data-testid="model-view" data-state={state}>
      <canvas ref={canvas} role="img" aria-label={label} />
      {state === "loading" && (
        <div class="spinner" role="status" aria-label={texts.value.modelView.loading} />
      )}
      {state !== "loading" && state !== "shown" && (
        <p class="quiet" role="alert">
          {texts.value.modelView[state]}
        </p>
      )}
    </div>
  );
}
