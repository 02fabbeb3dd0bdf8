import type { Point } from "../../../shared/math/geometry.ts";
import { clamp } from "../../../shared/math/units.ts";
import type { LabelPosition } from "../../render/valley/types.ts";

type Box = Record<"left" | "right" | "top" | "bottom", number>;

/** Its point is the middle of its lower edge. */
type Label = LabelPosition & { width: number; height: number };

const GAP = 2;
/** A label that had to come down by more pixels than this would hide its target, so it goes under its feet. */
const SLACK = 12;

/** The first y, from the label's own downwards, at which nothing covers it. */
function firstFreeY(covers: Box[], { x, y, width, height }: Label): number {
  let clear = Math.max(y, height + GAP);
  for (const { left, right, top, bottom } of [...covers].sort((a, b) => a.top - b.top)) {
    const isAcross = x + width / 2 > left && x - width / 2 < right;
    if (isAcross && clear > top && clear - height < bottom + GAP) clear = bottom + GAP + height;
  }
  return clear;
}

/** Places labels, in their order, within the screen's sides and clear of what is `fixed` and of each other. */
export function layOutLabels(labels: Label[], fixed: Box[], screenWidth: number): Point[] {
  const covers = [...fixed];
  return labels.map((label) => {
    const { width, height, feet } = label;
    const x = clamp(label.x, width / 2 + GAP, screenWidth - width / 2 - GAP);
    const above = firstFreeY(covers, { ...label, x });
    const y = above - label.y <= SLACK ? above : firstFreeY(covers, { ...label, x, y: feet + height });
    covers.push({ left: x - width / 2, right: x + width / 2, top: y - height, bottom: y });
    return { x, y };
  });
}
