import type { COLOURS, FixtureView, GameView } from '@tradecraft/contracts';
import { Check } from 'lucide-react';
import { useState } from 'react';
import { sendCommand, useMe } from '../../../api';
import { ActionButton, Badge, Emblem, nameOf, Row, Segmented } from '../../../ui';
import { CommandButton } from '../../games/command-button';
import type { Presence } from '../../games/use-presence';
import styles from './game.module.css';

const PARTS = [
  { value: 'spymaster', label: 'Spymaster' },
  { value: 'operative', label: 'Operative' },
  { value: 'bench', label: 'Bench' },
] as const;
type Part = (typeof PARTS)[number]['value'];

interface LineUpProps {
  game: GameView;
  fixture: FixtureView;
  presence: Presence | null;
  team: (typeof COLOURS)[number];
  starts: boolean;
}

export function LineUp({ game, fixture, presence, team, starts }: LineUpProps) {
  const { person, holds } = useMe();
  const [edited, setEdited] = useState<Record<string, Part>>();
  const { members, captains } = fixture.squads[team];
  const isMember = members.some(({ id }) => id === person?.id);
  const leads = isMember && (captains.length === 0 || captains.includes(person?.id ?? ''));
  const isReady = game.teams.find(({ id }) => id === team)?.ready === true;
  const isStaff = holds('organiser', fixture.league) || holds('moderator', fixture.league);
  const mayEdit = (leads || isStaff) && !isReady;

  const seated = (id: string) => (game.seats.find((seat) => seat.person === id)?.role ?? 'bench') as Part;
  const partOf = (id: string) => edited?.[id] ?? seated(id);
  const seats = members.flatMap(({ id }) => {
    const role = partOf(id);
    return role === 'bench' ? [] : { person: id, role };
  });
  const isChanged = members.some(({ id }) => partOf(id) !== seated(id));
  const isSound = (['spymaster', 'operative'] as const).every((needed) =>
    seats.some(({ role }) => role === needed),
  );

  function assign(player: string, part: Part) {
    const afterwards = (id: string) =>
      part === 'spymaster' && partOf(id) === part ? 'operative' : partOf(id);
    setEdited(Object.fromEntries(members.map(({ id }) => [id, id === player ? part : afterwards(id)])));
  }

  async function save() {
    if (isChanged) await sendCommand(game.id, { type: 'set-line-up', team, seats });
    setEdited(undefined);
  }

  return (
    <section className={styles.lineUp} data-tone={team} aria-label={nameOf(game, team)}>
      <h2>
        <Emblem of={team} /> <bdi>{nameOf(game, team)}</bdi>
      </h2>
      <Row role="status">
        {isReady ? (
          <Badge tone="good">
            <Check /> Ready
          </Badge>
        ) : (
          <Badge>Not ready</Badge>
        )}
        {starts && <span className="muted">Starts this game</span>}
      </Row>
      <ul className="plain-list">
        {members.map(({ id, name }) => (
          <li key={id}>
            <p>
              <b>
                <bdi>{name}</bdi>
              </b>{' '}
              <small className="muted">
                {[
                  id === person?.id && 'you',
                  captains.includes(id) && 'captain',
                  presence && !presence.connected.includes(id) && 'not here',
                ]
                  .filter(Boolean)
                  .join(' · ')}
              </small>
            </p>
            {mayEdit ? (
              <Segmented
                label={name}
                hideLabel
                options={PARTS}
                value={partOf(id)}
                onChange={(part) => assign(id, part)}
              />
            ) : (
              <span className="stamp muted">{seated(id)}</span>
            )}
          </li>
        ))}
      </ul>
      {!isSound && (
        <p className="muted">
          {mayEdit
            ? 'Pick a spymaster and at least one operative.'
            : 'The captain has yet to set the line-up.'}
        </p>
      )}
      {(isMember || isChanged) && (
        <Row>
          {isMember && !isReady && (
            <ActionButton
              variant="primary"
              disabled={!isSound}
              action={() => save().then(() => sendCommand(game.id, { type: 'ready', ready: true }))}
            >
              We are ready
            </ActionButton>
          )}
          {isMember && isReady && (
            <CommandButton game={game} order={{ type: 'ready', ready: false }}>
              We need a moment
            </CommandButton>
          )}
          {mayEdit && isChanged && (
            <ActionButton disabled={!isSound} action={save}>
              Save the line-up
            </ActionButton>
          )}
        </Row>
      )}
    </section>
  );
}
