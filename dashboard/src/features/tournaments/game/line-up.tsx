import type { COLOURS, FixtureView, GameView } from '@tradecraft/contracts';
import { Check } from 'lucide-react';
import { useState } from 'react';
import { sendCommand, useMe } from '../../../api';
import { t } from '../../../i18n';
import { ActionButton, Badge, Emblem, nameOf, Row, Segmented } from '../../../ui';
import { CommandButton } from '../../games/command-button';
import type { Presence } from '../../games/use-presence';
import styles from './game.module.css';

const PARTS = ['spymaster', 'operative', 'bench'] as const;
type Part = (typeof PARTS)[number];

const partName = (part: Part) => (part === 'bench' ? t('matches.lineUp.bench') : t(`term.role.${part}`));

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
            <Check /> {t('matches.lineUp.ready')}
          </Badge>
        ) : (
          <Badge>{t('matches.lineUp.notReady')}</Badge>
        )}
        {starts && <span className="muted">{t('matches.lineUp.goesFirst')}</span>}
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
                  id === person?.id && t('matches.lineUp.you'),
                  captains.includes(id) && t('matches.lineUp.captain'),
                  presence && !presence.connected.includes(id) && t('matches.lineUp.absent'),
                ]
                  .filter(Boolean)
                  .join(' · ')}
              </small>
            </p>
            {mayEdit ? (
              <Segmented
                label={name}
                hideLabel
                options={PARTS.map((value) => ({ value, label: partName(value) }))}
                value={partOf(id)}
                onChange={(part) => assign(id, part)}
              />
            ) : (
              <span className="stamp muted">{partName(seated(id))}</span>
            )}
          </li>
        ))}
      </ul>
      {!isSound && (
        <p className="muted">
          {mayEdit ? t('matches.lineUp.incomplete') : t('matches.lineUp.captainHasYetSet')}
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
              {t('matches.lineUp.weReady')}
            </ActionButton>
          )}
          {isMember && isReady && (
            <CommandButton game={game} order={{ type: 'ready', ready: false }}>
              {t('matches.lineUp.weNeedMoment')}
            </CommandButton>
          )}
          {mayEdit && isChanged && (
            <ActionButton disabled={!isSound} action={save}>
              {t('matches.lineUp.saveLineUp')}
            </ActionButton>
          )}
        </Row>
      )}
    </section>
  );
}
