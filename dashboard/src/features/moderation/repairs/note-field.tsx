import { LIMITS } from '@tradecraft/contracts';
import { t } from '../../../i18n';
import { Field } from '../../../ui';

/** Read it with `value('note')`. It is one line, so that Enter sends the form from it. */
export function NoteField({ hint = t('repairs.noteHint') }: { hint?: string }) {
  return (
    <Field
      label={t('repairs.note')}
      name="note"
      hint={hint}
      maxLength={LIMITS.noteLength}
      dir="auto"
      autoComplete="off"
    />
  );
}
