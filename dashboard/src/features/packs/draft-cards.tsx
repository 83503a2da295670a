'use client';
import { type DraftCard, LIMITS, matcher, PACK_LIMITS } from '@tradecraft/contracts';
import { X } from 'lucide-react';
import { useState } from 'react';
import { t } from '../../i18n';
import { Button, Field, Stack } from '../../ui';
import { CardGrid, Tile } from './card-grid';
import styles from './packs.module.css';
import type { KeptDraft } from './use-kept-draft';

const SEARCH_FROM = 60;

function Captions({ card, onChange }: { card: DraftCard; onChange: (change: DraftCard) => void }) {
  return (
    <Stack gap={1} className={styles.captions}>
      <Field
        label={t('packs.editor.caption')}
        hideLabel
        placeholder={t('packs.editor.caption')}
        dir="auto"
        maxLength={LIMITS.cardWordLength}
        value={card.word ?? ''}
        onChange={({ target }) => onChange({ word: target.value.trimStart() || undefined })}
      />
      {!card.word && (
        <Field
          label={t('packs.editor.describe')}
          hideLabel
          placeholder={t('packs.editor.describePlaceholder')}
          dir="auto"
          maxLength={PACK_LIMITS.descriptionLength}
          value={card.description ?? ''}
          onChange={({ target }) => onChange({ description: target.value.trimStart() || undefined })}
        />
      )}
    </Stack>
  );
}

/** The pack as it will be saved, newest cards first. */
export function DraftCards({ draft }: { draft: KeptDraft }) {
  const { cards, language } = draft.form;
  const setCards = (next: DraftCard[]) => draft.change({ cards: next });
  const [search, setSearch] = useState('');
  const matches = matcher(search);
  const found = cards.filter(({ word = '', description = '' }) => matches(word, description));
  return (
    <Stack>
      {(cards.length > SEARCH_FROM || search) && (
        <Field
          label={t('packs.editor.find')}
          type="search"
          dir="auto"
          value={search}
          onChange={({ target }) => setSearch(target.value)}
          onKeyDown={(event) => event.key === 'Enter' && event.preventDefault()}
        />
      )}
      {found.length === 0 && <p className="muted">{t('packs.editor.notFound')}</p>}
      <CardGrid cards={found.toReversed()}>
        {(card) => (
          <div className={styles.draft}>
            <Tile card={card.picture ? { picture: card.picture } : card} language={language} />
            <Button
              className={styles.remove}
              variant="quiet"
              size="small"
              icon={<X />}
              aria-label={t('packs.editor.remove', {
                card:
                  card.word ??
                  card.description ??
                  t('file.picture.numbered', { number: cards.indexOf(card) + 1 }),
              })}
              onClick={() => setCards(cards.filter((other) => other !== card))}
            />
            {card.picture && (
              <Captions
                card={card}
                onChange={(change) => setCards(cards.with(cards.indexOf(card), { ...card, ...change }))}
              />
            )}
          </div>
        )}
      </CardGrid>
    </Stack>
  );
}
