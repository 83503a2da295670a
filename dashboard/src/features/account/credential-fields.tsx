import { LIMITS } from '@tradecraft/contracts';
import { t } from '../../i18n';
import { Field } from '../../ui';

const { min, max } = LIMITS.passwordLength;

export function NameField({ name }: { name?: string }) {
  return (
    <Field
      label={t('account.yourName')}
      name="name"
      defaultValue={name}
      required
      maxLength={LIMITS.nameLength}
      autoComplete="nickname"
      dir="auto"
    />
  );
}

export function EmailField({ autoFocus }: { autoFocus?: boolean }) {
  return (
    <Field
      label={t('account.email')}
      name="email"
      type="email"
      required
      autoComplete="username"
      autoFocus={autoFocus}
    />
  );
}

export function NewPasswordField({ label = t('account.password') }: { label?: string }) {
  return (
    <Field
      label={label}
      name="password"
      type="password"
      hint={t('account.passwordLength', { min })}
      required
      minLength={min}
      maxLength={max}
      autoComplete="new-password"
    />
  );
}
