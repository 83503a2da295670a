import { COLOURS, type FixtureView, type GameView } from '@tradecraft/contracts';
import { useMe, useRoute } from '../../../api';
import { t } from '../../../i18n';
import { Button, Link, Page, Panel, Section } from '../../../ui';
import { ChatPanel, useChat } from '../../games/chat';
import { DutyLine } from '../../games/duty';
import { useGameSlots } from '../../games/slots';
import { TvButton } from '../../games/tv-button';
import type { Presence } from '../../games/use-presence';
import { RuleFacts } from '../../leagues/shared/rule-facts';
import { MatchTime } from '../match/match-time';
import { VoiceButton } from '../match/scoreboard';
import { matchPath } from '../shared/match-path';
import styles from './game.module.css';
import { LineUp } from './line-up';

interface LeagueLobbyProps {
  game: GameView;
  fixture: FixtureView;
  presence: Presence | null;
}

export function LeagueLobby({ game, fixture, presence }: LeagueLobbyProps) {
  const { StaffTools } = useGameSlots();
  const { person } = useMe();
  const chat = useChat(game);
  const path = matchPath({ id: fixture.tournament }, fixture.match);
  const match = useRoute('GET /tournaments/:id/matches/:match', {
    params: { id: fixture.tournament, match: Number(fixture.match) },
  }).data;
  const own = COLOURS.find((colour) => fixture.squads[colour].members.some(({ id }) => id === person?.id));
  const first = match?.games.find(({ id }) => id === game.id)?.first;
  const lead =
    match && match.bestOf > 1
      ? t('matches.lobby.seriesLead', {
          game: fixture.number,
          bestOf: match.bestOf,
          home: match.home.games,
          away: match.away.games,
        })
      : t('matches.lobby.lead');

  return (
    <Page
      eyebrow={
        <Link href={`/tournaments/${fixture.tournament}`}>
          {match?.tournament.name ?? t('matches.lobby.tournament')}
        </Link>
      }
      title={match?.title ?? fixture.title}
      lead={lead}
      actions={
        <>
          <StaffTools game={game} />
          <VoiceButton url={match?.voiceLink} />
          <TvButton />
          <Button href={`/games/${game.id}/broadcast`}>{t('matches.lobby.stream')}</Button>
          <Button href={path}>{t('matches.lobby.backMatch')}</Button>
        </>
      }
    >
      {match && <MatchTime match={match} />}
      <DutyLine game={game} />
      <div className={styles.lobby}>
        {(own === 'blue' ? COLOURS.toReversed() : COLOURS).map((team) => (
          <LineUp
            key={team}
            {...{ game, fixture, presence, team }}
            starts={first === fixture.squads[team].id}
          />
        ))}
        <Panel gap={3}>
          <h2>{t('matches.lobby.chat')}</h2>
          <ChatPanel game={game} chat={chat} />
        </Panel>
      </div>
      <Section title={t('matches.lobby.rules')}>
        <RuleFacts rules={game.rules} />
      </Section>
    </Page>
  );
}
