import type { LiveTable } from '@tradecraft/contracts';
import { t } from '../../../i18n';
import { formatDuration } from '../../../ui';

/** For a table whose delay is not its tournament's. */
export const delayText = ({ delaySeconds }: LiveTable): string =>
  delaySeconds > 0
    ? t('broadcast.table.delayed', { delay: formatDuration(delaySeconds * 1000) })
    : t('broadcast.table.live');
