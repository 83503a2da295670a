import type { GameView, SeatView } from '@tradecraft/contracts';
import { History, RotateCw } from 'lucide-react';
import { useRouter } from 'next/navigation';
import { sendCommand } from '../../../api';
import { t } from '../../../i18n';
import { Button, useAction, useSearchParam } from '../../../ui';
import { useIsHost } from '../seats';
import { useGameSlots } from '../slots';
import { pathWith } from '../use-table';
import { AppealNotices, FileAppeal } from './appeal';
import styles from './controls.module.css';
import { ReviewNotices } from './review-notices';

export function AfterGame({ game, seat }: { game: GameView; seat?: SeatView }) {
  const { MatchButtons } = useGameSlots();
  const router = useRouter();
  const isHost = useIsHost(game);
  const [invite] = useSearchParam('invite');
  const [view] = useSearchParam('view');
  const rematch = useAction(async () => {
    const offered = await sendCommand(game.id, { type: 'rematch' });
    router.push(`/games/${offered.rematch ?? game.id}`);
  });
  const mayOffer = !game.fixture && !game.imported && (seat !== undefined || isHost);

  return (
    <>
      <div className={styles.tools}>
        {game.fixture && <MatchButtons game={game.id} fixture={game.fixture} />}
        {game.rematch && (
          <Button variant="primary" icon={<RotateCw />} href={pathWith(game.rematch, { invite, view })}>
            {t('play.after.goToRematch')}
          </Button>
        )}
        {!game.rematch && mayOffer && (
          <Button
            variant="primary"
            icon={<RotateCw />}
            busy={rematch.busy}
            onClick={() => rematch.run()}
            title={t('play.after.rematchHint')}
          >
            {t('play.after.rematch')}
          </Button>
        )}
        {game.cards.length > 0 && (
          <Button icon={<History />} href={`/games/${game.id}/replay`}>
            {t('replay.title')}
          </Button>
        )}
        {seat && <FileAppeal game={game} seat={seat} />}
      </div>
      <ReviewNotices game={game} />
      <AppealNotices game={game} />
    </>
  );
}
