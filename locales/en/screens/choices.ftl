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
action-pass = Keep the item
action-discard = Discard

## Buttons. `$speed` may be a range, "4–7".

choice-flag = Take the flag
choice-end-turn = End turn
choice-stop = Stop here
choice-drive = Drive { $speed }
choice-stall = Stall
choice-shortcut = Shortcut at { $speed }
choice-token = spend a token
choice-too-slow = too slow without a boost
choice-boost = Boost to { $speed }
choice-adrenaline = Adrenaline to { $speed }
choice-accelerate = Accelerate to { $speed }
choice-draft = Draft up
choice-slipstream = Slipstream +{ $distance }
choice-spin-boost = Spin Boost past { $rival }
choice-direct = Play { $card }
    .detail = speed { $speed }
choice-cool = Cool { $count } Heat
choice-supercool = Supercool { $count } Heat
choice-reduce = Shed { $count } Stress
choice-scrap = Scrap now
    .detail = before your next flip
choice-mulligan = New hand
    .detail = pay 1 Heat
choice-salvage = Salvage { $card }
choice-refresh = Refresh { $card }
    .detail = back on top of the deck
choice-keep = Keep { $card }
choice-go = Go
    .detail = discard the other played cards
choice-keep-item = keep your item
choice-then-drive = drive { $speed }
choice-to-corner = to the corner
choice-drop =
    { $spaces } { $spaces ->
        [one] space
       *[other] spaces
    } back

## On the board, where a word must fit on one space

mark-drive = Drive
mark-item = Item
mark-slipstream = Slip
mark-spin-boost = Jump
mark-direct = Play
mark-drop = Drop
mark-spin = spin
mark-may-spin = may spin
mark-finish = finish

## What would come of a choice. `$odds` is "certain", "unknown", or else "known" with `$percent`.

outcome-free = free
outcome-heat = pay { $heat } Heat
outcome-item = get an item
outcome-cluttered = cluttered hand: no move, down to gear 1
outcome-spin-out =
    { $odds ->
        [certain] you spin out
        [known] { $percent } chance of a spin-out
       *[unknown] a chance of a spin-out
    }
outcome-spoiled =
    { $odds ->
        [certain] the hit spoils the shortcut
        [known] { $percent } chance of a spoiled shortcut
       *[unknown] a chance of a spoiled shortcut
    }
outcome-unpaid =
    { $odds ->
        [certain] a card goes unpaid
        [known] { $percent } chance of an unpaid card
       *[unknown] a chance of an unpaid card
    }
outcome-banana =
    { $odds ->
        [certain] on { $hazard }
        [known] { $percent } chance of { $hazard }
       *[unknown] a chance of { $hazard }
    }
outcome-shortcut =
    { $odds ->
        [certain] by the shortcut
        [known] { $percent } chance of the shortcut
       *[unknown] a chance of the shortcut
    }
outcome-finish =
    { $odds ->
        [certain] you finish!
        [known] { $percent } chance of finishing
       *[unknown] a chance of finishing
    }
outcome-sponsor =
    { $odds ->
        [certain] gain a sponsor
        [known] { $percent } chance of a sponsor
       *[unknown] a chance of a sponsor
    }
