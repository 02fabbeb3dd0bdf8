import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { bidiIsolate, texts } from "../platform/language/index.ts";
import { toast } from "./toast.tsx";

interface Props<Value> {
  label: string;
  value: Value;
  /** Undefined refuses what was typed. */
  read: (typed: string) => Value | undefined;
  /** What `read` takes, as a sentence. */
  rule: string;
  onCommit: (value: Value) => void;
  inputMode?: "numeric";
  class?: string;
  testId?: string;
}

/**
 * Commits when it is left: by Done, a tap elsewhere, or its screen or the page going away. What is typed on the way
 * is never taken. A refused text stays to be corrected, with its error, and the old value stays in force.
 */
export function CommittedField<Value extends string | number>(props: Props<Value>) {
  const { label, value, read, rule, inputMode } = props;
  const [draft, setDraft] = useState<string>();
  const [isRefused, setRefused] = useState(false);
  /** Not state, since the field may be left before it is rendered again. */
  const pending = useRef<string | undefined>(undefined);
  const error = `${rule} ${texts.value.valueKept(bidiIsolate(String(value)))}`;

  function edit(typed: string): void {
    setDraft((pending.current = typed));
    if (read(typed) !== undefined) setRefused(false);
  }

  /** Says whether nothing was refused. */
  function commit(): boolean {
    const typed = pending.current;
    if (typed === undefined) return true;
    pending.current = undefined;
    const next = read(typed);
    setRefused(next === undefined);
    setDraft(next === undefined && typed.trim() ? typed : undefined);
    if (next !== undefined && next !== value) props.onCommit(next);
    return next !== undefined;
  }

  const leave = useRef<() => void>(commit);
  leave.current = () => commit() || toast(error);
  useLayoutEffect(() => {
    const onLeave = () => leave.current();
    addEventListener("pagehide", onLeave);
    return () => {
      removeEventListener("pagehide", onLeave);
      onLeave();
    };
  }, []);

  return (
    <>
      <label class={props.class}>
        <span class="quiet">{label}</span>
        <input
          type="text"
          dir="auto"
          inputMode={inputMode}
          autocomplete="off"
          spellcheck={false}
          enterkeyhint="done"
          data-testid={props.testId}
          value={draft ?? value}
          aria-invalid={isRefused}
          onInput={({ currentTarget }) => edit(currentTarget.value)}
          onBlur={commit}
          onKeyDown={({ key, isComposing, currentTarget }) =>
            key === "Enter" && !isComposing && currentTarget.blur()
          }
        />
      </label>
      {isRefused && (
        <small class="field-error" role="alert">
          {error}
        </small>
      )}
    </>
  );
}
