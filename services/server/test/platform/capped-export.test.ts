import { jsonList, jsonObject, makeExport } from '../../src/platform/capped-export';

function* endless() {
  for (;;) yield 'x'.repeat(1024);
}

test('an export is its parts, in order', async () => {
  const items = [{ name: 'Zoë "Z"' }, 2, null];
  for (const list of [[], items]) expect(JSON.parse(String(await makeExport(jsonList(list))))).toEqual(list);
});

test('iterators are written as the lists that they stand for, a part for each item', () => {
  const stage = (list: (items: unknown[]) => unknown) => ({
    name: 'Zoë "Z"',
    bracket: undefined,
    groups: list([{ rows: list([{ rank: 1 }, { rank: 2 }]), struck: ['a'] }, { rows: list([]) }]),
    next: null,
  });
  const parts = [...jsonObject(stage((items) => items.values()))];
  expect(parts.join('')).toBe(JSON.stringify(stage((items) => items)));
  expect(parts).toContain(',{"rank":2}');
});

test('one that passes its size or its time is stopped, and frees its place', async () => {
  const tooLarge = makeExport(endless(), { seconds: 60, megabytes: 1 });
  await expect(tooLarge).rejects.toMatchObject({ code: 'export-too-large' });
  const tooSlow = makeExport(endless(), { seconds: -1, megabytes: 1 });
  await expect(tooSlow).rejects.toMatchObject({ code: 'try-again' });
  expect(String(await makeExport(['next']))).toBe('next');
});

test('past the queue, an export is refused at once', async () => {
  const outcomes = await Promise.allSettled(Array.from({ length: 36 }, () => makeExport(['a'])));
  expect(outcomes.map(({ status }) => status).lastIndexOf('fulfilled')).toBe(33);
  expect(outcomes.at(-1)).toMatchObject({ reason: { code: 'try-again' } });
});
