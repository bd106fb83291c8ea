import type { ComponentChildren, JSX } from "preact";
import { carColour } from "../art/colours";
import { Kart } from "../art/Kart";
import { t } from "../messages";
import type { Driver } from "../race/drivers";

type Laureate = Driver & { note?: string };

const CONFETTI = Array.from({ length: 40 }, (_, piece) => ({
  left: `${(piece * 37) % 100}%`,
  background: carColour(piece % 9).fill,
  animationDelay: `${((piece * 13) % 40) / 12}s`,
  animationDuration: `${2.6 + (piece % 5) * 0.4}s`,
}));

interface PodiumProps {
  best: Laureate[];
  /** Whether anyone at this screen has something to celebrate. */
  festive: boolean;
  children: ComponentChildren;
}

/** The first three on their steps, beside the screen's headline and buttons. */
export function Podium({ best, festive, children }: PodiumProps): JSX.Element {
  return (
    <section class="ceremony">
      {festive && CONFETTI.map((style, piece) => <span key={piece} class="confetti" style={style} />)}
      <div class="ceremony-text">{children}</div>
      {best.length > 0 && (
        <ol class="podium" aria-label={t("finish-podium")}>
          {best.slice(0, 3).map(({ note, ...driver }, index) => (
            <li key={driver.number} class={`podium-${index + 1}`}>
              <b>{driver.name}</b>
              <Kart {...driver} mood={index === 0 ? "triumphant" : "glad"} />
              <div class="podium-step">
                <span class="display">{index + 1}</span>
                {note}
              </div>
            </li>
          ))}
        </ol>
      )}
    </section>
  );
}
