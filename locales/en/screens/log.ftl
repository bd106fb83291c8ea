### The race log, which is also read aloud.
###
### `$who` is "you" for a person who has given no name, "same" where the sentence before was about the same driver,
### and otherwise "named". A language that cannot leave a subject out names it in [same] too.

log = Race log
log-abridged = Earlier moves are left out.
log-grid = On the grid
log-primer = Pick as many cards as the gear you want, and drive their sum. Take a corner above its limit and you pay the difference in Heat.
log-before-start = Before the start

## Cards and Heat

log-revealed =
    { $who ->
        [you] <b>You</b> play
        [same] Plays
       *[named] <b>{ $name }</b> plays
    } { $cards }.
log-cluttered =
    { $who ->
        [you] <b>You</b> stall
        [same] Stalls
       *[named] <b>{ $name }</b> stalls
    } with a cluttered hand.
log-flipped =
    { $who ->
        [you] <b>You</b> flip
        [same] Flips
       *[named] <b>{ $name }</b> flips
    } { $count ->
        [one] a { $cards }
       *[other] { $cards }
    }.
log-scrapped =
    { $who ->
        [you] <b>You</b> scrap
        [same] Scraps
       *[named] <b>{ $name }</b> scraps
    } { $cards }.
log-heat-paid =
    { $who ->
        [you] <b>You</b> pay
        [same] Pays
       *[named] <b>{ $name }</b> pays
    } { $heat } Heat { $why ->
        [shift] to shift
        [boost] to boost
        [card] for an upgrade
        [hit] for the hit
        [gravel] on the gravel
       *[mulligan] for it
    }.
log-cooled =
    { $who ->
        [you] <b>You</b> cool
        [same] Cools
       *[named] <b>{ $name }</b> cools
    } { $heat } Heat.
log-discarded =
    { $who ->
        [you] <b>You</b> discard
        [same] Discards
       *[named] <b>{ $name }</b> discards
    } { $count } { $count ->
        [one] card
       *[other] cards
    }.
log-hint =
    { $who ->
        [you] <b>You</b> ask
        [same] Asks
       *[named] <b>{ $name }</b> asks
    } the coach for a hint.
log-inked-card = an inked { $card }

## Moving. `$blocked` is the spaces that a full road cost.

log-traffic =
    { $blocked ->
        [0] { "" }
        [one] { " " }({ $blocked } space lost in traffic)
       *[other] { " " }({ $blocked } spaces lost in traffic)
    }
log-moved-cards =
    { $who ->
        [you] <b>You</b> drive
        [same] Drives
       *[named] <b>{ $name }</b> drives
    } { $distance }{ log-traffic }.
log-moved-adrenaline =
    { $who ->
        [you] <b>You</b> use
        [same] Uses
       *[named] <b>{ $name }</b> uses
    } adrenaline for { $distance } more{ log-traffic }.
log-moved-boost =
    { $who ->
        [you] <b>You</b> boost
        [same] Boosts
       *[named] <b>{ $name }</b> boosts
    } { $distance } further{ log-traffic }.
log-moved-direct =
    { $who ->
        [you] <b>You</b> drive
        [same] Drives
       *[named] <b>{ $name }</b> drives
    } { $distance } more{ log-traffic }.
log-moved-accelerate =
    { $who ->
        [you] <b>You</b> accelerate
        [same] Accelerates
       *[named] <b>{ $name }</b> accelerates
    } { $distance } further{ log-traffic }.
log-moved-draft =
    { $who ->
        [you] <b>You</b> draft
        [same] Drafts
       *[named] <b>{ $name }</b> drafts
    } { $distance } closer{ log-traffic }.
log-moved-slipstream =
    { $who ->
        [you] <b>You</b> slipstream
        [same] Slipstreams
       *[named] <b>{ $name }</b> slipstreams
    } { $distance } further{ log-traffic }.
log-moved-spin-boost =
    { $who ->
        [you] <b>You</b> take
        [same] Takes
       *[named] <b>{ $name }</b> takes
    } { $jumps ->
        [one] a Spin Boost
       *[other] Spin Boosts
    } of { $distance }.
log-moved-shortcut =
    { $who ->
        [you] <b>You</b> take
        [same] Takes
       *[named] <b>{ $name }</b> takes
    } the shortcut{ log-traffic }.
log-moved-spoiled =
    { $who ->
        [you] <b>You</b> miss
        [same] Misses
       *[named] <b>{ $name }</b> misses
    } the shortcut because of the hit, and must stop at the corner in gear 1{ log-traffic }.
log-moved-bullet-bill =
    { $who ->
        [you] <b>You</b> ride
        [same] Rides
       *[named] <b>{ $name }</b> rides
    } it { $distance } { $distance ->
        [one] space
       *[other] spaces
    } to the corner{ log-traffic }.
log-shortcut-declared =
    { $who ->
        [you] <b>You</b> go
        [same] Goes
       *[named] <b>{ $name }</b> goes
    } for the shortcut, which needs speed { $need }.
log-corner =
    { $who ->
        [you] <b>You</b> take
        [same] Takes
       *[named] <b>{ $name }</b> takes
    } the corner at { $speed }, limit { $limit }{ $heat ->
        [0] { "" }
       *[other] , for { $heat } Heat
    }.
log-corner-unpaid =
    { $who ->
        [you] <b>You</b> take
        [same] Takes
       *[named] <b>{ $name }</b> takes
    } the corner at { $speed }, limit { $limit }, and cannot pay { $cost } Heat.
log-spun-out =
    { $who ->
        [you] <b>You</b> spin
        [same] Spins
       *[named] <b>{ $name }</b> spins
    } out, for { $stress } Stress.
log-finished =
    { $who ->
        [you] <b>You</b> cross
        [same] Crosses
       *[named] <b>{ $name }</b> crosses
    } the finish line.
log-retired =
    { $who ->
        [you] <b>You</b> retire
        [same] Retires
       *[named] <b>{ $name }</b> retires
    }.
log-out =
    { $who ->
        [you] <b>You</b> are
        [same] Is
       *[named] <b>{ $name }</b> is
    } out of the race.

## The Garage and the championship

log-picked =
    { $who ->
        [you] <b>You</b> take
        [same] Takes
       *[named] <b>{ $name }</b> takes
    } { $card }.
log-gave-up =
    { $who ->
        [you] <b>You</b> give
        [same] Gives
       *[named] <b>{ $name }</b> gives
    } up { $card }.
log-mulligan =
    { $who ->
        [you] <b>You</b> draw
        [same] Draws
       *[named] <b>{ $name }</b> draws
    } a new hand.
log-card-unpaid =
    { $who ->
        [you] <b>You</b> fail
        [same] Fails
       *[named] <b>{ $name }</b> fails
    } to pay for { $card }.
log-played-direct =
    { $who ->
        [you] <b>You</b> play
        [same] Plays
       *[named] <b>{ $name }</b> plays
    } { $card } from the hand.
log-reduced =
    { $who ->
        [you] <b>You</b> shed
        [same] Sheds
       *[named] <b>{ $name }</b> sheds
    } { $count } Stress.
log-supercooled =
    { $who ->
        [you] <b>You</b> supercool
        [same] Supercools
       *[named] <b>{ $name }</b> supercools
    } { $heat } Heat.
log-salvaged =
    { $who ->
        [you] <b>You</b> salvage
        [same] Salvages
       *[named] <b>{ $name }</b> salvages
    } a card.
log-refreshed =
    { $who ->
        [you] <b>You</b> put
        [same] Puts
       *[named] <b>{ $name }</b> puts
    } { $card } back on the deck.
log-sponsor-press =
    { $who ->
        [you] <b>You</b> impress
        [same] Impresses
       *[named] <b>{ $name }</b> impresses
    } the press: a sponsor card.
log-sponsor-event =
    { $who ->
        [you] <b>You</b> gain
        [same] Gains
       *[named] <b>{ $name }</b> gains
    } a sponsor card.
log-heat-lost =
    { $who ->
        [you] <b>You</b> lose
        [same] Loses
       *[named] <b>{ $name }</b> loses
    } a Heat card for good.
log-consulted =
    { $who ->
        [you] <b>You</b> take
        [same] Takes
       *[named] <b>{ $name }</b> takes
    } { $more ->
        [yes] 1 more Heat and 1 more Stress
       *[no] 1 Heat and 1 Stress fewer
    } from the mechanics.

## Legends, who are never "you". `$ability` in a move is the id of the one that shaped it, or "none".

log-empowered =
    { $who ->
        [same] Has
       *[named] <b>{ $name }</b> has
    } { $ability }, { $rival ->
        [yes] as a Rival
       *[no] for its star
    }.
log-legend-flat-out =
    { $who ->
        [same] Has
       *[named] <b>{ $name }</b> has
    } a clear run before the Legends line: top speed { $speed }.
log-legend-approach =
    { $who ->
        [same] Moves
       *[named] <b>{ $name }</b> moves
    } { $distance }: from before the Legends line, top speed { $speed } is too fast, so it stops { $diamond ->
        [0] right at the corner (diamond 0)
       *[other] { $diamond } short of the corner (its diamond)
    }.
log-legend-sum =
    limit { $limit } plus diamond { $diamond }{ $ability ->
        [adjust-limit] { " " }plus 2
       *[other] { "" }
    }
log-legend-cornering =
    { $who ->
        [same] Moves
       *[named] <b>{ $name }</b> moves
    } { $distance }: past the Legends line, that is { log-legend-sum }.
log-legend-held-back =
    { $who ->
        [same] Moves
       *[named] <b>{ $name }</b> moves
    } { $distance }: { log-legend-sum } would cross another corner, so it stops before it.
log-consoled =
    { $ability ->
        [full-throttle] Full throttle is no use past the Legends line.
        [adjust-limit] There is no limit to adjust before the Legends line.
        [reckless] There is no corner to risk before the Legends line.
        [draft] There is no gap to close.
       *[slipstream] There is no slipstream to be had.
    }
log-moved-consolation = Moves { $distance } more instead{ log-traffic }.
log-moved-to-verge =
    { $why ->
        [legend] That space is full, so it stands beside the road.
        [adrenaline] Uses adrenaline for { $distance } more, to stand beside a full space.
        [slipstream] Slipstreams { $distance } further, to stand beside a full space.
       *[other] Moves { $distance } more, to stand beside a full space.
    }
log-impeding = Blocks the whole road until its next turn.
