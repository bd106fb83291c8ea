import type { JSX } from "preact";
import { t } from "../messages";
import type { TableProps } from "../race/seats";
import { Glyph } from "../ui/Glyph";
import { useAsk } from "./useAsk";

/** Those who wait for a seat in the rematch. The host can turn any of them away. */
export function Latecomers({ table, info }: TableProps): JSX.Element | null {
  const { ask, busy, refusal } = useAsk(table);
  if (info.latecomers.length === 0) return null;
  const heading = t("late-list", { season: info.season !== null });
  return (
    <>
      <h3 class="eyebrow">{heading}</h3>
      <ul class="seats" aria-label={heading}>
        {info.latecomers.map(({ name, mine }) => (
          <li key={name} class="seat">
            <b class="seat-text" dir="auto">
              {name}
            </b>
            {(info.host || mine) && (
              <button
                type="button"
                class="button quiet"
                aria-label={t("late-list.remove", { name })}
                onClick={() => busy || ask({ type: "withdraw", name })}
              >
                <Glyph name="close" />
              </button>
            )}
          </li>
        ))}
      </ul>
      {refusal}
    </>
  );
}
