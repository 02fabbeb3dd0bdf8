import { useState } from "preact/hooks";
import { formatNumber } from "../i18n/index.ts";
import { bestiaryTexts } from "./texts.ts";

interface Props<Value> {
  label: string;
  value: Value;
  onChange: (value: Value) => void;
}

interface Checked<Value> extends Props<Value> {
  /** Undefined refuses what was typed. */
  read: (typed: string) => Value | undefined;
  rule: string;
  inputMode?: "numeric";
}

/** Passes on each good value as it is typed. A bad one is explained, and the last good one stays in force. */
export function CheckedField<Value extends string | number>({
  label,
  value,
  onChange,
  read,
  rule,
  inputMode,
}: Checked<Value>) {
  const [draft, setDraft] = useState<string>();
  const refused = draft !== undefined && read(draft) === undefined;
  function edit(typed: string): void {
    setDraft(typed);
    const next = read(typed);
    if (next !== undefined) onChange(next);
  }
  return (
    <>
      <label class={`checked-field ${inputMode ?? ""}`}>
        <span class="quiet">{label}</span>
        <input
          type="text"
          dir="auto"
          inputMode={inputMode}
          autocomplete="off"
          spellcheck={false}
          value={draft ?? value}
          aria-invalid={refused}
          onInput={({ currentTarget }) => edit(currentTarget.value)}
          onBlur={() => setDraft(undefined)}
          onKeyDown={({ key, currentTarget }) => key === "Enter" && currentTarget.blur()}
        />
      </label>
      {refused && (
        <small class="field-error" role="alert">
          {rule}
        </small>
      )}
    </>
  );
}

export function CountField({ most, ...props }: Props<number> & { most: number }) {
  function read(typed: string): number | undefined {
    // People group thousands as the rule itself does: "10,000" or "10 000".
    const digits = typed.trim().replace(/[\s,](?=\d{3}\b)/g, "");
    return /^\d+$/.test(digits) && Number(digits) >= 1 && Number(digits) <= most ? Number(digits) : undefined;
  }
  return (
    <CheckedField
      {...props}
      read={read}
      rule={bestiaryTexts().wholeNumber(formatNumber(most))}
      inputMode="numeric"
    />
  );
}
