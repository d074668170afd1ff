import { addRoute, matchPrecache, precache } from 'workbox-precaching';
import { NavigationRoute, registerRoute } from 'workbox-routing';

/** Every file of the build, by its path from the home page. The build fills these in. */
declare const FILES: readonly string[];
declare const BUILD: string;

/** The page's types do not cover a service worker's own scope. */
declare const clients: { claim(): Promise<void> };

const PATIENCE_MS = 4000;

// The tab of the first visit is served too, so that it carries on if the network goes.
addEventListener('activate', () => void clients.claim());

// A new version waits until every tab of the old one has closed, so an open tab always finds its own files.
precache(FILES.map((url) => ({ url, revision: url.startsWith('assets/') ? null : BUILD })));

// A page comes from the network while there is one, so that it is never older than the server that it talks to.
registerRoute(
  new NavigationRoute(async ({ request }) => {
    const fresh = fetch(request);
    const patience = new Promise<undefined>((resolve) => setTimeout(resolve, PATIENCE_MS));
    return (await Promise.race([fresh.catch(() => undefined), patience])) ?? (await matchPrecache('./')) ?? fresh;
  }),
);
// A tab of a newer build is served by this worker too, and finds its files among those that the waiting one has kept.
registerRoute(
  ({ url }) => url.href.startsWith(new URL('assets/', location.href).href),
  async ({ request }) => (await caches.match(request.url)) ?? fetch(request),
);
addRoute();
