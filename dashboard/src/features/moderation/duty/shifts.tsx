import { type DutyRoster, dutyTopic } from '@tradecraft/contracts';
import { reload, request, useMe, useRoute } from '../../../api';
import { rich, t } from '../../../i18n';
import { ActionButton, DialogButton, Form, LocalTime, Notice, Select, Stack } from '../../../ui';
import { useStillOnDuty } from '../../games/duty';

const HOURS = [1, 2, 3, 6, 12];
/** A socket takes 32 topics, and the page needs some of its own. */
const MOST_FOLLOWED = 12;

type League = DutyRoster['items'][number]['league'];

function GoOnDuty({ league }: { league: League }) {
  return (
    <DialogButton
      size="small"
      variant="primary"
      heading={t('duty.shift.title', { league: league.name })}
      content={(close) => (
        <Form
          submit={t('duty.shift.begin')}
          onSubmit={async (value) => {
            await request('PUT /duty', { body: { league: league.id, hours: Number(value('hours')) } });
            close();
            await reload('GET /duty');
          }}
        >
          <p>{t('duty.shift.effect')}</p>
          <Select
            label={t('duty.shift.length')}
            name="hours"
            defaultValue="3"
            options={HOURS.map((hours) => ({
              value: String(hours),
              label: t('duty.shift.hours', { hours }),
            }))}
          />
        </Form>
      )}
    >
      {t('duty.shift.begin')}…
    </DialogButton>
  );
}

function Shift({ league, onDuty: listed }: DutyRoster['items'][number]) {
  const me = useMe().person?.id;
  const onDuty = useStillOnDuty(listed);
  const until = onDuty.find(({ id }) => id === me)?.until;
  const names = onDuty.filter(({ id }) => id !== me).map(({ name }) => name);
  const end = () => request('DELETE /duty', { query: { league: league.id } }).then(() => reload('GET /duty'));
  const button = until ? (
    <ActionButton size="small" action={end}>
      {t('duty.shift.end')}
    </ActionButton>
  ) : (
    <GoOnDuty league={league} />
  );
  return (
    <Notice tone={until ? 'good' : 'neutral'} actions={button}>
      <bdi className="stamp">{league.name}</bdi>
      <p>
        {until
          ? rich('duty.shift.on', { time: <LocalTime at={until} format="time" /> })
          : t(names.length > 0 ? 'duty.shift.off' : 'duty.shift.nobody')}{' '}
        {names.length > 0 && t(until ? 'duty.shift.others' : 'duty.shift.onlyOthers', { names })}
      </p>
    </Notice>
  );
}

/** Going on and off duty, in one league or in each of the viewer's. */
export function Shifts({ league }: { league: string | null }) {
  const { person, isStaffIn } = useMe();
  const leagues = league ? [league] : (person?.grants.flatMap((grant) => grant.league ?? []) ?? []);
  const address = leagues.some(isStaffIn) ? { query: { league } } : null;
  const items =
    useRoute('GET /duty', address, leagues.slice(0, MOST_FOLLOWED).map(dutyTopic)).data?.items ?? [];
  if (items.length === 0) return null;
  return (
    <Stack gap={2} role="group" aria-label={t('duty.shift.label')}>
      {items.map((item) => (
        <Shift key={item.league.id} {...item} />
      ))}
    </Stack>
  );
}
