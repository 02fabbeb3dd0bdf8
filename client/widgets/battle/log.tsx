import "./log.css";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { useHudContext } from "./hud-context.ts";
import { battleHudTexts } from "./hud-texts.ts";
import { useFocusOnChange } from "./keyboard.ts";
import type { LogLine } from "./narration.ts";
import { spellOutArrows } from "./stat-arrows.ts";

const MAX_CAPTIONS = 3;

function LogSentence({ line: { text, side, isHeading } }: { line: LogLine }) {
  const { sideClass } = useHudContext();
  return isHeading ? (
    <h3>{text}</h3>
  ) : (
    <p class={`line ${side === undefined ? "" : sideClass(side)}`}>{text}</p>
  );
}

const sentences = (lines: LogLine[]) => lines.map((line) => <LogSentence key={line.index} line={line} />);

const thisTurn = (lines: LogLine[]): LogLine[] =>
  lines.slice(lines.findLastIndex(({ isHeading }) => isHeading) + 1);

/** The last few lines stay, since a beat ends before its line can be read. Screen readers have `ScreenReaderLog`. */
export function TurnCaptions({ lines, onSkip }: { lines: LogLine[]; onSkip: () => void }) {
  return (
    <div class="captions" ref={useFocusOnChange<HTMLDivElement>("", "button")}>
      <div class="lines" aria-hidden="true" data-testid="captions">
        {sentences(thisTurn(lines).slice(-MAX_CAPTIONS))}
      </div>
      <Button class="aside" icon="skip" testId="skip" skips onPress={onSkip}>
        {battleHudTexts().skip}
      </Button>
    </div>
  );
}

/** The turn's last lines, which stay once the buttons have replaced the captions. */
export function TurnRecap({ lines }: { lines: LogLine[] }) {
  return (
    <div key={lines.length} class="recap" aria-hidden="true">
      {sentences(thisTurn(lines).slice(-2))}
    </div>
  );
}

/** For screen readers: what has happened since this screen opened, as it plays. */
export function ScreenReaderLog({ lines }: { lines: LogLine[] }) {
  const [known] = useState(lines.length);
  return (
    <div class="spoken" role="log" aria-live="polite" aria-label={battleHudTexts().log}>
      {lines.slice(known).map(({ index, text }) => (
        <p key={index}>{spellOutArrows(text)}</p>
      ))}
    </div>
  );
}

export function BattleLogDialog({ lines, onClose }: { lines: LogLine[]; onClose: () => void }) {
  const t = battleHudTexts();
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
