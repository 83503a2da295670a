import type { GameView, SeatView } from '@tradecraft/contracts';
import { useState } from 'react';
import { t } from '../../../i18n';
import { announcement } from './situation';

export function Announcer({ game, seat }: { game: GameView; seat?: SeatView }) {
  const [last, setLast] = useState({ game, text: '' });
  if (last.game !== game) setLast({ game, text: announcement(last.game, game, seat) || last.text });
  return (
    <p className="visually-hidden" role="status" aria-label={t('play.spoken.label')}>
      {last.text}
    </p>
  );
}
