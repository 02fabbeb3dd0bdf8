import "./frost-meter.css";
import { Icon } from "../../ui/icon.tsx";
import { weatherTexts } from "./texts.ts";

const styleOf = (percent: number) => ({ "--frozen": percent / 100 });

/** Two opposite arms of an ice crystal. */
const ARM = "M0-20V20M-5-16l5 5 5-5M-5 16l5-5 5 5M-4-9l4 4 4-4M-4 9l4-4 4 4";
const CRYSTALS = [
  "translate(26 26) rotate(12) scale(1.2)",
  "translate(78 18) rotate(40) scale(.6)",
  "translate(70 66) rotate(25) scale(.9)",
  "translate(22 76) rotate(50) scale(.5)",
];

const FrostOverlay = ({ percent }: { percent: number }) => (
  <svg class="rime" style={styleOf(percent)} aria-hidden="true">
    <pattern id="rime" width="96" height="92" patternUnits="userSpaceOnUse" patternTransform="rotate(17)">
      {CRYSTALS.flatMap((place) =>
        [0, 60, 120].map((turn) => (
          <path key={`${place} ${turn}`} d={ARM} transform={`${place} rotate(${turn})`} />
        )),
      )}
    </pattern>
    <rect width="100%" height="100%" fill="url(#rime)" stroke="none" />
  </svg>
);

/** The player's own frost: a meter, and ice that spreads from the screen's edge. Mount it under the rest of a HUD. */
export function FrostMeter({ percent }: { percent: number }) {
  const t = weatherTexts();
  if (percent === 0) return null;
  const isFull = percent === 100;
  return (
    <>
      <FrostOverlay percent={percent} />
      <p
        class={`row frost-meter ${isFull ? "full" : ""}`}
        style={styleOf(percent)}
        role="meter"
        aria-label={t.frost}
        aria-valuenow={percent}
        data-testid="frost"
      >
        <Icon name="snow" /> {isFull ? t.frozen : t.frost}
      </p>
    </>
  );
}

/** Anyone's frost, as small as a letter. */
export const FrostIcon = ({ percent }: { percent: number }) =>
  percent === 0 ? null : (
    <span class="frost-sign" style={styleOf(percent)} role="img" aria-label={weatherTexts().frost}>
      <Icon name="snow" />
    </span>
  );
