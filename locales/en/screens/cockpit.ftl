### A driver’s instruments and hand.

cockpit = Cockpit
cockpit-planned = Your plan is in
cockpit-take-back = Take the plan back
cockpit-waiting = Waiting for { $drivers }
cockpit-driving =
    { $you ->
        [yes] You drive
       *[no] { $name } drives
    }
cockpit-choices = Choices

## The cover, while one screen passes from person to person

cover-warning = Everyone else, eyes on the road.
cover-lift = Show my hand
cover-next = Over to { $name }
cover-take-back = { $name }: take the plan back

## The instruments

dash-gear = Gear
dash-gear-text = You play as many cards as your gear. Shifting by one is free, by two costs 1 Heat. { guide-cooldown }
dash-heat = Heat
dash-engine = Heat in the engine
dash-engine-text = Pays for fast corners, boosts and double shifts. If a corner costs more than you have, you spin out.
dash-adrenaline = Adrenaline
dash-adrenaline-text = You are at the back: this turn you may add 1 speed and cool 1 more Heat.
dash-tokens-text = Start a turn on a metal grid to spend one and skip the corner.
piles = Your cards
piles-top = On top of the deck
piles-deck = Deck, in no order
piles-discard = Discard pile
piles-showing = Top of the discard pile
piles-empty = Nothing to show.
piles-uncounted = This table plays without the memory aid.
dash-deck = Deck { $count }
dash-discard = Discard { $count }
dash-tokens =
    { $count } shortcut { $count ->
        [one] token
       *[other] tokens
    }

## The hand

hand = Hand
hand-inked = Inked card
hand-inked-text = It has to be part of your next plan, and counts towards your gear.
hand-inked-label = Inked: { $card }

## Planning

plan-gears = Gears
plan-gear-barred = locked
plan-gear-free = free
plan-full = You can pick no more cards.
plan-no-gear = No gear { $gear }: { $why }.
# `$free` is a list, "1, 2 or 3", and `$most` is its last number.
plan-pick =
    Pick { $free } { $most ->
        [one] card
       *[other] cards
    }{ $inked ->
        [0] { "" }
       *[other] { " " }beside the inked one
    }
plan-pick-or-pay = { plan-pick }, or { $paid }
plan-paid = { $count } for { $heat } Heat
plan-start = Pick your cards
    .detail = or tap a dot on the road to land there
plan-more =
    Pick { $count } more { $count ->
        [one] card
       *[other] cards
    }
plan-gear = gear { $gear }
plan-landing =
    { $count ->
        [0] Drive { $speed }
       *[other] Play { $cards }, drive { $speed }
    }: { $cost }
preview-off = tap to plan with it
preview-on = planned
preview-none = use it on your turn
preview-lowest = Lowest value
preview-speed = Cards as { $speed }

## The turn

turn-item = Item first?
turn-keep = Take any played cards back
turn-drive = Choose how to drive
turn-drop = Where do you leave it?
turn-undo = Undo
turn-unavailable = Not available
turn-barred = { $choice }: { $why }.
turn-cool = Cool { $heat }
turn-pick-discards = pick any discards
turn-most-discards =
    At most { $count } { $count ->
        [one] card
       *[other] cards
    } may be discarded.
turn-discard = discard { $cards }
    .brief = { $cards }
