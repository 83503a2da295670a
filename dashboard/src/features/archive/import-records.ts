import { type ImportProgress, type ImportReport, RECORD_LIMITS } from '@tradecraft/contracts';
import { respond, useMe } from '../../api';
import { t } from '../../i18n';

export const MEGABYTES = RECORD_LIMITS.upload.bytes / 2 ** 20;

/** The archive is the whole site's, so a role in one league is not enough. */
export const useMayImport = () => useMe().person?.grants.some(({ league }) => league === null) ?? false;

async function* linesOf({ body }: Response): AsyncIterable<string> {
  const reader = body?.pipeThrough(new TextDecoderStream()).getReader();
  let rest = '';
  for (;;) {
    // A broken connection ends the lines early, which the caller notices.
    const chunk = await reader?.read().catch(() => undefined);
    if (!chunk || chunk.done) return;
    const lines = (rest + chunk.value).split('\n');
    rest = lines.pop() ?? '';
    yield* lines;
  }
}

export async function importRecords(
  file: File,
  encoding: string,
  onProgress: (progress: ImportProgress) => void,
) {
  if (file.size > RECORD_LIMITS.upload.bytes)
    throw new Error(t('recordImport.tooLarge', { file: file.name, megabytes: MEGABYTES }));
  const response = await respond('POST /archive/imports', {
    query: { encoding },
    body: file,
    headers: { 'content-type': 'application/octet-stream', accept: 'application/x-ndjson' },
  });
  for await (const line of linesOf(response)) {
    const news = JSON.parse(line) as ImportProgress | ImportReport;
    if ('imported' in news) return news;
    onProgress(news);
  }
  throw new Error(t('recordImport.cutShort'));
}
