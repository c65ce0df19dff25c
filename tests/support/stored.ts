/** Calls a method of one object store, as another program might. */
export const inDatabase = (page, store, method, args) =>
  page.evaluate(
    ([name, call, values]) =>
      new Promise((resolve, reject) => {
        const opening = indexedDB.open('tuanzi');
        opening.onsuccess = () => {
          const transaction = opening.result.transaction(name, 'readwrite');
          const request = transaction.objectStore(name)[call](...values);
          transaction.oncomplete = () => resolve(request.result);
          transaction.onerror = reject;
          opening.result.close();
        };
      }),
    [store, method, args ?? []],
  );

export const storedRecords = async (page) =>
  (await inDatabase(page, 'games', 'getAll')).map(({ record }) => record);

/** Every game as it stands, once the saver has had its quarter of a second and has written. */
export async function recordsSoFar(page) {
  await page.waitForTimeout(280);
  return storedRecords(page);
}
