import { COLOURS, type FixtureView, type GameView, type MatchDetail } from '@tradecraft/contracts';
import { useMe } from '../../../api';
import { Button, Link, Page, Panel, Section } from '../../../ui';
import { ChatPanel, useChat } from '../../games/chat';
import { useGameSlots } from '../../games/slots';
import type { Presence } from '../../games/use-presence';
import { useLive } from '../../leagues/shared/live';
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
  const match = useLive<MatchDetail>(path).data;
  const own = COLOURS.find((colour) => fixture.squads[colour].members.some(({ id }) => id === person?.id));
  const first = match?.games.find(({ id }) => id === game.id)?.first;
  const series =
    match && match.bestOf > 1
      ? `Game ${fixture.number} in a best of ${match.bestOf}, at ${match.home.games}–${match.away.games}. `
      : '';

  return (
    <Page
      eyebrow={
        <Link href={`/tournaments/${fixture.tournament}`}>{match?.tournament.name ?? 'Tournament'}</Link>
      }
      title={match?.title ?? fixture.title}
      lead={`${series}The cards are dealt when both teams are ready. Until then nobody sees a key.`}
      actions={
        <>
          <StaffTools game={game} />
          <VoiceButton url={match?.voiceLink} />
          <Button href={`/games/${game.id}/broadcast`}>Stream</Button>
          <Button href={path}>Back to the match</Button>
        </>
      }
    >
      {match && <MatchTime match={match} />}
      <div className={styles.lobby}>
        {(own === 'blue' ? COLOURS.toReversed() : COLOURS).map((team) => (
          <LineUp
            key={team}
            {...{ game, fixture, presence, team }}
            starts={first === fixture.squads[team].id}
          />
        ))}
        <Panel gap={3}>
          <h2>Chat</h2>
          <ChatPanel game={game} chat={chat} />
        </Panel>
      </div>
      <Section title="Rules">
        <RuleFacts rules={game.rules} />
      </Section>
    </Page>
  );
}
