playtest = Simulation
playtest-about = Des bots enchaînent les courses. Ils mesurent si elles sont serrées, où les voitures bouchonnent ou partent en tête-à-queue, et ce que valent objets et raccourcis.
playtest-compare = Comparer avec
    .help = Côte à côte, sur les mêmes tirages.
    .nothing = Rien
    .before = La simulation précédente
    .published = Le jeu d’origine
    .classic = Les règles classiques
    .saved = { $name }, version enregistrée
playtest-full = Simulation complète
    .text = Des chiffres pour décider
playtest-quick = Coup d’œil
    .text = { $races } courses, chiffres approximatifs
playtest-outdated = Le circuit ou ses règles ont changé depuis le début de cette simulation.
playtest-queued =
    En attente derrière { $ahead ->
        [one] { $ahead } simulation
       *[other] { $ahead } simulations
    }.
playtest-running = Les bots sont en piste.
    .help = Ils continuent si vous fermez cette fenêtre pour reprendre l’édition.
playtest-progress = Progression
playtest-open = Ouvrir le bilan
playtest-again = Relancer
playtest-back = Retour
playtest-findings = Constats
    .help = Les nombres entre parenthèses sont des intervalles à 95 %.
    .early = Après { $races } courses. Les intervalles à 95 % entre parenthèses se resserrent au fil des courses.
playtest-verdict = Verdict
    .against = Comparé avec : { $against }
playtest-runs = Simulations précédentes
    .report =
        Bilan : { $when }, { $cars ->
            [one] { $cars } voiture
           *[other] { $cars } voitures
        }
playtest-no-report = Ce navigateur n’a pas ce bilan. Un bilan ne s’ouvre que pour la personne qui l’a lancé, et les plus anciens cèdent la place aux nouveaux.

balance = Équilibrer pour moi
    .text = Des bots cherchent les quantités d’objets qui servent votre objectif, et les vérifient sur des courses que la recherche n’a jamais vues. Rien ne change sans votre accord.
    .start = Chercher
    .running = Fermer cette fenêtre arrête la recherche.
    .apply = Adopter ces quantités
balance-goal = Objectif
    .help = En places gagnées à l’arrivée.
    .places = Places
balance-item-worth = Aucun objet trop fort
    .goal =
        Aucun objet ne vaut plus de { $places } { $places ->
            [one] place
           *[other] places
        } par rapport à un tirage moyen.
    .figure =
        { $when ->
            [then] Avec le changement, le meilleur objet vaut { $value } (de { $low } à { $high }).
           *[now] En l’état, le meilleur objet vaut { $value } { $value ->
                    [one] place
                   *[other] places
                } (de { $low } à { $high }).
        }
balance-comeback = Remontées
    .goal =
        À partir de la mi-course, chaque voiture de la seconde moitié gagne { $places } { $places ->
            [one] place
           *[other] places
        }.
    .figure =
        { $when ->
            [then] Avec le changement, elles en gagnent { $value } (de { $low } à { $high }).
           *[now] En l’état, elles gagnent { $value } { $value ->
                    [one] place
                   *[other] places
                } (de { $low } à { $high }).
        }
balance-found =
    { $met ->
        [yes] Ces quantités atteignent l’objectif.
       *[no] Ces quantités s’approchent de l’objectif, sans l’atteindre.
    }
balance-unchanged =
    { $met ->
        [yes] L’objectif est déjà atteint.
       *[no] Aucun changement de quantités n’a fait mieux. Essayez de modifier l’effet d’un objet.
    }
balance-changes = Changements proposés
balance-change =
    { $item } dans le lot { $set ->
        [a] A
       *[b] B
    } : de { $from } à { $to }
balance-checked = Chaque chiffre vient de { $races } nouvelles courses, avec son intervalle à 95 %.
playtest-report = Bilan de simulation
