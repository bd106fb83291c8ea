### Items in sentences, on buttons and in their guide. Their names and texts are in ../items.ftl.

# `$title` is the code of its name, so one that a variant has named or renamed takes the last line.
# `$count` is 0 but for an item that is collected.
item-mention =
    { $title ->
        [item-name-green-shell] a green shell
        [item-name-red-shell] a red shell
        [item-name-blue-shell] a blue shell
        [item-name-mushroom] a mushroom
        [item-name-star] a star
        [item-name-horn] a horn
        [item-name-banana] a banana
        [item-name-ghost] a ghost
        [item-name-lightning] lightning
        [item-name-ink] ink
        [item-name-bullet-bill] Bullet Bill
        [item-name-coin] { $count ->
            [0] a coin
            [1] a coin
            [3] three coins
           *[other] { $count } coins
        }
       *[other] { $count ->
            [0] the { $name }
           *[other] { $count } × { $name }
        }
    }
# What lies on the road, where several kinds of item can be left there.
item-any-hazard = something slippery
item-uses-left =
    { $uses } { $uses ->
        [one] use
       *[other] uses
    } left
item-with-uses = { $name }: { item-uses-left }

## Buttons. `$name` is the item’s name, `$item` its mention, and `$use` another of these labels.

use-block = Block { $item }
use-aimed =
    { $count ->
        [0] { $name }: no target
        [1] { $name } at { $targets }
        [2] { $name } at { $targets }
       *[other] { $name } at { $count } cars
    }
use-steal-from = Steal from { $rival }
use-steal = Send { $item }
use-bullet = Ride { $item }
use-banana = Drop { $item }
use-ink = Ink the others
use-collected = Spend { $item }
use-bonus = { $use } +{ $bonus }
use-shortcut = { $use }: shortcut
use-take-hit = Take the hit, { $use }
use-cooldown = cool { $cooldown } more
    .brief = +{ $cooldown }
use-limit = limits +{ $limit }
    .brief = +{ $limit }
use-sweep = Blast { $hazard }
    .detail =
        { $uses ->
            [0] spends { $item }
           *[other] { item-uses-left }
        }

## What is incoming

incoming = Incoming: { $items }
    .text =
        { $count ->
            [0] The first lands as you next reveal your cards.
           *[other] The first hits you for { $harms }. Previews count it in.
        }
incoming-speed = { $speed } speed
incoming-stress = { $stress } Stress

## The item guide

item-guide = Items
    .text = Pass an item box with an empty slot to draw an item, and use it on a later turn. { guide-item-sets }
item-guide-published = The counts and shields are a reconstruction.
item-guide-own = The items and their counts are this table’s own.
item-guide-counts = A ×{ $a } · B ×{ $b }
shield-cracked = Cracked shield
    .text =
        When you are targeted, either block with the item or use it and take the hit.{ $count ->
            [0] { "" }
           *[other] { " " }It cannot stop { $piercing }.
        }
shield-star = Star shield
    .text = Using the item clears everything that is aimed at you.
