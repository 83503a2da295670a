'use client';
import clsx from 'clsx';
import { type ComponentProps, type ReactNode, useId } from 'react';
import styles from './fields.module.css';

interface Labelling {
  label: string;
  /** Keeps the label for screen readers only. */
  hideLabel?: boolean;
  hint?: ReactNode;
  error?: string;
  className?: string;
}

type Wiring = Pick<ComponentProps<'input'>, 'id' | 'className' | 'aria-describedby' | 'aria-invalid'>;

function Labelled<Props>({
  props,
  render,
}: {
  props: Labelling & Props;
  render: (wiring: Wiring & Omit<Labelling & Props, keyof Labelling>) => ReactNode;
}) {
  const { label, hideLabel, hint, error, className, ...rest } = props;
  const id = useId();
  const note = error ?? hint;
  return (
    <div className={clsx(styles.field, className)}>
      <label htmlFor={id} className={hideLabel ? 'visually-hidden' : 'stamp muted'}>
        {label}
      </label>
      {render({
        id,
        className: styles.control,
        'aria-describedby': note ? `${id}-note` : undefined,
        'aria-invalid': error ? true : undefined,
        ...rest,
      })}
      {note && (
        <p
          id={`${id}-note`}
          className={error ? styles.error : styles.hint}
          role={error ? 'alert' : undefined}
        >
          {note}
        </p>
      )}
    </div>
  );
}

export function Field(props: Labelling & ComponentProps<'input'>) {
  return <Labelled props={props} render={(wired) => <input {...wired} />} />;
}

export function TextArea(props: Labelling & ComponentProps<'textarea'>) {
  return <Labelled props={props} render={(wired) => <textarea rows={3} dir="auto" {...wired} />} />;
}

export interface Option<Value extends string> {
  value: Value;
  label: string;
  disabled?: boolean;
}

interface SelectProps<Value extends string>
  extends Labelling, Omit<ComponentProps<'select'>, 'onChange' | 'value'> {
  options: readonly Option<Value>[];
  value?: Value;
  onChange?: (value: Value) => void;
}

export function Select<Value extends string>({ options, onChange, ...props }: SelectProps<Value>) {
  return (
    <Labelled
      props={props}
      render={(wired) => (
        <select {...wired} onChange={(event) => onChange?.(event.target.value as Value)}>
          {options.map(({ value, label, disabled }) => (
            <option key={value} value={value} disabled={disabled}>
              {label}
            </option>
          ))}
        </select>
      )}
    />
  );
}
