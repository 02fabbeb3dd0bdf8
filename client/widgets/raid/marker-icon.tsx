import type { Marker } from "../../../shared/raid/mechanic.ts";

/** Strokes on the grid of `Icon`. */
const PATHS: Record<Marker, string> = {
  avoid: "M12 3l10 17H2zM12 10v4M12 17v.1",
  dash: "M9 5l7 7-7 7M15 5l7 7-7 7M2 9h4M1 12h8M2 15h4",
  brace: "M12 21l-9-9V7l4-3 5 3 5-3 4 3v5zM12 7l-2 4 4 2-2 4",
  push: "M3 4v16M7 12h14M15 6l6 6-6 6",
  enter: "M12 2v12M8 10l4 4 4-4M5 14l-3 3 5 4h10l5-4-3-3",
  far: "M2 8v8M6 10v4M10 12h12M17 7l5 5-5 5",
  hide: "M9 4h6v16H9zM2 8h4M2 12h4M2 16h4M20 11v2",
  still: "M8 5v14M16 5v14",
  move: "M6 3h7v9l8 4v4H5zM5 16h8",
  gather: "M3 3l6 6M9 4v5H4M21 3l-6 6M15 4v5h5M3 21l6-6M9 20v-5H4M21 21l-6-6M15 20v-5h5",
  spread: "M3 3l6 6M3 8V3h5M21 3l-6 6M16 3h5v5M3 21l6-6M3 16v5h5M21 21l-6-6M16 21h5v-5",
  tower: "M7 21V9L5 7V3h14v4l-2 2v12zM12 3v3",
  "break-chain": "M9 8H4l-2 4 2 4h5M15 8h5l2 4-2 4h-5M12 3v3M12 18v3",
  "keep-chain": "M9 8H4l-2 4 2 4h5M15 8h5l2 4-2 4h-5M7 12h10",
  strike: "M20.5 3.5l-.7 4.6L11 17l-4-4 8.9-8.8zM5 11l8 8M8.5 15.5L4.5 19.5",
  kill: "M9 3L5 10l-2 8M15 3l-4 8-3 10M21 5l-3 8-4 8",
  none: "M12 5v9M12 18v.1",
};

export const MarkerIcon = ({ marker }: { marker: Marker }) => (
  <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
    <path d={PATHS[marker]} />
  </svg>
);
