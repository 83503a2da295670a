import type { TeamRef } from '@tradecraft/contracts';
import { CalendarDays, Download, Printer } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { Button, CopyLink, Link, Loaded, LoadMore, QrCode, Row, Stack } from '../../../ui';
import { DialogButton } from './dialog-button';
import styles from './shared.module.css';

export const matchPath = (tournament: { id: string }, match: number | string) =>
  `/tournaments/${tournament.id}/matches/${match}`;

export const TeamLink = ({ team }: { team: TeamRef }) => (
  <Link href={`/teams/${team.id}`} className={styles.quietLink}>
    <bdi>{team.name}</bdi>
  </Link>
);

/** Filters and buttons above a list. Left off paper. */
export const Toolbar = ({ children }: { children: ReactNode }) => (
  <Row className={styles.toolbar} data-print="hide">
    {children}
  </Row>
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

interface PagedProps<Item> {
  query: ComponentProps<typeof Loaded<Item[]>>['query'] & ComponentProps<typeof LoadMore>['query'];
  empty: ReactNode;
  children: (items: Item[]) => ReactNode;
}

export function Paged<Item>({ query, empty, children }: PagedProps<Item>) {
  return (
    <>
      <Loaded query={query}>{(items) => (items.length > 0 ? children(items) : empty)}</Loaded>
      <LoadMore query={query} />
    </>
  );
}

export function Facts({ facts }: { facts: [term: string, value: ReactNode][] }) {
  return (
    <dl className={styles.facts}>
      {facts.map(([term, value]) => (
        <div key={term}>
          <dt className="stamp muted">{term}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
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
