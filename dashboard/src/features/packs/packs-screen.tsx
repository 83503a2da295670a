'use client';
import type { PackSummary } from '@tradecraft/contracts';
import { Plus } from 'lucide-react';
import { useApi } from '../../api';
import { Button, EmptyState, Grid, Link, Loaded, Page, Panel, Section, Skeleton } from '../../ui';
import { Tile } from './card-grid';
import { PackFacts } from './pack-facts';
import styles from './packs.module.css';
import { useOrganisedLeagues } from './use-leagues';

function Covers({ packs, empty }: { packs: PackSummary[]; empty?: string }) {
  if (packs.length === 0) return <EmptyState title="No packs yet">{empty}</EmptyState>;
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
              <bdi>{pack.name}</bdi>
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
  const query = useApi<{ items: PackSummary[] }>('/packs');
  const leagues = useOrganisedLeagues();
  return (
    <Page
      title="Packs"
      lead="The cards that a board is dealt from. Use ours, or bring your own words, pictures and team names."
      actions={
        <Button variant="primary" icon={<Plus />} href="/packs/new">
          New pack
        </Button>
      }
    >
      <Loaded query={query} skeleton={<Skeleton height="10rem" />}>
        {({ items }) => (
          <>
            <Section title="Your packs">
              <Covers
                packs={items.filter(({ source }) => source === 'person')}
                empty="Paste a list, upload a spreadsheet or pick some photos. Only you see a pack until you share it."
              />
            </Section>
            {leagues.map(({ id, name }) => (
              <Section
                key={id}
                title={name}
                actions={
                  <Button size="small" icon={<Plus />} href={`/packs/new?league=${id}`}>
                    New league pack
                  </Button>
                }
              >
                <Covers
                  packs={items.filter(({ league }) => league === id)}
                  empty="Make one, then choose it in the league's settings."
                />
              </Section>
            ))}
            <Section title="Built in">
              <Covers packs={items.filter(({ source }) => source === 'built-in')} />
            </Section>
          </>
        )}
      </Loaded>
    </Page>
  );
}
