### The coach: why one choice is better than another.

## Each value is a whole sentence from further down.

coach-both = { $first } { $second }
coach-trade-off = For: { $praise } Against: { $fault }

## When no single number tells two choices apart.

coach-no-choice = There is no other choice.
coach-toss-up = There is next to nothing between the choices.
coach-same = Comes to much the same.
coach-as-good = It is about as good.
coach-deck-better = Suits the deck better.
coach-deck-worse = Suits the deck less well.
coach-set-up-better = Sets the car and its cards up better for { coach-ahead }.
coach-set-up-worse = Sets the car and its cards up worse for { coach-ahead }.

## Each way in which choices differ has praise for the better one, and a fault for the worse.

# A message that refers to this one is given `$ahead` and `$limit` itself, so it may choose on them in place.
coach-ahead =
    { $ahead ->
        [hairpin] the hairpin
        [corner] the limit-{ $limit } corner
        [straight] the straight
       *[flag] the run to the flag
    }
coach-flag-sure = Takes the flag this turn.
coach-flag-likelier = Is likelier to finish this turn.
coach-flag-unlikely = Is unlikely to finish this turn.
coach-flag-in-doubt = May fall short of the flag.
coach-spin-never = Runs no risk of a spin-out.
coach-spin-rarer = Cuts the risk of a spin-out to { $percent }%.
coach-spin-sure = Spins out.
coach-spin-risk = Spins out { $percent }% of the time.
coach-ground-gained =
    { $exact ->
        [yes]
            { $count ->
                [one] Goes { $count } space further.
               *[other] Goes { $count } spaces further.
            }
       *[no]
            { $count ->
                [one] Goes about { $count } space further.
               *[other] Goes about { $count } spaces further.
            }
    }
coach-ground-lost =
    { $exact ->
        [yes]
            { $count ->
                [one] Gives up { $count } space.
               *[other] Gives up { $count } spaces.
            }
       *[no]
            { $count ->
                [one] Gives up about { $count } space.
               *[other] Gives up about { $count } spaces.
            }
    }
coach-heat-kept =
    { $exact ->
        [yes] Keeps { $count } more Heat for { coach-ahead }.
       *[no] Keeps about { $count } more Heat for { coach-ahead }.
    }
coach-heat-spent =
    { $exact ->
        [yes] Leaves { $count } less Heat for { coach-ahead }.
       *[no] Leaves about { $count } less Heat for { coach-ahead }.
    }
coach-slipstream-sure = Lines up a slipstream.
coach-slipstream-chance = Finds a slipstream { $percent }% of the time.
coach-slipstream-never = Gets no slipstream.
coach-slipstream-rarer = Finds a slipstream less often.
coach-spin-boost-sure = Lines up a Spin Boost.
coach-spin-boost-chance = Finds a Spin Boost { $percent }% of the time.
coach-spin-boost-never = Gets no Spin Boost.
coach-spin-boost-rarer = Finds a Spin Boost less often.
coach-gear-suits = Is in gear { $gear } for { coach-ahead }.
coach-gear-higher = Ends in a higher gear.
coach-gear-lower = Ends in a lower gear.
coach-stress-shed = Gets Stress out of the hand.
coach-stress-kept = Leaves Stress in the hand.
# `$card` is a speed, or the name of an upgrade.
coach-card-kept = Keeps the { $card } for { coach-ahead }.
coach-card-given-up = Gives up the { $card }.
coach-fast-card-shed = Gets rid of a { $speed } that is fast for { coach-ahead }.
coach-fast-card-held = Holds on to a { $speed } that is fast for { coach-ahead }.
coach-slow-card-shed = Gets rid of a { $speed } that is slow for { coach-ahead }.
coach-slow-card-held = Holds on to a { $speed } that is slow for { coach-ahead }.
coach-sponsor-won = Earns a sponsor card.
coach-sponsor-missed = Earns no sponsor card.
coach-hand-swapped = Swaps a poor hand for one that should be better.
coach-hand-poor = Starts with a poor hand.

## Items

coach-hit-blocked = Blocks the hit.
coach-hit-taken = Takes the hit.
coach-item-stolen = Steals an item.
coach-item-not-stolen = Steals nothing.
coach-rivals-disarmed = Disarms the cars ahead.
coach-rivals-hindered = Hinders every rival.
coach-rivals-slowed =
    { $count ->
        [one] Slows a rival.
       *[other] Slows { $count } rivals.
    }
coach-rivals-hit =
    { $count ->
        [one] Hits a rival.
       *[other] Hits { $count } rivals.
    }
coach-rivals-spared = Leaves the rivals alone.
coach-aim-waits = Keeps the item until it can reach someone.
coach-aim-misses = Hits nobody.
coach-aim-spares-self = Keeps an item that would hit your own car.
coach-aim-hits-self = Hits your own car.
coach-limit-raised = Raises this turn's corner limits by { $count }.
coach-limit-not-raised = Takes the corner at its usual limit.
coach-cooldown-added = Adds { $count } to this turn's cooldown.
coach-cooldown-not-added = Cools less.
coach-trap-laid = Lays a trap for those behind.
coach-trap-not-laid = Lays no trap.
coach-trap-nearer = Lies closer to a corner, where cars stop most.
coach-trap-further = Lies further from a corner.
coach-item-drawn = Picks up an item.
coach-item-replaced = Makes room for a new item.
coach-item-not-drawn = Picks up no item.
coach-item-saved = Saves the item for a better moment.
coach-item-used-up = Uses the item up.

## The draft

coach-draft-more =
    { $virtue ->
       *[speed] Brings more speed.
        [choice] Brings more choice of speed.
        [heat] Brings more Heat to spare.
        [limit] Brings more room in corners.
        [slipstream] Brings more slipstream.
        [reduce] Brings more relief from Stress.
        [refresh] Brings more reuse of a card.
        [direct] Brings more speed on demand.
    }
coach-draft-less =
    { $virtue ->
       *[speed] Has less speed.
        [choice] Has less choice of speed.
        [heat] Has less Heat to spare.
        [limit] Has less room in corners.
        [slipstream] Has less slipstream.
        [reduce] Has less relief from Stress.
        [refresh] Has less reuse of a card.
        [direct] Has less speed on demand.
    }
