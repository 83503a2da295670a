'use client';
import type { GameView, OverlayLink, OverlayList } from '@tradecraft/contracts';
import { ExternalLink, Plus } from 'lucide-react';
import { api, refresh, useApi, useMe } from '../../api';
import {
  Button,
  confirm,
  CopyLink,
  EmptyState,
  formatDuration,
  Link,
  Loaded,
  LoadedPage,
  LocalTime,
  Notice,
  Page,
  Panel,
  requirePerson,
  Row,
  Section,
  useAction,
  usePathSegment,
} from '../../ui';
import { gameTitle } from '../replay/game-title';

function LinkPanel({ link, listPath }: { link: OverlayLink; listPath: string }) {
  const revoke = useAction(async () => {
    const isSure = await confirm({
      title: 'Revoke this link?',
      body: 'Every stream that uses it loses the table at once. You can make a new link.',
      action: 'Revoke',
      danger: true,
    });
    if (!isSure) return;
    await api.delete(`/overlays/${link.token}`);
    await refresh(listPath);
  });
  return (
    <Panel gap={3}>
      <CopyLink label="Overlay link" path={link.path} />
      <Row spread>
        <p className="muted">
          Made by <bdi>{link.madeBy}</bdi>, <LocalTime at={link.madeAt} format="relative" />
        </p>
        <Row>
          <Button size="small" icon={<ExternalLink />} onClick={() => open(link.path)}>
            Preview
          </Button>
          <Button size="small" variant="danger" busy={revoke.busy} onClick={() => revoke.run()}>
            Revoke…
          </Button>
        </Row>
      </Row>
    </Panel>
  );
}

function Delay({ game: { rules, fixture } }: { game: GameView }) {
  const { holds } = useMe();
  const seconds = rules.spectatorDelaySeconds;
  const settings = fixture && holds('organiser', fixture.league) && (
    <Button size="small" href={`/tournaments/${fixture.tournament}/settings`}>
      Tournament settings
    </Button>
  );
  return (
    <Notice tone="neutral" actions={settings}>
      {seconds > 0
        ? `The overlay runs ${formatDuration(seconds * 1000)} behind the table, as it does for every spectator.`
        : 'The overlay is live: this game has no spectator delay.'}{' '}
      It never shows the key before the end, whoever is signed in.
    </Notice>
  );
}

function Broadcast({ game }: { game: GameView }) {
  const { person, loading } = useMe();
  const listPath = `/games/${game.id}/overlays`;
  const links = useApi<OverlayList>(person ? listPath : null);
  const make = useAction(async () => {
    if (!(await requirePerson())) return;
    await api.post(listPath, {});
    await refresh(listPath);
  });
  const makeButton = (
    <Button variant="primary" icon={<Plus />} busy={make.busy} onClick={() => make.run()}>
      Make an overlay link
    </Button>
  );
  const none = (
    <EmptyState title="No overlay links yet" action={makeButton}>
      Anyone who has a link can show this table until it is revoked.
    </EmptyState>
  );

  return (
    <Page
      narrow
      eyebrow={<Link href={`/games/${game.id}`}>{gameTitle(game)}</Link>}
      title="Stream this game"
      lead="An overlay puts the board, the clue, the score and the clock on a transparent page for OBS. It moves on to the rematch, or to the match’s next game."
    >
      <Delay game={game} />
      {!person && !loading ? (
        none
      ) : (
        <Loaded query={links}>
          {({ items }) =>
            items.length === 0 ? (
              none
            ) : (
              <>
                {items.map((link) => (
                  <LinkPanel key={link.token} link={link} listPath={listPath} />
                ))}
                <Row>{makeButton}</Row>
              </>
            )
          }
        </Loaded>
      )}
      <Section title="In OBS">
        <ol>
          <li>Add a Browser source, and paste the link as its URL.</li>
          <li>Make it 1920 by 1080, then scale it into your scene.</li>
          <li>
            To leave the board out, end the link with <code style={{ whiteSpace: 'nowrap' }}>?board=off</code>
            .
          </li>
        </ol>
      </Section>
    </Page>
  );
}

export function BroadcastScreen() {
  const id = usePathSegment(1);
  return (
    <LoadedPage title="Stream this game" query={useApi<GameView>(id && `/games/${id}`)}>
      {(game) => <Broadcast game={game} />}
    </LoadedPage>
  );
}
