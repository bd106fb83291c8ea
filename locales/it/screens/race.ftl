driver-you = Tu
driver-other =
    { $otherIsYou ->
        [yes] te
       *[no] { $other }
    }
driver-rival = { driver-other } #{ $number }
driver-yourself = la tua auto
driver-legend = Leggenda
driver-legend-name = Leggenda { $number }
character-tiger = Tigre
character-shark = Squalo
character-owl = Gufo
character-cactus = Cactus
character-alien = Alieno
character-axolotl = Axolotl
character-hen = Gallina
character-yeti = Yeti
character-panda = Panda
character-robot = Robot
character-ram = Ariete
character-walrus = Tricheco
colour-red = Rosso
colour-blue = Blu
colour-yellow = Giallo
colour-green = Verde
colour-violet = Viola
colour-pink = Rosa
colour-orange = Arancione
colour-ice = Ghiaccio
colour-lime = Lime
colour-silver = Argento
colour-navy = Blu notte
colour-brown = Marrone

race-round = Round { $round }
race-lap = Giro { $lap } di { $laps }
race-lap-short = Giro { $lap }/{ $laps }
race-track =
    { $track } · { $laps } { $laps ->
        [one] giro
       *[other] giri
    }
race-heading = Gara: { $track }
race-gear = { $gear }ª marcia
race-heat = { $heat } Heat
race-speed = Velocità { $speed }
race-engine = { $heat } Heat nel motore
race-variant =
    Una variante{ $signed ->
        [yes] { " " }di { $author }
       *[no] { "" }
    }. Oggetti e Regole, in alto, spiegano come si gioca qui.
race-final-lap = Ultimo giro!
race-ticker = Classifica e cronaca
race-so-far = La gara finora

standings = Classifica
standings-out = Fuori gara
standings-adrenaline = Ha l’adrenalina in questo round.
standings-item = Ha un oggetto.
standings-title = { ordinal }: { $name }
standings-label = { $title }, auto { $number }. { $details }
standings-place = { ordinal }
standings-gap =
    { $spaces ->
        [0] 0
       *[other] −{ $spaces }
    }
standings-behind =
    { $spaces ->
        [0] Alla pari con chi è in testa.
        [one] A { $spaces } casella da chi è in testa.
       *[other] A { $spaces } caselle da chi è in testa.
    }
standings-finished = Al traguardo nel round { $round }
standings-legend =
    Giro { $lap } · { $rival ->
        [yes] Rivale
       *[no] Leggenda
    }
standings-impeding = Ostruzione: la sua casella è piena fino al suo prossimo turno.
standings-racing = Giro { $lap } · { $gear }ª marcia
standings-summary = { $summary }.
standings-piles =
    { $heat } Heat nel motore. { $deck } { $deck ->
        [one] carta
       *[other] carte
    } nel mazzo, { $discard } negli scarti.
standings-showing = In cima agli scarti: { $card }.
standings-top-speed = Velocità massima in questo round: { $speed }.
standings-known-item = Ha { $item }, con { item-uses-left }.
standings-banked = Ha da parte { $items }; con { $full } lo slot è pieno.
standings-incoming = In arrivo: { $items }.
standings-inked = Inchiostro: deve giocare un { $card }.
standings-tokens =
    { $count ->
        [one] Resta { $count } segnalino
       *[other] Restano { $count } segnalini
    } scorciatoia.
standings-upgrades = Migliorie: { $cards }.

ahead = Davanti a te
ahead-to-go = <b>{ $spaces }</b> <small>di margine</small>
ahead-spaces =
    { $spaces } { $spaces ->
        [one] casella
       *[other] caselle
    }
ahead-corner = Curva, limite { $limit }: ancora { ahead-spaces }
ahead-finish = Traguardo: ancora { ahead-spaces }
ahead-sight =
    { $spaces ->
        [0] { $name }, qui
       *[other]
            { $name }, { ahead-spaces } { $behind ->
                [yes] indietro
               *[no] avanti
            }
    }
ahead-sights =
    { $count ->
        [0] Pista libera
       *[other] In pista: { $sights }
    }
ahead-flooded = Acqua
ahead-gravel = Ghiaia
ahead-on-race-line = { $surface } in traiettoria
ahead-off-race-line = { $surface } fuori traiettoria
ahead-in-lanes =
    { $surface } { $count ->
        [one] nella corsia
       *[other] nelle corsie
    } { $lanes }
ahead-tunnel = Tunnel
ahead-shortcut = Ingresso scorciatoia
ahead-box = Cubo oggetto
ahead-hazard = { $hazard }
ahead-car =
    { $otherIsYou ->
        [yes] tu
       *[no] { $other }
    } #{ $number }

board-label = Il tabellone: { $track }. Le frecce spostano la vista, più e meno regolano lo zoom.
board-car =
    { $legend ->
        [yes] { $name }, Leggenda { $number }
       *[no] { $name }, auto { $number }
    }
board-control = { $label } ({ $key })
board-zoom-in = Ingrandisci
board-zoom-out = Riduci
board-whole = Mostra tutta la pista
board-follow = Segui la mia auto
board-key-home = Home
board-key-follow = F
board-crowd = La tribuna: a ogni giro, le prime due auto oltre questa curva ottengono una carta Sponsor.
board-press = Una curva della stampa: superala con stile per ottenere una carta Sponsor.
board-hazard = Un’auto su { $hazard } non può usare boost, casella dell’adrenalina, scia né Spin Boost.

shout-boost = Boost!
shout-adrenaline = Adrenalina
shout-accelerate = Accelera
shout-slipstream = Scia
shout-draft = Aggancio
shout-spin-boost = Spin Boost!
shout-shortcut = Scorciatoia!
shout-blocked = Traffico
shout-cluttered = Mano ingolfata
shout-spin-out = Testacoda!
shout-finish = Traguardo!
shout-out = Fuori
shout-item = Oggetto!
shout-shielded = Parato!
shout-item-lost = Oggetto perso
shout-inked = Inchiostro
shout-sponsor = Sponsor!
shout-heat-paid = −{ $heat } Heat
shout-gravel = Ghiaia: −{ $heat } Heat
shout-stressed = +{ $stress } Stress
shout-banked = +1 { $name }
shout-named = { $name }!
shout-hazard = Slitta!
shout-hit =
    { $hit ->
        [0] Colpo!
       *[other] Colpo: −{ $hit }
    }
shout-cooled = +{ $heat } Heat

spectacle-alarm =
    { $you ->
        [yes] Occhio!
       *[no] Occhio, { $name }!
    }
spectacle-combo = ×{ $chain }

race-skip = Salta
race-skip-to-results = Vai ai risultati
race-plan-due = { $name }: round { $round }, scegli le carte. { ordinal } posto, { $gear }ª marcia, { $heat } Heat.
race-turn-due = { $name }: tocca a te. { ordinal } posto, { $gear }ª marcia, { $heat } Heat.
race-of-season = gara { $race } di { $races }
race-ready = Pronti: { $ready } su { $drivers }
race-garage = Garage
race-results = Risultati
race-chat = Chat
race-unreachable = Il tavolo non è ancora raggiungibile. Nuovo tentativo…
race-reconnecting = Connessione persa. La gara è salvata; riconnessione…

legend-card =
    { $deck ->
        [green] Carta Leggenda verde, livello { $level }
        [yellow] Carta Leggenda gialla, livello { $level }
        [red] Carta Leggenda rossa, livello { $level }
       *[plain] Carta Leggenda
    }
    .short = Carta Leggenda
    .label = { $title }.
    .line =
        { $name }{ $rival ->
            [yes] , Rivale
           *[no] { "" }
        }: velocità massima { $speed }, diamante { $diamond }{ $star ->
            [yes] , con stella
           *[no] { "" }
        }.
    .power =
        { $holder ->
            [rival] I Rivali hanno
           *[star] Una stella dà
        } l’abilità { $ability }. { $text }
race-board-switch = Pista
