import type { ComponentChildren } from "preact";
import { Button } from "./button.tsx";

interface Props<Value> {
  label: string;
  options: readonly Value[];
  value: Value;
  onChange: (value: Value) => void;
  renderOption: (option: Value) => ComponentChildren;
  class?: string;
}

/** One of a few, as buttons that share a row. */
export function Tabs<Value extends string | number>({
  label,
  options,
  value,
  onChange,
  renderOption,
  ...props
}: Props<Value>) {
  return (
    <div class={`tabs ${props.class ?? ""}`} role="group" aria-label={label}>
      {options.map((option) => (
        <Button
          key={option}
          testId={`tab-${option}`}
          pressed={option === value}
          onPress={() => onChange(option)}
        >
          {renderOption(option)}
        </Button>
      ))}
    </div>
  );
}
