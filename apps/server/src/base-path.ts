import { StartError } from './start-error.ts';

/** Empty, or with a slash before each part and none at the end. It goes into routes and a page unescaped. */
export function tidyBasePath(text: string): string {
  const parts = text.trim().split('/').filter(Boolean);
  if (parts.some((part) => !/^[\w.~-]+$/.test(part) || /^\.\.?$/.test(part))) {
    throw new StartError('--base-path is a path such as /games, of letters, digits and - _ . ~ between its slashes.');
  }
  return parts.map((part) => `/${part}`).join('');
}
