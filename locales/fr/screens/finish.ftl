finish-nobody = Aucune voiture à l’arrivée
finish-podium = Podium
finish-real-race = Place à une vraie course
finish-next-race = Course suivante
finish-again = Rejouer
finish-set-up = Autres réglages
finish-winner =
    { $you ->
        [yes] Vous remportez
       *[no] { $name } remporte
    } { $of ->
        [season] le titre
       *[race] la course
    } !
finish-race =
    { $track }, { $laps ->
        [one] { $laps } tour
       *[other] { $laps } tours
    }.
finish-season = { $title }.
finish-placed =
    { $you ->
        [yes] Vous finissez au { ordinal } rang
       *[no] { $name } finit au { ordinal } rang
    }
finish-unplaced =
    { $you ->
        [yes] Vous ne finissez pas
       *[no] { $name } ne finit pas
    }
finish-placings = { $placings }.
finish-points =
    { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
finish-next = <b>À suivre : { $track }, { $event }.</b> { $text }
    .plain = <b>À suivre : { $track }.</b>
finish-host-goes-on = { $host } peut lancer la course suivante.
finish-host-rematch = { $host } peut lancer une revanche.

championship-standings = Classement du championnat
championship-final = Classement final
championship-earlier = Saisons précédentes
championship-points = Points
championship-so-far = Classement après la course { $race } sur { $races }
championship-replay = { $track } : replay
championship-season = Saison { $number }
championship-season-standings = Classement de la saison { $number }

report-places = Positions par manche
report-numbers = La course en chiffres
report-statistics = Statistiques
report-driver = Pilote
report-rounds = Manches
report-led = En tête
report-top-speed = Vitesse max.
report-heat = Heat payées
report-boosts = Boosts
report-spin-boosts = Spin Boosts
report-slipstreams = Aspirations
report-spin-outs = Tête-à-queue
report-shortcuts = Raccourcis
report-items = Objets utilisés
report-hits = Impacts subis
report-out = ab.
report-grid = Grille
report-journey =
    { $out ->
        [yes] { $name } : { $from } rang au départ, puis hors course
       *[no] { $name } : du { $from } au { $to } rang
    }

replay = Replay
replay-controls = Commandes du replay
replay-play = Lecture
replay-pause = Pause
replay-previous = Manche précédente
replay-next = Manche suivante
replay-round = Manche
replay-finish = Arrivée
replay-round-start = Début de la manche { $round }
replay-to-table = Retour à la table
replay-save = Enregistrer le fichier
replay-file = Voir une course enregistrée
replay-file-text = Tout replay peut s’enregistrer dans un fichier, que n’importe quel heatkart ouvre. Rien n’est conservé ici.
replay-file-choose = Choisissez un fichier de course, ou déposez-le ici
replay-file-another = Ouvrir un autre fichier
replay-file-reading = Lecture du fichier { $file }…
replay-file-refused = { $file } : { $why }
replay-too-long = Cette course est trop longue pour ce navigateur : impossible de la revoir ici.
replay-no-round = Ce replay n’a pas de manche { $round }.
finish-loading = Calcul des résultats…
