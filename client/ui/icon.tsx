/** Strokes on a 24 × 24 grid. */
const PATHS = {
  sword: "M20.5 3.5l-.7 4.6L11 17l-4-4 8.9-8.8zM5 11l8 8M8.5 15.5L4.5 19.5M3 18l3 3M10 14l7-7",
  dash: "M9 5l7 7-7 7M15 5l7 7-7 7M2 9h4M1 12h8M2 15h4",
  staff: "M3 21L14 10M11 6l1 4 2 2 4 1M15 9l1-4 5-2-2 5zM6 4v4M4 6h4M18 17v4M16 19h4",
  daggers:
    "M3 3l5 1.5L17 15l-2 2L4.5 8zM13 19l6-6M17 17l4 4M21 3l-5 1.5-3 3.5M21 3l-1.5 5-3 2.7M5 13l6 6M7 17l-4 4",
  charge: "M15 4l7 2v7l-7 7-7-7V6zM15 9v5M2 8h3M1 12h4M3 16h4",
  blink: "M16 2l2 6 5 2-5 2-2 6-2-6-5-2 5-2zM6 14v8M2 18h8",
  horns: "M6 21V10l3-4h6l3 4v11zM9 13h6M12 13v8M6 10L2 7V3M18 10l4-3V3",
  hat: "M2 18l5-2h10l5 2-5 3H7zM7 16l4-12 8-1-5 4 3 9",
  hood: "M12 2l8 9v7l-8 4-8-4v-7zM8 13l4-3 4 3-4 4z",
  menu: "M4 7h16M4 12h16M4 17h16",
  sliders: "M4 7h9m4 0h3M4 17h3m4 0h9M15 4l2 3-2 3-2-3zM9 14l2 3-2 3-2-3z",
  close: "M6 6l12 12M18 6L6 18",
  back: "M14 5l-7 7 7 7",
  up: "M5 15l7-7 7 7",
  down: "M5 9l7 7 7-7",
  undo: "M9 4L4 9l5 5M4 9h12l4 4v3l-4 4H9",
  swap: "M4 8h15l-4-4M20 16H5l4 4",
  skip: "M4 5l7 7-7 7zM13 5l7 7-7 7z",
  flag: "M5 21V4h14l-3 4 3 4H5",
  trophy: "M7 4h10v7l-3 4h-4l-3-4zM7 6H3v3l4 3M17 6h4v3l-4 3M12 15v5M8 20h8",
  helm: "M5 19V9l3-5h8l3 5v10l-5 2v-7l3-1v-2H7v2l3 1v7zM12 4v4",
  book: "M12 7L9 5H3v13h6l3 2 3-2h6V5h-6zM12 7v13",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  qr: "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h2v2M20 14v2M14 20h2M19 19h1v1",
  party: "M9 4l3 2v3l-3 2-3-2V6zM2 20l2-5h10l2 5M16 5l2 2v2l-2 2M18 15h2l2 5",
  crown: "M4 18L3 7l5 4 4-6 4 6 5-4-1 11z",
  eye: "M2 12l5-5h10l5 5-5 5H7zM12 9.5l2.5 2.5-2.5 2.5L9.5 12z",
  lock: "M5 11h14v9H5zM8 11V7l2-3h4l2 3v4",
  speech: "M4 5h16v11h-8l-5 4v-4H4zM8 10.5h.1M12 10.5h.1M16 10.5h.1",
  quill: "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4",
  skull: "M8 20v-3l-4-3V8l4-4h8l4 4v6l-4 3v3zM8.5 11h1M14.5 11h1M12 17v3",
  coin: "M8 3h8l5 5v8l-5 5H8l-5-5V8zM12 8l3 4-3 4-3-4z",
  rotate: "M3 13h18v8H3zM6 9V3h6M6 3l5 5M15 3l4 2 2 4",
  play: "M7 4l13 8-13 8z",
  pause: "M8 5v14M16 5v14",
  replay: "M4 3v6h6M4 9l4-5h8l5 5v6l-5 5H8l-4-4M11 9l4 3-4 3z",
  screen: "M2 4h20v13H2zM8 21h8M12 17v4",
  sound: "M3 9h4l5-5v16l-5-5H3zM16 9l1.5 3-1.5 3M19 6l3 6-3 6",
  muted: "M3 9h4l5-5v16l-5-5H3zM16 9l6 6M22 9l-6 6",
  check: "M4 13l5 5L20 6",
  here: "M12 21L6 11V7l3-4h6l3 4v4zM12 8v2",
  help: "M9 4h6v5h5v6h-5v5H9v-5H4V9h5z",
  careful: "M12 3l10 17H2zM12 10v4M12 17v.1",
  cheer: "M12 3l2.7 6 6.3.6-4.8 4.3L17.6 20 12 16.8 6.4 20l1.4-6.1L3 9.6 9.3 9z",
  thanks: "M12 20l-9-9V7l3-3h3l3 3 3-3h3l3 3v4z",
  oops: "M8 3h8l5 5v8l-5 5H8l-5-5V8zM8.5 9v1M15.5 9v1M8 16l2-1.5 2 1.5 2-1.5 2 1.5",
};

export type IconName = keyof typeof PATHS;

export const Icon = ({ name }: { name: IconName }) => (
  <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
    <path d={PATHS[name]} />
  </svg>
);
