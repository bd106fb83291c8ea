cockpit = Cockpit
cockpit-planned = Votre plan est validé
cockpit-take-back = Reprendre le plan
cockpit-waiting = On n’attend plus que { $drivers }
cockpit-driving =
    { $you ->
        [yes] Vous roulez
       *[no] { $name } roule
    }
cockpit-choices = Choix

cover-warning = Les autres, regardez la route.
cover-lift = Voir ma main
cover-next = À { $name } de jouer
cover-take-back = { $name } : reprendre le plan

dash-gear = Rapport
dash-gear-text = Vous jouez autant de cartes que votre rapport. Changer d’un rapport est gratuit, de deux coûte 1 Heat. { guide-cooldown }
dash-heat = Heat
dash-engine = Heat dans le moteur
dash-engine-text = Paie les virages rapides, les boosts et les sauts de rapport. Si un virage coûte plus que vous n’avez, c’est le tête-à-queue.
dash-adrenaline = Adrénaline
dash-adrenaline-text = Vous êtes à l’arrière : ce tour-ci, vous pouvez ajouter 1 à votre vitesse et refroidir 1 Heat de plus.
dash-tokens-text = Commencez un tour sur une grille métallique pour en dépenser un et éviter le virage.
piles = Vos cartes
piles-top = Dessus de la pioche
piles-deck = Pioche, dans le désordre
piles-discard = Défausse
piles-showing = Dessus de la défausse
piles-empty = Rien à afficher.
piles-uncounted = Cette table joue sans l’aide-mémoire.
dash-deck = Pioche { $count }
dash-discard = Défausse { $count }
dash-tokens =
    { $count ->
        [one] { $count } jeton
       *[other] { $count } jetons
    } Raccourci

hand = Main
hand-inked = Carte tachée
hand-inked-text = Elle doit faire partie de votre prochain plan, et compte pour votre rapport.
hand-inked-label = Carte tachée : { $card }

plan-gears = Rapports
plan-gear-barred = bloqué
plan-gear-free = gratuit
plan-full = Vous ne pouvez plus choisir de carte.
plan-no-gear = Pas de rapport { $gear } : { $why }.
plan-pick =
    Choisissez { $free } { $most ->
        [one] carte
       *[other] cartes
    }{ $inked ->
        [0] { "" }
       *[other] { " " }en plus de la carte tachée
    }
plan-pick-or-pay = { plan-pick }, ou { $paid }
plan-paid = { $count } pour { $heat } Heat
plan-start = Choisissez vos cartes
    .detail = ou touchez un point de la piste pour y aller
plan-more =
    Encore { $count ->
        [one] { $count } carte
       *[other] { $count } cartes
    }
plan-gear = rapport { $gear }
plan-landing =
    { $count ->
        [0] Rouler à { $speed }
       *[other] Jouer { $cards }, rouler à { $speed }
    } : { $cost }
preview-off = touchez pour l’inclure
preview-on = prévu
preview-none = à utiliser à votre tour
preview-lowest = Valeur minimale
preview-speed = Cartes à { $speed }

turn-item = L’objet d’abord ?
turn-keep = Reprenez des cartes jouées
turn-drive = Choisissez comment rouler
turn-drop = Où poser l’objet ?
turn-undo = Annuler
turn-unavailable = Indisponible
turn-barred = { $choice } : { $why }.
turn-cool = Refroidir { $heat }
turn-pick-discards = défaussez au besoin
turn-most-discards =
    Vous pouvez défausser au plus { $count ->
        [one] { $count } carte
       *[other] { $count } cartes
    }.
turn-discard = défausser { $cards }
    .brief = { $cards }
