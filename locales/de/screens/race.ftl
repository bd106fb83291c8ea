driver-you = Du
driver-other =
    { $otherIsYou ->
        [yes] dich
       *[no] { $other }
    }
driver-rival = { driver-other } #{ $number }
driver-yourself = dich selbst
driver-legend = Legende
driver-legend-name = Legende { $number }
character-tiger = Tiger
character-shark = Hai
character-owl = Eule
character-cactus = Kaktus
character-alien = Alien
character-axolotl = Axolotl
character-hen = Henne
character-yeti = Yeti
character-panda = Panda
character-robot = Roboter
character-ram = Widder
character-walrus = Walross
colour-red = Rot
colour-blue = Blau
colour-yellow = Gelb
colour-green = Grün
colour-violet = Violett
colour-pink = Pink
colour-orange = Orange
colour-ice = Eisblau
colour-lime = Limette
colour-silver = Silber
colour-navy = Marine
colour-brown = Braun

race-round = Durchgang { $round }
race-lap = Runde { $lap } von { $laps }
race-lap-short = Runde { $lap }/{ $laps }
race-track =
    { $track } · { $laps } { $laps ->
        [one] Runde
       *[other] Runden
    }
race-heading = Rennen: { $track }
race-gear = Gang { $gear }
race-heat = { $heat } Hitze
race-speed = Tempo { $speed }
race-engine = { $heat } Hitze im Motor
race-variant =
    Eine Variante{ $signed ->
        [yes] { " " }von { $author }
       *[no] { "" }
    }. Oben unter „Items“ und „Regeln“ steht, wie sie hier gespielt wird.
race-final-lap = Letzte Runde!
race-ticker = Stand und Protokoll
race-so-far = Das Rennen bisher

standings = Stand
standings-out = Ausgeschieden
standings-adrenaline = Hat in diesem Durchgang Adrenalin.
standings-item = Hat ein Item.
standings-title = Platz { $place }: { $name }
standings-label = { $title }, Wagen { $number }. { $details }
standings-place = { ordinal }
standings-gap =
    { $spaces ->
        [0] 0
       *[other] −{ $spaces }
    }
standings-behind =
    { $spaces ->
        [0] Gleichauf mit der Spitze.
        [one] { $spaces } Feld hinter der Spitze.
       *[other] { $spaces } Felder hinter der Spitze.
    }
standings-finished = Im Ziel in Durchgang { $round }
standings-legend =
    Runde { $lap } · { $rival ->
        [yes] Rivale
       *[no] Legende
    }
standings-impeding = Blockiert: Das Feld gilt bis zum nächsten eigenen Zug als voll.
standings-racing = Runde { $lap } · Gang { $gear }
standings-summary = { $summary }.
standings-piles =
    { $heat } Hitze im Motor. { $deck } { $deck ->
        [one] Karte
       *[other] Karten
    } im Deck, { $discard } abgelegt.
standings-showing = Oben auf der Ablage: { $card }.
standings-top-speed = Höchsttempo in diesem Durchgang: { $speed }.
standings-known-item = Hat { $item }, { item-uses-left }.
standings-banked = Hat { $items } gespart; { $full } füllen den Item-Platz.
standings-incoming = Bedroht durch { $items }.
standings-inked = Tinte: Muss eine { $card } spielen.
standings-tokens = Noch { $count } Abkürzungsmarker.
standings-upgrades = Upgrades: { $cards }.

ahead = Strecke voraus
ahead-to-go = <b>{ $spaces }</b> <small>übrig</small>
ahead-spaces =
    { $spaces } { $spaces ->
        [one] Feld
       *[other] Felder
    }
ahead-corner = Kurve, Limit { $limit }: noch { ahead-spaces }
ahead-finish = Ziel: noch { ahead-spaces }
ahead-sight =
    { $spaces ->
        [0] { $name }, hier
       *[other]
            { $name }, { ahead-spaces } { $behind ->
                [yes] zurück
               *[no] voraus
            }
    }
ahead-sights =
    { $count ->
        [0] Freie Bahn
       *[other] Auf der Strecke: { $sights }
    }
ahead-flooded = Wasser
ahead-gravel = Kies
ahead-on-race-line = { $surface } auf der Ideallinie
ahead-off-race-line = { $surface } neben der Ideallinie
ahead-in-lanes =
    { $count ->
        [one] { $surface } auf Spur { $lanes }
       *[other] { $surface } auf den Spuren { $lanes }
    }
ahead-tunnel = Tunnel
ahead-shortcut = Einfahrt zur Abkürzung
ahead-box = Item-Box
ahead-hazard = Gefahr durch { $hazard }
ahead-car =
    { $otherIsYou ->
        [yes] du
       *[no] { $other }
    } #{ $number }

board-label = Der Spielplan: { $track }. Pfeiltasten verschieben, Plus und Minus zoomen.
board-car =
    { $legend ->
        [yes] { $name }, Legende { $number }
       *[no] { $name }, Wagen { $number }
    }
board-control = { $label } ({ $key })
board-zoom-in = Vergrößern
board-zoom-out = Verkleinern
board-whole = Ganze Strecke zeigen
board-follow = Meinem Wagen folgen
board-key-home = Pos1
board-key-follow = F
board-crowd = Die Tribüne: In jeder Runde erhalten die ersten zwei Wagen, die diese Kurve passieren, eine Sponsorenkarte.
board-press = Eine Pressekurve: Nimm sie mit Stil, und du erhältst eine Sponsorenkarte.
board-hazard = Wer auf { $hazard } gerät, bekommt weder Boost noch Adrenalin-Feld, Windschatten oder Spin Boost.

shout-boost = Boost!
shout-adrenaline = Adrenalin
shout-accelerate = Beschleunigt
shout-slipstream = Windschatten
shout-draft = Schließt auf
shout-spin-boost = Spin Boost!
shout-shortcut = Abkürzung!
shout-blocked = Blockiert
shout-cluttered = Hand verstopft
shout-spin-out = Dreher!
shout-finish = Ziel!
shout-out = Raus
shout-item = Item!
shout-shielded = Abgewehrt!
shout-item-lost = Item weg
shout-inked = Tinte
shout-sponsor = Sponsor!
shout-heat-paid = −{ $heat } Hitze
shout-gravel = Kies: −{ $heat } Hitze
shout-stressed = +{ $stress } Stress
shout-banked = +1 { $name }
shout-named = { $name }!
shout-hazard = Rutsch!
shout-hit =
    { $hit ->
        [0] Treffer!
       *[other] Treffer: −{ $hit }
    }
shout-cooled = +{ $heat } Hitze

spectacle-alarm =
    { $you ->
        [yes] Achtung!
       *[no] Achtung, { $name }!
    }
spectacle-combo = ×{ $chain }

race-skip = Vorspulen
race-skip-to-results = Direkt zum Ergebnis
race-plan-due = { $name }: Durchgang { $round }, wähle deine Karten. Platz { $place }, Gang { $gear }, { $heat } Hitze.
race-turn-due = { $name }: Du bist dran. Platz { $place }, Gang { $gear }, { $heat } Hitze.
race-of-season = Rennen { $race } von { $races }
race-ready = { $ready } von { $drivers } bereit
race-garage = Garage
race-results = Ergebnis
race-chat = Chat
race-unreachable = Der Tisch ist noch nicht erreichbar. Neuer Versuch …
race-reconnecting = Die Verbindung ist weg. Dein Rennen ist gespeichert; verbinde neu …

legend-card =
    { $deck ->
        [green] Grüne Legendenkarte, Stufe { $level }
        [yellow] Gelbe Legendenkarte, Stufe { $level }
        [red] Rote Legendenkarte, Stufe { $level }
       *[plain] Legendenkarte
    }
    .short = Legendenkarte
    .label = { $title }.
    .line =
        { $name }{ $rival ->
            [yes] , Rivale
           *[no] { "" }
        }: Höchsttempo { $speed }, Raute { $diamond }{ $star ->
            [yes] , mit Stern
           *[no] { "" }
        }.
    .power =
        { $holder ->
            [rival] Rivalen haben
           *[star] Ein Stern gibt
        } „{ $ability }“. { $text }
race-board-switch = Spielplan
