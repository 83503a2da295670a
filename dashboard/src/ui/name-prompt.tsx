'use client';
import { LIMITS, type Person, type Session } from '@tradecraft/contracts';
import { api, currentPerson, sessionChanged } from '../api';
import { createStore, useStore } from '../api/store';
import { Button } from './button';
import { Dialog } from './dialog';
import { Field } from './fields';
import { Form } from './form';

const waiting = createStore<((person: Person | null) => void) | null>(null);

/** Whoever is signed in. A visitor is asked for a name first; null if they decline. */
export async function requirePerson(): Promise<Person | null> {
  const person = await currentPerson();
  if (person) return person;
  waiting.get()?.(null);
  return new Promise((resolve) =>
    waiting.set((answer) => {
      waiting.set(null);
      resolve(answer);
    }),
  );
}

/** The sign-in page, which then comes back here. */
export const signInPath = () => `/account?next=${encodeURIComponent(location.pathname + location.search)}`;

export function NamePromptHost() {
  const answer = useStore(waiting);
  if (!answer) return null;
  return (
    <Dialog title="What shall we call you?" onClose={() => answer(null)}>
      <Form
        submit="Continue"
        onSubmit={async (value) => {
          const { person } = await api.post<Session>('/guests', { name: value('name') });
          await sessionChanged();
          answer(person);
        }}
        actions={
          <span onClick={() => answer(null)}>
            <Button variant="quiet" href={signInPath()}>
              I have an account
            </Button>
          </span>
        }
      >
        <Field
          label="Your name"
          name="name"
          hint="A name is all you need to play. The others at the table will see it."
          required
          maxLength={LIMITS.nameLength}
          autoComplete="nickname"
          dir="auto"
        />
      </Form>
    </Dialog>
  );
}
