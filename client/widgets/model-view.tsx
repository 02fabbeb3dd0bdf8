import "./model-view.css";
import { useEffect, useRef, useState } from "preact/hooks";
import type { HeroLook } from "../../shared/content/looks.ts";
import type { ModelName } from "../../shared/content/models.ts";
import { texts } from "../platform/language/index.ts";
import { settings } from "../platform/settings.ts";
import type { MotionName } from "../render/creatures/motions.ts";
import type { OpenShowcase } from "../render/showcase/index.ts";

interface Props {
  model: ModelName;
  /** The race and the glow of a hero. Its class is `model`. */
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

type Failure = "unreachable" | "undrawable";

/** A model in 3D, which can be turned by dragging. Each one takes a WebGL context, so a page shows few at once. */
export function ModelView({ model, look, colour, size, motion, playCount, label, ...props }: Props) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [opened, setOpened] = useState<OpenShowcase>();
  const [failure, setFailure] = useState<Failure>();
  const showcase = opened?.showcase;
  const { reducedMotion } = settings.value;

  useEffect(() => {
    let mine: OpenShowcase | undefined;
    const fail = (reason: Failure) => (error: unknown) => {
      console.warn("The model could not be shown.", error);
      setFailure(reason);
    };
    import("../render/showcase/index.ts")
      .then(({ openShowcase }) => {
        // There is no canvas if the view has left the page in the meantime.
        if (canvas.current) setOpened((mine = openShowcase(canvas.current)));
      }, fail("unreachable"))
      .catch(fail("undrawable"));
    return () => mine?.close();
  }, []);

  useEffect(
    () => showcase?.show(model, look, colour, size),
    [showcase, model, look?.race, look?.glow, colour, size],
  );
  useEffect(() => showcase?.play(motion ?? "idle"), [showcase, motion, playCount]);
  useEffect(() => {
    if (showcase) showcase.turntable.drifts = !reducedMotion;
  }, [showcase, reducedMotion]);

  const state = failure ?? (showcase ? "shown" : "loading");
  return (
    <div class={`model-view ${props.class ?? ""}`} data-testid="model-view" data-state={state}>
      <canvas ref={canvas} role="img" aria-label={label} />
      {state === "loading" && (
        <div class="spinner" role="status" aria-label={texts.value.modelView.loading} />
      )}
      {failure && (
        <p class="quiet" role="alert">
          {texts.value.modelView[failure]}
        </p>
      )}
    </div>
  );
}
