import { type GameAnalysis, type GameView, PULL_LEVELS, type TurningPoint } from '@tradecraft/contracts';
import { useEffect, useRef } from 'react';
import { t } from '../../i18n';
import { Button, Row } from '../../ui';
import styles from './analysis.module.css';
import { cardText, clueText, pointText, swingText } from './wording';

/** Whether the word model can see why a card was missed. */
function whyText(game: GameView, { words }: GameAnalysis, { clue, card }: TurningPoint): string | undefined {
  const { pull } = words?.clues.find((study) => study.clue === clue) ?? {};
  const strength = pull?.cards.find((pulled) => pulled.card === card)?.strength;
  if (card === undefined || typeof strength !== 'number') return undefined;
  const params = { clue: clueText(game, clue), card: cardText(game, card) };
  return strength >= PULL_LEVELS.fair
    ? t('analysis.point.pulled', params)
    : t('analysis.point.unpulled', params);
}

interface MomentNoteProps {
  game: GameView;
  analysis: GameAnalysis;
  current: number;
  onChoose: (move: number) => void;
  /** Absent while there is no clue to analyse. */
  onAnalyse?: () => void;
}

/** At a turning point it says what turned, and elsewhere it leads to the one that decided the game. */
export function MomentNote({ game, analysis, current, onChoose, onAnalyse }: MomentNoteProps) {
  const point = analysis.turningPoints.find(({ move }) => move === current);
  const decisive = analysis.turningPoints.find((each) => each.decisive);
  // On a phone, a link to a turning point would leave its reason just out of sight.
  const note = useRef<HTMLElement>(null);
  useEffect(() => {
    note.current?.scrollIntoView({ block: 'nearest' });
  }, []);
  return (
    <div className={styles.moment}>
      {point && (
        <section ref={note} className={styles.point} aria-label={t('analysis.point.other')}>
          <p className="stamp">{point.decisive ? t('analysis.point.decisive') : t('analysis.point.other')}</p>
          <p>
            <b>{pointText(game, point)}</b>
          </p>
          <p>
            {swingText(game, point)} {whyText(game, analysis, point)}
          </p>
        </section>
      )}
      <Row>
        {onAnalyse && (
          <Button size="small" onClick={onAnalyse}>
            {t('analysis.point.more')}
          </Button>
        )}
        {decisive && decisive !== point && (
          <Button size="small" onClick={() => onChoose(decisive.move)}>
            {t('analysis.point.go')}
          </Button>
        )}
      </Row>
    </div>
  );
}
