import type { ComponentChildren } from "preact";

interface Props {
  label: string;
  value: string;
  onInput: (typed: string) => void;
  onSubmit: () => void;
  help: string;
  isRefused: boolean;
  /** Off where it is not what the visitor came for: a phone's keyboard would cover the page. */
  autofocus?: boolean;
  /** The buttons beside it. */
  children: ComponentChildren;
}

/** For a code that is read off another screen. */
export const CodeField = ({
  label,
  value,
  onInput,
  onSubmit,
  help,
  isRefused,
  autofocus = true,
  children,
}: Props) => (
  <div class="stack">
    <div class="row code-form">
      <input
        type="text"
        autofocus={autofocus}
        autocapitalize="characters"
        autocomplete="off"
        spellcheck={false}
        enterkeyhint="go"
        aria-label={label}
        placeholder="code"
        autocorrect="off"
        class={value.length > 9 ? "long" : undefined}
        aria-invalid={isRefused}
        value={value}
        onInput={({ currentTarget }) => onInput(currentTarget.value)}
        onKeyDown={({ key }) => key === "Enter" && onSubmit()}
      />
      {children}
    </div>
    <p class={isRefused ? "field-error" : "quiet"} role={isRefused ? "alert" : undefined}>
      {help}
    </p>
  </div>
);
