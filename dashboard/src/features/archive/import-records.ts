import { type ImportProgress, type ImportReport, RECORD_LIMITS } from '@tradecraft/contracts';
import { respond, useMe } from '../../api';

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

export async function importRecords(file: File, onProgress: (progress: ImportProgress) => void) {
  if (file.size > RECORD_LIMITS.upload.bytes)
    throw new Error(`${file.name} is over ${MEGABYTES} MB. Split it, or use "tradecraft games import".`);
  const response = await respond('POST /archive/imports', {
    body: file,
    headers: { 'content-type': 'application/octet-stream', accept: 'application/x-ndjson' },
  });
  for await (const line of linesOf(response)) {
    const news = JSON.parse(line) as ImportProgress | ImportReport;
    if ('imported' in news) return news;
    onProgress(news);
  }
  throw new Error('The import was cut short. Choose the file again: games that did load are not doubled.');
}
