### The Garage before a race.

draft-market = Market
draft-track = Track
draft-garages = Garages
draft-garages-heading = Garages, in grid order
draft-owned = In your garage
draft-swap-which = Upgrade to give up
draft-swap-help = You picked first, so you may trade one of yours for one that is left.
draft-no-swap = Keep what I have
draft-waiting =
    { $you ->
        [yes] You are choosing…
       *[no] { $name } is choosing…
    }
draft-pick =
    { $you ->
        [yes] Pick an upgrade
       *[no] { $name }: pick an upgrade
    }
    .choice = Take { $card }
draft-give-up =
    { $you ->
        [yes] Give one upgrade up
       *[no] { $name }: give one upgrade up
    }
    .choice = Give up { $card }
draft-swap =
    { $you ->
        [yes] Swap an upgrade?
       *[no] { $name }: swap an upgrade?
    }
    .choice = Swap for { $card }
draft-consult =
    { $you ->
        [yes] How shall the mechanics set your car up?
       *[no] { $name }: how shall the mechanics set your car up?
    }
    .choice =
        { $more ->
            [yes] 1 more Heat and 1 more Stress
           *[no] 1 Heat and 1 Stress fewer
        }
    .text =
        { $more ->
            [yes] More to spend on corners and boosts, but a less certain hand.
           *[no] A steadier hand, but less to spend on corners and boosts.
        }
draft-tuned = Heat and Stress { $change }
