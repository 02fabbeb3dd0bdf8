/** Drawn like `Icon`s, but kept out of a player's first download. */
const PATHS = {
  director: "M3 8h12v10H3zM15 12l6-3v8l-6-3M6 8V5h6",
  free: "M12 3v18M3 12h18M9 6l3-3 3 3M9 18l3 3 3-3M6 9l-3 3 3 3M18 9l3 3-3 3",
  follow: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5M12 9l3 3-3 3-3-3z",
  next: "M10 5l7 7-7 7",
  restart: "M6 5v14M19 5l-9 7 9 7z",
  download: "M12 3v12M7 10l5 5 5-5M4 17v4h16v-4",
  link: "M9 15l6-6M11 7l3-3h3l3 3v3l-3 3M13 17l-3 3H7l-3-3v-3l3-3",
  picture: "M3 5h18v14H3zM3 16l5-5 4 4 3-3 6 5M16 9h.1",
  copy: "M9 9h11v12H9zM15 9V3H4v12h5",
  file: "M6 3h8l5 5v13H6zM10 11l5 3-5 3z",
};

export const ExtraIcon = ({ name }: { name: keyof typeof PATHS }) => (
  <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
    <path d={PATHS[name]} />
  </svg>
);
