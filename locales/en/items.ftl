### The published items' names, and the sentences that any item's text is written in.

item-name-green-shell = Green shell
item-name-red-shell = Red shell
item-name-blue-shell = Blue shell
item-name-mushroom = Mushroom
item-name-star = Star
item-name-horn = Horn
item-name-banana = Banana
item-name-ghost = Ghost
item-name-lightning = Lightning
item-name-ink = Ink
item-name-bullet-bill = Bullet Bill
item-name-coin = Coin

item-power-storm = All incoming items vanish, everywhere.
item-power-parry = Stops one incoming item.
item-power-disarm = Every car ahead loses its item.
item-power-steal = Takes another driver’s item, for you to use on a later turn.
item-power-ink = Every other driver flips a Speed card and must play it in their next plan.
item-power-banana = Left on a space that you drive through. A car that stops on it gets no boost, adrenaline space, slipstream or Spin Boost.
item-power-bullet = Carries you to the last space before the next corner at speed 0. You may keep the cards that you played.
item-power-sweep = Or, later in the turn, it destroys the banana under you.

item-collect = Banked when drawn. { $count } fill your item slot, and are spent together.
item-star-shield = Shrugs off everything aimed at you.
item-slows =
    { $aim ->
        [sector] Takes { $hit } speed off the next car ahead in your sector.
        [ahead] Takes { $hit } speed off the car one place ahead.
        [behind] Takes { $hit } speed off the car one place behind.
        [leader] Takes { $hit } speed off the leader, even if that is you.
        [choice] Takes { $hit } speed off a car that you choose.
        [all-ahead] Takes { $hit } speed off every car ahead.
       *[all] Takes { $hit } speed off every other car.
    }
item-aims =
    { $aim ->
        [sector] Hits the next car ahead in your sector.
        [ahead] Hits the car one place ahead.
        [behind] Hits the car one place behind.
        [leader] Hits the leader, even if that is you.
        [choice] Hits a car that you choose.
        [all-ahead] Hits every car ahead.
       *[all] Hits every other car.
    }
item-within =
    { $spaces ->
        [0] It reaches only your own space.
        [one] It reaches { $spaces } space, either way.
       *[other] It reaches { $spaces } spaces, either way.
    }
item-hit-heat = A hit costs { $heat } Heat.
item-hit-stress = A hit gives { $stress } Stress.
item-pierces = It cannot be blocked.
item-shortcut = Takes you through a shortcut without a token.
item-bonus =
    { $up_to ->
        [yes] Gives up to { $bonus } more speed.
       *[no] Gives { $bonus } more speed.
    }
item-bonus-or-shortcut =
    { $up_to ->
        [yes] Gives up to { $bonus } more speed, or a shortcut without a token.
       *[no] Gives { $bonus } more speed, or a shortcut without a token.
    }
item-cooldown = You may cool { $cooldown } more Heat this turn.
item-limit = Every corner’s limit is { $limit } higher for you this turn.
item-idle =
    { $shield ->
        [yes] Good only for blocking.
       *[no] Does nothing.
    }
item-uses = It has { $uses } uses.
item-id-malformed = `{ $id }` is not an item’s id, which is up to { $longest } small letters, digits and hyphens, and starts with a letter
