import { type Adoption, MODERATION_LIMITS } from '@tradecraft/contracts';
import { BookCopy, Download } from 'lucide-react';
import { useState } from 'react';
import { reload, request, saveFile, useMe, useRoutePages } from '../../../api';
import { t } from '../../../i18n';
import {
  ActionButton,
  DialogButton,
  Field,
  Form,
  Select,
  Stack,
  toast,
  useAction,
  useSettled,
} from '../../../ui';

function Export({ league }: { league: string }) {
  return (
    <Stack gap={3}>
      <p>{t('precedents.copy.exportText', { most: MODERATION_LIMITS.rulingsPerBook })}</p>
      {(['csv', 'json'] as const).map((type) => (
        <ActionButton
          key={type}
          icon={<Download />}
          action={() => saveFile(`GET /precedents/export.${type}`, { query: { league } })}
        >
          {t(`precedents.copy.${type}`)}
        </ActionButton>
      ))}
    </Stack>
  );
}

function Adopt({ league, close }: { league: string; close: () => void }) {
  const [typed, setTyped] = useState('');
  const q = useSettled(typed.trim());
  const found = useRoutePages('GET /leagues', { query: { list: 'all', q, limit: 50 } }).data ?? [];
  const options = found.filter(({ id }) => id !== league).map(({ id, name }) => ({ value: id, label: name }));
  async function finish(added: Adoption) {
    await reload('GET /precedents');
    close();
    toast(t('precedents.copy.done', added));
  }
  const upload = useAction((body: File) =>
    request('POST /precedents/imports', { query: { league }, body }).then(finish),
  );
  return (
    <>
      <Form
        submit={t('precedents.copy.copy')}
        onSubmit={(value) =>
          request('POST /precedents/adoptions', { body: { league, from: value('from') } }).then(finish)
        }
      >
        <p>{t('precedents.copy.adoptText')}</p>
        <Field
          label={t('precedents.copy.search')}
          type="search"
          maxLength={100}
          value={typed}
          onChange={(event) => setTyped(event.target.value)}
        />
        <Select
          label={t('precedents.copy.league')}
          name="from"
          required
          options={options.length > 0 ? options : [{ value: '', label: t('precedents.copy.noLeague') }]}
        />
      </Form>
      <Field
        label={t('precedents.copy.file')}
        type="file"
        accept=".json,application/json"
        disabled={upload.busy}
        onChange={({ target }) => {
          const [file] = target.files ?? [];
          if (file) upload.run(file);
          target.value = '';
        }}
      />
    </>
  );
}

/** Exporting a league's book, and starting from another's. */
export function BookCopies({ league }: { league: string }) {
  const organises = useMe().holds('organiser', league);
  return (
    <>
      <DialogButton
        icon={<Download />}
        heading={t('precedents.copy.exportTitle')}
        content={() => <Export league={league} />}
      >
        {t('precedents.copy.export')}
      </DialogButton>
      {organises && (
        <DialogButton
          icon={<BookCopy />}
          heading={t('precedents.copy.adoptTitle')}
          content={(close) => <Adopt league={league} close={close} />}
        >
          {t('precedents.copy.adopt')}
        </DialogButton>
      )}
    </>
  );
}
