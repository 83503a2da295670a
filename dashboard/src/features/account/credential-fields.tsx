import { LIMITS } from '@tradecraft/contracts';
import { Field } from '../../ui';

const { min, max } = LIMITS.passwordLength;

export function NameField({ name }: { name?: string }) {
  return (
    <Field
      label="Your name"
      name="name"
      defaultValue={name}
      required
      maxLength={LIMITS.nameLength}
      autoComplete="nickname"
      dir="auto"
    />
  );
}

export function EmailField() {
  return <Field label="E-mail" name="email" type="email" required autoComplete="username" />;
}

export function NewPasswordField({ label = 'Password' }: { label?: string }) {
  return (
    <Field
      label={label}
      name="password"
      type="password"
      hint={`At least ${min} characters.`}
      required
      minLength={min}
      maxLength={max}
      autoComplete="new-password"
    />
  );
}
