### The buttons of a decision, and what would come of each.

## What an action is called, where it is not available

action-adrenaline = Adrenaline
action-boost = Boost
action-accelerate = Accelerate
action-draft = Draft
action-slipstream = Slipstream
action-spin-boost = Spin Boost
action-cool = Cool
action-reduce = Shed Stress
action-supercool = Supercool
action-scrap = Scrap
action-salvage = Salvage
action-direct = Direct play
action-refresh = Refresh
action-drive = Shortcut
action-mulligan = New hand
action-keep = Keep a card
action-pass = Keep the item
action-discard = Discard

## Buttons. `$speed` may be a range, "4–7". A `.brief` stands beside an icon, on a small button.

choice-flag = Take the flag
choice-end-turn = End turn
choice-stop = Stop here
choice-drive = Drive { $speed }
choice-drive-and-end = Drive { $speed }, end turn
choice-stall = Stall
choice-shortcut = Shortcut at { $speed }
choice-token = spend a token
    .brief = −1
choice-too-slow = too slow without a boost
    .brief = too slow
choice-boost = Boost to { $speed }
choice-adrenaline = Adrenaline to { $speed }
choice-accelerate = Accelerate to { $speed }
choice-draft = Draft up
choice-slipstream = Slipstream +{ $distance }
choice-spin-boost = Spin Boost past { $rival }
choice-direct = Play { $card }
choice-cool = Cool { $count } Heat
choice-supercool = Supercool { $count } Heat
choice-reduce = Shed { $count } Stress
choice-scrap = Scrap now
choice-before-flip = before your next flip
    .brief = before a flip
choice-mulligan = New hand
choice-salvage = Salvage { $card }
choice-refresh = Refresh { $card }
choice-on-top = back on top of the deck
    .brief = onto the deck
choice-keep = Keep { $card }
choice-go = Go
    .detail = discard the other played cards
choice-keep-item = keep your item
    .brief = keep item
choice-then-drive = drive { $speed }
    .brief = { $speed }
choice-to-corner = to the corner
choice-step = Change to: { $choice }
choice-no-step = No more that way
choice-drop =
    { $spaces } { $spaces ->
        [one] space
       *[other] spaces
    } back

## On the board, where a word must fit on one space

mark-drive = Drive
mark-block = Block
mark-item = Item
mark-direct = Play
mark-drop = Drop
mark-spin = spin
mark-may-spin = may spin
mark-finish = finish
mark-ending =
    { $count ->
        [0] Drive here
       *[other] { $moves } to here
    }, and end the turn: { $cost }

## What would come of a choice. `$odds` is "certain", "unknown", or else "known" with `$percent`.

outcome-free = free
outcome-heat = pay { $heat } Heat
    .brief = { $heat }
outcome-hit = you take the hit
    .brief = hit
outcome-item = get an item
    .brief = +1
# `$what` is a `.brief` from below.
outcome-likely =
    { $odds ->
        [certain] { $what }
        [known] { $percent } { $what }
       *[unknown] { $what }?
    }
outcome-cluttered = cluttered hand: no move, down to gear 1
outcome-spin-out =
    { $odds ->
        [certain] you spin out
        [known] { $percent } chance of a spin-out
       *[unknown] a chance of a spin-out
    }
    .brief = spin
outcome-spoiled =
    { $odds ->
        [certain] the hit spoils the shortcut
        [known] { $percent } chance of a spoiled shortcut
       *[unknown] a chance of a spoiled shortcut
    }
    .brief = spoiled
outcome-unpaid =
    { $odds ->
        [certain] a card goes unpaid
        [known] { $percent } chance of an unpaid card
       *[unknown] a chance of an unpaid card
    }
    .brief = unpaid
outcome-gravel =
    { $odds ->
        [certain] on gravel
        [known] { $percent } chance of gravel
       *[unknown] a chance of gravel
    }
    .brief = gravel
outcome-banana =
    { $odds ->
        [certain] on { $hazard }
        [known] { $percent } chance of { $hazard }
       *[unknown] a chance of { $hazard }
    }
    .brief = stuck
outcome-shortcut =
    { $odds ->
        [certain] by the shortcut
        [known] { $percent } chance of the shortcut
       *[unknown] a chance of the shortcut
    }
    .brief = shortcut
outcome-finish =
    { $odds ->
        [certain] you finish!
        [known] { $percent } chance of finishing
       *[unknown] a chance of finishing
    }
    .brief = finish
outcome-sponsor =
    { $odds ->
        [certain] gain a sponsor
        [known] { $percent } chance of a sponsor
       *[unknown] a chance of a sponsor
    }
    .brief = sponsor
