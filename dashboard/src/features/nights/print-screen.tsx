'use client';
import type { NightDesk, NightRoom, NightView } from '@tradecraft/contracts';
import { Fragment } from 'react';
import { listOf, t } from '../../i18n';
import { Button, EmptyState, Grid, Loaded, LoadedPage, Page, Section } from '../../ui';
import { PrintButton } from '../leagues/shared/parts';
import { LoopbackNotice, WayIn } from './door';
import { useDesk, useNightOfPage, useRoom } from './live';
import styles from './nights.module.css';
import { isOver } from './parts';
import { endingOf } from './phone/now';
import { Standings } from './standings';
import { TableCard } from './table-card';

interface SheetProps {
  night: NightView;
  room: NightRoom;
  desk?: NightDesk;
}

/** To pin up at the door, with the teams once they are made. */
function Poster({ night: { name, door }, room: { teams } }: SheetProps) {
  if (!door)
    return <EmptyState title={t('nights.print.nothing')}>{t('nights.print.nothingText')}</EmptyState>;
  return (
    <>
      <LoopbackNotice door={door} />
      <Section title={t('nights.door.scan')}>
        <div className={styles.poster}>
          <WayIn name={name} door={door} />
        </div>
      </Section>
      {teams.length > 0 && (
        <Section title={t('nights.venue.teams')}>
          <ul className="plain-list">
            {teams.map(({ id, name, members }) => (
              <li key={id}>
                <b>{name}</b> {listOf(members.map((member) => member.name))}
              </li>
            ))}
          </ul>
        </Section>
      )}
    </>
  );
}

/** Room to write a result in. */
const Blanks = () => (
  <dl className={styles.blanks}>
    {(['winner', 'ending', 'agentsLeft'] as const).map((question) => (
      <Fragment key={question}>
        <dt>{t(`nights.box.${question}`)}</dt>
        <dd />
      </Fragment>
    ))}
  </dl>
);

/** What the night needs on paper now. A host's draft prints in place of the last round. */
function Sheet({ night, room, desk }: SheetProps) {
  const [number, tables] = desk?.draft.length ? [desk.round, desk.draft] : [room.round, room.tables];
  const standings = room.standings.some(({ played }) => played > 0) && (
    <Section title={t('nights.standings.title')}>
      <Standings room={room} />
    </Section>
  );
  if (isOver(night)) return standings;
  if (tables.length === 0) return <Poster night={night} room={room} />;
  return (
    <>
      <Section title={t('nights.roundNumber', { number })}>
        <Grid>
          {tables.map((table) => (
            <TableCard key={table.match} table={table} onPaper>
              {!table.result && table.medium === 'box' && <Blanks />}
            </TableCard>
          ))}
        </Grid>
      </Section>
      {standings && <div className={styles.ownPage}>{standings}</div>}
    </>
  );
}

function Sheets({ night }: { night: NightView }) {
  const { id, name, isHost } = night;
  const desk = useDesk(isHost ? id : null).data;
  const actions = (
    <>
      <PrintButton />
      <Button href={isHost ? `/nights/${id}/host` : `/nights/${id}`}>{t('nights.print.back')}</Button>
    </>
  );
  return (
    <Page title={name} lead={isOver(night) && endingOf(night)} actions={actions}>
      <Loaded query={useRoom(id)}>{(room) => <Sheet {...{ night, room, desk }} />}</Loaded>
    </Page>
  );
}

export function PrintScreen() {
  return (
    <LoadedPage title={t('nights.print.title')} query={useNightOfPage()}>
      {(night) => <Sheets night={night} />}
    </LoadedPage>
  );
}
