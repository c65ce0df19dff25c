import 'fake-indexeddb/auto';
import { reread } from '#lib/importer/open-file.ts';
import { readFileSync } from 'node:fs';
import { openDB } from 'idb';
import { beforeEach, expect, test, vi } from 'vitest';
import { SUMMARY_VERSION, summarise } from '#lib/record/summary.ts';

vi.mock('../worker/client.ts', () => ({ ask: async (_, record) => reread(record) }));

const records = JSON.parse(readFileSync('tests/frozen/v1/records.json', 'utf8'));
const best = summarise(records[0]);

/** The database as version 1 left it, with one summary gone wrong and the ranks missing. */
beforeEach(async () => {
  vi.resetModules();
  vi.stubGlobal('indexedDB', new IDBFactory());
  vi.stubGlobal('navigator', {});
  const db = await openDB('tuanzi', 1, {
    upgrade(fresh) {
      fresh.createObjectStore('games').createIndex('rank', 'rank');
      for (const name of ['summaries', 'setAside', 'meta']) fresh.createObjectStore(name);
    },
  });
  for (const record of records) {
    const bundle = [...record.id].reduce(
      (hash, letter) => (hash * 31 + letter.charCodeAt(0)) & 255,
      0,
    );
    const old = { ...summarise(record), version: undefined, bv3: 999 };
    await db.put('games', { record }, record.id);
    await db.put('summaries', [...((await db.get('summaries', bundle)) ?? []), old], bundle);
  }
  await db.put('meta', records[1].id, 'current');
  db.close();
});

test('a version 1 database opens whole', async () => {
  const { readGame } = await import('./library.ts');
  expect(await Promise.all(records.map(({ id }) => readGame(id)))).toEqual(
    records.map((record) => ({ ...record, version: 2 })),
  );
});

test('an older database keeps its version, so a tab of the first release goes on saving', async () => {
  const madeWay = vi.fn();
  const older = await openDB('tuanzi', 1, { blocking: madeWay });
  const { addTraining, readTraining } = await import('./training.ts');
  expect([await addTraining([{ id: 'a' }]), await addTraining([{ id: 'a' }])]).toEqual([1, 0]);
  expect(await readTraining()).toEqual([{ id: 'a' }]);
  expect(madeWay).not.toHaveBeenCalled();
  expect(await older.get('meta', 'current')).toBe(records[1].id);
});

test('training stays whole when a tab of the second release raises the version', async () => {
  const { addTraining, readTraining } = await import('./training.ts');
  await addTraining([{ id: 'a' }]);
  const raised = await openDB('tuanzi', 3, {
    upgrade(older) {
      older.createObjectStore('insights');
      older.createObjectStore('training', { keyPath: 'id' });
    },
  });
  expect(await addTraining([{ id: 'a' }, { id: 'b' }])).toBe(1);
  expect(await readTraining()).toEqual([{ id: 'a' }, { id: 'b' }]);
  expect(await raised.getAll('training')).toEqual([{ id: 'b' }]);
});

test('a new database is one that the second release can open as it is', async () => {
  vi.stubGlobal('indexedDB', new IDBFactory());
  const { database } = await import('./database.ts');
  const db = await database();
  expect([db.version, [...db.objectStoreNames].join()]).toEqual([
    3,
    'games,insights,meta,setAside,summaries,training',
  ]);
});

test('a new database stays at version 1 where the first release may be open without one', async () => {
  vi.stubGlobal('indexedDB', new IDBFactory());
  vi.stubGlobal('navigator', { serviceWorker: { getRegistration: async () => ({}) } });
  const { database } = await import('./database.ts');
  expect((await database()).version).toBe(1);
});

test('a tab makes way for a later version, and then leaves its database alone', async () => {
  const { database } = await import('./database.ts');
  await database();
  await openDB('tuanzi', 4);
  await expect(database()).rejects.toMatchObject({ name: 'VersionError' });
});

test('leaving the page ends a read as well as a write', async () => {
  const { database, leaveDatabase } = await import('./database.ts');
  const { done } = (await database()).transaction('games');
  leaveDatabase();
  await expect(done).rejects.toMatchObject({ name: 'AbortError' });
});

test('caches of an older version are rebuilt, once, though their count is right', async () => {
  const { bestTime } = await import('./database.ts');
  const { mendSummaries, readSummaries } = await import('./summaries.ts');
  const mend = async () => mendSummaries(await readSummaries(), expect.unreachable);
  expect([await mend(), await mend()]).toEqual([true, false]);
  const summaries = await readSummaries();
  expect(summaries).toHaveLength(records.length);
  expect(summaries).toContainEqual({ ...best, version: SUMMARY_VERSION });
  expect(await bestTime(best.category)).toBe(best.time);
});

test('a version 1 database gains a cache of insights, which its games can fill', async () => {
  const { readInsights } = await import('./summaries.ts');
  const { reviewStored } = await import('./reviewing.ts');
  expect(await readInsights()).toEqual([]);
  await reviewStored([best.id]);
  expect(await readInsights()).toMatchObject([{ id: best.id, clicks: best.clicks }]);
});

test('a version 3 database opens whole', async () => {
  const [games, training] = ['records', 'training'].map((name) =>
    JSON.parse(readFileSync(`tests/frozen/v2/${name}.json`, 'utf8')),
  );
  const db = await openDB('tuanzi', 3, {
    upgrade(older) {
      older.createObjectStore('insights');
      older.createObjectStore('training', { keyPath: 'id' });
    },
  });
  for (const record of games) await db.put('games', { record }, record.id);
  for (const entry of training) await db.put('training', entry);
  db.close();
  const { readGame } = await import('./library.ts');
  const { readTraining } = await import('./training.ts');
  expect(await Promise.all(games.map(({ id }) => readGame(id)))).toEqual(games);
  expect(new Set(await readTraining())).toEqual(new Set(training));
});
