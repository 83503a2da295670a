'use client';
import type { PackSummary } from '@tradecraft/contracts';
import { Plus } from 'lucide-react';
import { useRoute } from '../../api';
import { t } from '../../i18n';
import { packTitle } from '../../i18n/pack-title';
import { Button, EmptyState, Grid, Link, Loaded, Page, Panel, Section, Skeleton } from '../../ui';
import { Tile } from './card-grid';
import { PackFacts } from './pack-facts';
import styles from './packs.module.css';
import { useOrganisedLeagues } from './use-leagues';

function Covers({ packs, empty }: { packs: PackSummary[]; empty?: string }) {
  if (packs.length === 0) return <EmptyState title={t('packs.none')}>{empty}</EmptyState>;
  return (
    <Grid min="19rem">
      {packs.map((pack) => (
        <Panel key={pack.id} gap={3} className={styles.cover}>
          <div className={styles.fan} data-kind={pack.kind} aria-hidden>
            {pack.sample.map((card) => (
              <Tile key={card.word} card={card} language={pack.language} />
            ))}
          </div>
          <h3>
            <Link href={`/packs/${pack.id}`}>
              <bdi>{packTitle(pack)}</bdi>
            </Link>
          </h3>
          <PackFacts pack={pack} />
          {pack.description && (
            <p className="muted" dir="auto">
              {pack.description}
            </p>
          )}
        </Panel>
      ))}
    </Grid>
  );
}

export function PacksScreen() {
  const query = useRoute('GET /packs', {});
  const leagues = useOrganisedLeagues();
  return (
    <Page
      title={t('packs.title')}
      lead={t('packs.lead')}
      actions={
        <Button variant="primary" icon={<Plus />} href="/packs/new">
          {t('packs.new')}
        </Button>
      }
    >
      <Loaded query={query} skeleton={<Skeleton height="10rem" />}>
        {({ items }) => (
          <>
            <Section title={t('packs.yours')}>
              <Covers
                packs={items.filter(({ source }) => source === 'person')}
                empty={t('packs.noneOfYours')}
              />
            </Section>
            {leagues.map(({ id, name }) => (
              <Section
                key={id}
                title={name}
                actions={
                  <Button size="small" icon={<Plus />} href={`/packs/new?league=${id}`}>
                    {t('packs.newForLeague')}
                  </Button>
                }
              >
                <Covers packs={items.filter(({ league }) => league === id)} empty={t('packs.noneInLeague')} />
              </Section>
            ))}
            <Section title={t('packs.builtIn')}>
              <Covers packs={items.filter(({ source }) => source === 'built-in')} />
            </Section>
          </>
        )}
      </Loaded>
    </Page>
  );
}
