import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Level } from "../generated/Level";
import { t } from "../messages";
import { isRacing, type SeatProps } from "../race/seats";
import { botChoices } from "../setup/seats";
import { Dropdown } from "../ui/fields";
import { LinkBox } from "../ui/LinkBox";
import { Confirm } from "./Confirm";
import { DriverForm } from "./DriverForm";
import { StandingOrders } from "./StandingOrders";
import { useAsk } from "./useAsk";

/** Handing over, coming back and retiring. */
function Wheel({ table, info, seat, occupant }: SeatProps): JSX.Element {
  const { ask, refusal } = useAsk(table);
  const [level, setLevel] = useState<Level>("club");
  const race = table.latest.value?.race;
  const retire = race && (
    <Confirm code="confirm-retire" onConfirm={() => ask({ type: "retire", seat, race: race.number })} />
  );
  if (info.daily !== null && race?.number === 0)
    return (
      <div class="row">
        {retire}
        {refusal}
      </div>
    );
  return (
    <>
      <h3 class="eyebrow">{t("seats-going")}</h3>
      <div class="row">
        <button
          type="button"
          class="button"
          onClick={() =>
            ask(occupant.level ? { type: "come-back", seat } : { type: "hand-over", seat, level })
          }
        >
          {occupant.level ? t("seats-come-back") : t("seats-hand-over")}
        </button>
        {!occupant.level && (
          <Dropdown
            label={t("seats-hand-over.level")}
            value={level}
            choices={botChoices()}
            onChange={setLevel}
          />
        )}
        {retire}
      </div>
      <small class="muted">{t("seats-hand-over.help")}</small>
      {refusal}
    </>
  );
}

function PrivateLink({ info, seat, link }: SeatProps & { link: string }): JSX.Element {
  const [shown, setShown] = useState(false);
  // The link changes with each use, and a page keeps its pictures by their address.
  const edition = useMemo(Date.now, [link]);
  return (
    <>
      <div class="row">
        <button type="button" class="button" aria-expanded={shown} onClick={() => setShown(!shown)}>
          {t("seats-move")}
        </button>
      </div>
      {shown && (
        <>
          <p class="caution">{t("seats-move.caution")}</p>
          <LinkBox
            label={t("seats-move.link")}
            link={link}
            code={`/api/tables/${info.id}/seats/${seat}/link.svg?${edition}`}
          />
        </>
      )}
    </>
  );
}

/** What a person can do with their own seat. */
export function OwnSeat(props: SeatProps & { onDone: () => void }): JSX.Element {
  const { table, info, seat, occupant } = props;
  const { ask, refusal } = useAsk(table);
  return (
    <>
      {info.stage === "lobby" ? (
        <>
          <DriverForm {...props} />
          <button type="button" class="button" onClick={() => ask({ type: "leave", seat })}>
            {t("seats-leave")}
          </button>
          {refusal}
        </>
      ) : (
        <>
          {occupant.orders && <StandingOrders {...props} saved={occupant.orders} />}
          {isRacing(table, seat) && <Wheel {...props} />}
        </>
      )}
      {info.online && occupant.link && <PrivateLink {...props} link={occupant.link} />}
    </>
  );
}
