'use client';
import { PACK_KINDS, PACK_LIMITS, type PackKind, type PackView } from '@tradecraft/contracts';
import { useRouter } from 'next/navigation';
import { remember, request } from '../../api';
import { t } from '../../i18n';
import {
  Badge,
  Button,
  EmptyState,
  Form,
  Link,
  Notice,
  Page,
  Panel,
  requirePerson,
  Section,
  Segmented,
  Select,
  Switch,
  toast,
} from '../../ui';
import { AboutFields, aboutOf } from './about-fields';
import { AddCards } from './add-cards';
import { DraftCards } from './draft-cards';
import { languageOptions } from './languages';
import styles from './packs.module.css';
import { useAdding } from './use-adding';
import { useKeptDraft } from './use-kept-draft';
import { useOrganisedLeagues } from './use-leagues';

function Count({ kind, count }: { kind: PackKind; count: number }) {
  const { fewest, most } = PACK_LIMITS.cards[kind];
  if (count > most) return <Badge tone="danger">{t('packs.editor.tooMany', { count: count - most })}</Badge>;
  if (count < fewest) return <Badge tone="brass">{t('packs.editor.tooFew', { count, fewest })}</Badge>;
  return <Badge tone="good">{t('packs.size', { kind, size: count })}</Badge>;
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
  const draftName = replaces ? `edit.${replaces.id}` : `new.${start?.id ?? ''}.${leagueAtFirst}`;
  const draft = useKeptDraft(draftName, start, leagueAtFirst);
  const adding = useAdding(draft);
  const { kind, cards, language, league, shared } = draft.form;

  async function addWhatIsTyped() {
    const found = await adding.addTyped();
    if (found?.problems.length !== 0) throw new Error(t('packs.editor.badTypedWords'));
    if (found.leftOut?.length) throw new Error(t('packs.editor.partlyTypedWords'));
  }

  async function save() {
    if (!(await requirePerson())) return;
    if (adding.progress) throw new Error(t('packs.editor.stillAdding'));
    if (kind === 'words' && draft.form.text.trim()) await addWhatIsTyped();

    const form = draft.current();
    const content = { ...aboutOf(form), kind, language, shared, cards: form.cards };
    const saved = await (replaces
      ? request('PUT /packs/:id', {
          params: { id: replaces.id },
          body: { ...content, revision: form.revision },
        })
      : request('POST /packs', { body: { ...content, id: form.id, league: league || undefined } }));
    remember('GET /packs/:id', { params: { id: saved.id } }, saved);
    draft.forget();
    toast(t('packs.editor.saved'));
    router.push(`/packs/${saved.id}`);
  }

  return (
    <Page
      title={replaces ? t('packs.editor.title') : t('packs.new')}
      eyebrow={<Link href="/packs">{t('packs.title')}</Link>}
      lead={replaces && t('packs.editor.lead')}
    >
      {draft.isRestored && (
        <Notice actions={<Button onClick={draft.discard}>{t('packs.editor.discard')}</Button>}>
          {t('packs.editor.restored')}
        </Notice>
      )}
      <div className={styles.editor}>
        <Panel className={styles.adding}>
          <h2>{t('packs.editor.addCards')}</h2>
          {cards.length === 0 && (
            <Segmented
              label={t('packs.editor.kind')}
              hideLabel
              options={PACK_KINDS.map((value) => ({ value, label: t(`packs.editor.${value}`) }))}
              value={kind}
              onChange={(chosen) => draft.change({ kind: chosen })}
              disabled={!!adding.progress}
            />
          )}
          <AddCards draft={draft} adding={adding} />
        </Panel>
        <div className={styles.preview}>
          <Section title={t('packs.editor.preview')} actions={<Count kind={kind} count={cards.length} />}>
            {cards.length > 0 ? (
              <DraftCards draft={draft} />
            ) : (
              <EmptyState title={t('packs.editor.noCards')}>{t('packs.editor.noCardsText')}</EmptyState>
            )}
          </Section>
        </div>
        <Panel className={styles.about}>
          <h2>{t('packs.editor.about')}</h2>
          <Form
            submit={t('packs.editor.save')}
            onSubmit={save}
            actions={
              <Button variant="quiet" href={replaces ? `/packs/${replaces.id}` : '/packs'}>
                {t('packs.editor.leave')}
              </Button>
            }
          >
            <AboutFields draft={draft} />
            <Select
              label={t('packs.editor.language')}
              hint={t('packs.editor.languageHint')}
              options={languageOptions(language)}
              value={language}
              onChange={(chosen) => draft.change({ language: chosen })}
            />
            {!replaces && leagues.length > 0 && (
              <Select
                label={t('packs.editor.owner')}
                hint={t('packs.editor.ownerHint')}
                options={[
                  { value: '', label: t('packs.editor.me') },
                  ...leagues.map(({ id, name }) => ({ value: id, label: name })),
                ]}
                value={league}
                onChange={(chosen) => draft.change({ league: chosen })}
              />
            )}
            <Switch
              label={t('packs.editor.share')}
              hint={t('packs.editor.shareHint')}
              checked={shared}
              onChange={(chosen) => draft.change({ shared: chosen })}
            />
          </Form>
        </Panel>
      </div>
    </Page>
  );
}
