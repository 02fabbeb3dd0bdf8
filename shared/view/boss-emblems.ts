import type { ArenaTheme } from "../content/bosses/types.ts";
import type { CreatureModel } from "../content/models.ts";
import type { ListedBoss } from "../protocol/bosses.ts";

/** `shade` and `light` tint what is under them. */
type Paint = "skin" | "accent" | "bone" | "eye" | "hollow" | "shade" | "light";

interface Emblem {
  skin: string;
  accent: string;
  eye: string;
  /** The right half of a face, back to front, as paths. x runs from 0 to 50, and y from 0 to 100. */
  layers: [Paint, string][];
}

const FIXED_PAINTS = {
  bone: "#f6ecd8",
  hollow: "#150f1c",
  shade: "rgba(10,14,50,0.32)",
  light: "rgba(255,255,255,0.24)",
};

/** The right half of a boss's face, in its own colours. An encounter's schema allows no hero's class as a species. */
export function emblemOf({
  species,
  look,
}: Pick<ListedBoss, "species" | "look">): { fill: string; d: string }[] {
  const { layers, skin, accent, eye } = EMBLEMS[species as CreatureModel];
  const paints = { ...FIXED_PAINTS, skin: look?.skin ?? skin, accent: look?.accent ?? accent, eye };
  return layers.map(([paint, d]) => ({ fill: paints[paint], d }));
}

/** Makes the left half. The two overlap a little, or a seam would show. */
export const EMBLEM_MIRROR = "matrix(-1 0 0 1 .4 0)";

const EMBLEMS: Record<CreatureModel, Emblem> = {
  yeti: {
    ...{ skin: "#eef4ff", accent: "#d81e30", eye: "#ffd83a" },
    layers: [
      ["skin", "M0 8l10-4 4 8 10-3 2 9 11 2-3 9 11 7-6 7 8 11-9 4 4 14H30l-2 14-11-3-7 13-10-6z"],
      ["shade", "M0 34l20-6 9 10-3 18-7 18-19 6zM34 29l5 14-1 15-8 14 2-22z"],
      ["hollow", "M4 41l23-7-5 16-13 1zM0 61l17-3-3 15-14 3zM0 51l5 2-5 4z"],
      ["skin", "M0 30l22-5 9 10-26 8H0z"],
      ["eye", "M8 45l14-4-3 7-8 1z"],
      ["accent", "M25 51l4-5-3 20h-4zM0 13l3 7-3 9z"],
      ["bone", "M8 75l4-18 3 16zM1 61l6-1-3 6z"],
    ],
  },
  dragon: {
    ...{ skin: "#b23a38", accent: "#ff8a2a", eye: "#fff3b0" },
    layers: [
      ["accent", "M12 52l19-26 19-10-4 20 4 18-9-3-1 17-9-7-7 16z"],
      ["shade", "M12 52l38-36-21 28 21 10-22-4 12 18-20-8z"],
      ["bone", "M7 28l8-17L28 0l-6 16-3 18z"],
      ["skin", "M0 19l8 7 12 4 12-2-8 14 7 8-11 6-6 16-2 18-12 7z"],
      ["light", "M0 19l5 17-1 30-4 7zM8 26l12 4 3 9-16 8z"],
      ["shade", "M6 56l14 0-6 16-2 18-4-12z"],
      ["hollow", "M5 50l18-11-4 14-9 3zM3 83l5-5-1 10z"],
      ["eye", "M8 50l12-7-3 9-6 2z"],
      ["bone", "M12 76l5-9-1 25z"],
    ],
  },
  golem: {
    ...{ skin: "#948d86", accent: "#ffae3a", eye: "#ffe9a8" },
    layers: [
      ["skin", "M20 54l12-6 2-26h10v26l6 14-2 30H20z"],
      ["shade", "M20 54l12-6 2-26h10v26l6 14-2 30H20z"],
      ["accent", "M35 20l4-16 4 16zM38 62l5 8-4 6 4 10-7-9 4-7z"],
      ["skin", "M0 12h19l11 11 2 39-8 27-24 5z"],
      ["light", "M0 12h19l11 11-30 5zM0 50l6 2-6 8z"],
      ["hollow", "M0 37l28-5v14L0 49zM0 64l24-2-4 19-20 3z"],
      ["eye", "M6 40l18-3v6L6 46z"],
      ["accent", "M0 66h3v16H0zM7 66l5-1v15l-5 1zM16 65h5l-3 14h-2zM0 15l4 5-4 6z"],
    ],
  },
  tidecoil: {
    ...{ skin: "#2a9fba", accent: "#7d74e0", eye: "#b8fff3" },
    layers: [
      ["accent", "M10 30L24 8l3 16 17-6-6 18 12 8-13 8 7 16-18-6-12 4z"],
      ["light", "M12 36L24 8l-5 24 25-14-21 21 27 5-27 4 21 20-28-14z"],
      ["skin", "M0 60h15l4 24 11 16H0z"],
      ["shade", "M0 60h15l4 24 11 16H0z"],
      ["bone", "M0 90l9-2 2 5-11 2zM0 97l12-2 3 5H0zM14 64l16 12 4 17-7-14z"],
      ["skin", "M0 18l10 4 11 16-2 18-8 20-11 8z"],
      ["bone", "M0 0l4 20-4 18zM5 78l5-4-2 13z"],
      ["light", "M0 40l5 4-1 26-4 6z"],
      ["hollow", "M6 50l14-10-2 13-9 3zM3 70l4-3-1 6z"],
      ["eye", "M8 50l10-6-2 8-6 2z"],
    ],
  },
  werewolf: {
    ...{ skin: "#8c756a", accent: "#b9c9de", eye: "#8fe0ff" },
    layers: [
      ["accent", "M10 50l32 0-4 12 8 12H35l1 14-14-4-8 14-14-6z"],
      ["skin", "M0 24l12-2L32 2l4 32 8 16-10 2 4 12-18 6-8 16-12 4z"],
      ["hollow", "M19 25l11-13 2 20zM7 50l19-10-5 13-10 2zM0 70l7-1-2 7-5 2z"],
      ["light", "M0 36l5 14 7 22-4 10-8-3 7-10-7 1z"],
      ["eye", "M10 50l13-7-4 8-7 2z"],
      ["bone", "M7 84l6-6-2 16z"],
    ],
  },
  griffin: {
    ...{ skin: "#ece7e2", accent: "#e8a93c", eye: "#fff36b" },
    layers: [
      ["accent", "M14 50l18-24 18-14-3 18 3 4-5 12 3 6-8 8 1 8-15 10z"],
      ["shade", "M14 50l18-24 18-14-3 18 3 4-5 12 3 6-8 8 1 8-15 10z"],
      ["skin", "M0 16l12 4L28 6l-3 22 4 20-3 16 6 20-12-4-3 16-9-8-8 12z"],
      ["hollow", "M6 48l18-9-3 12-11 3z"],
      ["eye", "M9 48l12-6-2 7-8 3z"],
      ["accent", "M0 46l7 8 6 8-7 14-6 14z"],
      ["shade", "M4 60l9 2-7 14-6 14z"],
    ],
  },
  assassin: {
    ...{ skin: "#54406a", accent: "#e27bff", eye: "#f6d8ff" },
    layers: [
      ["bone", "M34 80l4-42 10-20-2 28-6 36z"],
      ["skin", "M0 2l20 18 12 32-6 22 18 14 2 12H0z"],
      ["light", "M0 2l20 18 12 32-12-18L0 22z"],
      ["hollow", "M0 26l18 12 6 18-10 20-14 10z"],
      ["bone", "M0 58l18-3-6 17-12 9z"],
      ["eye", "M4 50l14-6-3 7z"],
      ["accent", "M0 88l25-14 5 5-30 18z"],
    ],
  },
  berserker: {
    ...{ skin: "#cf9670", accent: "#d9622a", eye: "#fff3b0" },
    layers: [
      ["bone", "M22 28l16-4 5-22 7 24-10 16H24z"],
      ["accent", "M0 50h28l6 22-9-2-1 18-9-4-7 14-8 2z"],
      ["skin", "M0 14l16 4 10 14v24l-10 6-16-2z"],
      ["hollow", "M0 12l17 4 11 16v10L4 46l-1 10H0zM0 68l11-1-3 10-8 2z"],
      ["light", "M0 12l17 4 11 16-28 4z"],
      ["eye", "M8 48l13-3-3 6-8 1z"],
      ["bone", "M0 68l10-1-1 4H0z"],
    ],
  },
  mudcroak: {
    ...{ skin: "#6e8c42", accent: "#58c8ff", eye: "#ffe9a8" },
    layers: [
      ["skin", "M0 32l12-2 6-14h14l7 14-1 10 11 18-3 22-16 12H0z"],
      ["light", "M0 72l44-8-6 20-12 10H0z"],
      ["eye", "M18 28l4-7h8l4 7-4 8h-8z"],
      ["hollow", "M20 27h12v3H20zM0 66l30-2 16-7-13 12-33 4zM5 48l4-2v4z"],
      ["accent", "M34 46l4 3-2 4-4-3zM22 50l3 2-2 3-3-2zM0 36l3 3-3 3z"],
    ],
  },
};

/** A far and a near outline, on a canvas of 200 × 100. boss-art.css has their colours. */
export const SKYLINES: Record<ArenaTheme, [far: string, near: string]> = {
  plateau: [
    "M0 70l22-34 14 16 12-10 30 30h50l26-42 16 20 10-8 20 26v32H0z",
    "M0 88l12-4 5-20 5 20 6-14 5 16 60 4 72-4 6-18 5 16 6-24 6 24 12 2v14H0z",
  ],
  caldera: [
    "M0 62l16-26 12 3 10-3 26 40h70l22-34 9 4 12-5 23 28v31H0z",
    "M0 84l8-20 8 20 14 2 6-12 8 14 60 4 56-6 8-26 10 24 22-4v20H0z",
  ],
  forge: [
    "M0 56h10V26h10v30h12l10-12v12l12-10v30h92V50h12V20h11v30h11V36h9v24h11v40H0z",
    "M0 86h14v-8l-8-6h34l-10 7v7h128V64h8v-6h10l6 10v18h18v14H0z",
  ],
  shrine: [
    "M14 100V48H8v-6h38v6h-6v52h-5V48H19v52zM152 100V40l9 6v54zM172 100V28h-4v-5h18v5h-4v72z",
    "M0 86l14-6 14 6 16-5 18 6 20-5 18 5 20-5 18 5 16-6 16 6 16-6 14 5v14H0z",
  ],
};
