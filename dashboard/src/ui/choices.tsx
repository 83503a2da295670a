'use client';
import { type ReactNode, useId } from 'react';
import styles from './choices.module.css';
import type { Option } from './fields';

interface SegmentedProps<Value extends string> {
  label: string;
  hideLabel?: boolean;
  hint?: ReactNode;
  options: readonly Option<Value>[];
  /** Null while nothing is chosen. Its form then can't be sent. */
  value: Value | null;
  onChange: (value: Value) => void;
  disabled?: boolean;
}

/** One of a few options, all in sight. */
export function Segmented<Value extends string>({
  label,
  hideLabel,
  hint,
  options,
  value,
  onChange,
  disabled,
}: SegmentedProps<Value>) {
  const name = useId();
  return (
    <fieldset className={styles.group} disabled={disabled}>
      <legend className={hideLabel ? 'visually-hidden' : 'stamp muted'}>{label}</legend>
      <div className={styles.segments}>
        {options.map((option) => (
          <label key={option.value} className={styles.segment}>
            <input
              type="radio"
              name={name}
              checked={option.value === value}
              required={value === null}
              disabled={option.disabled}
              onChange={() => onChange(option.value)}
            />
            {option.label}
          </label>
        ))}
      </div>
      {hint && <p className={styles.hint}>{hint}</p>}
    </fieldset>
  );
}

interface SwitchProps {
  label: ReactNode;
  hint?: ReactNode;
  checked: boolean;
  onChange: (checked: boolean) => void;
  disabled?: boolean;
}

export function Switch({ label, hint, checked, onChange, disabled }: SwitchProps) {
  return (
    <label className={styles.switch}>
      <input
        type="checkbox"
        role="switch"
        checked={checked}
        disabled={disabled}
        onChange={(event) => onChange(event.target.checked)}
      />
      <span>
        {label}
        {hint && <span className={styles.hint}>{hint}</span>}
      </span>
    </label>
  );
}
