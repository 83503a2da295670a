import { CLUB_LIMITS, POOL_WISHES, type PoolMember, type PoolSignUp } from '@tradecraft/contracts';
import { useState } from 'react';
import { queryClient, request } from '../../../api';
import { t } from '../../../i18n';
import {
  ActionButton,
  CardChoice,
  DialogButton,
  Field,
  Form,
  Notice,
  Panel,
  requirePerson,
} from '../../../ui';

interface OwnEntryProps {
  league: string;
  yours: PoolMember | null;
  send: (entry: PoolSignUp) => Promise<unknown>;
}

function EntryForm({ yours, send }: Omit<OwnEntryProps, 'league'>) {
  const [wish, setWish] = useState(yours?.wish ?? 'either');
  async function submit(note: string) {
    if (await requirePerson()) await send({ wish, note: note.trim() || undefined });
  }
  return (
    <Form
      submit={t(yours ? 'clubs.pool.update' : 'clubs.pool.join')}
      onSubmit={(value) => submit(value('note'))}
    >
      <CardChoice
        label={t('clubs.pool.wishLabel')}
        options={POOL_WISHES.map((value) => ({
          value,
          title: t(`clubs.pool.wish.${value}.title`),
          text: t(`clubs.pool.wish.${value}.text`),
        }))}
        value={wish}
        onChange={setWish}
      />
      <Field
        name="note"
        label={t('clubs.pool.note')}
        hint={t('clubs.pool.noteHint')}
        dir="auto"
        maxLength={CLUB_LIMITS.poolNoteLength}
        defaultValue={yours?.note}
      />
    </Form>
  );
}

/** Signing up alone, and then the state of that. */
export function OwnEntry({ league, yours, send }: OwnEntryProps) {
  if (!yours) {
    return (
      <Panel>
        <EntryForm yours={null} send={send} />
      </Panel>
    );
  }
  async function leave(person: string) {
    await request('DELETE /leagues/:league/pool/:person', { params: { league, person } });
    await queryClient.invalidateQueries();
  }
  return (
    <Notice
      tone={yours.approved ? 'good' : 'brass'}
      actions={
        <>
          <DialogButton
            size="small"
            heading={t('clubs.pool.edit')}
            content={(close) => <EntryForm yours={yours} send={(entry) => send(entry).then(close)} />}
          >
            {t('clubs.pool.edit')}
          </DialogButton>
          <ActionButton size="small" action={() => leave(yours.id)}>
            {t('clubs.pool.leave')}
          </ActionButton>
        </>
      }
    >
      {t(yours.approved ? 'clubs.pool.youAreIn' : 'clubs.pool.youWait')}
    </Notice>
  );
}
