### What a variant changes, what is wrong with it, and how to mend it.

## Numbers that differ from the published ones

number-hand-size = A hand has { $cards } cards.
number-cooldown = Gears 1 to 4 give a cooldown of { $amounts }.
number-boost-heat =
    { $heat ->
        [0] A boost is free.
       *[other] A boost costs { $heat } Heat.
    }
number-slipstream =
    { $spaces ->
        [one] A slipstream is 1 space long.
       *[other] A slipstream is { $spaces } spaces long.
    }
number-adrenaline =
    { $cars ->
        [0] Nobody gets adrenaline.
        [one] Only the last car gets adrenaline.
       *[other] The last { $cars } cars get adrenaline.
    }
number-spin-boost-jumps =
    { $most ->
        [one] A car may Spin Boost only once in a turn.
       *[other] A car may Spin Boost at most { $most } times in a turn.
    }
number-points =
    { $places ->
        [0] A season’s places give no points.
       *[other] A season’s points, from first place, are { $points }.
    }
number-spin-boost-length =
    { $spaces ->
        [one] A Spin Boost ends 1 space past the other car.
       *[other] A Spin Boost ends { $spaces } spaces past the other car.
    }
number-shortcut-tokens =
    { $tokens ->
        [0] Drivers start with no shortcut tokens.
        [one] Each driver has 1 shortcut token.
       *[other] Each driver has { $tokens } shortcut tokens.
    }
number-set-a-places =
    { $places ->
        [0] Everyone draws from Set B.
        [one] Only the leader draws from Set A.
       *[other] The first { $places } places draw from Set A.
    }

## Faults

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

## As a link

variant-link-too-long = A link holds { $most } characters, and this variant needs { $length }.
    .remedy = Send it as a file.
variant-link-overlong = That link is longer than a variant’s can be: the limit is { $most } characters.
    .remedy = Ask for the variant as a file.
variant-link-too-large = That link unpacks to more than a variant can be: the limit is { $kilobytes } kB.
    .remedy = Ask for the variant as a file.
variant-link-broken = That link holds no whole variant. It may have been cut short on its way.
    .remedy = Ask for it again, or for the file.

## At a table

variant-without-track = No track is named, and there is no variant with one.
