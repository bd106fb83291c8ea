hint = Conseil
hint-heading = Le coach suggère
hint-close = Fermer le conseil
hint-best = Meilleur
hint-level = Aussi bon
hint-play = Jouer
hint-no-swap = Gardez vos cartes
hint-loss =
    −{ $rounds } { $rounds ->
        [one] manche
       *[other] manches
    }
hint-with-item = objet : { $use }
hint-speed = cartes à { $speed }
hint-swap-for = contre { $card }
hint-cool = refroidir { $heat }
hint-refresh = recycler { $cards }
hint-no-discards = sans défausse

review = Analyse
review-choices = Choix
review-luck = Chance
review-sound = Bonnes décisions
review-sums = Choix et chance
review-nothing = Il n’y a rien à analyser : ce pilote n’a pris aucune décision pendant la course.
review-led = Les { $count } choix que la leçon a faits pour vous ne sont pas jugés, pas plus que ses cartes arrangées.
review-round = Manche
review-of = Analyse : { $name }
review-heading =
    { $you ->
        [yes] L’analyse de votre course
       *[no] { $name } : l’analyse de sa course
    }
review-choices-text =
    <figure>{ $rounds }</figure> { $rounds ->
        [one] manche
       *[other] manches
    } par rapport au meilleur choix du coach
review-luck-text =
    <figure>{ $rounds }</figure> { $rounds ->
        [one] manche
       *[other] manches
    } du fait des cartes piochées et retournées
review-sound-text = <figure>{ $sound } sur { $decisions }</figure> sans perte notable
review-chart = Cumuls par manche. Choix : { $choices }. Chance : { $luck }.

mistakes = Ce qui a coûté le plus
mistakes-text = Jugé seulement sur ce que vous pouviez savoir à ce moment-là.
mistakes-none = Un sans-faute
mistakes-none-text = Le coach n’aurait rien changé d’important.
mistake-round = Man. { $round }
mistake-market = Au choix
mistake-hand = Ce que vous aviez
mistake-inked = Carte tachée : dans les deux plans
mistake-played =
    { $flips ->
        [0] Jouées
       *[other] Jouées et retournées
    }
mistake-threat =
    { $landed ->
        [yes] Impact : { $item }
       *[no] En approche : { $item }
    }{ $speed ->
        [0] { "" }
       *[other] , soit jusqu’à { $speed } de vitesse en moins
    }
mistake-chosen = Votre choix
mistake-better = Mieux
mistake-both = Les deux
mistake-step =
    { $step ->
        [pick] le draft
        [give-up] le draft
        [swap] le draft
        [plan] le plan
        [item] l’objet
        [keep] les cartes gardées
        [drive] le déplacement
        [drop] l’objet
        [discard] la défausse
       *[other] le tour
    }

retry = Réessayer
retry-best = C’est le meilleur choix du coach
retry-same = Pas mieux qu’avant
retry-better =
    Mieux, de { $rounds } { $rounds ->
        [one] manche
       *[other] manches
    }
retry-worse =
    Moins bien, de { $rounds } { $rounds ->
        [one] manche
       *[other] manches
    }
retry-now = Cette fois
retry-then = En course
retry-more = Encore un essai
retry-back = Retour à l’analyse
