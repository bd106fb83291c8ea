import { stored } from "../browser/stored";
import { t } from "../messages";

const WORKER = "/notifications.js";

const notifying = stored("notifications", { wanted: false });

/** Why this page cannot notify, if it cannot. */
export function obstacle(): string | undefined {
  if (!isSecureContext) return t("online-notify.insecure");
  if (!("Notification" in window && "serviceWorker" in navigator)) return t("online-notify.unsupported");
  if (Notification.permission === "denied") return t("online-notify.denied");
  return undefined;
}

export const isNotifying = (): boolean =>
  notifying.value.wanted && !obstacle() && Notification.permission === "granted";

export async function setNotifying(on: boolean): Promise<void> {
  notifying.value = { wanted: on && (await Notification.requestPermission()) === "granted" };
}

/** Phones show a notification only through a service worker. One for each table is kept. */
export async function notify(table: string, title: string, body: string): Promise<void> {
  if (!isNotifying()) return;
  await navigator.serviceWorker.register(WORKER);
  const worker = await navigator.serviceWorker.ready;
  await withdraw(table);
  await worker.showNotification(title, { body, tag: table, icon: "/favicon.svg", data: `/t/${table}` });
}

export async function withdraw(table: string): Promise<void> {
  if (!isNotifying()) return;
  const worker = await navigator.serviceWorker.getRegistration();
  for (const shown of (await worker?.getNotifications({ tag: table })) ?? []) shown.close();
}
