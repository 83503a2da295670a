import type { GameView } from '@tradecraft/contracts';
import { Download, ListVideo } from 'lucide-react';
import { hrefOf } from '../../api';
import { t } from '../../i18n';
import { Button, CopyLink, Row, Stack } from '../../ui';

export function Share({ game, move }: { game: GameView; move: number }) {
  const path = `/games/${game.id}/replay`;
  const isOver = game.status === 'finished';
  return (
    <Stack gap={3}>
      <CopyLink label={t('replay.share.move')} path={`${path}?move=${move}`} />
      {isOver && <CopyLink label={t('replay.share.spoilerFree')} path={`${path}?watch=spoiler-free`} />}
      {isOver && <CopyLink label={t('replay.share.guess')} path={`${path}?watch=guess&move=${move}`} />}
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
