import type { RefObject } from "preact";
import { ROSTER_LIMITS } from "../../../../shared/brawl/fighter.ts";
import type { Severity } from "../../../../shared/brawl/roster/problems.ts";
import { brawlTexts } from "../texts.ts";
import { useVisibleRows } from "../use-visible-rows.ts";
import { editDraft, parsedDraft, rosterDraft } from "./draft.ts";

const LINE_HEIGHT = 24;

/** Puts the caret at the end of a line, in the middle of the field. */
export function goToLine(field: HTMLTextAreaElement, line: number): void {
  const end = field.value.split("\n", line).join("\n").length;
  field.focus();
  field.setSelectionRange(end, end);
  field.scrollTo(0, (line - 0.5) * LINE_HEIGHT - field.clientHeight / 2);
}

interface Props {
  field: RefObject<HTMLTextAreaElement | null>;
  onTooLarge: () => void;
}

/** A plain text field, over the numbers and marks of the few lines that are in view. */
export function RosterField({ field, onTooLarge }: Props) {
  const t = brawlTexts().editor;
  const text = rosterDraft.value;
  const { rows, scrollTop, measure } = useVisibleRows(field, text.split("\n").length, LINE_HEIGHT);
  const marks = new Map<number | undefined, Severity>();
  for (const { line, severity } of parsedDraft.value.problems)
    if (marks.get(line) !== "error") marks.set(line, severity);

  /** Laying out megabytes would freeze the page before the reader could refuse them. */
  function limitPaste(event: ClipboardEvent): void {
    if ((event.clipboardData?.getData("text").length ?? 0) <= ROSTER_LIMITS.bytes) return;
    event.preventDefault();
    onTooLarge();
  }

  return (
    <div class="roster-field" style={{ "--line-height": `${LINE_HEIGHT}px` }}>
      <div aria-hidden="true">
        {rows.map((row) => (
          <p key={row} data-mark={marks.get(row + 1)} style={{ top: `${row * LINE_HEIGHT - scrollTop}px` }}>
            <span>{row + 1}</span>
          </p>
        ))}
      </div>
      <textarea
        ref={field}
        value={text}
        wrap="off"
        spellcheck={false}
        autocapitalize="off"
        autocomplete="off"
        aria-label={t.field}
        aria-invalid={!parsedDraft.value.fighters}
        placeholder={t.placeholder}
        data-testid="roster"
        onInput={({ currentTarget }) => {
          editDraft(currentTarget.value);
          // If only collapsed lines changed, no render follows to reset the field.
          if (currentTarget.value !== rosterDraft.peek()) currentTarget.value = rosterDraft.peek();
        }}
        onPaste={limitPaste}
        onScroll={measure}
        // Or the game's controls would take the letters and the arrows.
        onKeyDown={(event) => event.stopPropagation()}
      />
    </div>
  );
}
