import { type Site, siteSchema } from '@pegroom/protocol';

export interface ShareBase {
  /** The home page as other devices reach it. It ends in a slash. */
  readonly url: string;
  /** The server listens on no network, so links work on its own computer alone. */
  readonly isLocalOnly: boolean;
}

const LOOPBACK = /^(localhost|.*\.localhost|127\.\d+\.\d+\.\d+|0\.0\.0\.0|\[::1?\])$/;

/** An address that already works from another device is kept. `localhost` never is: on a phone it means the phone. */
export function shareBase(homeUrl: string, { publicUrl, lanHost }: Site): ShareBase {
  if (publicUrl) return { url: publicUrl.replace(/\/?$/, '/'), isLocalOnly: false };
  const url = new URL(homeUrl);
  if (!LOOPBACK.test(url.hostname)) return { url: url.href, isLocalOnly: false };
  url.hostname = lanHost ?? (url.hostname === '[::1]' ? '[::1]' : '127.0.0.1');
  return { url: url.href, isLocalOnly: !lanHost };
}

export async function fetchShareBase(): Promise<ShareBase> {
  const response = await fetch(new URL('api/site', document.baseURI));
  return shareBase(document.baseURI, siteSchema.parse(await response.json()));
}
