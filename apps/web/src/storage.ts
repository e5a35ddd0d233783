// What stays on the device. A browser may refuse to store anything, and the page then works on.

import { get, set } from 'idb-keyval';

let isAsked = false;

export function recall(key: string): string | undefined {
  try {
    return localStorage.getItem(`oddsmith ${key}`) ?? undefined;
  } catch {
    return undefined;
  }
}

/** Tells whether it was stored. */
export function remember(key: string, text: string): boolean {
  try {
    localStorage.setItem(`oddsmith ${key}`, text);
    return true;
  } catch {
    return false;
  }
}

export function forget(key: string): void {
  try {
    localStorage.removeItem(`oddsmith ${key}`);
  } catch {
    // Then nothing was stored either.
  }
}

export interface CardFile {
  name: string;
  text: string;
}

/** Asks the browser not to clear it. Safari otherwise does, after seven days without a visit. */
export function keepStorage(): void {
  if (!isAsked && isSecureContext) void navigator.storage.persist().catch(() => false);
  isAsked = true;
}

/** Release 0.2.0 stored one file, and not a list. */
export async function recallCards(): Promise<CardFile[]> {
  const kept = await get<CardFile | CardFile[]>('oddsmith cards').catch(() => undefined);
  return [kept ?? []].flat();
}

export function rememberCards(files: CardFile[]): Promise<boolean> {
  keepStorage();
  return set('oddsmith cards', files).then(
    () => true,
    () => false,
  );
}
