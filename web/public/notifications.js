// A service worker that does one thing: a tap on a notification brings up its table.
addEventListener("notificationclick", (event) => {
  const path = event.notification.data;
  event.notification.close();
  event.waitUntil(
    clients.matchAll({ type: "window", includeUncontrolled: true }).then((tabs) => {
      const tab = tabs.find(({ url }) => new URL(url).pathname === path);
      return tab ? tab.focus() : clients.openWindow(path);
    }),
  );
});
