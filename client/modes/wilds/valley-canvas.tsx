import "./valley-canvas.css";
import { useEffect, useRef, useState } from "preact/hooks";
import type { WildsContent } from "../../../shared/content/wilds/types.ts";
import { useSceneCover } from "../../platform/scene-cover.ts";
import { settings } from "../../platform/settings.ts";
import { listenForTapsAndHover } from "../../render/valley/pointer-events.ts";
import type { ScreenPoint, ValleyFrame, ValleyScene } from "../../render/valley/types.ts";

export type CanvasState = "loading" | "shown" | "plain";

export interface DrawnValleyFrame extends Pick<ValleyScene, "project" | "labelPlace"> {
  picture: ValleyFrame;
}

interface Props {
  /** It is read once: other content needs another canvas. */
  content: WildsContent;
  /** Called once an animation frame, with the real time since the last. Undefined draws nothing, as under a battle. */
  next: (deltaMs: number) => ValleyFrame | undefined;
  onDrawn?: (drawn: DrawnValleyFrame) => void;
  /** A tap or a click, on a target or on none. */
  onPick?: (target: string | undefined) => void;
  onHover?: (target: string | undefined) => void;
  /** `plain` if the valley cannot be drawn. */
  onState?: (state: CanvasState) => void;
}

/** The picture of the valley, over the whole screen. */
export function ValleyCanvas(props: Props) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const scene = useRef<ValleyScene>(undefined);
  const [state, setState] = useState<CanvasState>("loading");
  const [hovered, setHovered] = useState<string>();
  const latest = useRef(props);
  latest.current = props;
  useSceneCover(true);

  useEffect(() => {
    import("../../render/valley/valley-renderer.ts")
      .then(({ ValleyRenderer }) => {
        // There is no canvas if the screen has been left in the meantime.
        if (!canvas.current) return;
        scene.current = new ValleyRenderer(canvas.current, props.content, settings.value);
        setState("shown");
      })
      .catch((error: unknown) => {
        console.warn("The valley could not be drawn.", error);
        setState("plain");
      });
    return () => scene.current?.dispose();
  }, []);

  useEffect(() => scene.current?.configure(settings.value), [settings.value]);
  useEffect(() => props.onState?.(state), [state]);
  useEffect(() => props.onHover?.(hovered), [hovered]);

  useEffect(() => {
    if (!canvas.current) return undefined;
    let mouse: ScreenPoint | undefined;
    let picture: ValleyFrame | undefined;
    const stopFollowing = listenForTapsAndHover(canvas.current, {
      onTap: (point) => picture && latest.current.onPick?.(scene.current?.pick(point)),
      onHover: (point) => (mouse = point),
    });

    let last: number | undefined;
    let request = requestAnimationFrame(function draw(now) {
      request = requestAnimationFrame(draw);
      const deltaMs = now - (last ?? now);
      last = now;
      picture = latest.current.next(deltaMs);
      const shown = scene.current;
      // Asked on every frame, since the valley moves under a mouse that does not.
      const underMouse = picture && mouse && shown?.pick(mouse);
      setHovered(underMouse);
      if (!picture || !shown) return;
      shown.render(picture, underMouse, deltaMs / 1000);
      latest.current.onDrawn?.({
        picture,
        project: (point, height) => shown.project(point, height),
        labelPlace: (target) => shown.labelPlace(target),
      });
    });
    return () => {
      cancelAnimationFrame(request);
      stopFollowing();
    };
  }, []);

  return (
    <canvas
      ref={canvas}
      class="valley-canvas"
      data-testid="valley-canvas"
      data-state={state}
      data-hovered={hovered}
      aria-hidden="true"
    />
  );
}
