import type { JSX } from "preact";
import type { TableInfo } from "../generated/TableInfo";
import { t } from "../messages";
import { LinkBox } from "../ui/LinkBox";
import { LoopbackNote } from "../ui/LoopbackNote";

export function Invite({ info }: { info: TableInfo }): JSX.Element | null {
  if (!info.invite) return null;
  return (
    <>
      <p class="muted">{info.stage === "lobby" ? t("lobby-invite.open") : t("lobby-invite.started")}</p>
      <LinkBox label={t("lobby-invite.link")} link={info.invite} code={`/api/tables/${info.id}/invite.svg`} />
      {!info.reachable && <LoopbackNote>{t("lobby-invite.loopback")}</LoopbackNote>}
    </>
  );
}
