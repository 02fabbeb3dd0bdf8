import "./frost-meter.css";
import { Icon } from "../ui/icon.tsx";
import { weatherTexts } from "./texts.ts";

const styleOf = (percent: number) => ({ "--frozen": percent / 100 });

/** The player's own frost: a meter, and rime that creeps in from the screen's edge. Mount it under the rest of a HUD. */
export function FrostMeter({ percent }: { percent: number }) {
  const t = weatherTexts();
  const isFull = percent === 100;
  return (
    <>
      <div class="rime" style={styleOf(percent)} />
      {percent > 0 && (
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
      )}
    </>
  );
}

/** Anyone's frost, as small as a letter. */
export const FrostSign = ({ percent }: { percent: number }) =>
  percent === 0 ? null : (
    <span class="frost-sign" style={styleOf(percent)} role="img" aria-label={weatherTexts().frost}>
      <Icon name="snow" />
    </span>
  );
