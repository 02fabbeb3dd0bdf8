import type { Cheer } from "../../../shared/protocol/live.ts";

/** Strokes on the same grid as the other icons. Drawn rather than emoji, which some televisions lack. */
const CHEER_ICONS: Record<Cheer, { colour: string; path: string }> = {
  clap: {
    colour: "#ffc94a",
    path: "M4 12l5 8 5 2 5-3 1-6-2-4-2 1v3L10 5 8 6l4 6-5-5-2 2 5 5-4-3zM14 2v2M18 3l-1 2M22 6l-2 1",
  },
  fire: { colour: "#ff8a3d", path: "M12 2l7 9 1 6-5 5H9l-5-5 1-6 3-3 1 3 3-3zM12 14l3 4-3 3-3-3z" },
  heart: { colour: "#ff6b8b", path: "M12 20l-9-9V7l3-3h3l3 3 3-3h3l3 3v4z" },
  gasp: { colour: "#7fd4ff", path: "M8 3h8l5 5v8l-5 5H8l-5-5V8zM8.5 8v2M15.5 8v2M12 13l2 2.5-2 2.5-2-2.5z" },
};

export const CheerIcon = ({ cheer }: { cheer: Cheer }) => (
  <svg
    class="icon cheer-icon"
    viewBox="0 0 24 24"
    aria-hidden="true"
    style={{ color: CHEER_ICONS[cheer].colour }}
  >
    <path d={CHEER_ICONS[cheer].path} />
  </svg>
);
