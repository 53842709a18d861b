import type { Page } from '@playwright/test';

/** What the browser's local database holds. */
export const storedReplies = (page: Page): Promise<unknown[]> =>
  page.evaluate(async () => {
    const done = (request) =>
      new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    if (!(await indexedDB.databases()).some(({ name }) => name === 'tern')) return [];

    const database = await done(indexedDB.open('tern'));
    const replies = database.objectStoreNames.contains('replies')
      ? await done(database.transaction('replies').objectStore('replies').getAll())
      : [];

    database.close();
    return replies;
  });
