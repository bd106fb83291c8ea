import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { limits } from "../api/catalog";
import type { NewSeat } from "../generated/NewSeat";
import { t } from "../messages";
import { hostName, isSeated, openSeats, type TableProps } from "../race/seats";
import { BOT } from "../setup/presets";
import { useRules } from "../setup/variants";
import { TopBar } from "../shell/TopBar";
import { Dialog } from "../ui/Dialog";
import { Glyph } from "../ui/Glyph";
import { Chat } from "./Chat";
import { DriverForm } from "./DriverForm";
import { Invite } from "./Invite";
import { LobbyHead } from "./LobbyHead";
import { NotifySwitch } from "./NotifySwitch";
import { RemovalNotice } from "./RemovalNotice";
import { SeatList } from "./SeatList";
import { useAsk } from "./useAsk";

const ADDITIONS: [string, NewSeat][] = [
  [t("setup-kind-open"), { type: "open" }],
  [t("setup-kind-bot"), BOT],
  [t("setup-kind-legend"), { type: "legend" }],
];

function Grid({ table, info }: TableProps): JSX.Element {
  const { ask, busy, refusal } = useAsk(table);
  const [sharing, setSharing] = useState(false);
  const open = openSeats(info);
  const fill = async (): Promise<void> => {
    for (const seat of open) await ask({ type: "set-seat", seat, to: BOT });
  };
  return (
    <section class="panel stack lobby-drivers" aria-label={t("setup-drivers")}>
      <h2>{t("setup-drivers")}</h2>
      <SeatList table={table} info={info} />
      {refusal}
      <div class="row lobby-additions">
        {info.host &&
          ADDITIONS.map(([name, to]) => (
            <button
              key={name}
              type="button"
              class="button"
              aria-label={t("lobby-add", { kind: name })}
              disabled={info.seats.length >= limits.cars}
              onClick={() => busy || ask({ type: "set-seat", seat: info.seats.length, to })}
            >
              <Glyph name="plus" />
              {name}
            </button>
          ))}
        {info.host && open.length > 0 && (
          <button type="button" class="button" onClick={() => busy || fill()}>
            {t("lobby-fill")}
          </button>
        )}
        {isSeated(info) && open.length > 0 && (
          <button type="button" class="button" onClick={() => setSharing(true)}>
            {t("lobby-add-person")}
          </button>
        )}
      </div>
      {sharing && (
        <Dialog title={t("lobby-share")} onClose={() => setSharing(false)}>
          <p class="muted">{t("lobby-share.help")}</p>
          <DriverForm table={table} info={info} onDone={() => setSharing(false)} />
        </Dialog>
      )}
    </section>
  );
}

function StartBar({ table, info }: TableProps): JSX.Element {
  const open = openSeats(info).length;
  const cars = info.seats.length - open;
  const host = hostName(info);
  const waiting = host ? t("lobby-waiting-for", { host }) : t("lobby-waiting");
  return (
    <div class="panel setup-go">
      <span>
        <b>{t("setup-cars", { cars })}</b>{" "}
        <small class="tile-text">
          {info.host ? open > 0 && t("lobby-dropped", { seats: open }) : waiting}
        </small>
      </span>
      {info.host && (
        <button type="button" class="button primary big" onClick={() => table.command({ type: "start" })}>
          {t("setup-start", { season: info.season !== null })}
        </button>
      )}
    </div>
  );
}

/** An online table before its first race. */
export function Lobby(props: TableProps): JSX.Element {
  const { info } = props;
  const rules = useRules(info.setup);
  const seated = isSeated(info);
  const full = openSeats(info).length === 0;
  return (
    <>
      <TopBar rules={rules} />
      <main class="page lobby">
        <LobbyHead {...props} />
        <div class="stack lobby-welcome">
          <RemovalNotice info={info} />
          {!seated && !full && (
            <section class="panel stack" aria-label={t("lobby-join")}>
              <h2>{t("lobby-join.heading")}</h2>
              <DriverForm {...props} />
              <small class="muted">{t("lobby-join.watch")}</small>
            </section>
          )}
          {!seated && full && (
            <p class="panel" role="status">
              {t("lobby-full")}
            </p>
          )}
          {(seated || info.host) && (
            <section class="panel stack" aria-label={t("lobby-invite")}>
              <h2>{t("lobby-invite.heading")}</h2>
              <Invite {...props} />
            </section>
          )}
        </div>
        <Grid {...props} />
        <section class="panel stack lobby-chat" aria-label={t("chat")}>
          <h2>{t("chat")}</h2>
          <Chat {...props} />
          {seated && <NotifySwitch />}
        </section>
        {(seated || info.host) && <StartBar {...props} />}
      </main>
    </>
  );
}
