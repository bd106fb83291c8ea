import type { JSX } from "preact";
import type { TableInfo } from "../generated/TableInfo";
import { LinkBox } from "../ui/LinkBox";
import { LoopbackNote } from "../ui/LoopbackNote";

export function Invite({ info }: { info: TableInfo }): JSX.Element | null {
  if (!info.invite) return null;
  return (
    <>
      <p class="muted">
        Anyone with this link can {info.stage === "lobby" ? "take an open seat, or watch" : "watch"}.
      </p>
      <LinkBox label="Invite link" link={info.invite} code={`/api/tables/${info.id}/invite.svg`} />
      {!info.reachable && <LoopbackNote>This table will still be here.</LoopbackNote>}
    </>
  );
}
