### The race screen: the board, the standings, and what any screen says of a driver or a car.

## Drivers. `$you` is "yes" for a person who has given no name, and who is spoken to.

driver-you = You
driver-other =
    { $otherIsYou ->
        [yes] you
       *[no] { $other }
    }
driver-rival = { driver-other } #{ $number }
driver-yourself = yourself
driver-legend = Legend
driver-legend-name = Legend { $number }
character-tiger = Tiger
character-shark = Shark
character-owl = Owl
character-cactus = Cactus
character-alien = Alien
character-axolotl = Axolotl
character-hen = Hen
character-yeti = Yeti
character-panda = Panda
character-robot = Robot
character-ram = Ram
character-walrus = Walrus
colour-red = Red
colour-blue = Blue
colour-yellow = Yellow
colour-green = Green
colour-violet = Violet
colour-pink = Pink
colour-orange = Orange
colour-ice = Ice
colour-lime = Lime
colour-silver = Silver
colour-navy = Navy
colour-brown = Brown

## A race and its cars

race-round = Round { $round }
race-lap = Lap { $lap } of { $laps }
race-lap-short = Lap { $lap }/{ $laps }
race-track =
    { $track } · { $laps } { $laps ->
        [one] lap
       *[other] laps
    }
race-heading = Race on { $track }
race-gear = Gear { $gear }
race-heat = { $heat } Heat
race-speed = Speed { $speed }
race-engine = { $heat } Heat in the engine
race-variant =
    A variant{ $signed ->
        [yes] { " " }by { $author }
       *[no] { "" }
    }. Items and Rules, at the top, explain it as it is played here.
race-final-lap = Final lap!
race-ticker = Standings and log
race-so-far = The race so far

## The standings

standings = Standings
standings-out = Out of the race
standings-adrenaline = Has adrenaline this round.
standings-item = Holds an item.
standings-title = { ordinal }: { $name }
standings-label = { $title }, car { $number }. { $details }
standings-place = { ordinal }
standings-gap =
    { $spaces ->
        [0] 0
       *[other] −{ $spaces }
    }
standings-behind =
    { $spaces ->
        [0] Level with the leader.
        [one] { $spaces } space behind the leader.
       *[other] { $spaces } spaces behind the leader.
    }
standings-finished = Finished in round { $round }
standings-legend =
    Lap { $lap } · { $rival ->
        [yes] Rival
       *[no] Legend
    }
standings-impeding = Impeding: its space is full until its next turn.
standings-racing = Lap { $lap } · gear { $gear }
standings-summary = { $summary }.
standings-piles =
    { $heat } Heat in the engine. { $deck } { $deck ->
        [one] card
       *[other] cards
    } in the deck, { $discard } discarded.
standings-showing = Top discard: { $card }.
standings-top-speed = Top speed this round: { $speed }.
standings-known-item = Holds { $item }, with { item-uses-left }.
standings-banked = Has banked { $items }; { $full } fill the item slot.
standings-incoming = Incoming: { $items }.
standings-inked = Inked: must play a { $card }.
standings-tokens =
    { $count } shortcut { $count ->
        [one] token
       *[other] tokens
    } left.
standings-upgrades = Upgrades: { $cards }.

## The road ahead. `$spaces` before a line is how far the car can go without crossing it.

ahead = Road ahead
ahead-to-go = <b>{ $spaces }</b> <small>to go</small>
ahead-spaces =
    { $spaces } { $spaces ->
        [one] space
       *[other] spaces
    }
ahead-corner = Corner, limit { $limit }: { ahead-spaces } to go
ahead-finish = Finish: { ahead-spaces } to go
ahead-sight =
    { $spaces ->
        [0] { $name }, here
       *[other]
            { $name }, { ahead-spaces } { $behind ->
                [yes] back
               *[no] ahead
            }
    }
ahead-sights =
    { $count ->
        [0] A clear road
       *[other] On the road: { $sights }
    }
ahead-flooded = Water
ahead-gravel = Gravel
ahead-on-race-line = { $surface } on the race line
ahead-off-race-line = { $surface } off the race line
# The race line is lane 0.
ahead-in-lanes =
    { $count ->
        [one] { $surface } in lane { $lanes }
       *[other] { $surface } in lanes { $lanes }
    }
ahead-tunnel = Tunnel
ahead-shortcut = Shortcut entry
ahead-box = Item box
# These two stand alone, where `item-mention` and `driver-rival` are otherwise objects.
ahead-hazard = { $hazard }
ahead-car = { driver-rival }

## The board

board-label = The board: { $track }. Arrow keys pan, plus and minus zoom.
board-car =
    { $legend ->
        [yes] { $name }, Legend { $number }
       *[no] { $name }, car { $number }
    }
board-control = { $label } ({ $key })
board-zoom-in = Zoom in
board-zoom-out = Zoom out
board-whole = Show the whole track
board-follow = Follow my car
board-key-home = Home
board-key-follow = F
board-crowd = The grandstand: the first two cars past this corner on each lap gain a sponsor card.
board-press = A press corner: cross it in style to gain a sponsor card.
board-hazard = A car on { $hazard } cannot boost, take adrenaline's space, slipstream or Spin Boost.

## Words that float over a car

shout-boost = Boost!
shout-adrenaline = Adrenaline
shout-accelerate = Accelerate
shout-slipstream = Slipstream
shout-draft = Draft
shout-spin-boost = Spin Boost!
shout-shortcut = Shortcut!
shout-blocked = Blocked
shout-cluttered = Cluttered hand
shout-spin-out = Spin-out!
shout-finish = Finish!
shout-out = Out
shout-item = Item!
shout-shielded = Shielded!
shout-item-lost = Item lost
shout-inked = Inked
shout-sponsor = Sponsor!
shout-heat-paid = −{ $heat } Heat
shout-gravel = Gravel: −{ $heat } Heat
shout-stressed = +{ $stress } Stress
shout-banked = +1 { $name }
shout-named = { $name }!
shout-hazard = Skid!
shout-hit =
    { $hit ->
        [0] Hit!
       *[other] Hit: −{ $hit }
    }
shout-cooled = +{ $heat } Heat

## Words across the board

spectacle-alarm =
    { $you ->
        [yes] Look out!
       *[no] Look out, { $name }!
    }
spectacle-combo = ×{ $chain }

## Around the race

race-skip = Skip
race-skip-to-results = Skip to the results
race-plan-due = { $name }: round { $round }, pick your cards. { ordinal }, gear { $gear }, { $heat } Heat.
race-turn-due = { $name }: your turn. { ordinal }, gear { $gear }, { $heat } Heat.
race-of-season = race { $race } of { $races }
race-ready = { $ready } of { $drivers } ready
race-garage = Garage
race-results = Results
race-chat = Chat
race-unreachable = The table cannot be reached yet. Trying again…
race-reconnecting = The connection is lost. Your race is saved; reconnecting…

## The Legend card on the board

legend-card =
    { $deck ->
        [green] Green Legend card, level { $level }
        [yellow] Yellow Legend card, level { $level }
        [red] Red Legend card, level { $level }
       *[plain] Legend card
    }
    .short = Legend card
    .label = { $title }.
    .line =
        { $name }{ $rival ->
            [yes] , a Rival
           *[no] { "" }
        }: top speed { $speed }, diamond { $diamond }{ $star ->
            [yes] , with a star
           *[no] { "" }
        }.
    .power =
        { $holder ->
            [rival] Rivals have
           *[star] A star gives
        } { $ability }. { $text }
race-board-switch = Board
