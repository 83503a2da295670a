'use client';
import { type ComponentProps, type ReactNode, useEffect, useId, useState } from 'react';
import { Field } from './fields';
import styles from './inputs.module.css';

const TYPING_PAUSE_MS = 250;

/** A search field, and its text once the typing has paused. */
export function useSearchField(label: string, initial = ''): [text: string, field: ReactNode] {
  const [typed, setTyped] = useState(initial);
  const [settled, setSettled] = useState(initial);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(typed.trim()), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [typed]);
  const field = (
    <Field
      className={styles.search}
      type="search"
      label={label}
      hideLabel
      placeholder={label}
      maxLength={100}
      value={typed}
      onChange={(event) => setTyped(event.target.value)}
    />
  );
  return [settled, field];
}

interface NumberFieldProps extends Omit<ComponentProps<typeof Field>, 'value' | 'onChange'> {
  value: number | null | undefined;
  onChange: (value: number) => void;
  /** Lets the field be left empty. */
  onClear?: () => void;
}

export function NumberField({ value, onChange, onClear, ...field }: NumberFieldProps) {
  // Half-typed text, such as "" or "-", is no number yet and must stay in the field.
  const [typed, setTyped] = useState<string | null>(null);
  return (
    <Field
      type="number"
      required={!onClear}
      value={typed ?? value ?? ''}
      onChange={({ target }) => {
        setTyped(target.value);
        if (target.value === '') onClear?.();
        else onChange(target.valueAsNumber);
      }}
      onBlur={() => setTyped(null)}
      {...field}
    />
  );
}

interface CardChoiceProps<Value extends string> {
  label: string;
  options: { value: Value; title: string; text: string }[];
  value: Value | undefined;
  onChange: (value: Value) => void;
}

/** One of a few options that each need a sentence. */
export function CardChoice<Value extends string>({
  label,
  options,
  value,
  onChange,
}: CardChoiceProps<Value>) {
  const name = useId();
  return (
    <fieldset className={styles.choice}>
      <legend className="stamp muted">{label}</legend>
      <div className={styles.options}>
        {options.map((option) => (
          <label key={option.value} className={styles.option}>
            <input
              type="radio"
              name={name}
              required
              checked={option.value === value}
              onChange={() => onChange(option.value)}
            />
            <b>{option.title}</b> <span className="muted">{option.text}</span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}

/** Options that most people leave alone. */
export function More({ title, children }: { title: string; children: ReactNode }) {
  return (
    // A closed fold would hide the field that the browser is complaining about.
    <details className={styles.more} onInvalidCapture={(event) => (event.currentTarget.open = true)}>
      <summary>{title}</summary>
      <div>{children}</div>
    </details>
  );
}
