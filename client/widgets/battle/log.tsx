import "./log.css";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { withoutArrows } from "./arrows.ts";
import { hudTexts } from "./hud-texts.ts";
import { useFocusOnChange } from "./keys.ts";
import type { Line } from "./narration.ts";
import { useSight } from "./sight.ts";

const CAPTIONS = 3;

function Sentence({ line: { text, side, isHeading } }: { line: Line }) {
  const { tint } = useSight();
  return isHeading ? <h3>{text}</h3> : <p class={`line ${side === undefined ? "" : tint(side)}`}>{text}</p>;
}

const sentences = (lines: Line[]) => lines.map((line) => <Sentence key={line.index} line={line} />);

const thisTurn = (lines: Line[]): Line[] =>
  lines.slice(lines.findLastIndex(({ isHeading }) => isHeading) + 1);

/** A beat is over before its sentence is read, so the last few stay. Screen readers have the live log. */
export function Captions({ lines, onSkip }: { lines: Line[]; onSkip: () => void }) {
  return (
    <div class="captions" ref={useFocusOnChange<HTMLDivElement>("", "button")}>
      <div class="lines" aria-hidden="true" data-testid="captions">
        {sentences(thisTurn(lines).slice(-CAPTIONS))}
      </div>
      <Button class="aside" icon="skip" testId="skip" skips onPress={onSkip}>
        {hudTexts().skip}
      </Button>
    </div>
  );
}

/** The turn's last words, which linger once the buttons have taken the captions' place. */
export function Recap({ lines }: { lines: Line[] }) {
  return (
    <div key={lines.length} class="recap" aria-hidden="true">
      {sentences(thisTurn(lines).slice(-2))}
    </div>
  );
}

/** For screen readers: what has happened since this screen opened, as it plays. */
export function LiveLog({ lines }: { lines: Line[] }) {
  const [known] = useState(lines.length);
  return (
    <div class="spoken" role="log" aria-live="polite" aria-label={hudTexts().log}>
      {lines.slice(known).map(({ index, text }) => (
        <p key={index}>{withoutArrows(text)}</p>
      ))}
    </div>
  );
}

export function LogDialog({ lines, onClose }: { lines: Line[]; onClose: () => void }) {
  const t = hudTexts();
  const list = useRef<HTMLDivElement>(null);
  // After the dialog has opened, which is when its body can scroll.
  useLayoutEffect(() => list.current?.scrollIntoView({ block: "end" }), []);
  return (
    <Dialog title={t.log} onClose={onClose}>
      <div class="battle-log" data-testid="battle-log" tabIndex={0} autofocus ref={list}>
        {lines.length > 0 ? sentences(lines) : <p class="quiet">{t.emptyLog}</p>}
      </div>
    </Dialog>
  );
}
