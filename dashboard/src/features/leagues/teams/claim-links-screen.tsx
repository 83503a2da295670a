'use client';
import type { ClaimLink, ClaimLinks, LeagueView } from '@tradecraft/contracts';
import { useState } from 'react';
import {
  ActionButton,
  Button,
  CopyLink,
  Loaded,
  LocalTime,
  More,
  Notice,
  plural,
  QrCode,
  Select,
  TextArea,
  Toolbar,
  useLocationPart,
} from '../../../ui';
import { changeLeague } from '../shared/live';
import { OrganiserPage } from '../shared/organiser-page';
import { NextStep, PrintButton } from '../shared/parts';
import { useAllTeams } from './team-picker';
import styles from './teams.module.css';

/** Drawing thousands of QR codes at once would freeze the page. */
const SLIPS_IN_BATCH = 180;

function Slip({ league, link }: { league: LeagueView; link: ClaimLink }) {
  const { person, team, path, expiresAt } = link;
  return (
    <li className={styles.slip}>
      <QrCode path={path} label={`QR code for ${person.name}`} size={120} />
      <div>
        <p>
          <b>
            <bdi>{person.name}</bdi>
          </b>
        </p>
        <p>
          <bdi>{team.name}</bdi>
        </p>
        <small className="muted">
          Scan to take your place in {league.name}. It works once, until{' '}
          <LocalTime at={expiresAt} format="date" />.
        </small>
      </div>
      <div className={styles.copy} data-print="hide">
        <CopyLink label={`Link for ${person.name}`} path={path} />
      </div>
    </li>
  );
}

function Sheet({ league, links }: { league: LeagueView; links: ClaimLink[] }) {
  const origin = useLocationPart('origin') ?? '';
  const [from, setFrom] = useState(0);
  const batches = links.flatMap((_, index) =>
    index % SLIPS_IN_BATCH === 0
      ? {
          value: String(index),
          label: `Links ${index + 1} to ${Math.min(index + SLIPS_IN_BATCH, links.length)}`,
        }
      : [],
  );
  return (
    <>
      <NextStep
        title={`Hand out ${plural(links.length, 'link')}`}
        actions={
          <>
            <PrintButton />
            <Button variant="primary" href={`/leagues/${league.id}`}>
              Done
            </Button>
          </>
        }
      >
        <p className="muted">
          Print the sheet and cut it up, or copy each link to its player. They are not shown again once you
          leave this page.
        </p>
      </NextStep>
      {batches.length > 1 && (
        <Toolbar>
          <Select
            label="Sheet"
            options={batches}
            value={String(from)}
            onChange={(value) => setFrom(Number(value))}
          />
        </Toolbar>
      )}
      <div data-print="hide">
        <More title="All the links as text">
          <TextArea
            label="One player a line"
            readOnly
            rows={8}
            wrap="off"
            onFocus={(event) => event.target.select()}
            value={links
              .map(
                ({ person, team, email, path }) =>
                  `${origin}${path} ${person.name} (${[team.name, email ?? []].flat().join(', ')})`,
              )
              .join('\n')}
          />
        </More>
      </div>
      <ul className={`plain-list ${styles.sheet}`}>
        {links.slice(from, from + SLIPS_IN_BATCH).map((link) => (
          <Slip key={link.person.id} league={league} link={link} />
        ))}
      </ul>
    </>
  );
}

function Links({ league }: { league: LeagueView }) {
  const query = useAllTeams(league.id);
  const [links, setLinks] = useState<ClaimLink[]>([]);
  const make = async (replace: boolean) =>
    setLinks((await changeLeague<ClaimLinks>(league.id, 'post', '/claim-links', { replace })).items);
  if (links.length > 0) return <Sheet league={league} links={links} />;

  return (
    <Loaded query={query}>
      {(teams) => {
        const claims = teams.flatMap(({ members }) => members.map(({ claim }) => claim));
        const [without, out, claimed] = (['no-link', 'link-out', 'claimed'] as const).map(
          (state) => claims.filter((claim) => claim === state).length,
        ) as [number, number, number];
        return (
          <>
            <NextStep
              title={
                without > 0
                  ? `${plural(without, 'player has', 'players have')} no link yet`
                  : 'No player is without a link'
              }
              actions={
                without > 0 ? (
                  <ActionButton variant="primary" action={() => make(false)}>
                    Make their links
                  </ActionButton>
                ) : (
                  <Button variant="primary" href={`/leagues/${league.id}`}>
                    Back to the league
                  </Button>
                )
              }
            >
              <p className="muted">
                {claimed} of {claims.length} have claimed their place. To make or revoke a single link, choose
                Manage on the player’s team.
              </p>
            </NextStep>
            {out > 0 && (
              <Notice
                tone="neutral"
                actions={
                  <ActionButton
                    size="small"
                    action={() => make(true)}
                    warning={{
                      title: 'Replace the unused links?',
                      body: `${plural(out, 'link stops', 'links stop')} working, and you get a sheet of new ones.`,
                      action: 'Replace them',
                      danger: true,
                    }}
                  >
                    Revoke and make new ones
                  </ActionButton>
                }
              >
                {plural(out, 'link is', 'links are')} out and not used yet.
              </Notice>
            )}
          </>
        );
      }}
    </Loaded>
  );
}

export function ClaimLinksScreen() {
  return <OrganiserPage title="Claim links">{(league) => <Links league={league} />}</OrganiserPage>;
}
