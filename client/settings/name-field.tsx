import { useState } from "preact/hooks";
import { guestName } from "../app/guest.ts";
import { texts } from "../i18n/index.ts";
import { rename } from "../profile/profile.ts";

/** A good name is kept as it is typed, so that no tap on another button can lose it. */
export function NameField() {
  const [draft, setDraft] = useState<string>();
  const [refused, setRefused] = useState(false);
  const { yourName, refusals } = texts.value;

  function edit(typed: string | undefined): void {
    setDraft(typed);
    setRefused(typed !== undefined && !rename(typed));
  }
  return (
    <label class="field name-field">
      <span class="quiet">{yourName}</span>
      <input
        type="text"
        dir="auto"
        autocomplete="off"
        spellcheck={false}
        enterkeyhint="done"
        value={draft ?? guestName.value}
        aria-invalid={refused}
        onInput={({ currentTarget }) => edit(currentTarget.value)}
        onBlur={() => edit(undefined)}
        onKeyDown={({ key, currentTarget }) => key === "Enter" && currentTarget.blur()}
      />
      {refused && (
        <small class="field-error" role="alert">
          {refusals["bad-name"]}
        </small>
      )}
    </label>
  );
}
