'use client';
import { PACK_LIMITS, type PackKind, type PackView } from '@tradecraft/contracts';
import { useRouter } from 'next/navigation';
import { useState } from 'react';
import { api, queryClient } from '../../api';
import {
  Badge,
  Button,
  EmptyState,
  Form,
  type FormValues,
  Link,
  Page,
  Panel,
  requirePerson,
  Section,
  Segmented,
  Select,
  Switch,
  toast,
} from '../../ui';
import { AboutFields, readAbout } from './about-fields';
import { AddCards } from './add-cards';
import { DraftCards } from './draft-cards';
import { languageOptions } from './languages';
import styles from './packs.module.css';
import { useDraft } from './use-draft';
import { useOrganisedLeagues } from './use-leagues';

const KINDS = [
  { value: 'words', label: 'Words' },
  { value: 'pictures', label: 'Pictures' },
] as const;

function Count({ kind, count }: { kind: PackKind; count: number }) {
  const { fewest, most } = PACK_LIMITS.cards[kind];
  if (count > most) return <Badge tone="danger">{count - most} too many</Badge>;
  if (count < fewest) return <Badge tone="brass">{`${count} of at least ${fewest}`}</Badge>;
  return <Badge tone="good">{`${count} ${kind}`}</Badge>;
}

interface PackEditorProps {
  /** What the form begins with. */
  start?: PackView;
  /** Left out for a new pack. */
  replaces?: PackView;
  league?: string;
}

export function PackEditor({ start, replaces, league: leagueAtFirst = '' }: PackEditorProps) {
  const router = useRouter();
  const leagues = useOrganisedLeagues();
  const [league, setLeague] = useState(leagueAtFirst);
  const [kind, setKind] = useState<PackKind>(start?.kind ?? 'words');
  const [language, setLanguage] = useState(start?.language ?? 'en');
  const [shared, setShared] = useState(start?.shared ?? false);
  const [text, setText] = useState('');
  const draft = useDraft(kind, start?.cards ?? []);

  async function addText() {
    const cards = await draft.addWords(new Blob([text]));
    if (cards) setText('');
    return cards;
  }

  async function save(value: FormValues) {
    if (!(await requirePerson())) return;
    if (draft.progress) throw new Error('Cards are still being added. Save when they are in.');
    const cards = kind === 'words' && text.trim() ? await addText() : draft.cards;
    if (!cards) throw new Error('Some of the typed words have a problem. Mend or clear them, then save.');

    const content = { ...readAbout(value), kind, language, shared, cards };
    const saved = await (replaces
      ? api.put<PackView>(`/packs/${replaces.id}`, { ...content, revision: replaces.revision })
      : api.post<PackView>('/packs', { ...content, league: league || undefined }));
    queryClient.setQueryData([`/packs/${saved.id}`, {}], saved);
    toast('The pack is saved.');
    router.push(`/packs/${saved.id}`);
  }

  return (
    <Page
      title={replaces ? 'Edit pack' : 'New pack'}
      eyebrow={<Link href="/packs">Packs</Link>}
      lead={replaces && 'Games that were dealt from it stay as they are.'}
    >
      <div className={styles.editor}>
        <Panel className={styles.adding}>
          <h2>Add cards</h2>
          {draft.cards.length === 0 && (
            <Segmented
              label="Kind of cards"
              hideLabel
              options={KINDS}
              value={kind}
              onChange={setKind}
              disabled={!!draft.progress}
            />
          )}
          <AddCards kind={kind} draft={draft} text={text} onText={setText} onAddText={addText} />
        </Panel>
        <div className={styles.preview}>
          <Section title="Preview" actions={<Count kind={kind} count={draft.cards.length} />}>
            {draft.cards.length > 0 ? (
              <DraftCards draft={draft} language={language} />
            ) : (
              <EmptyState title="No cards yet">What you add shows here, with duplicates merged.</EmptyState>
            )}
          </Section>
        </div>
        <Panel className={styles.about}>
          <h2>Name it and save</h2>
          <Form
            submit="Save the pack"
            onSubmit={save}
            actions={
              <Button variant="quiet" href={replaces ? `/packs/${replaces.id}` : '/packs'}>
                Cancel
              </Button>
            }
          >
            <AboutFields start={start} />
            <Select
              label="Language"
              hint="The referee checks clues in it."
              options={languageOptions(language)}
              value={language}
              onChange={setLanguage}
            />
            {!replaces && leagues.length > 0 && (
              <Select
                label="Belongs to"
                hint="A league's pack is managed by all its organisers."
                options={[
                  { value: '', label: 'Me' },
                  ...leagues.map(({ id, name }) => ({ value: id, label: name })),
                ]}
                value={league}
                onChange={setLeague}
              />
            )}
            <Switch
              label="Share by link"
              hint="Anyone with its link, or in a game that uses it, can then see, copy and play it."
              checked={shared}
              onChange={setShared}
            />
          </Form>
        </Panel>
      </div>
    </Page>
  );
}
