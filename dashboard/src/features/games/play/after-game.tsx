import type { GameView, SeatView } from '@tradecraft/contracts';
import { History, RotateCw } from 'lucide-react';
import { useRouter } from 'next/navigation';
import { sendCommand, useMe } from '../../../api';
import { t } from '../../../i18n';
import { Button, useAction } from '../../../ui';
import { useGameSlots } from '../slots';
import { AppealNotices, FileAppeal } from './appeal';
import styles from './controls.module.css';

export function AfterGame({ game, seat }: { game: GameView; seat?: SeatView }) {
  const { MatchButtons } = useGameSlots();
  const router = useRouter();
  const { person } = useMe();
  const rematch = useAction(async () => {
    const view = await sendCommand(game.id, { type: 'rematch' });
    router.push(`/games/${view.rematch ?? game.id}`);
  });
  const mayOffer = !game.fixture && !game.imported && (seat !== undefined || game.creator === person?.id);

  return (
    <>
      <div className={styles.tools}>
        {game.fixture && <MatchButtons game={game.id} fixture={game.fixture} />}
        {game.rematch && (
          <Button variant="primary" icon={<RotateCw />} href={`/games/${game.rematch}`}>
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
      <AppealNotices game={game} />
    </>
  );
}
