import type { MatchDetail } from '@tradecraft/contracts';
import { Headphones } from 'lucide-react';
import { t } from '../../../i18n';
import { Badge, Button, Emblem, Row } from '../../../ui';
import { TeamLink } from '../../leagues/shared/parts';
import { fateOf, hasScore, MatchMarks, needsTime } from './match-state';
import styles from './match.module.css';

export function Scoreboard({ match }: { match: MatchDetail }) {
  return (
    <div className={styles.scoreboard}>
      {(['red', 'blue'] as const).map((colour) => {
        const side = colour === 'red' ? match.home : match.away;
        // A mixer's side is no team, and has no page.
        const team = match.squads.find(({ id }) => id === side.team?.id);
        return (
          <div key={colour} className={styles.side} data-tone={colour} data-fate={fateOf(match, side)}>
            <Emblem of={colour} />
            <span>{team ? <TeamLink team={team} /> : side.label}</span>
            {side.team && side.team.id === match.you.team?.id && (
              <small>
                <Badge>{t('matches.mine.yourTeam')}</Badge>
              </small>
            )}
            {hasScore(match) && <b>{side.games}</b>}
          </div>
        );
      })}
      <Row>
        <span>{match.result?.text ?? t('matches.length', { games: match.bestOf })}</span>
        <MatchMarks match={match} />
      </Row>
    </div>
  );
}

export const playsIn = ({ you, home, away }: MatchDetail) =>
  [home, away].some(({ team }) => team && team.id === you.team?.id);

export function GameButton({ match }: { match: MatchDetail }) {
  if (!match.currentGame) return null;
  const forOthers = match.status === 'playing' ? t('matches.page.watchGame') : t('matches.page.openLobby');
  return (
    <Button variant={needsTime(match) ? 'secondary' : 'primary'} href={`/games/${match.currentGame}`}>
      {playsIn(match) ? t('matches.page.goGame') : forOthers}
    </Button>
  );
}

/** Opens beside the game, and says where it leads, since another person chose the address. */
export function VoiceButton({ url }: { url: string | null | undefined }) {
  if (!url) return null;
  return (
    <a className={styles.voice} href={url} target="_blank" rel="noopener noreferrer">
      <Headphones /> <span>{t('matches.page.voiceRoom', { host: new URL(url).hostname })}</span>
    </a>
  );
}
