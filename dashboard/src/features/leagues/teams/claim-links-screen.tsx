'use client';
import type { ClaimLink, LeagueView } from '@tradecraft/contracts';
import { useState } from 'react';
import { rich, t } from '../../../i18n';
import {
  ActionButton,
  Button,
  CopyLink,
  Loaded,
  LocalTime,
  More,
  Notice,
  QrCode,
  Select,
  TextArea,
  Toolbar,
  useLocationPart,
} from '../../../ui';
import { requestAndReload } from '../shared/live';
import { OrganiserPage } from '../shared/organiser-page';
import { NextStep, PrintButton } from '../shared/parts';
import { ClaimMailSection } from './claim-mail';
import { useAllTeams } from './team-picker';
import styles from './teams.module.css';

/** Drawing thousands of QR codes at once would freeze the page. */
const SLIPS_IN_BATCH = 180;

function Slip({ league, link }: { league: LeagueView; link: ClaimLink }) {
  const { person, team, path, expiresAt } = link;
  return (
    <li className={styles.slip}>
      <QrCode path={path} label={t('teams.links.qrCode', { name: person.name })} size={120} />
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
          {rich('teams.links.slip', {
            league: league.name,
            date: <LocalTime at={expiresAt} format="date" />,
          })}
        </small>
      </div>
      <div className={styles.copy} data-print="hide">
        <CopyLink label={t('teams.links.linkFor', { name: person.name })} path={path} />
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
          label: t('teams.links.batch', {
            from: index + 1,
            to: Math.min(index + SLIPS_IN_BATCH, links.length),
          }),
        }
      : [],
  );
  return (
    <>
      <NextStep
        title={t('teams.links.handOut', { count: links.length })}
        actions={
          <>
            <PrintButton />
            <Button variant="primary" href={`/leagues/${league.id}`}>
              {t('teams.links.done')}
            </Button>
          </>
        }
      >
        <p className="muted">{t('teams.links.handOutHelp')}</p>
      </NextStep>
      {batches.length > 1 && (
        <Toolbar>
          <Select
            label={t('teams.links.sheet')}
            options={batches}
            value={String(from)}
            onChange={(value) => setFrom(Number(value))}
          />
        </Toolbar>
      )}
      <div data-print="hide">
        <More title={t('teams.links.allLinksAsText')}>
          <TextArea
            label={t('teams.links.onePlayerLine')}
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
    setLinks(
      (
        await requestAndReload('POST /leagues/:league/claim-links', {
          params: { league: league.id },
          body: { replace },
        })
      ).items,
    );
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
              title={t('teams.links.uninvited', { count: without })}
              actions={
                without > 0 ? (
                  <ActionButton variant="primary" action={() => make(false)}>
                    {t('teams.links.makeTheirLinks')}
                  </ActionButton>
                ) : (
                  <Button variant="primary" href={`/leagues/${league.id}`}>
                    {t('teams.links.backLeague')}
                  </Button>
                )
              }
            >
              <p className="muted">{t('teams.links.joined', { claimed, total: claims.length })}</p>
            </NextStep>
            {out > 0 && (
              <Notice
                tone="neutral"
                actions={
                  <ActionButton
                    size="small"
                    action={() => make(true)}
                    warning={{
                      title: t('teams.links.replaceUnusedLinksQuestion'),
                      body: t('teams.links.replaceWarning', { count: out }),
                      action: t('teams.links.replaceLinks'),
                      danger: true,
                    }}
                  >
                    {t('teams.links.replaceTheirLinks')}
                  </ActionButton>
                }
              >
                {t('teams.links.unused', { count: out })}
              </Notice>
            )}
            <ClaimMailSection league={league.id} />
          </>
        );
      }}
    </Loaded>
  );
}

export function ClaimLinksScreen() {
  return (
    <OrganiserPage title={t('teams.links.claimLinks')}>{(league) => <Links league={league} />}</OrganiserPage>
  );
}
