import { type GameView, type Link, MODE_INFO, type SeatView } from '@tradecraft/contracts';
import { Ellipsis, History, Radio, Smartphone } from 'lucide-react';
import { useState } from 'react';
import { request } from '../../../api';
import { t } from '../../../i18n';
import { Button, CopyLink, Dialog, nameOf, Switch, useAction } from '../../../ui';
import { ThemeToggle } from '../../../ui/shell/theme-toggle';
import { DeviceLink } from '../../account/device-link';
import { CommandButton } from '../command-button';
import { DoorControls } from '../door-controls';
import { ReportGame } from '../report';
import { TvButton } from '../tv-button';
import { useTable } from '../use-table';
import { gameName, packName } from '../wording';
import styles from './controls.module.css';
import { useMuted } from './use-turn-signal';

function Exits({ game, seat }: { game: GameView; seat: SeatView }) {
  const resigning =
    seat.team && MODE_INFO[game.mode].competitive
      ? t('play.menu.teamLoses', { team: nameOf(game, seat.team) })
      : t('play.menu.everyoneLoses');
  return (
    <div className={styles.menu}>
      {!game.fixture && (
        <CommandButton
          game={game}
          order={{ type: 'leave-seat' }}
          warning={{
            title: t('play.menu.leaveTitle'),
            body: t('play.menu.leaveWarning'),
            action: t('play.menu.leave'),
          }}
        >
          {t('games.leaveSeat')}
        </CommandButton>
      )}
      {seat.team && (
        <CommandButton
          game={game}
          order={{ type: 'resign' }}
          variant="danger"
          warning={{
            title: t('play.menu.resignTitle'),
            body: resigning,
            action: t('play.menu.resign'),
            danger: true,
          }}
        >
          {t('play.menu.askToResign')}
        </CommandButton>
      )}
    </div>
  );
}

export function GameMenu({ game, seat }: { game: GameView; seat?: SeatView }) {
  // Remembering the status closes the menu when the game ends.
  const [openWhile, setOpenWhile] = useState<GameView['status']>();
  const [muted, setMuted] = useMuted();
  const { invitePath } = useTable();
  const [deviceLink, setDeviceLink] = useState<Link>();
  const change = useAction(async () => {
    setDeviceLink(await request('POST /games/:id/device-links', { params: { id: game.id } }));
    setOpenWhile(undefined);
  });
  return (
    <>
      <Button
        variant="quiet"
        icon={<Ellipsis />}
        aria-label={t('play.menu.label')}
        onClick={() => setOpenWhile(game.status)}
      />
      <Dialog
        open={openWhile === game.status}
        title={game.fixture ? gameName(game) : `${t(`term.mode.${game.mode}.name`)} · ${packName(game)}`}
        onClose={() => setOpenWhile(undefined)}
      >
        <Switch label={t('play.menu.signal')} checked={!muted} onChange={(on) => setMuted(!on)} />
        {game.door && invitePath && <CopyLink label={t('lobby.invite.link')} path={invitePath} />}
        {(!game.door || game.door.byInvitation || !invitePath) && (
          <CopyLink
            label={game.door?.byInvitation ? t('play.menu.watchLink') : t('play.menu.link')}
            path={`/games/${game.id}`}
          />
        )}
        <DoorControls game={game} />
        <div className={styles.menu}>
          <TvButton />
          <Button icon={<History />} href={`/games/${game.id}/replay`}>
            {t('replay.title')}
          </Button>
          <Button icon={<Radio />} href={`/games/${game.id}/broadcast`}>
            {t('play.menu.stream')}
          </Button>
          <ThemeToggle labelled />
          <ReportGame game={game} />
          {seat && (
            <Button icon={<Smartphone />} busy={change.busy} onClick={() => change.run()}>
              {t('play.menu.changeDevice')}
            </Button>
          )}
        </div>
        {seat && game.status === 'playing' && <Exits game={game} seat={seat} />}
      </Dialog>
      {deviceLink && (
        <Dialog title={t('play.menu.changeDevice')} onClose={() => setDeviceLink(undefined)}>
          <p>{t('play.menu.changeDeviceLead')}</p>
          <DeviceLink link={deviceLink} />
        </Dialog>
      )}
    </>
  );
}
