### The names and texts of cards, events, seasons, tracks and bots.

## Cards, by their id in crates/rules/data/cards.toml. Those of one family share a name.

card-0 = Starting upgrade
card-1 = Speed
card-2 = { card-1 }
card-3 = { card-1 }
card-4 = { card-1 }
card-5 = { card-0 }
card-S = Stress
card-H = Heat
card-4wd-a = Four-wheel drive
card-4wd-b = { card-4wd-a }
card-4wd-c = { card-4wd-a }
card-body-a = Body
card-body-b = { card-body-a }
card-body-c = { card-body-a }
card-brakes-a = Brakes
card-brakes-b = { card-brakes-a }
card-brakes-c = { card-brakes-a }
card-brakes-d = { card-brakes-a }
card-cooling-a = Cooling system
card-cooling-b = { card-cooling-a }
card-cooling-c = { card-cooling-a }
card-rpm-a = RPM
card-rpm-b = { card-rpm-a }
card-rpm-c = { card-rpm-a }
card-body-d = { card-body-a }
card-body-e = { card-body-a }
card-body-f = { card-body-a }
card-cooling-d = { card-cooling-a }
card-fuel-a = Fuel
card-fuel-b = { card-fuel-a }
card-gas-a = Gas pedal
card-gas-b = { card-gas-a }
card-gas-c = { card-gas-a }
card-gas-d = { card-gas-a }
card-gas-e = { card-gas-a }
card-rpm-d = { card-rpm-a }
card-rpm-e = { card-rpm-a }
card-rpm-f = { card-rpm-a }
card-suspension-a = Suspension
card-suspension-b = { card-suspension-a }
card-suspension-c = { card-suspension-a }
card-suspension-d = { card-suspension-a }
card-tires-a = Tyres
card-tires-b = { card-tires-a }
card-tires-c = { card-tires-a }
card-tires-d = { card-tires-a }
card-tires-e = { card-tires-a }
card-tires-f = { card-tires-a }
card-turbo-a = Turbocharger
card-turbo-b = { card-turbo-a }
card-wings-a = Wings
card-wings-b = { card-wings-a }
card-wings-c = { card-wings-a }
card-4wd-d = { card-4wd-a }
card-intake-a = Air intake
card-intake-b = { card-intake-a }
card-intake-c = { card-intake-a }
card-intake-d = { card-intake-a }
card-intake-e = { card-intake-a }
card-intake-f = { card-intake-a }
card-frontwing-a = Front wing
card-frontwing-b = { card-frontwing-a }
card-frontwing-c = { card-frontwing-a }
card-frontwing-d = { card-frontwing-a }
card-frontwing-e = { card-frontwing-a }
card-frontwing-f = { card-frontwing-a }
card-sponsor-a = Sponsor
card-sponsor-b = { card-sponsor-a }
card-sponsor-c = { card-sponsor-a }
card-sponsor-d = { card-sponsor-a }
card-sponsor-e = { card-sponsor-a }
card-sponsor-f = { card-sponsor-a }
card-sponsor-g = { card-sponsor-a }

## Championship events

event-inauguration = Inauguration
event-inauguration-text = The first three cars to complete lap one gain a sponsor card.
event-speed-record = Speed record
event-speed-record-text = A speed of 15 or more gains a sponsor card.
event-strike = Strike
event-strike-text = One lap fewer, and 2 more points for the winner.
event-restrictions-lifted = Restrictions lifted
event-restrictions-lifted-text = Every engine has 1 more Heat.
event-record-crowds = Record crowds
event-record-crowds-text = One lap more, with hands of 8 cards.
event-corruption = Corruption
event-corruption-text = The first three get 1 more point each.
event-title-sponsor = Title sponsor
event-title-sponsor-text = Everyone starts with three sponsor cards.
event-live-tv = Live TV
event-live-tv-text = Passing three cars in one turn gains a sponsor card.
event-safety-rules = Safety rules
event-safety-rules-text = 2 Heat and 1 Stress fewer, with hands of 6 cards.
event-sponsor-withdraws = Sponsor withdraws
event-sponsor-withdraws-text = 1 more Stress, and a spin-out ends your race, without points.
event-going-global = Going global
event-going-global-text = Every sponsor card gained in the race is two.
event-turbulent-winds = Turbulent winds
event-turbulent-winds-text = Slipstream works only in gear 3 or 4.
event-chicanes = Chicanes
event-chicanes-text = You may discard Heat cards.
event-sudden-rain = Sudden rain
event-sudden-rain-text = Nobody gets adrenaline.
event-hold-tight = Hold tight
event-hold-tight-text = You may discard only one card a turn.
event-smile-and-wave = Smile and wave
event-smile-and-wave-text = A press corner gives its sponsor card only when you take it below its limit.
event-tunnel-vision = Tunnel vision
event-tunnel-vision-text = You may discard Stress cards.
event-pressure-cooker = Pressure cooker
event-pressure-cooker-text = One lap more, and each lap that you complete costs a Heat card for good.

## Seasons

season-1961 = 1961
season-1962 = 1962
season-1963 = 1963
season-1964 = 1964
season-1965 = 1965

## Built-in tracks

track-baby-park = Baby Park
track-usa = USA
track-france = France
track-great-britain = Great Britain
track-italy = Italy
track-japan = Japan
track-mexico = Mexico
track-netherlands = Netherlands
track-spain = Spain
track-south-africa = South Africa
track-germany = Germany
track-driving-school = Driving School

level-random = Random
level-random-text = Picks any legal move.
level-rookie = Rookie
level-rookie-text = A beginner who hoards Heat and never discards.
level-club = Club
level-club-text = A steady driver who weighs the odds, one turn at a time.
level-ace = Ace
level-ace-text = Trained on millions of turns. Reads the traffic and counts its cards.
