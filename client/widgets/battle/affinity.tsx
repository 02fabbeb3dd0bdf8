import "./affinity.css";
import type { Affinity } from "../../../shared/content/bestiary/affinities.ts";
import { battleTerms } from "./descriptions.ts";

/** Filled shapes on a 24 × 24 grid. Each affinity has its own, so that colour is never the only sign. */
const SHAPES: Record<Affinity | "neutral", string> = {
  fire: "M12 1l2 6 3-2 3 9-3 7-5 2-5-2-3-7 3-5 2 3zM12 13l-3 5 3 3 3-3z",
  frost: "M12 1l2.5 6.7L21.5 6.5 17 12l4.5 5.5-7-1.2L12 23l-2.5-6.7-7 1.2L7 12 2.5 6.5l7 1.2z",
  water: "M12 1l8 13-1 5-4 4H9l-4-4-1-5z",
  stone: "M8 4l9-1 6 9-3 9H5L1 14z",
  storm: "M15 1L4 14h6l-2 9L20 9h-7z",
  shadow: "M13 2l-3 5v5l4 4h8l-4 5-7 1-6-3-3-7 3-7z",
  neutral: "M12 5l7 7-7 7-7-7z",
};

export const AffinityIcon = ({ affinity = "neutral" }: { affinity?: Affinity | "neutral" }) => (
  <svg
    class={`affinity-icon ${affinity}`}
    viewBox="0 0 24 24"
    role="img"
    aria-label={affinity === "neutral" ? battleTerms().neutral : battleTerms().affinities[affinity]}
  >
    <path d={SHAPES[affinity]} />
  </svg>
);

export const AffinityChip = ({ affinity }: { affinity: Affinity }) => (
  <span class="affinity-chip">
    <AffinityIcon affinity={affinity} />
    <span aria-hidden="true">{battleTerms().affinities[affinity]}</span>
  </span>
);
