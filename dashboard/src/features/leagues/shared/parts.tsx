import type { LeagueViewer, TeamRef } from '@tradecraft/contracts';
import { CalendarDays, Download, Printer } from 'lucide-react';
import type { ReactNode } from 'react';
import { withSearch } from '../../../api';
import { lang, t } from '../../../i18n';
import { Button, CopyLink, DialogButton, Link, QrCode, Row, Stack } from '../../../ui';
import styles from './shared.module.css';

export const TeamLink = ({ team }: { team: TeamRef }) => (
  <Link href={`/teams/${team.id}`} className={styles.quietLink}>
    <bdi>{team.name}</bdi>
  </Link>
);

interface NextStepProps {
  title: ReactNode;
  children?: ReactNode;
  actions?: ReactNode;
}

/** The one thing to do now. */
export function NextStep({ title, children, actions }: NextStepProps) {
  return (
    <section className={styles.next} aria-label={t('leagues.parts.nextStep')} data-print="hide">
      <Stack gap={1} className={styles.nextText}>
        <p className="stamp">{t('leagues.parts.nextStep')}</p>
        <h2 aria-live="polite">{title}</h2>
        {children}
      </Stack>
      {actions && <Row>{actions}</Row>}
    </section>
  );
}

/** What an organiser wrote, with their line breaks. */
export const Prose = ({ text }: { text: string }) => (
  <p className={styles.prose} dir="auto">
    {text}
  </p>
);

export function SharedLink({ label, path }: { label: string; path: string }) {
  return (
    <div className={styles.sharedLink}>
      <QrCode path={path} label={t('leagues.parts.qrCode', { label })} size={144} />
      <CopyLink label={label} path={path} />
    </div>
  );
}

export const PrintButton = () => (
  <Button icon={<Printer />} onClick={() => print()}>
    {t('leagues.parts.print')}
  </Button>
);

export function CalendarButton({ size, ...props }: { path: string; size?: 'small' }) {
  const path = withSearch(props.path, { lang });
  return (
    <DialogButton
      size={size}
      icon={<CalendarDays />}
      heading={t('leagues.parts.calendarHeading')}
      content={() => (
        <>
          <p>{t('leagues.parts.subscribe')}</p>
          <CopyLink label={t('leagues.parts.calendarAddressIcal')} path={path} />
          <Button icon={<Download />} href={path} download>
            {t('leagues.parts.downloadCopy')}
          </Button>
        </>
      )}
    >
      {t('leagues.parts.calendar')}
    </DialogButton>
  );
}

export const LeagueLink = ({ league }: { league: { id: string; name: string } }) => (
  <Link href={`/leagues/${league.id}`}>
    <bdi>{league.name}</bdi>
  </Link>
);

export const captains = ({ team }: LeagueViewer, id: string | undefined) =>
  team?.role === 'captain' && team.id === id;
