### The rules guide.
###
### Its messages, and the tips, may use the table's numbers by their keys in a variant: `$hand_size`, `$boost_heat`...
### `$cooldown` is a list of `guide-gear-cooldown`, of which there are `$cooling_gears`. `$shortcut_items` is a list of
### the `$shortcut_kinds` items that pay for a shortcut. `$points` has `$scoring_places` numbers.
### A flip is worth `$low` to `$high`.

guide = How to race
guide-chapter = Chapter

## Basics

guide-basics = Basics
topic-aim = The aim
    .text = Be first over the line after the last lap. Cars that finish in the same round are placed by how far they got.
topic-cards = Pick cards
    .text = Everyone picks at once, in secret. You play as many cards as your gear, and drive their sum. Shifting one gear is free; two cost 1 Heat.
topic-corners = Corners
    .text = Each corner line has a limit. Cross it faster and you pay the difference in Heat. What counts is your speed for the whole turn.
topic-heat = Heat
    .text = Heat that you pay leaves the engine for your discard pile, and later clogs your hand: it cannot be played or discarded.
topic-cooldown = Cooldown
    .text = { guide-cooldown }
topic-spin-out = Spinning out
    .text = If you cannot pay for a corner you go back to before its line, in gear 1, with 1 more Stress card (2 from gear 3 or 4).
topic-stress = Stress
    .text = A Stress card is a gamble: it turns over cards from your deck until it finds a Speed card, worth { $low } to { $high }. It cannot be discarded.
guide-cooldown =
    { $cooling_gears ->
        [0] At this table no gear puts Heat from your hand back in the engine.
       *[other] You may put Heat from your hand back in the engine: up to { $cooldown }.
    }
guide-gear-cooldown = { $heat } in gear { $gear }

## A turn

guide-turn = A turn
topic-move = 1. Reveal and move
    .text = The leader goes first. You can pass any car, but if the space that you reach is full you stop behind it.
topic-adrenaline = 2. Adrenaline
    .text =
        { $adrenaline_cars ->
            [usual] The last car (the last two, when five or more started) may add 1 to its speed and cool 1 more Heat.
            [0] At this table nobody gets adrenaline.
            [one] The last car may add 1 to its speed and cool 1 more Heat.
           *[other] The last { $adrenaline_cars } cars may add 1 to their speed and cool 1 more Heat.
        }
topic-boost = 3. Boost and cool down
    .text =
        Once a turn, { $boost_heat ->
            [0] you may
           *[other] pay { $boost_heat } Heat to
        } turn over a Speed card and drive that much further. It adds to your speed in corners.
topic-slipstream = 4. Slipstream
    .text = Beside or right behind another car, you may move { $slipstream_length } more. It does not add to your speed, and cannot take you over the finish.
topic-pay = 5. Pay for corners
    .text = Every corner that you crossed this turn is checked in order.
topic-draw = 6. Discard and draw
    .text = Throw away any cards but Heat and Stress, then draw back up to { $hand_size }.
topic-cluttered = A cluttered hand
    .text = With too few playable cards for your gear, you make up the number with Heat. The car stays where it is and drops to gear 1.

## Super Kart

guide-kart = Super Kart
topic-items = Items
    .text = Drive onto or past an item box with an empty slot to draw an item, and use it on a later turn, as your cards are revealed. { guide-item-sets }
topic-hit = Being hit
    .text = An item aimed at you lands when you next reveal, and does its harm that turn. Only the first in the queue hits. An item with a shield can block it.
topic-spin-boost = Spin Boost
    .text = Replaces slipstream. { guide-spin-boost }
topic-shortcuts = Shortcuts
    .text =
        Start your turn on the metal grid and reach speed 3 (4 from the rear space) to skip the corner. You have { $shortcut_tokens ->
            [0] no tokens
            [one] one token a race
           *[other] { $shortcut_tokens } tokens a race
        }{ $shortcut_kinds ->
            [0] { "" }
           *[other] ; { $shortcut_items } needs none
        }.
guide-item-sets =
    { $set_a_places ->
        [all] Both sets are shuffled into one pile.
        [0] Everyone draws from Set B.
        [one] The leader draws from Set A, the rest from Set B.
       *[other] The first { $set_a_places } cars draw from Set A, the rest from Set B.
    }
guide-spin-boost =
    Within one space of another car, you may jump to { $spin_boost_length } { $spin_boost_length ->
        [one] space
       *[other] spaces
    } past it, { $spin_boost_jumps ->
        [any] then do the same with the next car, for as long as there is one
        [one] once a turn
       *[other] then do the same with the next car, up to { $spin_boost_jumps } jumps a turn
    }.

## Modules

guide-modules = Modules
guide-legends = Legends
topic-garage = Garage
    .text = Three upgrades, dealt or drafted, replace your 0, your 5 and the Heat card in your deck. Their symbols act on the turn in which you play them.
topic-weather = Weather
    .text = One weather card changes the set-up, and every corner gets a road token, for itself or for the sector after it.
topic-championship = Championship
    .text =
        A season of races, each with an event{ $scoring_places ->
            [0] { "" }
           *[other] , for { $points } points
        }. You draft one upgrade before each race and keep it.
topic-press = Press corners
    .text = In a championship, cross one by slipstream, or at 2 or more over its limit, to gain a sponsor card: an upgrade that works once.
topic-water = Water and tunnels
    .text = Shifting down costs 1 more Heat on a flooded space. In a tunnel you cannot discard.
topic-gravel = Gravel
    .text = Ending your turn on gravel costs 1 Heat, if the engine has any. Driving over it is free. Gravel and water may lie on one lane only.

## Legends

topic-legends = Legends
    .text = Cars without cards. Before a corner’s Legends line they drive their top speed, but stop short of the corner. Past the line they take it at its limit plus 0 to 3.
topic-levels = Levels
    .text = At a level, their top speed is 9 to 20, and they take adrenaline’s extra space. The higher the level, the more of their speeds bear a star.
topic-stars = Stars
    .text = From level 2, a Power Up card gives an ability to each Legend whose speed bears a star. One that cannot be used gives 1 space instead.
topic-rivals = Rivals
    .text = Two Legends get the Power Up card’s second ability in every round: the two at the front of the grid, or in a season the two with most points.
ability-slipstream = Slipstream
    .text = After its move, it slipstreams as far as it can.
ability-full-throttle = Full throttle
    .text = Before the Legends line, it has top speed 20 and drives right up to the corner.
ability-draft = Draft
    .text = After its move, it closes up behind a car, if that takes 3 spaces at most.
ability-adjust-limit = Adjust limit
    .text = Past the Legends line, it moves 2 more.
ability-reckless = Reckless
    .text = Past the Legends line, it may cross one more corner.
ability-impeding = Impeding
    .text = Until its next turn, nobody can stop on its space, or be towed from the space behind.
ability-nimble = Nimble
    .text = A full space does not block it: it stands beside the road, ahead of the others.

## Symbols, whose texts are in cards.ftl

guide-symbols = Symbols

## Weather

guide-weather = Weather
weather-sun = Sun
weather-cloud = Cloud
weather-rain = Rain
weather-storm = Storm
weather-snow = Snow
weather-fog = Fog
weather-heat =
    You start with { $count } Heat { $fewer ->
        [yes] fewer
       *[no] more
    }.
weather-stress =
    You start with { $count } Stress { $fewer ->
        [yes] fewer
       *[no] more
    }.
weather-heat-in-deck = { $count } of your Heat start in the deck.
weather-heat-in-discard = { $count } of your Heat start in the discard pile.
weather-sector = In a weather sector, { $effects }.

## Road tokens. `$effects` is a list of the `effect-` clauses.

road-good-grip = Good grip
road-poor-grip = Poor grip
road-overheat = Overheat
road-free-boost = Free boost
    .token = free
road-long-slipstream = Long slipstream
road-weather = Weather sector
road-corner = At this corner, { $effects }.
road-sector = Until the next corner, { $effects }.
road-limit = { $text } That makes it { $limit }.
effect-limit =
    the limit is { $count } { $fewer ->
        [yes] lower
       *[no] higher
    }
effect-heat = going over the limit costs { $heat } more Heat
effect-free-boost = a boost costs no Heat
effect-no-cooldown = there is no cooldown
effect-extra-cooldown = you cool 1 more Heat
effect-no-slipstream = there is no slipstream
effect-slipstream = slipstream may be { $spaces } longer
effect-weather = the weather takes effect

## Keys

guide-keys = Keys
key-cards = 1–9, 0
    .text = Pick, or put back, the first to the tenth card of your hand.
key-press = Enter
    .text = Press the focused button. Each decision starts on its main one.
key-next = Tab
    .text = Go to the next choice or card.
key-undo = U
    .text = Undo, or take your plan back.
key-hint = H
    .text = Ask the coach for a hint.
key-skip = S
    .text = Skip the animation.
key-replay = J K L
    .text = In a replay: a round back, play or pause, a round on.
key-close = Esc
    .text = Close a dialog or a tooltip.
