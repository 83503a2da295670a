import type { CaseFile } from '@tradecraft/contracts';
import { Hand } from 'lucide-react';
import { useMe } from '../../../api';
import { t } from '../../../i18n';
import { Button, Notice, Row, useAction, useHotkeys } from '../../../ui';
import { AppealForm } from './appeal-form';
import styles from './case.module.css';
import { AnswerForm, RulingForm } from './clue-forms';
import { Hotkey } from './hotkey';
import { sendFromDesk } from './send';

/** A challenge or an appeal, which one moderator at a time can hold. */
function Claimable({ file }: { file: CaseFile }) {
  const { case: item, game } = file;
  const { person, holds } = useMe();
  const { run, busy } = useAction((type: 'claim-case' | 'release-case') => sendFromDesk(game, { type }));
  const claim = () => run('claim-case');
  useHotkeys({ c: item.claimedBy ? undefined : claim });

  if (item.claimedBy && item.claimedBy.id !== person?.id) {
    const takeOver = holds('organiser', item.league ?? undefined) && (
      <Button size="small" busy={busy} onClick={claim}>
        {t('desk.claim.takeOver')}
      </Button>
    );
    return <Notice actions={takeOver}>{t('desk.claim.by', { name: item.claimedBy.name })}</Notice>;
  }
  return (
    <div className={styles.decision}>
      <Row spread>
        <b>{item.claimedBy ? t('desk.claim.yours') : t('desk.claim.nobody')}</b>
        {item.claimedBy ? (
          <Button size="small" busy={busy} onClick={() => run('release-case')}>
            {t('desk.claim.release')}
          </Button>
        ) : (
          <Button size="small" icon={<Hand />} busy={busy} aria-keyshortcuts="C" onClick={claim}>
            {t('desk.claim.claim')} <Hotkey letter="c" />
          </Button>
        )}
      </Row>
      {item.kind === 'appeal' ? <AppealForm game={game} /> : <RulingForm file={file} />}
    </div>
  );
}

/** What the viewer can do about an open case. */
export function Decision({ file }: { file: CaseFile }) {
  const { case: item, game } = file;
  if (item.recused) return <Notice>{t('desk.claim.recused')}</Notice>;
  if (item.kind === 'challenge' || item.kind === 'appeal') return <Claimable file={file} />;
  if (item.kind !== 'abandoned')
    return (
      <div className={styles.decision}>
        <AnswerForm file={file} />
      </div>
    );
  const match = game.fixture && (
    <Button variant="primary" href={`/tournaments/${game.fixture.tournament}/matches/${game.fixture.match}`}>
      {t('desk.claim.goToMatch')}
    </Button>
  );
  return <Notice actions={match}>{t('desk.claim.abandoned')}</Notice>;
}
