### What cards show and mean. Their names are in content.ftl.

face-heat = Cannot be played or discarded. Cool down to move it from your hand to the engine.
face-stress = Flips a Speed card from your deck, worth { $low } to { $high }. Cannot be discarded.
face-upgrade = Upgrade
face-figure = { $name } { $figure }
face-speed =
    { $values ->
        [1] Speed { $speed }.
       *[other] Speed { $speed }: you choose on your turn.
    }
face-sponsor = Leaves the game once played.

## The Garage symbols. `$n` is the number on one.

symbol-flip = Flip
    .text =
        Adds { $n } Speed { $n ->
            [one] card
           *[other] cards
        } flipped from your deck.
symbol-heat = Heat
    .text = Costs { $n } Heat. If you cannot pay, a flip replaces the card.
symbol-scrap = Scrap
    .text =
        Sends { $n } { $n ->
            [one] card
           *[other] cards
        } from your deck to the discard pile.
symbol-cooldown = Cooldown
    .text = Returns up to { $n } more Heat from your hand to the engine.
symbol-reduce = Reduce Stress
    .text = Discard up to { $n } Stress from your hand.
symbol-salvage = Salvage
    .text =
        Shuffle up to { $n } { $n ->
            [one] card
           *[other] cards
        } from your discard pile into the deck.
symbol-supercool = Supercool
    .text = Returns up to { $n } Heat from your discard pile to the engine.
symbol-direct = Direct play
    .text = May be played from your hand after you move, for extra speed.
symbol-accelerate = Accelerate
    .text = You may add 1 speed for each Speed card flipped this turn.
symbol-draft = Draft
    .text =
        Close up behind the next car, if that takes { $n } { $n ->
            [one] space
           *[other] spaces
        } at most.
symbol-slipstream = Slipstream
    .text = Your slipstream may be { $n } longer.
symbol-slipstream_again = Second slipstream
    .text = After a slipstream you may take another, if there is a car to follow again.
symbol-limit = Corner limit
    .text =
        Every corner’s limit is { $n } { $negative ->
            [yes] lower
           *[no] higher
        } for you.
symbol-refresh = Refresh
    .text = May go back on top of your deck after the turn.
