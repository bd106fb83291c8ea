### The coach: why one choice is better than another.

## Each value is a whole sentence from further down.

coach-both = { $first } { $second }
coach-trade-off = For: { $praise } Against: { $fault }
coach-over-second = Beside the second choice: { $reason }

## When no single number tells two choices apart.

coach-no-choice = There is no other choice.
coach-toss-up =
    { $all ->
        [yes] There is next to nothing between the choices.
       *[no] There is next to nothing between the first two.
    }
coach-same = Comes to much the same.
coach-as-good = It is about as good.
coach-deck-better = Suits the deck better.
coach-deck-worse = Suits the deck less well.
coach-place-better = Stops { coach-room }, a better place to take it from with this hand and gear.
coach-place-worse = Stops { coach-room }, a worse place to take it from with this hand and gear.
coach-card-worth-keeping = Keeps the { $card }, which is worth more here than a fresh card.
coach-card-worth-more = Gives up the { $card }, which is worth more here than a fresh card.
coach-card-worth-swapping = Swaps the { $card } for a fresh card, which should be of more use.
coach-card-worth-less = Holds on to the { $card }, where a fresh card should be of more use.
coach-edge = Does better over the rest of the race, though no figure of this turn or the next shows it.
coach-no-edge = Does worse over the rest of the race, though no figure of this turn or the next shows it.

## The next turn. `$then` is one of the clauses below.

coach-next-from = From { coach-room }, the next turn { $then }.
coach-next-with = With the cards and gear that it leaves, the next turn { $then }.
coach-next-safer = is less likely to end in a spin-out
coach-next-riskier = is likelier to end in a spin-out
coach-next-further = should cover { coach-spaces } more
coach-next-shorter = should cover { coach-spaces } less
coach-next-cheaper = should cost { coach-about }{ $count } less Heat
coach-next-dearer = should cost { coach-about }{ $count } more Heat

## Later in this turn. `$move` is `coach-move`.

coach-move =
    { $name ->
       *[boost] a boost
        [adrenaline] adrenaline
        [shortcut] the shortcut
        [direct] a direct play
        [accelerate] acceleration
        [draft] a draft
    }
coach-follow-up = Can go on with { $move }, for { coach-spaces } more.
coach-no-follow-up = Goes without { $move } afterwards.
coach-passes-up = Passes up { $move }.
coach-rescue =
    { $sure ->
        [yes] Going on with { $move } avoids the spin-out.
       *[no] Going on with { $move } may avoid the spin-out.
    }
coach-flip-first = Shows the flip before you decide on { $move }.
coach-flip-last = Commits you before the boost’s flip is seen.

## Each way in which choices differ has praise for the better one, and a fault for the worse.

# A message that refers to this one is given `$ahead` and `$limit` itself, so it may choose on them in place.
coach-ahead =
    { $ahead ->
        [hairpin] the hairpin
        [corner] the limit-{ $limit } corner
        [straight] the straight
        [shortcut] the shortcut
       *[flag] the run to the flag
    }
coach-about =
    { $exact ->
        [yes] { "" }
       *[no] about{ " " }
    }
coach-spaces =
    { $count ->
        [one] { coach-about }{ $count } space
       *[other] { coach-about }{ $count } spaces
    }
coach-room =
    { $count ->
        [0] right before { coach-ahead }
        [one] { $count } space before { coach-ahead }
       *[other] { $count } spaces before { coach-ahead }
    }
coach-flag-sure = Takes the flag this turn.
coach-flag-likelier = Is likelier to finish this turn.
coach-flag-later = Has the better chance of the flag with the moves that can follow.
coach-flag-unlikely = Is unlikely to finish this turn.
coach-flag-in-doubt = May fall short of the flag.
coach-spin-never = Runs no risk of a spin-out.
coach-spin-rarer = Cuts the risk of a spin-out to { $percent }%.
coach-spin-sure = Spins out.
coach-spin-risk = Spins out { $percent }% of the time.
coach-spin-less-likely = Is less likely to spin out.
coach-spin-possible = May spin out.
coach-ground-gained = Goes { coach-spaces } further.
coach-ground-lost = Gives up { coach-spaces }.
coach-heat-kept = Pays { coach-about }{ $count } less Heat.
coach-heat-spent = Pays { coach-about }{ $count } more Heat.
coach-cools-more = Then cools { coach-about }{ $count } more Heat.
coach-cools-less = Then cools { coach-about }{ $count } less Heat.
coach-entry-reached =
    { $sure ->
        [yes] Stops where the next turn can take a shortcut.
       *[no] Is likelier to stop where the next turn can take a shortcut.
    }
coach-entry-missed =
    { $sure ->
        [yes] Misses the spaces where a shortcut begins.
       *[no] May miss the spaces where a shortcut begins.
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
coach-stress-kept = Leaves more Stress in the hand.
# `$card` is a speed, or the name of an upgrade.
coach-card-kept = Keeps the { $card } for { coach-ahead }.
coach-card-given-up = Gives up the { $card }, which suits { coach-ahead }.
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
coach-trap-avoided = Keeps clear of the trap on the road.
coach-trap-met =
    { $sure ->
        [yes] Stops on a trap.
       *[no] May stop on a trap.
    }
coach-gravel-avoided = Stops clear of the gravel.
coach-gravel-met =
    { $sure ->
        [yes] Stops on gravel.
       *[no] May stop on gravel.
    }
coach-trap-nearer = Lies closer to a corner, where cars stop most.
coach-trap-further = Lies further from a corner.
coach-item-drawn = Picks up an item.
coach-item-replaced = Makes room for a new item.
coach-item-not-drawn = Picks up no item.
coach-slot-freed = Empties the slot for the next item box.
coach-slot-full = Keeps the slot full, so the next item box gives nothing.
coach-token-saved = Saves a shortcut token.
coach-token-spent = Needs a shortcut token.
coach-item-saved = Saves the item for a better moment.
coach-item-used-up = Uses the item up.

## The draft

coach-tuning-gain =
    { $more ->
        [yes] Has more Heat for the corners.
       *[no] Has less Stress in the way.
    }
coach-tuning-loss =
    { $more ->
        [yes] Leaves less Heat for the corners.
       *[no] Puts more Stress in the way.
    }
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
