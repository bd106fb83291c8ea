### The variant editor, and a variant that someone has sent.

variant-about = About
    .author = Author
    .notes = Notes
variant-track = Meant for
    .help = A track of your own travels with the variant.
    .any = Any track
    .own = The variant’s own
    .carried = { $name }, as copied in
variant-no-memory-aid = No memory aid
    .help = Drivers must remember what their deck holds.

## Sharing

variant-share = Share
    .title = Share this variant
    .text = The link holds all of the variant as it is now, and nothing is stored for it. Whoever opens it gets a copy.
    .link = Link to the variant
    .elsewhere = A friend who cannot reach this address can paste the link into the workshop of any heatkart.
    .file = Download it as a file
variant-paste = Link
    .help = It may begin with any address.
    .open = Open
variant-offer = A variant for you
    .link = This link
variant-offer-track =
    { $own ->
        [yes] It brings its own track, { $track }.
       *[no] It is meant for { $track }.
    }
variant-offer-edit = Edit a copy
variant-offer-race = Race it

## The numbers

variant-numbers = Numbers
key-hand-size = Hand
    .help = The cards that you draw up to.
key-boost-heat = Boost
    .help = The Heat that one costs.
key-slipstream-length = Slipstream
    .help = Its spaces, before bonuses.
key-spin-boost-length = Spin Boost’s leap
    .help = Spaces past the other car.
key-jumps = Limit the leaps
    .help = As published, a car may leap again and again.
    .amount = Leaps
    .amount-help = The most in one turn.
key-shortcut-tokens = Shortcut tokens
    .help = For each driver.
key-set-a-places = Leading places
    .help = They draw from Set A. The last car never does.
key-adrenaline = Own adrenaline
    .help = As published, the last car gets it, or the last two of five or more.
    .amount = Cars with adrenaline
    .amount-help = Counted from the back.
key-cooldown = Cooldown
    .help = The Heat that each gear lets you cool.
    .gear = Gear { $gear }
key-points = Scoring places
    .help = In a season. Their points are below.

## The items

variant-items = Items
    .text = Choose an item to change what it does. Set A is for the leaders, and Set B for those behind. Do you own the printed tokens? Our counts and shields are guesses, and you can correct them here.
    .open = Change { $item }
    .add = Add an item
    .full = A game has at most { $most } kinds of item.
ready-bomb = Bomb
ready-triple-mushroom = Triple mushroom
ready-boomerang = Boomerang
ready-feather = Feather
ready-oil-slick = Oil slick
ready-ice-pack = Ice pack
ready-new-item = New item

item-editor = Item
    .restore = Back to the published item
    .remove = Remove this item
    .done = Done
item-preview = Preview
item-road =
    { $cars ->
        [0] On this road it would find nobody.
       *[other]
            { $choice ->
                [yes] On this road you could choose among { $cars }.
               *[no] On this road it would hit { $cars }.
            }
    } Cars drive to the right, and the yellow line is a corner.
    .unaimed = It is aimed at nobody.
    .you = You
item-part-reach = Whom it reaches
item-part-user = What it does for you
item-part-powers = Powers
item-part-looks = Its token

key-aim = Aimed at
    .nobody = Nobody
    .sector = The next car before the corner
    .ahead = The car one place ahead
    .behind = The car one place behind
    .leader = The leader
    .choice = A car that you choose
    .all-ahead = Every car ahead
    .all = Every other car
key-within = Short range
    .help = Otherwise it reaches any distance.
    .amount = Range
    .amount-help = Spaces along the road, either way.
key-hit = Speed lost
    .help = By each car that it hits.
key-hit-heat = Heat lost
    .help = Paid from the engine.
key-hit-stress = Stress taken
    .help = Into the hand.
key-pierces = Cannot be blocked
    .help = Only a star shield stops it.
key-shield = Shield
    .help = A cracked one blocks one item. A star stops them all.
    .guessed = { key-shield.help } The published one is our guess: if your printed token differs, correct it here.
    .cracked = Cracked
    .star = Star
key-bonus = Extra speed
    .help = On the turn that you use it.
key-up-to = You choose how much
    .help = Any amount up to that.
key-shortcut = Opens a shortcut
    .help = In place of its speed, without a token.
key-item-cooldown = Extra cooldown
    .help = Heat that you may cool this turn.
key-limit = Higher limits
    .help = At every corner this turn.
key-uses = Uses
    .help = One a turn.
key-collect = Collected, like coins
    .help = Only one item can be.
    .amount = To fill the slot
    .amount-help = They are then spent together.
key-power-parry = Parry
key-power-banana = Hazard
key-power-sweep = Sweep
key-power-steal = Steal
key-power-ink = Ink
key-power-disarm = Disarm
key-power-storm = Storm
key-power-bullet = Ride
key-text = Your own words
    .help = Leave this empty to have the rule written for you.
key-icon = Picture
    .anchor = Anchor
    .arrow = Arrow
    .balloon = Balloon
    .bell = Bell
    .bolt = Bolt
    .bomb = Bomb
    .bone = Bone
    .boomerang = Boomerang
    .clock = Clock
    .cloud = Cloud
    .cone = Cone
    .crown = Crown
    .dice = Dice
    .drop = Drop
    .eye = Eye
    .feather = Feather
    .fire = Fire
    .flag = Flag
    .fuel = Fuel
    .gear = Gear
    .gem = Gem
    .hammer = Hammer
    .heart = Heart
    .key = Key
    .leaf = Leaf
    .magnet = Magnet
    .moon = Moon
    .oil = Oil
    .question = Question
    .rocket = Rocket
    .shield = Shield
    .snowflake = Snowflake
    .spring = Spring
    .sun = Sun
    .tornado = Tornado
    .tyre = Tyre
