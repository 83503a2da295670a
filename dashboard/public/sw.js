// Shows pushes. It caches nothing, so a page is never older than the server.

self.addEventListener('install', () => self.skipWaiting());

self.addEventListener('push', (event) => {
  const { title, body, path, tag } = event.data.json();
  const options = { body, tag, renotify: true, icon: '/icon-192.png', data: path };
  event.waitUntil(self.registration.showNotification(title, options));
});

// It takes over no open page, which might be a game in play.
async function show(url) {
  const pages = await self.clients.matchAll({ type: 'window', includeUncontrolled: true });
  const open = pages.find((page) => page.url === url);
  await (open ? open.focus() : self.clients.openWindow(url));
}

self.addEventListener('notificationclick', (event) => {
  event.notification.close();
  event.waitUntil(show(self.location.origin + event.notification.data));
});
