import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { dealPreimage, type GameView, type Key } from '@tradecraft/contracts';
import { rich, t } from '../../i18n';
import { CopyText, Notice, Stack } from '../../ui';
import styles from './panels.module.css';

/** The key as the board shows it, so that what is checked is what the viewer sees. */
function keyOn({ mode, cards }: GameView): Key {
  if (mode !== 'duet') return { key: cards.flatMap(({ identity }) => identity ?? []) };
  const side = (name: 'a' | 'b') => cards.flatMap(({ keys }) => keys?.[name] ?? []);
  return { keys: { a: side('a'), b: side('b') } };
}

function Hash({ label, value }: { label: string; value: string }) {
  return (
    <p>
      <span className="stamp muted">{label}</span>
      <code className={styles.hash}>{value}</code>
    </p>
  );
}

/** `view` is the furthest step that may be shown: before the end it has no salt. */
export function DealCheck({ view }: { view: GameView }) {
  const { commitment, salt, imported, preset } = view;
  if (!commitment) return <Notice tone="neutral">{t('replay.deal.noHash')}</Notice>;
  if (!salt) {
    return (
      <Stack gap={3}>
        <Notice tone="neutral">{t('replay.deal.sealed')}</Notice>
        <Hash label={t('replay.deal.hash')} value={commitment} />
      </Stack>
    );
  }

  const preimage = dealPreimage(salt, keyOn(view));
  // `crypto.subtle` is missing on plain HTTP, which is how phones reach a server in the room.
  const computed = bytesToHex(sha256(utf8ToBytes(preimage)));
  return (
    <Stack gap={3}>
      {computed === commitment ? (
        <Notice tone="good">{rich('replay.deal.matches', {})}</Notice>
      ) : (
        <Notice tone="danger">{rich('replay.deal.differs', {})}</Notice>
      )}
      <p className="muted">
        {t('replay.deal.limits')} {imported ? t('replay.deal.imported') : t('replay.deal.advice')}{' '}
        {preset && !imported && t('replay.deal.preset')}
      </p>
      <Hash label={t('replay.deal.hash')} value={commitment} />
      <Hash label={t('replay.deal.salt')} value={salt} />
      <Hash label={t('replay.deal.computed')} value={computed} />
      <CopyText
        label={t('replay.deal.terminal')}
        text={t('replay.deal.command', { quoted: `'${preimage}'` })}
      />
    </Stack>
  );
}
