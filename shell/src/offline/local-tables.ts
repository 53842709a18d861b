const DATABASE = 'tern';

async function openDatabase(): Promise<LocalForage> {
  const { default: localforage } = await import('localforage');

  return localforage.createInstance({ name: DATABASE, storeName: 'replies' });
}

let database: Promise<LocalForage> | undefined;

/** The local database is only a cache, so a browser that refuses it is no error. */
async function withDatabase<Result>(
  action: (opened: LocalForage) => Promise<Result>,
): Promise<Result | null> {
  try {
    return await action(await (database ??= openDatabase()));
  } catch (error) {
    database = undefined;
    console.warn('The local database is not available', error);
    return null;
  }
}

export function readLocal(key: string): Promise<unknown> {
  return withDatabase((opened) => opened.getItem(key));
}

export async function writeLocal(key: string, reply: unknown): Promise<void> {
  await withDatabase((opened) => opened.setItem(key, reply));
}

export async function deleteLocalTables(): Promise<void> {
  await withDatabase((opened) => opened.clear());
}
