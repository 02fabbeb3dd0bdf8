import type { Point } from "../../shared/math/geometry.ts";
import { clamp } from "../../shared/math/units.ts";

export function moveElementTo(element: HTMLElement, { x, y }: Point): void {
  element.style.transform = `translate(${x.toFixed(1)}px, ${y.toFixed(1)}px)`;
}

/** The nearest place to `point` that is `margin` pixels inside the screen. */
export const clampToScreen = ({ x, y }: Point, margin: Point): Point => ({
  x: clamp(x, margin.x, innerWidth - margin.x),
  y: clamp(y, margin.y, innerHeight - margin.y),
});
