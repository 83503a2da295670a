'use client';
import { FORMAT_INFO, type NightTable } from '@tradecraft/contracts';
import { useState } from 'react';
import { t } from '../../../i18n';
import {
  ActionButton,
  Button,
  DialogButton,
  EmptyState,
  Grid,
  Loaded,
  Notice,
  Panel,
  Row,
  Select,
  Stack,
  useAction,
} from '../../../ui';
import { sendToNight, useRoom } from '../live';
import styles from '../nights.module.css';
import { OrderButton, peopleOn } from '../parts';
import { ReportForm } from '../report-form';
import { type NameShown, TableCard } from '../table-card';
import type { HostProps } from './host-props';
import { wishText } from './wishes';

/** Names that are tapped in pairs. */
function useSwapping(night: string): { hint: string; showName: NameShown } {
  const [first, setFirst] = useState<{ id: string; name: string }>();
  const swap = useAction((people: [string, string]) => sendToNight(night, { type: 'swap', people }));
  function pick(person: { id: string; name: string }) {
    if (first && first.id !== person.id) swap.run([first.id, person.id]);
    setFirst(first ? undefined : person);
  }
  return {
    hint: first ? t('nights.host.swapWith', { name: first.name }) : t('nights.host.swapHint'),
    showName: (person) => (
      <button
        type="button"
        className={styles.pick}
        aria-pressed={first?.id === person.id}
        onClick={() => pick(person)}
      >
        <bdi>{person.name}</bdi>
      </button>
    ),
  };
}

function MediumButton({ night, room, table }: HostProps & { table: NightTable }) {
  const hasPhone = (id?: string) => room.people.some((person) => person.id === id && person.hasPhone);
  const hasPhones = [table.red, table.blue].every((side) => {
    const [first, ...others] = peopleOn(side);
    return !side.spymaster || (hasPhone(first?.id) && others.some(({ id }) => hasPhone(id)));
  });
  const isBox = table.medium === 'box';
  const isOpen = ['planned', 'gathering', isBox && 'playing'].includes(table.state) && !table.tapsAlong;
  if (!isOpen) return null;
  if (!hasPhones) return <p className="muted">{t('nights.host.fewPhones')}</p>;
  return (
    <OrderButton
      size="small"
      night={night.id}
      order={{ type: 'set-table', table: table.number, medium: isBox ? 'phones' : 'box' }}
    >
      {isBox ? t('nights.host.usePhones') : t('nights.host.useBox')}
    </OrderButton>
  );
}

function ResultButton({ night, desk, table }: HostProps & { table: NightTable }) {
  const callOff = t('nights.host.callOff');
  const set = { type: 'set-result', match: table.match } as const;
  return (
    <DialogButton
      size="small"
      heading={t('nights.host.resultOf', { number: table.number })}
      content={(close) => (
        <ReportForm
          table={table}
          send={(report) => sendToNight(night.id, { ...set, report }).then(close)}
          actions={
            FORMAT_INFO[desk.format].layout === 'table' && (
              <ActionButton
                action={() => sendToNight(night.id, { ...set, report: null }).then(close)}
                warning={{
                  title: callOff,
                  body: t('nights.host.callOffBody'),
                  action: callOff,
                  danger: true,
                }}
              >
                {callOff}
              </ActionButton>
            )
          }
        />
      )}
    >
      {table.result ? t('nights.host.changeResult') : t('nights.host.enterResult')}
    </DialogButton>
  );
}

function Draft(props: HostProps) {
  const { night, desk } = props;
  const { hint, showName } = useSwapping(night.id);
  const broken = desk.wishes.filter(({ isBroken }) => isBroken);
  const isMixer = night.kind === 'mixer';
  return (
    <Stack>
      {broken.length > 0 && (
        <Notice>
          <p>{t('nights.host.brokenWishes', { count: broken.length })}</p>
          <ul>
            {broken.map(wishText).map((text) => (
              <li key={text}>{text}</li>
            ))}
          </ul>
        </Notice>
      )}
      <h2 className="visually-hidden">{t('nights.table.inRound')}</h2>
      {isMixer && <p aria-live="polite">{hint}</p>}
      <Grid>
        {desk.draft.map((table) => (
          <TableCard key={table.match} table={table} showName={isMixer ? showName : undefined}>
            <Row>
              <MediumButton {...props} table={table} />
            </Row>
          </TableCard>
        ))}
      </Grid>
    </Stack>
  );
}

function Teams({ night, room }: HostProps) {
  const { hint, showName } = useSwapping(night.id);
  return (
    <Stack>
      <p aria-live="polite">{hint}</p>
      <Grid min="12rem">
        {room.teams.map(({ id, name, members }) => (
          <Panel key={id} gap={2}>
            <h3>{name}</h3>
            <Row gap={2}>
              {members.map((person) => (
                <span key={person.id}>{showName(person)}</span>
              ))}
            </Row>
          </Panel>
        ))}
      </Grid>
    </Stack>
  );
}

function Played(props: HostProps) {
  const { night, room } = props;
  const [earlier, setEarlier] = useState<number>();
  const rounds = Array.from({ length: room.round }, (_, index) => index + 1);
  return (
    <Stack>
      {rounds.length > 1 && (
        <Select
          label={t('nights.host.shownRound')}
          hideLabel
          options={rounds.map((number) => ({
            value: String(number),
            label: t('nights.roundNumber', { number }),
          }))}
          value={String(earlier ?? room.round)}
          onChange={(value) => setEarlier(Number(value) < room.round ? Number(value) : undefined)}
        />
      )}
      <Loaded query={useRoom(night.id, earlier)}>
        {({ tables }) => (
          <Grid>
            {tables.map((table) => (
              <TableCard key={table.match} table={table}>
                <Row gap={2}>
                  <ResultButton {...props} table={table} />
                  <MediumButton {...props} table={table} />
                  {table.game &&
                    (table.result ??
                      (table.state === 'playing' && (table.medium === 'phones' || table.tapsAlong))) && (
                      <Button
                        size="small"
                        href={table.result ? `/games/${table.game}/replay` : `/games/${table.game}`}
                      >
                        {table.result ? t('nights.host.replay') : t('nights.host.watch')}
                      </Button>
                    )}
                </Row>
              </TableCard>
            ))}
          </Grid>
        )}
      </Loaded>
    </Stack>
  );
}

export function Tables(props: HostProps) {
  const { desk, room } = props;
  if (desk.draft.length > 0) return <Draft {...props} />;
  if (room.round > 0) return <Played key={room.round} {...props} />;
  if (room.teams.length > 0) return <Teams {...props} />;
  return <EmptyState title={t('nights.host.noTables')}>{t('nights.host.noTablesText')}</EmptyState>;
}
