'use client';
import { LEAGUE_LIMITS, type LeagueView, type RosterPreview } from '@tradecraft/contracts';
import { useMutation } from '@tanstack/react-query';
import { useRouter } from 'next/navigation';
import { useState } from 'react';
import { api } from '../../../api';
import { Button, Field, Notice, Panel, Row, Skeleton, TextArea, toast } from '../../../ui';
import { requestAndReload } from '../shared/live';
import { OrganiserPage } from '../shared/organiser-page';
import { additionsOf, RosterReview } from './roster-review';

const MEGABYTES = LEAGUE_LIMITS.rosterBytes / 2 ** 20;
const EXAMPLE = 'Team, Player, Email, Role\nNight Owls, Ada, ada@example.org, captain\nNight Owls, Ben';

function Importer({ league }: { league: LeagueView }) {
  const router = useRouter();
  const [pasted, setPasted] = useState('');
  const check = useMutation({
    mutationFn: async (source: Blob) => {
      if (source.size > LEAGUE_LIMITS.rosterBytes)
        throw new Error(`A roster can be at most ${MEGABYTES} MB.`);
      // A copy, so that what is imported is what was previewed even if the file is saved again.
      const roster = new Blob([await source.arrayBuffer()]);
      return {
        roster,
        preview: await api.post<RosterPreview>(`/leagues/${league.id}/roster/preview`, roster),
      };
    },
  });

  async function store(roster: Blob) {
    toast(
      `Added ${additionsOf(await requestAndReload('POST /leagues/:league/roster', { params: { league: league.id }, body: roster }))}.`,
    );
    router.push(`/leagues/${league.id}?tab=teams`);
  }

  return (
    <>
      <Panel>
        <Field
          type="file"
          label="Roster file"
          hint={`CSV, TSV or xlsx, up to ${MEGABYTES} MB.`}
          accept=".csv,.tsv,.txt,.xlsx"
          // Or else picking the same file again, once it is mended, would do nothing.
          onClick={(event) => (event.currentTarget.value = '')}
          onChange={({ target }) => target.files?.[0] && check.mutate(target.files[0])}
        />
        <TextArea
          label="Or paste from a spreadsheet"
          hint="With its headings. One row a player (Team, Player, and if you like Email and Role), or one row a team (Team, Captain, Player 2, Player 3…)."
          placeholder={EXAMPLE}
          rows={5}
          wrap="off"
          spellCheck={false}
          value={pasted}
          onChange={(event) => {
            setPasted(event.target.value);
            check.reset();
          }}
        />
        <Row>
          <Button
            variant={check.data ? 'secondary' : 'primary'}
            disabled={pasted.trim() === ''}
            onClick={() => check.mutate(new Blob([pasted]))}
          >
            Preview
          </Button>
        </Row>
      </Panel>
      {check.isPending && <Skeleton />}
      {check.error && <Notice tone="danger">{check.error.message}</Notice>}
      {check.data && <RosterReview preview={check.data.preview} onImport={() => store(check.data.roster)} />}
    </>
  );
}

export function ImportScreen() {
  return (
    <OrganiserPage
      title="Import a roster"
      lead="You see a preview before anything is stored. An import only adds, so the same roster twice changes nothing."
    >
      {(league) => <Importer league={league} />}
    </OrganiserPage>
  );
}
