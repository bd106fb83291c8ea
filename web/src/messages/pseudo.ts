const PLAIN = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
const ACCENTED = "áƀçðéƒĝĥíĵķĺɱñóþɋŕšţúṽŵẋýžÁƁÇÐÉƑĜĤÍĴĶĹṀÑÓÞɊŔŠŢÚṼŴẊÝŽ";

/** Accents every letter outside tags, so that a plain letter on screen is text that no message gave. */
export function accent(text: string): string {
  return text.replace(/<\/?\w+>|[a-z]/gi, (found) =>
    found.length > 1 ? found : ACCENTED.charAt(PLAIN.indexOf(found)),
  );
}
