import type { GameView } from '@tradecraft/contracts';
import { Download, ListVideo } from 'lucide-react';
import { API_ROOT } from '../../api';
import { Button, CopyLink, Row, Stack } from '../../ui';

export function Share({ game, move }: { game: GameView; move: number }) {
  const path = `/games/${game.id}/replay`;
  const isOver = game.status === 'finished';
  return (
    <Stack gap={3}>
      <CopyLink label="Link to this move" path={`${path}?move=${move}`} />
      {isOver && <CopyLink label="Link without spoilers" path={`${path}?watch=spoiler-free`} />}
      {isOver && <CopyLink label="Link to guess along from here" path={`${path}?watch=guess&move=${move}`} />}
      <Row>
        {isOver && (
          <Button
            icon={<Download />}
            href={`${API_ROOT}/games/${game.id}/record`}
            download={`game-${game.id.slice(0, 8)}.json`}
          >
            Download the record
          </Button>
        )}
        {game.fixture && (
          <Button icon={<ListVideo />} href={`/archive?tournament=${game.fixture.tournament}`}>
            This tournament’s games
          </Button>
        )}
      </Row>
    </Stack>
  );
}
