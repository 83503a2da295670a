'use client';
import { type GameView, type PackView } from '@tradecraft/contracts';
import { Copy, Download, Pencil, Play, Trash2 } from 'lucide-react';
import { useRouter } from 'next/navigation';
import { api, API_ROOT, useApi } from '../../api';
import {
  Badge,
  Button,
  confirm,
  CopyLink,
  Link,
  LoadedPage,
  Page,
  requirePerson,
  Row,
  Section,
  Stack,
  toast,
  useAction,
  usePathSegment,
} from '../../ui';
import { CardGrid, Tile } from './card-grid';
import { PackFacts } from './pack-facts';

function Actions({ pack: { id, name, kind, editable } }: { pack: PackView }) {
  const router = useRouter();
  const play = useAction(async () => {
    if (!(await requirePerson())) return;
    const game = await api.post<GameView>('/games', {
      mode: kind === 'words' ? 'classic' : 'pictures',
      pack: id,
    });
    router.push(`/games/${game.id}`);
  });
  const remove = useAction(async () => {
    const body =
      'It can no longer be opened or chosen. Past games stay as they are, and a lobby or league that has already chosen it keeps its cards.';
    if (!(await confirm({ title: `Delete ${name}?`, body, action: 'Delete the pack', danger: true }))) return;
    await api.delete(`/packs/${id}`);
    toast('The pack is deleted.');
    router.push('/packs');
  });
  return (
    <>
      <Button variant="primary" icon={<Play />} busy={play.busy} onClick={() => play.run()}>
        Play
      </Button>
      {editable && (
        <Button icon={<Pencil />} href={`/packs/${id}/edit`}>
          Edit
        </Button>
      )}
      <Button icon={<Copy />} href={`/packs/new?from=${id}`}>
        Make a copy
      </Button>
      <Button icon={<Download />} href={`${API_ROOT}/packs/${id}/export`} download>
        Export
      </Button>
      {editable && (
        <Button variant="quiet" icon={<Trash2 />} busy={remove.busy} onClick={() => remove.run()}>
          Delete
        </Button>
      )}
    </>
  );
}

export function PackScreen() {
  const id = usePathSegment(1);
  const query = useApi<PackView>(id && `/packs/${id}`);
  return (
    <LoadedPage title="Pack" query={query}>
      {(pack) => (
        <Page
          title={pack.name}
          eyebrow={<Link href="/packs">Packs</Link>}
          lead={<bdi>{pack.description}</bdi>}
          actions={<Actions pack={pack} />}
        >
          <Stack gap={3}>
            <Row>
              <PackFacts pack={pack} />
              {pack.teamNames && (
                <Row>
                  <Badge tone="red">{pack.teamNames.red}</Badge> against{' '}
                  <Badge tone="blue">{pack.teamNames.blue}</Badge>
                </Row>
              )}
            </Row>
            {pack.credit && (
              <p className="muted">
                <bdi>{pack.credit}</bdi>
              </p>
            )}
            {pack.editable && pack.shared && (
              <CopyLink label="Link to this pack" path={`/packs/${pack.id}`} />
            )}
          </Stack>
          <Section title="Cards">
            <CardGrid cards={pack.cards}>{(card) => <Tile card={card} language={pack.language} />}</CardGrid>
          </Section>
        </Page>
      )}
    </LoadedPage>
  );
}
