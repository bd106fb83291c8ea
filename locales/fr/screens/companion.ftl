companion = Compagnon
    .text = Pour le jeu de plateau : il retourne les cartes des Légendes, distribue les objets et suit la saison.
    .about = Un téléphone au milieu de la table. Vous déplacez les voitures ; il retourne les cartes des Légendes, distribue les objets et garde la saison d’une soirée à l’autre.
companion-begin = Commencer
companion-new = Nouvelle partie
companion-event = Événement
companion-not-kept = Ce navigateur a refusé d’enregistrer : rien n’a été modifié. Libérez de l’espace, ou autorisez ce site à stocker des données.
companion-undo =
    Annuler { $step ->
        [turn] la carte
        [lap] le tour
        [draw] la pioche
        [use] l’objet
        [hit] l’impact
        [lift] la banane
        [result] le résultat
        [garage] les cartes
       *[start] le départ
    }
companion-lap = Tour
    .of = sur { $laps }
companion-named = { $name }.

companion-start = Mise en place
companion-grid = La grille
companion-rival = Rival
companion-conditions = Cette course
companion-cards = Chaque pilote a { $heat } Heat, { $stress } Stress et une main de { $hand } cartes.
    .counted = Ces nombres tiennent compte de la météo et de l’événement.
companion-sponsors =
    { $count ->
        [0] { "" }
        [one] Chaque pilote commence avec une carte Sponsor.
       *[other] Chaque pilote commence avec { $count } cartes Sponsor.
    }
companion-corners = Virages, depuis la ligne de départ
    .one = Virage { $number }, limite imprimée { $limit } :
companion-press = La presse est ici.
companion-crowd = La foule est ici.

companion-legends = Légendes
companion-turn = Retourner la carte de la manche { $round }
companion-no-card = Retournez-la quand la première Légende doit jouer.
companion-before = Avant la ligne
    .move =
        Avancez de { $spaces }. Si cela franchit un virage, arrêtez-vous { $diamond ->
            [0] sur la dernière case avant lui.
           *[other] avant lui, sur la case marquée { $diamond }.
        }
companion-past = Après la ligne
    .figure =
        { $spaces ->
            [0] Limite
           *[other] Limite + { $spaces }
        }
    .move =
        { $spaces ->
            [0] Avancez de la limite du virage.
           *[other] Avancez de la limite du virage, plus { $spaces }.
        } { $corners ->
            [one] Arrêtez-vous avant un deuxième virage.
           *[other] Elle peut franchir { $corners } virages.
        }
companion-consolation =
    { $consolation ->
        [0] { "" }
       *[other] Puis avancez encore de { $consolation }.
    }
companion-instead =
    { $ability ->
        [slipstream] Si elle ne peut pas, elle avance de 1 de plus.
        [draft] Si elle ne peut pas, elle avance de 1 de plus.
       *[other] { "" }
    }
companion-legend-notes = La ligne est la ligne des Légendes qui précède le prochain virage. Les Légendes jouent dans l’ordre de la course, comme toute voiture. Celle qui arriverait sur une case pleine s’arrête sur la première case en arrière où il reste une place.
    .adrenaline = Celle qui a de l’adrénaline avance de 1 de plus, juste après son déplacement.
    .aggressive = Depuis une case à un chevron, elle peut franchir un virage de plus ; à deux chevrons, deux de plus.

companion-items = Objets
    .help = Touchez votre nom pour piocher un objet, en utiliser un, ou commencer votre tour avec un objet en approche.
companion-incoming = En approche
companion-piles =
    Face cachée : { $one ->
        [yes] { $a }
       *[no] { $a } dans le lot A, { $b } dans le lot B
    }. Une pile vide se remélange toute seule.
companion-draw = Pour piocher, cachez l’écran. À quel rang avez-vous commencé ce tour ?
companion-drew = Cette pile est vide : il n’y a rien à piocher.
    .coin = C’est mis en réserve. Vous avez maintenant { $coins }.
companion-show = Voir mon objet
companion-hide = Cacher et faire passer
companion-hit = Jouer mon tour, sans objet
    .block = Bloquer, et jouer mon tour
companion-use = Utiliser
    .done = Terminé
    .miss = Il ne touche personne
companion-targets = Qui touche-t-il ?
companion-victim = À qui prenez-vous son objet ?
companion-ahead = Qui est devant vous ?
companion-sweep = Détruire la banane sous ma voiture
companion-lift = Retirer une banane ({ $count } en piste)

companion-season = Saison
    .next = Course { $race } sur { $races }
companion-result = Saisir le résultat de la course { $race }
    .title = Résultat de la course { $race }
    .help = Touchez les voitures dans l’ordre d’arrivée. Retouchez-en une pour revenir à sa place.
    .correct = Corriger la course { $race } : { $track }
    .save =
        { $out ->
            [0] Enregistrer
            [one] Enregistrer, avec un abandon
           *[other] Enregistrer, avec { $out } abandons
        }
companion-garage = Améliorations et sponsors
    .help = Notez ce que garde chaque pilote, et rangez la boîte entre deux soirées.
    .change = Modifier
    .whose = { $name } : modifier ses cartes
    .kind = Cartes
    .upgrades = Améliorations
    .sponsors = Sponsors
    .kept = Gardées : touchez-en une pour la rendre
    .box = Dans la boîte : touchez-en une pour la garder

companion-earlier = Parties précédentes
    .text =
        { $names }{ $races ->
            [0] { "" }
           *[other] , après la course { $run } sur { $races }
        }
confirm-forget = Supprimer
    .warning = Cette partie disparaîtra pour de bon.
    .yes = Oui, supprimer
