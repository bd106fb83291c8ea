import type { JSX } from "preact";
import { Kart } from "../art/Kart";
import { Logo } from "../art/Logo";
import { say, t } from "../messages";
import { inviteCode } from "../online/Invite";
import { driverOf } from "../race/drivers";
import { hostName, type TableProps } from "../race/seats";
import { helpWords } from "../setup/HelpFields";
import { LetPhonesJoin } from "../shell/LetPhonesJoin";

/** The way in for phones, or the switch that opens it. */
export function WayIn({ table, info }: TableProps): JSX.Element {
  const code = inviteCode(info);
  return (
    <section class="tv-way-in" aria-label={t("lobby-invite")}>
      {code && (
        <>
          <img src={code} alt={t("link-qr-code", { label: t("lobby-invite.link") })} />
          <b translate={false}>{info.invite?.replace(/^http:\/\//, "")}</b>
        </>
      )}
      <LetPhonesJoin reachable={info.reachable} onSwitched={() => table.connection.renew()} />
    </section>
  );
}

export function TvLobby({ table, info }: TableProps): JSX.Element {
  const host = hostName(info);
  return (
    <div class="tv-lobby">
      <WayIn table={table} info={info} />
      <div class="tv-gathering">
        <Logo />
        <h1>{say(info.heading)}</h1>
        <p role="status">{host ? t("tv-host", { host }) : info.reachable ? t("tv-scan") : t("tv-closed")}</p>
        <ul class={info.seats.length > 6 ? "tv-grid crowded" : "tv-grid"} aria-label={t("seats")}>
          {info.seats.map(({ type, help }, seat) => {
            if (type === "open")
              return (
                <li key={seat} class="vacant">
                  {t("setup-kind-open")}
                </li>
              );
            const driver = driverOf({ drivers: info.seats }, seat);
            return (
              <li key={seat}>
                <Kart {...driver} mood="glad" />
                <b dir="auto">{driver.name}</b>
                <span class="muted">{helpWords(help)}</span>
              </li>
            );
          })}
        </ul>
      </div>
    </div>
  );
}
