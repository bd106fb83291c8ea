driver-you = Vous
driver-other =
    { $otherIsYou ->
        [yes] vous
       *[no] { $other }
    }
driver-rival = { driver-other } n° { $number }
driver-yourself = vous-même
driver-legend = Légende
driver-legend-name = Légende { $number }
character-tiger = Tigre
character-shark = Requin
character-owl = Hibou
character-cactus = Cactus
character-alien = Alien
character-axolotl = Axolotl
character-hen = Poule
character-yeti = Yéti
character-panda = Panda
character-robot = Robot
character-ram = Bélier
character-walrus = Morse
colour-red = Rouge
colour-blue = Bleu
colour-yellow = Jaune
colour-green = Vert
colour-violet = Violet
colour-pink = Rose
colour-orange = Orange
colour-ice = Glacier
colour-lime = Anis
colour-silver = Argent
colour-navy = Marine
colour-brown = Marron

race-round = Manche { $round }
race-lap = Tour { $lap } sur { $laps }
race-lap-short = Tour { $lap }/{ $laps }
race-track =
    { $track } · { $laps ->
        [one] { $laps } tour
       *[other] { $laps } tours
    }
race-heading = Course : { $track }
race-gear = Rapport { $gear }
race-heat = { $heat } Heat
race-speed = Vitesse { $speed }
race-engine = { $heat } Heat dans le moteur
race-variant =
    Une variante{ $signed ->
        [yes] { " " }signée { $author }
       *[no] { "" }
    }. Objets et Règles, en haut, l’expliquent telle qu’elle se joue ici.
race-final-lap = Dernier tour !
race-ticker = Classement et journal
race-so-far = La course jusqu’ici

standings = Classement
standings-out = Hors course
standings-adrenaline = A de l’adrénaline à cette manche.
standings-item = A un objet.
standings-title = { ordinal } : { $name }
standings-label = { $title }, voiture { $number }. { $details }
standings-place = { ordinal }
standings-gap =
    { $spaces ->
        [0] 0
       *[other] −{ $spaces }
    }
standings-behind =
    { $spaces ->
        [0] À hauteur du leader.
        [one] À { $spaces } case du leader.
       *[other] À { $spaces } cases du leader.
    }
standings-finished = A fini à la manche { $round }
standings-legend =
    Tour { $lap } · { $rival ->
        [yes] Rival
       *[no] Légende
    }
standings-impeding = Obstruction : sa case est pleine jusqu’à son prochain tour.
standings-racing = Tour { $lap } · rapport { $gear }
standings-summary = { $summary }.
standings-piles =
    { $heat } Heat dans le moteur. { $deck ->
        [one] { $deck } carte
       *[other] { $deck } cartes
    } dans la pioche, { $discard } dans la défausse.
standings-showing = Dessus de la défausse : { $card }.
standings-top-speed = Vitesse de pointe à cette manche : { $speed }.
standings-known-item = Détient { $item } ({ item-uses-left }).
standings-banked = A { $items } en réserve ; il en faut { $full } pour remplir l’emplacement.
standings-incoming = En approche : { $items }.
standings-inked = Encre : doit jouer un { $card }.
standings-tokens =
    Encore { $count ->
        [one] { $count } jeton
       *[other] { $count } jetons
    } Raccourci.
standings-upgrades = Améliorations : { $cards }.

ahead = Devant vous
ahead-to-go = <b>{ $spaces }</b> <small>à faire</small>
ahead-spaces =
    { $spaces ->
        [one] { $spaces } case
       *[other] { $spaces } cases
    }
ahead-corner = Virage limité à { $limit } : encore { ahead-spaces }
ahead-finish = Arrivée : encore { ahead-spaces }
ahead-sight =
    { $spaces ->
        [0] { $name }, ici
       *[other]
            { $name }, { ahead-spaces } { $behind ->
                [yes] derrière
               *[no] devant
            }
    }
ahead-sights =
    { $count ->
        [0] La voie est libre
       *[other] Sur la piste : { $sights }
    }
ahead-flooded = Eau
ahead-gravel = Gravier
ahead-on-race-line = { $surface } sur la trajectoire
ahead-off-race-line = { $surface } hors trajectoire
ahead-in-lanes =
    { $surface } sur { $count ->
        [one] la voie
       *[other] les voies
    } { $lanes }
ahead-tunnel = Tunnel
ahead-shortcut = Entrée de raccourci
ahead-box = Boîte à objets
ahead-hazard = { $hazard }
ahead-car = { driver-rival }

board-label = Le plateau : { $track }. Les flèches déplacent la vue, plus et moins zooment.
board-car =
    { $legend ->
        [yes] { $name }, Légende { $number }
       *[no] { $name }, voiture { $number }
    }
board-control = { $label } ({ $key })
board-zoom-in = Zoom avant
board-zoom-out = Zoom arrière
board-whole = Voir tout le circuit
board-follow = Suivre ma voiture
board-key-home = Début
board-key-follow = F
board-crowd = La tribune : à chaque tour de piste, les deux premières voitures à passer ce virage gagnent une carte Sponsor.
board-press = Un virage Presse : franchissez-le avec panache pour gagner une carte Sponsor.
board-hazard = Une voiture sur { $hazard } n’a ni boost, ni case d’adrénaline, ni aspiration, ni Spin Boost.

shout-boost = Boost !
shout-adrenaline = Adrénaline
shout-accelerate = Accélération
shout-slipstream = Aspiration
shout-draft = Sillage
shout-spin-boost = Spin Boost !
shout-shortcut = Raccourci !
shout-blocked = Bouchon
shout-cluttered = Main encombrée
shout-spin-out = Tête-à-queue !
shout-finish = Arrivée !
shout-out = Hors course
shout-item = Objet !
shout-shielded = Paré !
shout-item-lost = Objet perdu
shout-inked = Encre
shout-sponsor = Sponsor !
shout-heat-paid = −{ $heat } Heat
shout-gravel = Gravier : −{ $heat } Heat
shout-stressed = +{ $stress } Stress
shout-banked = +1 { $name }
shout-named = { $name } !
shout-hazard = Dérapage !
shout-hit =
    { $hit ->
        [0] Impact !
       *[other] Impact : −{ $hit }
    }
shout-cooled = +{ $heat } Heat

spectacle-alarm =
    { $you ->
        [yes] Attention !
       *[no] Attention, { $name } !
    }
spectacle-combo = ×{ $chain }

race-skip = Passer
race-skip-to-results = Passer aux résultats
race-plan-due = { $name } : manche { $round }, choisissez vos cartes. { ordinal } rang, rapport { $gear }, { $heat } Heat.
race-turn-due = { $name } : c’est votre tour. { ordinal } rang, rapport { $gear }, { $heat } Heat.
race-of-season = course { $race } sur { $races }
race-ready = Prêts : { $ready } sur { $drivers }
race-garage = Atelier
race-results = Résultats
race-chat = Chat
race-unreachable = La table est injoignable pour l’instant. Nouvel essai…
race-reconnecting = Connexion perdue. Votre course est enregistrée ; reconnexion…

legend-card =
    { $deck ->
        [green] Carte Légende verte, niveau { $level }
        [yellow] Carte Légende jaune, niveau { $level }
        [red] Carte Légende rouge, niveau { $level }
       *[plain] Carte Légende
    }
    .short = Carte Légende
    .label = { $title }.
    .line =
        { $name }{ $rival ->
            [yes] { " " }(Rival)
           *[no] { "" }
        } : vitesse de pointe { $speed }, losange { $diamond }{ $star ->
            [yes] , avec une étoile
           *[no] { "" }
        }.
    .power =
        { $holder ->
            [rival] Les Rivaux ont
           *[star] Une étoile donne
        } la capacité { $ability }. { $text }
race-board-switch = Plateau
