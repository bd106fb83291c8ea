### The instructor’s frame, and tips. Tips may use the values that guide.ftl lists.

instructor = Instructor
instructor-watch = Watch the road…
instructor-progress = Lesson
tips-next = Next tip
tips-close = Close the tip

## Tips

tip-plan = Cards are gears
    .text = Play as many cards as your gear, and drive their sum. The road shows where you would stop.
tip-spin-out = Spin-out
    .text = You could not pay for the corner, so you are back before it, in gear 1, with more Stress.
tip-incoming = Incoming item
    .text = It lands when you next reveal your cards, and hinders that turn. A shield item can block it.
tip-corner = Corners cost Heat
    .text = You pay 1 Heat for each point of speed over the limit, however far past the line you stop.
tip-cluttered = Stalled
    .text = With too few cards to play, you fill up with Heat, stay where you are and drop to gear 1.
tip-slipstream = Slipstream
    .text = Beside or just behind a car, you may go { $slipstream_length } more. It adds no speed, but a corner that it crosses is still checked.
tip-spin-boost = Spin Boost
    .text = { guide-spin-boost } It adds no speed.
tip-cooldown = Cooldown
    .text = { guide-cooldown } It is free.
tip-item = You have an item
    .text = Tap it to plan with it. You use it on your turn, as your cards are revealed.
tip-shortcut = Shortcut
    .text = With enough speed, a token takes you through the shortcut, and the corner costs nothing.
tip-ending = Tap where to stop
    .text = A tap on a space with a dashed edge makes every move that it pictures, and ends your turn.
tip-heat = Heat in your hand
    .text = It cannot be played or discarded. { guide-cooldown }
tip-stress = Stress
    .text = It flips a { $low } to { $high } from your deck, and cannot be discarded. Spend it where any result is safe.
tip-boost = Boost
    .text =
        Once a turn, { $boost_heat ->
            [0] a free boost
           *[other] { $boost_heat } Heat
        } flips a card and drives that much further. It counts as speed at corners.
tip-adrenaline = Adrenaline
    .text = You are at the back, so you may add 1 speed, and you cool 1 more Heat.
tip-discard = Discard
    .text = Pick cards that will not suit the road ahead before you end the turn, or sweep across them. You draw new ones.
tip-blocked = Held up
    .text = A full space stops you on the first free spot behind it. Your speed still counts at corners.
tip-coin = { $collected }
    .text = { $collected_text }
tip-banana = Slippery road
    .text = While you stand on it, you get no boost, adrenaline space, slipstream or Spin Boost.
tip-ink = Inked
    .text = The inked card has to be in your next plan, and counts towards your gear.
tip-sponsor = Sponsor card
    .text = It plays like any other card, once, and then leaves the race.
tip-gravel = Gravel
    .text = Ending a turn on gravel costs 1 Heat. Where it lies on the outer lane only, it catches the second car on a space.
tip-legend = Legends
    .text = They use no cards. Before a Legends line they stop short of the corner; past it they take the corner.
