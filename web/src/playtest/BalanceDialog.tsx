import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { ItemIcon } from "../art/items";
import type { CountChange } from "../generated/CountChange";
import type { Goal } from "../generated/Goal";
import type { ItemInfo } from "../generated/ItemInfo";
import type { NewPlaytest } from "../generated/NewPlaytest";
import type { Proposal } from "../generated/Proposal";
import type { Reading } from "../generated/Reading";
import { itemOf } from "../guide/items";
import { Figure, say, t } from "../messages";
import { Dialog } from "../ui/Dialog";
import { Field, labelled, Segments } from "../ui/fields";
import type { Subject } from "./PlaytestSetup";
import { Progress } from "./Progress";
import { isUnderWay, usePlaytest } from "./usePlaytest";

/** For each goal, as shares of the places from last to first: where its slider starts, and where it ends. */
const SLIDERS: Record<Goal["type"], [usual: number, most: number]> = {
  comeback: [0.3, 0.7],
  "item-worth": [0.06, 0.2],
};
const STEP = 0.05;

interface BalanceProps extends Omit<Subject, "id"> {
  items: ItemInfo[];
  onApply: (changes: CountChange[]) => void;
  onClose: () => void;
}

function Changes({ changes, items }: { changes: CountChange[]; items: ItemInfo[] }): JSX.Element {
  return (
    <ul class="stack" aria-label={t("balance-changes")}>
      {changes.flatMap(({ item, from, to }) =>
        (["a", "b"] as const)
          .filter((set) => from[set] !== to[set])
          .map((set) => (
            <li key={item + set}>
              <ItemIcon item={itemOf({ items }, item)} />{" "}
              {t("balance-change", {
                item: say(itemOf({ items }, item).title),
                set,
                from: from[set],
                to: to[set],
              })}
            </li>
          )),
      )}
    </ul>
  );
}

function Outcome({
  goal,
  proposal,
  items,
}: {
  goal: Goal;
  proposal: Proposal;
  items: ItemInfo[];
}): JSX.Element {
  const { changes, before, after, is_met: met, races } = proposal;
  const figure = (when: string, { value, low, high }: Reading): string =>
    t(`balance-${goal.type}.figure`, {
      when,
      value: new Figure(value, 2),
      low: new Figure(low, 2),
      high: new Figure(high, 2),
    });
  return (
    <>
      <b role="status">
        {changes.length > 0 ? t("balance-found", { met }) : t("balance-unchanged", { met })}
      </b>
      {changes.length > 0 && <Changes changes={changes} items={items} />}
      {before && (
        <small>
          {figure("now", before)} {after && changes.length > 0 && figure("then", after)}{" "}
          {t("balance-checked", { races })}
        </small>
      )}
    </>
  );
}

/** Has bots search the item counts for a goal, and offers what they find. */
export function BalanceDialog({
  version,
  cars,
  items,
  children,
  onApply,
  onClose,
}: BalanceProps): JSX.Element {
  const [type, setType] = useState<Goal["type"]>("item-worth");
  const [chosen, setChosen] = useState<Partial<Record<Goal["type"], number>>>({});
  const [wanted, setWanted] = useState<NewPlaytest>();
  const followed = usePlaytest(wanted);
  const [usual = 0, most = 0] = SLIDERS[type].map((share) => STEP * Math.round((share * (cars - 1)) / STEP));
  const goal: Goal = { type, places: Math.min(most, chosen[type] ?? usual) };
  const aim = t(`balance-${type}.goal`, { places: new Figure(goal.places, 2) });
  const stage = followed.status?.stage;
  const proposal = stage?.type === "balanced" ? stage.proposal : undefined;
  const types = (["item-worth", "comeback"] as const).map((one) => [one, t(`balance-${one}`)] as const);
  return (
    <Dialog title={t("balance")} onClose={onClose}>
      {wanted ? (
        <>
          <p>{aim}</p>
          <Progress followed={followed} help={t("balance.running")} />
          {proposal && <Outcome goal={goal} proposal={proposal} items={items} />}
          <div class="row playtest-actions">
            {proposal && proposal.changes.length > 0 && (
              <button type="button" class="button primary" onClick={() => onApply(proposal.changes)}>
                {t("balance.apply")}
              </button>
            )}
            <button type="button" class="button" onClick={() => setWanted(undefined)}>
              {isUnderWay(followed) ? t("ui-cancel") : t("playtest-back")}
            </button>
          </div>
        </>
      ) : (
        <>
          <p>{t("balance.text")}</p>
          <Segments {...labelled("balance-goal")} value={type} choices={types} onChange={setType} />
          <Field label={aim}>
            <input
              type="range"
              class="slider"
              aria-label={t("balance-goal.places")}
              min={STEP}
              max={most}
              step={STEP}
              value={goal.places}
              onInput={(event) => setChosen({ ...chosen, [type]: event.currentTarget.valueAsNumber })}
            />
          </Field>
          {children}
          <button type="button" class="button primary" onClick={() => setWanted({ ...version, cars, goal })}>
            {t("balance.start")}
          </button>
        </>
      )}
    </Dialog>
  );
}
