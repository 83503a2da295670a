'use client';
import { LEAGUE_LIMITS, type LeagueView, type RosterPreview } from '@tradecraft/contracts';
import { useMutation } from '@tanstack/react-query';
import { useRouter } from 'next/navigation';
import { useState } from 'react';
import { request } from '../../../api';
import { t } from '../../../i18n';
import { Button, Field, Notice, Panel, Row, Skeleton, TextArea, toast } from '../../../ui';
import { requestAndReload } from '../shared/live';
import { OrganiserPage } from '../shared/organiser-page';
import { type RosterChoices, RosterColumns } from './roster-columns';
import { RosterReview } from './roster-review';

const megabytes = LEAGUE_LIMITS.rosterBytes / 2 ** 20;

interface Upload {
  body: Blob;
  isPasted: boolean;
  choices: RosterChoices;
}

function Importer({ league }: { league: LeagueView }) {
  const router = useRouter();
  const [pasted, setPasted] = useState('');
  const [shown, setShown] = useState<Upload & { preview: RosterPreview }>();
  const callFor = ({ body, choices }: Upload) => ({
    params: { league: league.id },
    query: choices,
    body,
  });
  const check = useMutation({
    mutationFn: async (upload: Upload) => {
      if (upload.body.size > LEAGUE_LIMITS.rosterBytes)
        throw new Error(t('rosterImport.tooLarge', { megabytes }));
      // A copy, so that what is imported is what was previewed even if the file is saved again.
      const copy = { ...upload, body: new Blob([await upload.body.arrayBuffer()]) };
      return { ...copy, preview: await request('POST /leagues/:league/roster/preview', callFor(copy)) };
    },
  });
  const preview = (upload: Upload) => check.mutate(upload, { onSuccess: setShown });

  function start(body: Blob, isPasted: boolean) {
    setShown(undefined);
    preview({ body, isPasted, choices: isPasted ? { encoding: 'utf-8' } : {} });
  }

  async function store(upload: Upload) {
    const { newTeams, newPlayers } = await requestAndReload('POST /leagues/:league/roster', callFor(upload));
    toast(t('rosterImport.added', { newTeams, newPlayers }));
    router.push(`/leagues/${league.id}?tab=teams`);
  }

  return (
    <>
      <Panel>
        <Field
          type="file"
          label={t('rosterImport.file')}
          hint={t('rosterImport.fileHint', { megabytes })}
          accept=".csv,.tsv,.txt,.xlsx"
          // Or else picking the same file again, once it is mended, would do nothing.
          onClick={(event) => (event.currentTarget.value = '')}
          onChange={({ target }) => target.files?.[0] && start(target.files[0], false)}
        />
        <TextArea
          label={t('rosterImport.paste')}
          hint={t('rosterImport.pasteHint')}
          placeholder={t('rosterImport.example')}
          rows={5}
          wrap="off"
          spellCheck={false}
          value={pasted}
          onChange={(event) => {
            setPasted(event.target.value);
            setShown(undefined);
            check.reset();
          }}
        />
        <Row>
          <Button
            variant={shown ? 'secondary' : 'primary'}
            disabled={pasted.trim() === ''}
            onClick={() => start(new Blob([pasted]), true)}
          >
            {t('rosterImport.preview')}
          </Button>
        </Row>
      </Panel>
      {check.isPending && !shown && <Skeleton />}
      {check.error && <Notice tone="danger">{check.error.message}</Notice>}
      {shown && (
        <RosterReview preview={shown.preview} isStale={check.isPending} onImport={() => store(shown)}>
          <RosterColumns
            {...shown}
            choices={check.isPending ? check.variables.choices : shown.choices}
            onChange={(choices) => preview({ ...shown, choices })}
          />
        </RosterReview>
      )}
    </>
  );
}

export function ImportScreen() {
  return (
    <OrganiserPage title={t('rosterImport.title')} lead={t('rosterImport.lead')}>
      {(league) => <Importer league={league} />}
    </OrganiserPage>
  );
}
