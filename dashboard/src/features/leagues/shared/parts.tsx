import type { LeagueViewer, TeamRef } from '@tradecraft/contracts';
import { CalendarDays, Download, Printer } from 'lucide-react';
import type { ReactNode } from 'react';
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
    <section className={styles.next} aria-label="Next step" data-print="hide">
      <Stack gap={1} className={styles.nextText}>
        <p className="stamp">Next step</p>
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
      <QrCode path={path} label={`QR code: ${label}`} size={144} />
      <CopyLink label={label} path={path} />
    </div>
  );
}

export const PrintButton = () => (
  <Button icon={<Printer />} onClick={() => print()}>
    Print
  </Button>
);

export function CalendarButton({ path }: { path: string }) {
  return (
    <DialogButton
      icon={<CalendarDays />}
      heading="Add the matches to your calendar"
      content={() => (
        <>
          <p>Subscribe to this address in your calendar app, and a match that moves will move there too.</p>
          <CopyLink label="iCal feed" path={path} />
          <Button icon={<Download />} href={path} download>
            Download as it stands
          </Button>
        </>
      )}
    >
      Calendar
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
