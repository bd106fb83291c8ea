import type { JSX } from "preact";
import { ItemArt } from "../art/items";
import type { Message } from "../generated/Message";
import { Entry } from "../guide/Entry";
import { say, t } from "../messages";
import { type ItemChange, itemChanges } from "./itemChanges";
import type { HouseRules } from "./variants";

function sentences({ item, count, was }: ItemChange, effects?: Message[]): string[] {
  const [own, old] = [(effects ?? item.sentences).map(say), was?.sentences.map(say) ?? []];
  const [added, dropped] = [own.filter((one) => !old.includes(one)), old.filter((one) => !own.includes(one))];
  const all = [
    effects && t("differences-own-words", { text: item.sentences }),
    ...added,
    dropped.length > 0 && t("differences-was", { text: dropped.join(" ") }),
    was && say(was.title) !== say(item.title) && t("differences-renamed", { name: was.title }),
    (was?.shield ?? null) !== item.shield && t("differences-shield", { shield: item.shield ?? "none" }),
    !was && t("differences-counts", { a: count.a, b: count.b }),
    was &&
      (was.a !== count.a || was.b !== count.b) &&
      t("differences-counts.changed", { a: count.a, b: count.b, was_a: was.a, was_b: was.b }),
  ];
  const said = all.flatMap((sentence) => sentence || []);
  return said.length > 0 ? said : [t("differences-looks")];
}

/** The numbers and the items that are not the published ones. */
export function Differences({ rules }: { rules: HouseRules }): JSX.Element {
  const all = rules.options.items
    ? itemChanges(rules).filter(({ was, count }) => was || count.a + count.b > 0)
    : [];
  const of = (...kinds: ItemChange["kind"][]): ItemChange[] =>
    kinds.flatMap((wanted) => all.filter(({ kind }) => kind === wanted));
  const [shown, removed] = [of("new", "changed", "recounted"), of("removed").map(({ item }) => item.title)];
  const lines = [
    ...rules.changes.map(say),
    ...(removed.length > 0 ? [t("differences-removed", { items: removed })] : []),
  ];
  return (
    <div class="stack differences">
      {lines.length + shown.length === 0 && <p class="muted">{t("differences.none")}</p>}
      {shown.length > 0 && (
        <ul class="guide">
          {shown.map((change) => {
            const title = (
              <>
                {say(change.item.title)}{" "}
                {change.kind === "new" && <span class="chip">{t("item-standing-new")}</span>}
              </>
            );
            return (
              <Entry key={change.item.id} art={<ItemArt item={change.item} />} title={title}>
                {sentences(change, rules.effects[change.item.id]).join(" ")}
              </Entry>
            );
          })}
        </ul>
      )}
      {lines.length > 0 && (
        <ul>
          {lines.map((line) => (
            <li key={line}>{line}</li>
          ))}
        </ul>
      )}
    </div>
  );
}
