'use client';
import { COLOURS, type NightDesk, type NightRoom, type NightView } from '@tradecraft/contracts';
import { MonitorPlay, Printer } from 'lucide-react';
import { useState } from 'react';
import { t } from '../../../i18n';
import {
  Button,
  DialogButton,
  Loaded,
  LoadedPage,
  Notice,
  OfflineBanner,
  Page,
  Panel,
  Stack,
  Switch,
  Tabs,
  useAction,
} from '../../../ui';
import { LoopbackNotice, WayIn } from '../door';
import { JoinForm } from '../join-screen';
import { sendToNight, useDesk, useNightOfPage, useRoom } from '../live';
import styles from '../nights.module.css';
import { OrderButton, outcomeText, sideName } from '../parts';
import { Standings } from '../standings';
import { HostStep } from './host-step';
import type { HostProps } from './host-props';
import { People } from './people';
import { Settings } from './settings';
import { Tables } from './tables';

type Tab = 'tables' | 'people' | 'standings' | 'settings';

function Attention({ night: { id }, desk, room }: HostProps) {
  return (
    <>
      {desk.calls.map(({ person, table }) => (
        <Notice
          key={person.id}
          tone="danger"
          actions={
            <OrderButton night={id} order={{ type: 'call-host', person: person.id, calling: false }}>
              {t('nights.host.answered')}
            </OrderButton>
          }
        >
          {table
            ? t('nights.host.callingAt', { person: person.name, table })
            : t('nights.host.calling', { person: person.name })}
        </Notice>
      ))}
      {room.tables
        .filter(({ state }) => state === 'disputed')
        .map((table) => (
          <Notice
            key={table.match}
            tone="danger"
            actions={COLOURS.map((side) => (
              <OrderButton
                key={side}
                night={id}
                order={{ type: 'set-result', match: table.match, report: table.reports[side] }}
              >
                {t('nights.host.accept', { side: sideName(table, side) })}
              </OrderButton>
            ))}
          >
            <b>{t('nights.host.disputed', { table: table.number })}</b>
            {COLOURS.map((side) => (
              <p key={side}>
                {t('nights.table.said', {
                  side: sideName(table, side),
                  report: outcomeText(table, table.reports[side] ?? {}),
                })}
              </p>
            ))}
          </Notice>
        ))}
    </>
  );
}

function DoorPanel({ night: { id, name, door, status } }: { night: NightView }) {
  const change = useAction((doorOpen: boolean) =>
    sendToNight(id, { type: 'change-settings', changes: { doorOpen } }),
  );
  if (!door) return null;
  return (
    <aside aria-label={t('nights.door.scan')}>
      <Panel>
        <h2>{t('nights.door.scan')}</h2>
        {door.isOpen ? <WayIn name={name} door={door} /> : <p>{t('nights.door.closed')}</p>}
        {door.isOpen && status === 'running' && <LoopbackNotice door={door} />}
        <Switch label={t('nights.door.open')} checked={door.isOpen} onChange={change.run} />
      </Panel>
    </aside>
  );
}

function usualTab({ step }: NightDesk, { teams, round }: NightRoom): Tab {
  if (step === 'start-round' || step === 'await-results' || (round === 0 && teams.length > 0))
    return 'tables';
  return round > 0 ? 'standings' : 'people';
}

function Desk(props: HostProps) {
  const { night, desk, room } = props;
  // A tab that the host picks holds until the night moves on.
  const moment = `${desk.step === 'gather' ? 'draw' : desk.step} ${desk.round} ${room.teams[0]?.id}`;
  const [picked, pick] = useState<{ tab: Tab; moment: string }>();
  const tab = picked?.moment === moment ? picked.tab : usualTab(desk, room);
  const panels = {
    tables: <Tables {...props} />,
    people: <People {...props} />,
    standings: <Standings room={room} />,
    settings: <Settings {...props} />,
  };
  const count = room.people.filter(({ presence }) => presence !== 'left').length;
  return (
    <div
      className={styles.desk}
      data-gathering={room.round + desk.draft.length + room.teams.length === 0 || undefined}
    >
      <Stack>
        <Attention {...props} />
        <HostStep {...props} />
        <Tabs
          label={t('nights.host.sections')}
          tabs={(Object.keys(panels) as Tab[]).map((value) => ({
            value,
            label: t(`nights.host.tab.${value}`, { count }),
          }))}
          value={tab}
          onChange={(value) => pick({ tab: value, moment })}
        >
          {panels[tab]}
        </Tabs>
      </Stack>
      {desk.step !== 'none' && <DoorPanel night={night} />}
    </div>
  );
}

function Hosting({ night }: { night: NightView }) {
  const { id, name, door, you, status } = night;
  const [desk, room] = [useDesk(id), useRoom(id)];
  const isOn = status === 'gathering' || status === 'running';
  return (
    <Page
      eyebrow={night.isHost && t('nights.host.eyebrow')}
      title={name}
      actions={
        <>
          <Button size="small" icon={<MonitorPlay />} href={`/nights/${id}/screen?code=${door?.code ?? ''}`}>
            {t('nights.host.screen')}
          </Button>
          <Button size="small" icon={<Printer />} href={`/nights/${id}/print`}>
            {t('nights.host.print')}
          </Button>
          {you && (
            <Button size="small" href={`/nights/${id}`}>
              {t('nights.host.myTable')}
            </Button>
          )}
          {!you && door && isOn && (
            <DialogButton
              size="small"
              heading={t('nights.host.play')}
              content={(close) => <JoinForm code={door.code} onJoined={close} />}
            >
              {t('nights.host.play')}
            </DialogButton>
          )}
        </>
      }
    >
      {door && status === 'gathering' && <LoopbackNotice door={door} />}
      <Loaded query={desk}>
        {(desk) => <Loaded query={room}>{(room) => <Desk {...{ night, desk, room }} />}</Loaded>}
      </Loaded>
    </Page>
  );
}

export function HostScreen() {
  return (
    <LoadedPage title={t('nights.title')} query={useNightOfPage()}>
      {(night) => (
        <>
          <OfflineBanner />
          <Hosting night={night} />
        </>
      )}
    </LoadedPage>
  );
}
