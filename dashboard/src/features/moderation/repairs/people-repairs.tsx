import type { GameView, Person, RepairSheet } from '@tradecraft/contracts';
import { reload, request, sendCommand, useMe, useRoutePages } from '../../../api';
import { t } from '../../../i18n';
import { Button, Row, Select, useSearchField } from '../../../ui';
import { placeName } from '../../games/wording';
import { filePath } from '../conduct/report-list';
import { HideName, Suspend } from '../people/sanctions';
import { NoteField } from './note-field';
import { RepairRow, StaffAction } from './repair';

/** A casual game has no squads, so site staff can look for anyone on the server. */
function SubstituteChoice({ game, candidates }: { game: GameView; candidates: Person[] }) {
  const maySearch = useMe().isStaffIn(null) && !game.fixture;
  const [q, search] = useSearchField(t('repairs.find'));
  const found = useRoutePages('GET /people', q ? { query: { q } } : null).data ?? [];
  const unseated = found.filter(
    ({ id, suspension }) => !suspension && !game.seats.some(({ person }) => person === id),
  );
  const options = (q ? unseated : candidates).map(({ id, name }) => ({ value: id, label: name }));
  return (
    <>
      {maySearch && <Row>{search}</Row>}
      <Select
        label={t('repairs.substitute')}
        name="in"
        required
        options={options.length > 0 ? options : [{ value: '', label: t('repairs.nobodyFound') }]}
      />
    </>
  );
}

function Substitute({ game, out, candidates }: { game: GameView; out: Person; candidates: Person[] }) {
  return (
    <StaffAction
      label={t('repairs.substitute')}
      heading={t('repairs.replaceTitle', { name: out.name })}
      effect={t('repairs.substituteEffect')}
      done={t('repairs.substituted')}
      perform={async (value) => {
        await sendCommand(game.id, {
          type: 'substitute',
          out: out.id,
          in: value('in'),
          note: value('note') || undefined,
        });
        await reload('GET /games/:id/repairs', { params: { id: game.id } });
      }}
    >
      <SubstituteChoice game={game} candidates={candidates} />
      <NoteField />
    </StaffAction>
  );
}

function RestoreName({ person, game }: { person: Person; game: string }) {
  return (
    <StaffAction
      label={t('repairs.restoreName.label')}
      heading={t('repairs.restoreName.title', { name: person.name })}
      effect={t('repairs.restoreName.effect')}
      done={t('repairs.restoreName.done')}
      perform={async () => {
        await request('DELETE /people/:id/hidden-name', { params: { id: person.id }, query: { game } });
        await reload('GET /games/:id', { params: { id: game } });
      }}
    />
  );
}

export function PeopleRepairs({ game, sheet }: { game: GameView; sheet: RepairSheet }) {
  const { person: me, isStaffIn } = useMe();
  const isPlaying = game.status === 'playing';
  return (
    <>
      {isPlaying && <p className="muted">{t(game.fixture ? 'repairs.squadOnly' : 'repairs.noKeyHolders')}</p>}
      <ul className="plain-list">
        {sheet.people.map((person) => {
          const seat = game.seats.find((each) => each.person === person.id);
          const candidates = sheet.people.filter(({ id }) => sheet.substitutes[person.id]?.includes(id));
          const maySanction = sheet.authority !== 'seat' && person.id !== me?.id && !seat?.bot;
          return (
            <RepairRow
              key={person.id}
              title={<bdi>{person.name}</bdi>}
              text={seat ? placeName(game, seat) : t('repairs.notSeated')}
            >
              {isPlaying && seat && (candidates.length > 0 || (!game.fixture && isStaffIn(null))) && (
                <Substitute game={game} out={person} candidates={candidates} />
              )}
              {maySanction && sheet.hiddenNames.includes(person.id) && (
                <RestoreName person={person} game={game.id} />
              )}
              {maySanction && (
                <Button size="small" href={filePath(person.id, game.fixture?.league)}>
                  {t('conduct.reports.openFile')}
                </Button>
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
