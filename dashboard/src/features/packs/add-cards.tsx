'use client';
import { Plus, Upload } from 'lucide-react';
import { useRef, useState } from 'react';
import { useRoute } from '../../api';
import { t } from '../../i18n';
import { packTitle } from '../../i18n/pack-title';
import { Button, Row, Select, Stack, Switch, TextArea } from '../../ui';
import { AddingReport } from './adding-report';
import styles from './packs.module.css';
import type { Adding } from './use-adding';
import type { KeptDraft } from './use-kept-draft';

interface PickFilesProps {
  label: string;
  accept: string;
  multiple?: boolean;
  disabled: boolean;
  onPick: (files: File[]) => unknown;
}

function PickFiles({ label, disabled, onPick, ...input }: PickFilesProps) {
  const ref = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button icon={<Upload />} disabled={disabled} onClick={() => ref.current?.click()}>
        {label}
      </Button>
      <input
        {...input}
        ref={ref}
        type="file"
        hidden
        onChange={({ target }) => {
          const files = [...(target.files ?? [])];
          target.value = '';
          if (files.length > 0) onPick(files);
        }}
      />
    </>
  );
}

export function AddCards({ draft: { form, change }, adding }: { draft: KeptDraft; adding: Adding }) {
  const { kind, text } = form;
  const [captioned, setCaptioned] = useState(false);
  const packs = useRoute('GET /packs', {}).data?.items ?? [];
  const busy = adding.progress !== null;
  return (
    <Stack>
      {kind === 'words' ? (
        <>
          <TextArea
            label={t('packs.add.type')}
            hint={t('packs.add.typeHint')}
            rows={5}
            value={text}
            onChange={({ target }) => change({ text: target.value })}
          />
          <Row>
            <Button
              icon={<Plus />}
              disabled={busy || text.trim() === ''}
              onClick={() => void adding.addTyped()}
            >
              {t('packs.add.typed')}
            </Button>
            <PickFiles
              label={t('packs.add.file')}
              accept=".txt,.csv,.tsv,.json,.xlsx,text/*"
              disabled={busy}
              onPick={([file]) => file && adding.addFile(file)}
            />
          </Row>
        </>
      ) : (
        <>
          <Switch
            label={t('packs.add.captions')}
            hint={t('packs.add.captionsHint')}
            checked={captioned}
            onChange={setCaptioned}
          />
          <Row>
            <PickFiles
              label={t('packs.add.pictures')}
              accept="image/png,image/jpeg,image/webp,image/gif"
              multiple
              disabled={busy}
              onPick={(files) => adding.addPictures(files, captioned)}
            />
            <span className="muted">{t('packs.add.picturesHint')}</span>
          </Row>
        </>
      )}
      <Select
        label={t('packs.add.mix')}
        options={[
          { value: '', label: t('packs.add.choosePack') },
          ...packs
            .filter((pack) => pack.kind === kind)
            .map(({ id, name, size }) => ({
              value: id,
              label: t('packs.nameAndSize', {
                name: packTitle({ id, name }),
                size: t('packs.size', { kind, size }),
              }),
            })),
        ]}
        value=""
        disabled={busy}
        onChange={(id) => void adding.addPack(id)}
      />
      <Stack gap={2} className={styles.report} role="status">
        {adding.progress ?? (adding.findings && <AddingReport findings={adding.findings} adding={adding} />)}
      </Stack>
    </Stack>
  );
}
