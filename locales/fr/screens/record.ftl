cup = Coupe Kart
    .text = Quatre circuits, quatre catégories, un trophée pour chacune.
    .about = Quatre courses de Super Kart, aux points. À la fin, les trois premiers gagnent un trophée.
    .no-garage = La coupe se court sans améliorations.
cup-rivals = Adversaires
cup-start = Courir en catégorie { $level }
cup-friends = Entre amis sur cet écran
cup-online = Entre amis en ligne
cup-trophies = Trophées
cup-trophy =
    { $place ->
        [1] Trophée d’or
        [2] Trophée d’argent
        [3] Trophée de bronze
       *[other] Pas encore de trophée
    }

daily = Course du jour
    .text = Une course par jour, la même pour tous.
    .dated = Course du jour · { $date }
daily-field =
    { $size } · { $laps ->
        [one] { $laps } tour
       *[other] { $laps } tours
    } · { $rivals ->
        [one] { $rivals } adversaire
       *[other] { $rivals } adversaires
    }
daily-terms = Aujourd’hui, tout le monde a la même grille et la même chance. Votre premier essai compte, sans conseils ni annulation.
daily-no-secret = Une nouvelle course arrive à minuit UTC. Son hasard découle de la date et n’a donc rien de secret : qui le veut peut en déduire les cartes. Toutes les autres courses gardent leur hasard secret.
daily-start = Lancer la course du jour
daily-resume = Reprendre votre course
daily-revisit = Retour à la course
daily-practise = La refaire, pour s’entraîner
daily-result = Votre premier essai
    .text = Votre résultat, en texte à partager
daily-share =
    .title = heatkart du jour · { $date } · { $track }
    .result =
        { ordinal } rang sur { $cars }, en { $rounds ->
            [one] { $rounds } manche
           *[other] { $rounds } manches
        }
    .out = Abandon

record = Votre palmarès
    .text = Victoires, records, une cote, et les points à travailler.
    .none = Finissez une course pour ouvrir votre palmarès.
    .about = Il est tiré de vos courses : une course supprimée en disparaît. Une course marquée n’établit pas de record.
record-totals = Totaux
record-races = Courses
record-wins = Victoires
record-podiums = Podiums
record-rating = Cote
    .text =
        D’après { $races ->
            [one] { $races } course
           *[other] { $races } courses
        } contre des bots, à { $margin } près.
    .none = Pour en avoir une, affrontez des bots avec les règles d’origine, sans conseils ni aide.
record-scores = Notes d’analyse
    .text = Votre pourcentage de bonnes décisions, course par course. Une barre creuse est une course marquée.
    .spoken = De la plus ancienne à la plus récente : { $scores }.
    .pending =
        Le coach a encore { $count ->
            [one] { $count } course
           *[other] { $count } courses
        } à analyser…
record-slips = Ce qui vous coûte le plus
    .worst = <b>{ $name }.</b> { $advice }
    .text = Manches perdues en moyenne par course, sur vos dernières analyses.
record-bests = Record par circuit
    .none = Aucun pour l’instant. Un record demande les règles d’origine et le nombre de tours du circuit.
record-latest = Dernières courses
mark-hints = Conseils
mark-undo = Annulation
mark-help = Aide
mark-hand-over = Bot au volant
mark-practice = Entraînement

slip-too-fast = Aller trop vite
    .advice = Les cases gagnées coûtent plus en Heat et en tête-à-queue qu’elles ne rapportent.
slip-too-slow = Trop de retenue
    .advice = Les Heat encore dans le moteur à l’arrivée sont gâchées.
slip-cards = Les mauvaises cartes
    .advice = La vitesse est bonne, mais regardez le rapport et les cartes qu’il vous reste pour le prochain virage.
slip-shortcuts = Raccourcis
    .advice = Pesez ce qu’un jeton fait gagner, et l’endroit où il vous mène.
slip-items = Objets
    .advice = Un objet a son moment idéal. Comparez : l’utiliser, ou le garder ?
slip-reactions = Boosts et adrénaline
    .advice = Leur vitesse compte aussi dans les virages ; en ligne droite, ils coûtent peu.
slip-slipstreams = Aspirations
    .advice = Ce sont des cases gratuites, sauf si elles vous font franchir une ligne de virage.
slip-discards = Défausses
    .advice = Gardez les petites cartes pour un virage, et défaussez-les avant une ligne droite.
slip-garage = L’Atelier
    .advice = Choisissez vos améliorations en fonction du circuit.
