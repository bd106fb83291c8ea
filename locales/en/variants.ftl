### What is wrong with a variant, and how to mend it.

variant-fault = In the variant, at `{ $path }`: { $fault }

variant-unknown-track = There is no track `{ $id }`.
    .remedy = Use one of { $known }, or write a `[track]` table with the keys of a track file.
variant-bad-id = `{ $id }` cannot be an item’s id.
    .remedy = Use up to { $longest } small letters, digits and hyphens, starting with a letter. Any other wording can be its `name`.
variant-reserved-id = `{ $id }` is the word for another choice.
    .remedy = Give the item another id. This word can be its `name`.
variant-too-many-items = A game has at most { $most } kinds of item, the published ones included, and `{ $id }` is one more.
    .remedy = Leave some out, or change a published item in place of adding one.
variant-aimless = `{ $id }` has `{ $key }`, but is aimed at nobody.
    .remedy =
        { $key ->
            [within] Give it an `aim`, or write `within = false`.
            [pierces] Give it an `aim`, or write `pierces = false`.
           *[other] Give it an `aim`, or write `{ $key } = 0`.
        }
variant-clash =
    { $second ->
        [aim] `{ $id }` has both `{ $first }` and `aim = "choice"`, which cannot go together.
        [uses] `{ $id }` has both `{ $first }` and several `uses`, which cannot go together.
       *[other] `{ $id }` has both `{ $first }` and `{ $second }`, which cannot go together.
    }
    .remedy = Take one of them off.
variant-two-collected = `{ $id }` has `collect`, and so has `{ $other }`.
    .remedy = Only one item may: give `{ $other }` the key `collect = false`.
variant-no-items = Items are on, but both sets are empty.
    .remedy = Give an item an `a` or a `b` above 0.
variant-no-shortcuts = Shortcuts are on, but the track has none.
    .remedy = Write `shortcuts = false`, or choose another track.
variant-bad-mix = { $why }
    .remedy = Give the counts as each item’s `a` and `b`.

## What a key takes, beside those of files.ftl

wants-numbers =
    { $exactly ->
        [yes] a list of { $most } whole numbers, each from 0 to { $highest }
       *[no] a list of up to { $most } whole numbers, each from 0 to { $highest }
    }
wants-one-of = one of { $names }, in quotes
wants-some-of = a list in square brackets, with any of { $names }
wants-short-text = up to { $longest } letters, in quotes
wants-colour = a colour in quotes, such as "orange" or "#ff8800"
wants-like = something like { $example }
wants-plain = a number, true or false, a word in quotes, or a list of those
wants-table = its keys under a heading of its own, or between curly brackets
wants-track = a built-in track’s id in quotes, or a `[track]` table with the keys of a track file

## At a table

variant-without-track = The set-up names no track, and has no variant with one.
