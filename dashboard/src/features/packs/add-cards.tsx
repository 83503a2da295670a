'use client';
import type { PackKind, PackSummary } from '@tradecraft/contracts';
import { Plus, Upload } from 'lucide-react';
import { useRef, useState } from 'react';
import { useApi } from '../../api';
import { Button, isolated, Notice, plural, Row, Select, Stack, Switch, TextArea } from '../../ui';
import styles from './packs.module.css';
import type { Draft, Findings } from './use-draft';

const DUPLICATES_SHOWN = 12;

function Report({ findings: { added, duplicates, problems } }: { findings: Findings }) {
  return (
    <>
      {(added > 0 || duplicates.length > 0) && (
        <Notice tone="good">
          <b>Added {plural(added, 'card')}.</b>{' '}
          {duplicates.length > 0 && `Merged ${plural(duplicates.length, 'duplicate')}: `}
          {duplicates.slice(0, DUPLICATES_SHOWN).map((word, index) => (
            <span key={word}>
              {index > 0 && ', '}
              <bdi>{word}</bdi>
            </span>
          ))}
          {duplicates.length > DUPLICATES_SHOWN && '…'}
        </Notice>
      )}
      {problems.length > 0 && (
        <Notice tone="danger">
          <ul className="plain-list">
            {[...new Set(problems)].map((problem) => (
              <li key={problem}>{problem}</li>
            ))}
          </ul>
        </Notice>
      )}
    </>
  );
}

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

interface AddCardsProps {
  kind: PackKind;
  draft: Draft;
  text: string;
  onText: (text: string) => void;
  onAddText: () => unknown;
}

export function AddCards({ kind, draft, text, onText, onAddText }: AddCardsProps) {
  const [captioned, setCaptioned] = useState(false);
  const packs = useApi<{ items: PackSummary[] }>('/packs').data?.items ?? [];
  const busy = draft.progress !== null;
  return (
    <Stack>
      {kind === 'words' ? (
        <>
          <TextArea
            label="Type or paste words"
            hint="One a line, or with commas, semicolons or tabs between them. Any script works."
            rows={5}
            value={text}
            onChange={({ target }) => onText(target.value)}
          />
          <Row>
            <Button icon={<Plus />} disabled={busy || text.trim() === ''} onClick={onAddText}>
              Add these words
            </Button>
            <PickFiles
              label="Add a txt, CSV or xlsx file"
              accept=".txt,.csv,.tsv,.xlsx,text/*"
              disabled={busy}
              onPick={([file]) => file && draft.addWords(file)}
            />
          </Row>
        </>
      ) : (
        <>
          <Switch
            label="Use file names as captions"
            hint="A caption shows on the card, and then restricts clues as any word does."
            checked={captioned}
            onChange={setCaptioned}
          />
          <Row>
            <PickFiles
              label="Add pictures"
              accept="image/png,image/jpeg,image/webp,image/gif"
              multiple
              disabled={busy}
              onPick={(files) => draft.addPictures(files, captioned)}
            />
            <span className="muted">PNG, JPEG, WebP or GIF. Large photos are scaled down.</span>
          </Row>
        </>
      )}
      <Select
        label="Or mix in another pack"
        options={[
          { value: '', label: 'Choose a pack…' },
          ...packs
            .filter((pack) => pack.kind === kind)
            .map(({ id, name, size }) => ({ value: id, label: `${isolated(name)} · ${size} ${kind}` })),
        ]}
        value=""
        disabled={busy}
        onChange={(id) => void draft.addPack(id)}
      />
      <Stack gap={2} className={styles.report} role="status">
        {draft.progress ?? (draft.findings && <Report findings={draft.findings} />)}
      </Stack>
    </Stack>
  );
}
