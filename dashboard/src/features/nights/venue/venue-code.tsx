'use client';
import { useRouter } from 'next/navigation';
import { t } from '../../../i18n';
import { DialogButton, Section, useSearchParam } from '../../../ui';
import { CodeForm } from '../code-form';

/** On a venue screen that is not signed in, and whose address lacks the code. */
export function TypeCode({ night }: { night: string }) {
  const [, setCode] = useSearchParam('code');
  return (
    <DialogButton
      heading={t('nights.venue.typeCode')}
      content={() => (
        <CodeForm
          submit={t('nights.new.submit')}
          hint={t('nights.venue.codeHint')}
          onFound={(code, { id, name }) => {
            if (id !== night) throw new Error(t('nights.venue.otherNight', { night: name }));
            setCode(code);
          }}
        />
      )}
    >
      {t('nights.venue.typeCode')}
    </DialogButton>
  );
}

/** At `/venue`, which is short enough to type on the projector's computer. */
export function FindVenue() {
  const router = useRouter();
  return (
    <Section title={t('nights.title')}>
      <CodeForm
        submit={t('nights.venue.open')}
        hint={t('nights.venue.codeHint')}
        onFound={(code, { id }) => router.push(`/nights/${id}/screen?code=${code}`)}
      />
    </Section>
  );
}
