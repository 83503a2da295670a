'use client';
import { LIMITS, type Person } from '@tradecraft/contracts';
import { currentMe, request, sessionChanged } from '../api';
import { createStore, useStore } from '../api/store';
import { t } from '../i18n';
import { Button } from './button';
import { Dialog } from './dialog';
import { Field } from './fields';
import { Form } from './form';
import { toast } from './toast';

const waiting = createStore<((person: Person | null) => void) | null>(null);

/** Whoever is signed in. A visitor is asked for a name first; null if they decline. */
export async function requirePerson(): Promise<Person | null> {
  const { person, suspension } = await currentMe();
  if (person) return person;
  if (suspension) {
    toast(t('account.suspension.refused'), 'danger');
    return null;
  }
  waiting.get()?.(null);
  return new Promise((resolve) =>
    waiting.set((answer) => {
      waiting.set(null);
      resolve(answer);
    }),
  );
}

/** The sign-in page, which then comes back here or goes on to `next`. */
export const signInPath = (next = location.pathname + location.search) =>
  `/account?next=${encodeURIComponent(next)}`;

export function NamePromptHost() {
  const answer = useStore(waiting);
  if (!answer) return null;
  return (
    <Dialog title={t('ui.namePrompt.title')} onClose={() => answer(null)}>
      <Form
        submit={t('ui.namePrompt.submit')}
        onSubmit={async (value) => {
          const { person } = await request('POST /guests', { body: { name: value('name') } });
          await sessionChanged();
          answer(person);
        }}
        actions={
          <span onClick={() => answer(null)}>
            <Button variant="quiet" href={signInPath()}>
              {t('ui.namePrompt.haveAccount')}
            </Button>
          </span>
        }
      >
        <Field
          label={t('ui.namePrompt.label')}
          name="name"
          hint={t('ui.namePrompt.hint')}
          required
          maxLength={LIMITS.nameLength}
          autoComplete="nickname"
          dir="auto"
        />
      </Form>
    </Dialog>
  );
}
