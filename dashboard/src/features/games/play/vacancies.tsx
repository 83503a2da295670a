import type { GameView } from '@tradecraft/contracts';
import { t } from '../../../i18n';
import { Notice } from '../../../ui';
import { JoinButton, useMayJoin } from '../join-button';
import { FreeSeat, useFreeableSeats } from '../occupant';
import { emptyPlaces } from '../seats';
import { useGameSlots } from '../slots';
import { placeName } from '../wording';

/** The seats that play can't go on without, and the ways to fill them. */
export function Vacancies({ game }: { game: GameView }) {
  const { AddBot } = useGameSlots();
  const mayJoin = useMayJoin(game);
  const abandoned = useFreeableSeats(game);
  return (
    <>
      {emptyPlaces(game).map((place) => {
        const name = placeName(game, place);
        const offers = (
          <>
            {mayJoin(place) && (
              <JoinButton game={game} place={place} variant="primary">
                {t('play.controls.playAs', { place: name })}
              </JoinButton>
            )}
            <AddBot game={game} place={place} />
          </>
        );
        return (
          <Notice key={name} actions={offers}>
            <span role="alert">{t('games.vacancy.notice', { place: name })}</span>
          </Notice>
        );
      })}
      {abandoned.map((seat) => (
        <Notice key={seat.person} actions={<FreeSeat game={game} seat={seat} />}>
          {t('games.vacancy.gone', { name: seat.name })}
        </Notice>
      ))}
    </>
  );
}
