import { Button } from "./button.tsx";

interface Field<Value> {
  label: string;
  value: Value;
  onChange: (value: Value) => void;
}

export const Toggle = ({ label, value, onChange, disabled }: Field<boolean> & { disabled?: boolean }) => (
  <Button look="bare" class="toggle" pressed={value} disabled={disabled} onPress={() => onChange(!value)}>
    {label}
  </Button>
);

export const Slider = ({ label, value, onChange }: Field<number>) => (
  <label class="field">
    <span>{label}</span>
    <input
      type="range"
      min={0}
      max={1}
      step={0.05}
      value={value}
      onInput={({ currentTarget }) => onChange(currentTarget.valueAsNumber)}
    />
  </label>
);

interface ChoiceProps<Value extends string> extends Field<Value> {
  names: Record<Value, string>;
  disabled?: boolean;
}

export function ChoiceField<Value extends string>({
  label,
  value,
  onChange,
  names,
  disabled,
}: ChoiceProps<Value>) {
  return (
    <div class="field" role="group" aria-label={label}>
      <span>{label}</span>
      <div class="choices">
        {(Object.keys(names) as Value[]).map((option) => (
          <Button
            key={option}
            pressed={option === value}
            disabled={disabled}
            onPress={() => onChange(option)}
          >
            {names[option]}
          </Button>
        ))}
      </div>
    </div>
  );
}
