import { shade } from "../paints.ts";

export const SCALES = shade("#8c3036", "#7a2a36", 0.22);
export const DARK_SCALES = shade("#40202e", "#662632", 0.18);
export const BELLY = [shade("#e8b078", "#e8b078", 0.35), shade("#cf8a55", "#cf8a55", 0.35)] as const;
export const HORN = shade("#3a2a33", "#f2e2c8", 0.25);
export const MEMBRANE = shade("#5c1f2e", "#f07a35", 0.55);
