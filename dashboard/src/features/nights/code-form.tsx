'use client';
import type { NightDoor } from '@tradecraft/contracts';
import { request } from '../../api';
import { t } from '../../i18n';
import { Field, Form } from '../../ui';

interface CodeFormProps {
  submit: string;
  hint: string;
  /** If it throws, the error is shown in the form. */
  onFound: (code: string, night: NightDoor) => void;
}

export function CodeForm({ submit, hint, onFound }: CodeFormProps) {
  async function find(typed: string) {
    const code = typed.toUpperCase().replace(/[^A-Z\d]/g, '') || '-';
    onFound(code, await request('GET /night-codes/:code', { params: { code } }));
  }
  return (
    <Form submit={submit} onSubmit={(value) => find(value('code'))}>
      <Field
        label={t('nights.join.code')}
        hint={hint}
        name="code"
        required
        maxLength={12}
        autoCapitalize="characters"
        autoComplete="off"
        spellCheck={false}
      />
    </Form>
  );
}
