import "./valley-canvas.css";
import { useEffect, useRef, useState } from "preact/hooks";
import type { WildsContent } from "../../../shared/content/wilds/types.ts";
import { onEveryFrame } from "../../platform/frame-loop.ts";
import { listenForTapsAndHover } from "../../render/valley/pointer-events.ts";
import type { ScreenPoint, ValleyFrame, ValleyScene } from "../../render/valley/types.ts";
import { useFullScreenScene, type CanvasState } from "../../widgets/use-full-screen-scene.ts";

export interface DrawnValleyFrame extends Pick<ValleyScene, "project" | "labelPosition"> {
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
  const { canvas, scene, state } = useFullScreenScene(
    () => import("../../render/valley/valley-renderer.ts"),
    ({ ValleyRenderer }, element, settings) => new ValleyRenderer(element, props.content, settings),
  );
  const [hovered, setHovered] = useState<string>();
  const latest = useRef(props);
  latest.current = props;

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

    const stopDrawing = onEveryFrame("scene", (deltaSeconds, deltaMs) => {
      picture = latest.current.next(deltaMs);
      const shown = scene.current;
      // Asked on every frame, since the valley moves under a mouse that does not.
      const underMouse = picture && mouse && shown?.pick(mouse);
      setHovered(underMouse);
      if (!picture || !shown) return;
      shown.render(picture, underMouse, deltaSeconds);
      latest.current.onDrawn?.({
        picture,
        project: (point, height) => shown.project(point, height),
        labelPosition: (target) => shown.labelPosition(target),
      });
    });
    return () => {
      stopDrawing();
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
