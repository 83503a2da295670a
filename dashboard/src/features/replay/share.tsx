import type { GameView } from '@tradecraft/contracts';
import { Download, ListVideo } from 'lucide-react';
import { hrefOf } from '../../api';
import { t } from '../../i18n';
import { Button, CopyLink, Row, Stack } from '../../ui';
import type { Watching } from './use-watching';
import type { Viewpoint } from './viewpoint';

interface ShareProps {
  game: GameView;
  move: number;
  watching: Watching;
  viewpoint: Viewpoint;
}

/** Each link opens on no more than the sender sees now. */
export function Share({ game, move, watching, viewpoint }: ShareProps) {
  const linkTo = (query: Record<string, string>) =>
    `/games/${game.id}/replay?${new URLSearchParams(query).toString()}`;
  const here = { move: String(move), as: viewpoint, ...(watching !== 'study' && { watch: watching }) };
  // Studying starts with the whole key on show, which would spoil the game for these links' readers.
  const as = watching === 'study' && viewpoint === 'all' ? 'operative' : viewpoint;
  const isOver = game.status === 'finished';
  return (
    <Stack gap={3}>
      <CopyLink label={t('replay.share.move')} path={linkTo(here)} />
      {isOver && (
        <CopyLink label={t('replay.share.spoilerFree')} path={linkTo({ watch: 'spoiler-free', as })} />
      )}
      {isOver && (
        <CopyLink label={t('replay.share.guess')} path={linkTo({ watch: 'guess', move: String(move), as })} />
      )}
      <Row>
        {isOver && (
          <Button
            icon={<Download />}
            href={hrefOf('GET /games/:id/record', { params: { id: game.id } })}
            download={`game-${game.id.slice(0, 8)}.json`}
          >
            {t('replay.share.download')}
          </Button>
        )}
        {game.fixture && (
          <Button icon={<ListVideo />} href={`/archive?tournament=${game.fixture.tournament}`}>
            {t('replay.share.tournament')}
          </Button>
        )}
      </Row>
      {isOver && game.cards.some(({ picture }) => picture) && (
        <small className="muted">{t('packs.recordHasNoPictures')}</small>
      )}
    </Stack>
  );
}
