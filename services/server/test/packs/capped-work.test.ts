import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { runCapped } from '../../src/platform/capped-work';

const folder = mkdtempSync(join(tmpdir(), 'capped-'));
afterAll(() => rmSync(folder, { recursive: true }));

test('work that never ends is stopped at its cap on time, and gives its place to the next', async () => {
  const entry = join(folder, 'spin.mjs');
  writeFileSync(entry, `process.on('message', () => { for (;;); }); process.send({ ready: true });`);
  const spin = () =>
    runCapped<(input: null) => never>(pathToFileURL(entry), null, { seconds: 0.05, megabytes: 64 });
  expect(await Promise.allSettled([spin(), spin(), spin()])).toMatchObject(
    Array(3).fill({ reason: { cap: 'time' } }),
  );
});
