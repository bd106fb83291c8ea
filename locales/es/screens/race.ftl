driver-you = Tú
driver-other =
    { $otherIsYou ->
        [yes] ti
       *[no] { $other }
    }
driver-rival =
    { $otherIsYou ->
        [yes] tu coche
       *[no] { $other }
    } n.º { $number }
driver-yourself = ti
driver-legend = Leyenda
driver-legend-name = Leyenda { $number }
character-tiger = Tigre
character-shark = Tiburón
character-owl = Búho
character-cactus = Cactus
character-alien = Alien
character-axolotl = Ajolote
character-hen = Gallina
character-yeti = Yeti
character-panda = Panda
character-robot = Robot
character-ram = Carnero
character-walrus = Morsa
colour-red = Rojo
colour-blue = Azul
colour-yellow = Amarillo
colour-green = Verde
colour-violet = Violeta
colour-pink = Rosa
colour-orange = Naranja
colour-ice = Hielo
colour-lime = Lima
colour-silver = Plata
colour-navy = Azul marino
colour-brown = Marrón

race-round = Ronda { $round }
race-lap = Vuelta { $lap } de { $laps }
race-lap-short = Vuelta { $lap }/{ $laps }
race-track =
    { $track } · { $laps } { $laps ->
        [one] vuelta
       *[other] vueltas
    }
race-heading = Carrera en { $track }
race-gear = Marcha { $gear }
race-heat = { $heat } de Calor
race-speed = Velocidad { $speed }
race-engine = { $heat } de Calor en el motor
race-variant =
    Una variante{ $signed ->
        [yes] { " " }de { $author }
       *[no] { "" }
    }. Objetos y Reglas, arriba, explican cómo se juega aquí.
race-final-lap = ¡Última vuelta!
race-ticker = Clasificación y registro
race-so-far = La carrera hasta ahora

standings = Clasificación
standings-out = Fuera de carrera
standings-adrenaline = Tiene adrenalina en esta ronda.
standings-item = Lleva un objeto.
standings-title = { ordinal }: { $name }
standings-label = { $title }, coche { $number }. { $details }
standings-place = { ordinal }
standings-gap =
    { $spaces ->
        [0] 0
       *[other] −{ $spaces }
    }
standings-behind =
    { $spaces ->
        [0] A la altura del líder.
        [one] A { $spaces } casilla del líder.
       *[other] A { $spaces } casillas del líder.
    }
standings-finished = Terminó en la ronda { $round }
standings-legend =
    Vuelta { $lap } · { $rival ->
        [yes] Rival
       *[no] Leyenda
    }
standings-impeding = Cierra el paso: su casilla está llena hasta su próximo turno.
standings-racing = Vuelta { $lap } · marcha { $gear }
standings-summary = { $summary }.
standings-piles =
    { $heat } de Calor en el motor. { $deck } { $deck ->
        [one] carta
       *[other] cartas
    } en el mazo y { $discard } en los descartes.
standings-showing = Último descarte: { $card }.
standings-top-speed = Velocidad punta en esta ronda: { $speed }.
standings-known-item = Lleva { $item } ({ item-uses-left }).
standings-banked = Ha acumulado { $items }; con { $full } se llena el hueco de objeto.
standings-incoming = En camino: { $items }.
standings-inked = Con tinta: debe jugar un { $card }.
standings-tokens =
    { $count ->
        [one] Le queda { $count } ficha de atajo.
       *[other] Le quedan { $count } fichas de atajo.
    }
standings-upgrades = Mejoras: { $cards }.

ahead = Pista por delante
ahead-to-go = <b>{ $spaces }</b> <small>de margen</small>
ahead-spaces =
    { $spaces } { $spaces ->
        [one] casilla
       *[other] casillas
    }
ahead-corner = Curva de límite { $limit }: a { ahead-spaces }
ahead-finish = Meta: a { ahead-spaces }
ahead-sight =
    { $spaces ->
        [0] { $name }, aquí
       *[other] { $name }, { ahead-spaces } { $behind ->
            [yes] por detrás
           *[no] por delante
        }
    }
ahead-sights =
    { $count ->
        [0] Pista despejada
       *[other] En la pista: { $sights }
    }
ahead-flooded = Agua
ahead-gravel = Grava
ahead-on-race-line = { $surface } en la trazada
ahead-off-race-line = { $surface } fuera de la trazada
ahead-in-lanes =
    { $count ->
        [one] { $surface } en el carril { $lanes }
       *[other] { $surface } en los carriles { $lanes }
    }
ahead-tunnel = Túnel
ahead-shortcut = Entrada de atajo
ahead-box = Caja de objetos
ahead-hazard = { $hazard }
ahead-car = { driver-rival }

board-label = El tablero: { $track }. Las flechas lo desplazan; más y menos cambian el zoom.
board-car =
    { $legend ->
        [yes] { $name }, Leyenda { $number }
       *[no] { $name }, coche { $number }
    }
board-control = { $label } ({ $key })
board-zoom-in = Acercar
board-zoom-out = Alejar
board-whole = Ver todo el circuito
board-follow = Seguir mi coche
board-key-home = Inicio
board-key-follow = F
board-crowd = La tribuna: los dos primeros coches que pasen esta curva en cada vuelta ganan una carta de patrocinio.
board-press = Una curva de prensa: crúzala con estilo para ganar una carta de patrocinio.
board-hazard = Un coche sobre { $hazard } no tiene impulso, casilla de adrenalina, rebufo ni Spin Boost.

shout-boost = ¡Impulso!
shout-adrenaline = Adrenalina
shout-accelerate = Acelera
shout-slipstream = Rebufo
shout-draft = Estela
shout-spin-boost = ¡Spin Boost!
shout-shortcut = ¡Atajo!
shout-blocked = Sin hueco
shout-cluttered = Mano atascada
shout-spin-out = ¡Trompo!
shout-finish = ¡Meta!
shout-out = Fuera
shout-item = ¡Objeto!
shout-shielded = ¡Escudo!
shout-item-lost = Objeto perdido
shout-inked = Tinta
shout-sponsor = ¡Patrocinio!
shout-heat-paid = −{ $heat } Calor
shout-gravel = Grava: −{ $heat } Calor
shout-stressed = +{ $stress } Estrés
shout-banked = +1 { $name }
shout-named = ¡{ $name }!
shout-hazard = ¡Resbalón!
shout-hit =
    { $hit ->
        [0] ¡Golpe!
       *[other] Golpe: −{ $hit }
    }
shout-cooled = +{ $heat } Calor

spectacle-alarm =
    { $you ->
        [yes] ¡Cuidado!
       *[no] ¡Cuidado, { $name }!
    }
spectacle-combo = ×{ $chain }

race-skip = Saltar
race-skip-to-results = Ir a los resultados
race-plan-due = { $name }: ronda { $round }, elige tus cartas. Puesto { $place }, marcha { $gear }, { $heat } de Calor.
race-turn-due = { $name }: te toca. Puesto { $place }, marcha { $gear }, { $heat } de Calor.
race-of-season = carrera { $race } de { $races }
race-ready = Listos: { $ready } de { $drivers }
race-garage = Garaje
race-results = Resultados
race-chat = Chat
race-unreachable = Aún no hay conexión con la mesa. Reintentando…
race-reconnecting = Se ha perdido la conexión. Tu carrera está guardada; reconectando…

legend-card =
    { $deck ->
        [green] Carta de Leyendas verde, nivel { $level }
        [yellow] Carta de Leyendas amarilla, nivel { $level }
        [red] Carta de Leyendas roja, nivel { $level }
       *[plain] Carta de Leyendas
    }
    .short = Carta de Leyendas
    .label = { $title }.
    .line =
        { $name }{ $rival ->
            [yes] , Rival
           *[no] { "" }
        }: velocidad punta { $speed }, rombo { $diamond }{ $star ->
            [yes] , con estrella
           *[no] { "" }
        }.
    .power =
        { $holder ->
            [rival] Los Rivales tienen
           *[star] La estrella da
        } «{ $ability }». { $text }
race-board-switch = Tablero
