## The bar

edit-back-help = Quitter l’éditeur
edit-file = Fichier
edit-new = Nouveau
edit-open = Ouvrir…
edit-save = Enregistrer
edit-save-as = Enregistrer sous…
edit-built-in = Copier un niveau du jeu
edit-undo = Annuler
edit-redo = Rétablir
edit-no-grid = Sans grille
edit-grid = Grille { $pitch }
edit-fit = Cadrer
edit-fit-help = Montrer toute l’arène (F)
edit-pack = Pack…
edit-pack-help = Enregistrer le niveau et en faire un zip à partager, avec ses images
edit-try = Test des pilotes
edit-try-help = Voir s’il est faisable, s’il est dur et où il fait mal (F6)
edit-play = Jouer (F5)
edit-play-help = Jouer depuis l’instant choisi sur la frise. F5 pour revenir
edit-saved = Enregistré
edit-unsaved = Modifié
edit-not-saved-yet = Aucun fichier

## The palette

edit-tool =
    .select = Choisir
    .wall = Mur
    .block = Bloc
    .pillar = Pilier
    .stream = Courant
    .whirlpool = Tourbillon
    .path = Trajet
edit-path-needs = Sélectionne d’abord un groupe, puis trace son trajet
edit-bodies = Corps et créatures
edit-stamp =
    .food = Aliment
    .flower = Fleur
    .ammunition = Munition
    .star = Étoile
    .dart = Dard
    .scenery = Décor
    .puffer = Fugu
    .eel = Anguille
    .clam = Palourde
    .crab = Crabe
    .shoal = Banc
    .rival = Rival
edit-stamp-help =
    .food = Rond, se mange au contact
    .flower = Un aliment plus gros, à la note plus grave
    .ammunition = Blesse au contact, mais une ruée la projette
    .star = Blesse même en pleine ruée. Seul un tir la brise
    .dart = Rapide, vire vers un joueur proche
    .scenery = Dérive à l’arrière-plan sans rien toucher
    .puffer = Assez léger pour être lancé, tant qu’il reste petit
    .eel = Traque le joueur et se brise en munitions
    .clam = S’ouvre et se ferme. Loges-y un tir
    .crab = Pare les tirs directs. Seule une bande le déjoue
    .shoal = De la nourriture qui reste groupée et fuit
    .rival = Mange ta nourriture et grossit
edit-formations = Disposition
edit-formation =
    .at = Seul
    .line = Ligne
    .ring = Anneau
    .grid = Grille
    .rack = Triangle
    .area = En vrac
edit-hint =
    .select = Clique ou trace un cadre pour sélectionner. La molette zoome, le clic droit déplace la vue
    .selected = Fais glisser l’objet ou ses poignées : la taille fait la note. Ctrl ignore la grille, Maj ajoute à la sélection
    .wall = Trace un mur droit, ou clique sur chaque angle d’un mur coudé
    .path = Clique sur chaque point où nage le groupe sélectionné
    .drawing = Clique sur le point suivant. Pour finir : Entrée, ou un clic sur le premier ou le dernier
    .block = Trace d’un coin à l’autre
    .pillar = Trace du centre vers le bord
    .stream = Trace dans le sens du courant, d’un coin à l’autre pour l’élargir
    .whirlpool = Trace de l’œil vers le bord
    .stamp = Clique pour placer. Avec Maj, places-en plusieurs
    .formation = Glisse pour disposer la formation

## What is in the level

edit-contents = Dans ce niveau
edit-level = Le niveau
edit-player = Joueur
edit-food = Aliments { $number }
edit-threats = Menaces { $number }
edit-scenery = Décor { $number }
edit-wall = Mur { $number }
edit-current = Courant { $number }
edit-room = Salle { $number }
edit-whole-run = Toute la partie
edit-parts-of = { $name } : pièces

## The inspector

edit-and-more =
    { $count ->
        [one] { $name } et { $count } autre
       *[other] { $name } et { $count } autres
    }
edit-duplicate = Dupliquer
edit-delete = Effacer
edit-more-keys = Nouvelle clé
edit-search = Chercher
edit-no-such-key = Rien ici. Chaque objet a ses clés : une phase est la clé « after » d’un groupe, d’un mur ou d’un courant
edit-file-differs = Fichier modifié
edit-remove = Retirer
edit-add-item = Ajouter
edit-other-forms = Saisir sous une autre forme
edit-form =
    .number = Un nombre
    .pair = Deux nombres
    .word = Dans une liste
    .table = En détail
    .text = En texte
edit-reset = Corriger
edit-reset-help = Cette valeur n’est pas du bon type. Repars d’une valeur correcte
edit-enter-room = Modifier la salle
edit-items = { $first }–{ $last } sur { $all }
edit-findings =
    { $count ->
        [one] { $count } problème
       *[other] { $count } problèmes
    }
edit-raise-format = Actualiser le format

## The timeline

edit-run = Lancer
edit-stop = Stop
edit-run-help = Faire tourner le niveau d’ici (Espace)
edit-pilot-plays = Pilote auto
edit-pilot-plays-help = Les phases dépendent du jeu : un pilote immortel joue donc pour la frise. Sans lui, le joueur reste immobile
edit-after = { $name }, après { $other }
edit-gone = { $name } : fin
edit-goal-met = But atteint
edit-waves-left = But atteint. Pour voir les vagues suivantes, décoche Pilote auto

## The pilots

edit-trying = Les pilotes jouent…
edit-close = Fermer
edit-verdict =
    .easy = Faisable et facile
    .fair = Faisable et équilibré
    .hard = Faisable, mais dur
    .brutal = Faisable, mais féroce
    .unwon = Aucune victoire
    .endless = Joué pour le score
edit-expert-won = L’expert a gagné
edit-expert-lost = L’expert n’a pas gagné
edit-human-wins =
    { $wins ->
        [one] Avec des réflexes humains : { $wins } victoire sur { $games }
       *[other] Avec des réflexes humains : { $wins } victoires sur { $games }
    }
edit-win-takes = Gagner prend environ { $time }
edit-run-lasts = Une partie dure environ { $time }
edit-stalls = Abandons pour blocage : { $count }
edit-unhurt = Rien ne les a blessés
edit-hurts =
    { $hits ->
        [one] { $hits } coup par partie, voir les croix
       *[other] { $hits } coups par partie, voir les croix
    }
edit-trial-old = Le niveau a changé depuis
edit-use-par = Fixer le par à { $score }

## Saving

edit-unsaved-title = Enregistrer le niveau ?
edit-unsaved-text = Le niveau a des modifications non enregistrées.
edit-discard = Abandonner
edit-cancel = Annuler
edit-conflict-title = Le fichier a changé
edit-conflict-text = Un autre programme a modifié le fichier, qui ne sera pas écrasé. Si tu le charges, tu pourras annuler.
edit-conflict-broken = Un autre programme a modifié le fichier, qui ne peut pas être chargé. { $cause }
edit-save-copy = Enregistrer ma copie
edit-take-theirs = Charger le fichier
edit-reloaded = Le fichier, modifié par un autre programme, a été rechargé
edit-recovered = Travail non enregistré récupéré. Annuler le retire
edit-saved-as = Enregistré sous { $path }
edit-not-autosaved = Échec de la sauvegarde auto : { $cause }
edit-mend-first = Corrige d’abord les erreurs du niveau
edit-nothing-to-paste = Le presse-papiers n’a ni groupe, ni mur, ni courant
edit-kept = Le travail non enregistré est gardé. Retrouve-le dans Éditeur, à l’accueil

## Round the editor

editor = Éditeur
edit = Éditer
edit-copy = Éditer une copie
edit-open-dialog = Ouvrir un niveau
edit-save-dialog = Enregistrer le niveau
edit-level-files = Niveaux
