import { useRef, useState } from "preact/hooks";
import type { Point } from "../../../shared/math/geometry.ts";
import { isGameplayKey } from "../../platform/controls/controls.ts";
import { useKeyDown } from "../../platform/controls/use-key-down.ts";
import type { CameraController } from "./camera-controller.ts";

/** A finger that strays no further than this many pixels has tapped. */
const TAP_SLOP = 8;
/** A drag across the screen's shorter side turns the camera by this many radians. */
const TURN_PER_SCREEN = 2.4;
const KEY_TURN = 0.09;
const KEY_ZOOM = 1.12;
const KEY_PAN = 24;

/** By position, so that WASD and ZQSD are the same four keys. */
const ARROWS: Partial<Record<string, [number, number]>> = {
  ...{ KeyA: [-1, 0], KeyD: [1, 0], KeyW: [0, 1], KeyS: [0, -1] },
  ...{ ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] },
};

function handleKey(controller: CameraController, event: KeyboardEvent): void {
  if (!isGameplayKey(event)) return;
  const [right, up] = ARROWS[event.code] ?? [];
  if (right !== undefined && up !== undefined) {
    if (event.shiftKey) controller.pan(-right * KEY_PAN, up * KEY_PAN);
    else controller.orbit(right * KEY_TURN, up * KEY_TURN);
    return;
  }
  const key = event.key.toLowerCase();
  if (key === "+" || key === "=") controller.zoom(KEY_ZOOM);
  if (key === "-") controller.zoom(1 / KEY_ZOOM);
  if (key === "n" || key === "b") controller.step(key === "n" ? 1 : -1);
  if (key === "c") controller.choose({ name: "director" });
}

const distanceBetween = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);
const pointOf = ({ clientX, clientY }: PointerEvent): Point => ({ x: clientX, y: clientY });

interface Props {
  controller: CameraController;
  onTap: (point: Point) => void;
}

/** Camera input: one finger or the mouse orbits, two fingers or the right button pan, a pinch or the wheel zooms. */
export function CameraGestures({ controller, onTap }: Props) {
  const [pointers] = useState(() => new Map<number, Point>());
  const isTap = useRef(false);
  useKeyDown((event) => handleKey(controller, event), [controller]);

  function down(event: PointerEvent): void {
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, pointOf(event));
    isTap.current = pointers.size === 1 && event.button === 0;
  }

  function move(event: PointerEvent): void {
    const [from, to] = [pointers.get(event.pointerId), pointOf(event)];
    if (!from || (isTap.current && distanceBetween(from, to) <= TAP_SLOP)) return;
    isTap.current = false;
    pointers.set(event.pointerId, to);
    const [right, down] = [to.x - from.x, to.y - from.y];
    const other = [...pointers.values()].find((point) => point !== to);
    if (other) {
      controller.zoom(Math.max(1, distanceBetween(to, other)) / Math.max(1, distanceBetween(from, other)));
      controller.pan(right / 2, down / 2);
    } else if (event.shiftKey || event.buttons > 1) {
      controller.pan(right, down);
    } else {
      const perPixel = TURN_PER_SCREEN / Math.min(innerWidth, innerHeight);
      controller.orbit(-right * perPixel, down * perPixel * 0.6);
    }
  }

  function up(event: PointerEvent): void {
    if (pointers.delete(event.pointerId) && isTap.current) onTap(pointOf(event));
  }

  function wheel(event: WheelEvent): void {
    // A trackpad's pinch comes as a wheel, and would otherwise zoom the page.
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === 0 ? 1 : 30);
    controller.zoom(Math.exp(-pixels * (event.ctrlKey ? 0.01 : 0.0015)));
  }

  return (
    <div
      class="gestures"
      data-testid="gestures"
      onPointerDown={down}
      onPointerMove={move}
      onPointerUp={up}
      onLostPointerCapture={({ pointerId }) => pointers.delete(pointerId)}
      onWheel={wheel}
      onContextMenu={(event) => event.preventDefault()}
    />
  );
}
