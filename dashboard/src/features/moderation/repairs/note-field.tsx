import { LIMITS } from '@tradecraft/contracts';
import { Field } from '../../../ui';

/** Read it with `value('note')`. It is one line, so that Enter sends the form from it. */
export function NoteField({ hint = 'For the audit log.' }: { hint?: string }) {
  return (
    <Field
      label="Note (optional)"
      name="note"
      hint={hint}
      maxLength={LIMITS.noteLength}
      dir="auto"
      autoComplete="off"
    />
  );
}
