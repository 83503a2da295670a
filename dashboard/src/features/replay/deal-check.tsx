import { dealPreimage, type GameView, type Key } from '@tradecraft/contracts';
import { CopyText, Notice, Stack } from '../../ui';
import styles from './panels.module.css';
import { sha256 } from './sha256';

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
  if (!commitment)
    return <Notice tone="neutral">This record came without a hash, so its deal can’t be checked.</Notice>;
  if (!salt) {
    return (
      <Stack gap={3}>
        <Notice tone="neutral">
          The key is sealed. It can be checked once the game has reached its end.
        </Notice>
        <Hash label="Hash published at the start" value={commitment} />
      </Stack>
    );
  }

  const preimage = dealPreimage(salt, keyOn(view));
  const computed = sha256(preimage);
  return (
    <Stack gap={3}>
      {computed === commitment ? (
        <Notice tone="good">
          <b>The key did not change.</b> Your browser hashed it with the salt, and got the hash from the
          start.
        </Notice>
      ) : (
        <Notice tone="danger">
          <b>The key does not match its hash.</b> The key, the salt or the hash was altered.
        </Notice>
      )}
      <p className="muted">
        A match proves only that this key is the one that was sealed. It does not prove that the deal was
        random, or that nobody saw the key.
        {imported
          ? ' This game was imported, so the hash is only as trustworthy as its file.'
          : ' To rely on nobody, note the hash while the game is in play, and compare it here.'}
        {preset && !imported && ' This deal was set by the game’s creator.'}
      </p>
      <Hash label="Hash published at the start" value={commitment} />
      <Hash label="Salt published at the end" value={salt} />
      <Hash label="SHA-256 of the salt and the key" value={computed} />
      <CopyText label="Check it in a terminal" text={`printf %s '${preimage}' | shasum -a 256`} />
    </Stack>
  );
}
