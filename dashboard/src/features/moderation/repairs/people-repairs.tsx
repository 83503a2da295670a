import type { GameView, Person, PersonRecord, RepairSheet } from '@tradecraft/contracts';
import { refresh, sendCommand, useMe, usePages } from '../../../api';
import { Row, Select, useSearchField } from '../../../ui';
import { placeName } from '../../games/wording';
import { HideName, Suspend } from '../people/sanctions';
import { NoteField } from './note-field';
import { RepairRow, StaffAction } from './repair';

/** A casual game has no squads, so site staff can look for anyone on the server. */
function SubstituteChoice({ game, candidates }: { game: GameView; candidates: Person[] }) {
  const maySearch = useMe().isStaffIn(null) && !game.fixture;
  const [q, search] = useSearchField('Find someone by name');
  const found = usePages<PersonRecord>(q ? '/people' : null, { q }).data ?? [];
  const unseated = found.filter(
    ({ id, suspension }) => !suspension && !game.seats.some(({ person }) => person === id),
  );
  const options = (q ? unseated : candidates).map(({ id, name }) => ({ value: id, label: name }));
  return (
    <>
      {maySearch && <Row>{search}</Row>}
      <Select
        label="Substitute"
        name="in"
        required
        options={options.length > 0 ? options : [{ value: '', label: 'Nobody found yet' }]}
      />
    </>
  );
}

function Substitute({ game, out, candidates }: { game: GameView; out: Person; candidates: Person[] }) {
  return (
    <StaffAction
      label="Substitute"
      heading={`Replace ${out.name}?`}
      effect="The substitute takes the seat at once."
      done="The substitute has the seat."
      perform={async (value) => {
        await sendCommand(game.id, {
          type: 'substitute',
          out: out.id,
          in: value('in'),
          note: value('note') || undefined,
        });
        await refresh(`/games/${game.id}/repairs`);
      }}
    >
      <SubstituteChoice game={game} candidates={candidates} />
      <NoteField />
    </StaffAction>
  );
}

export function PeopleRepairs({ game, sheet }: { game: GameView; sheet: RepairSheet }) {
  const { person: me, isStaffIn } = useMe();
  const isPlaying = game.status === 'playing';
  return (
    <>
      {isPlaying && (
        <p className="muted">
          {game.fixture && 'A substitute comes from the same squad. '}
          Nobody who has seen the key can come in to guess.
        </p>
      )}
      <ul className="plain-list">
        {sheet.people.map((person) => {
          const seat = game.seats.find((each) => each.person === person.id);
          const candidates = sheet.people.filter(({ id }) => sheet.substitutes[person.id]?.includes(id));
          const maySanction = sheet.authority !== 'seat' && person.id !== me?.id && !seat?.bot;
          return (
            <RepairRow
              key={person.id}
              title={<bdi>{person.name}</bdi>}
              text={seat ? placeName(game, seat) : 'Not seated'}
            >
              {isPlaying && seat && (candidates.length > 0 || (!game.fixture && isStaffIn(null))) && (
                <Substitute game={game} out={person} candidates={candidates} />
              )}
              {maySanction && <HideName person={person} game={game.id} />}
              {maySanction && isStaffIn(null) && <Suspend person={person} />}
            </RepairRow>
          );
        })}
      </ul>
    </>
  );
}
