## The title, and the names of screens

game = Plinkton
tagline = Mange ce qui est rond. Joue au billard avec ce qui pique.
play = Jouer
levels = Niveaux
endless = Sans fin
endless-help = Vague sur vague
daily = Du jour
replays = Replays
replay = Replay
settings = Réglages
credits = Crédits
quit = Quitter
and = {" · "}
medals-of =
    { $all ->
        [one] { $earned } / { $all } médaille
       *[other] { $earned } / { $all } médailles
    }
best-of = Record { $score }

## Prompts

choose = Choisir
back = Retour
chapter = Chapitre
tab = Section
page = Page
click = Clic
right-click = Clic droit
turn-by-keys = PgPréc PgSuiv
turn-by-pad = LB RB
move-by-arrows = les flèches
move-by-stick = le stick gauche

## The map

new = Inédit
boss = Boss
locked = Bloqué
locked-help = Termine l’un des deux niveaux précédents pour ouvrir celui-ci.
not-finished = Pas encore terminé.
finish = Terminé
finish-help = Termine le niveau
unhurt = Indemne
unhurt-help = Termine sans dégâts
par = Par
best-score = Record
fastest = Chrono
earned = Obtenue
not-earned = À obtenir
par-help =
    { $par ->
        [one] Termine avec { $par } point
       *[other] Termine avec { $par } points
    }
no-par-help = Peu importe le score
chapter-heading = Chapitre { $numeral } · { $depth }
chapter-numeral =
    .c1 = I
    .c2 = II
    .c3 = III
    .c4 = IV
chapter-depth =
    .c1 = 0 à 20 m
    .c2 = 20 à 200 m
    .c3 = 200 à 1 000 m
    .c4 = sous 1 000 m
chapter-title =
    .c1 = Le Lagon
    .c2 = La Forêt d’algues
    .c3 = La Pénombre
    .c4 = Les Abysses

## Pause and results

pause = Pause
paused = En pause
resume = Reprendre
retry = Rejouer
main-menu = Accueil
next = Suivant
surface = Remonter
watch = Revoir
state-won = Gagné
state-lost = Perdu
practice = Exercice
over-by-then = le niveau se termine au bout de { $time } et ne peut donc pas commencer plus tard
cleared = Réussi
run-over = Partie finie
out-of-health = Plus de vie
out-of-time = Temps écoulé
points = Points
time-bonus = Bonus temps
health-bonus = Bonus vie
time = Temps
eaten = Mangés
shattered = Brisés
best-run = Meilleure série
new-best = Record battu
assisted = Avec aide
hits =
    { $count ->
        [0] Aucun coup
        [one] { $count } coup
       *[other] { $count } coups
    }
standing =
    { $score ->
        [one] { $score } point · { $time }
       *[other] { $score } points · { $time }
    }
made-by = par { $author }

## The ending: a verse for each water on the way up, and one that stays

ending = Fin
ending-abyss = La baleine sonne comme une cloche, la note la plus grave de la mer. Puis elle se tourne vers le jour.
ending-twilight = On remonte la pénombre, où la baudroie éteint sa lampe pour écouter.
ending-kelp = On remonte les algues, où tinte chaque grain du long chapelet.
ending-lagoon = On rentre au lagon, où même l’ermite sort de sa coquille.
ending-surface = Toute la mer est au diapason.

## The screens of the Descent

descent = Descente
the-descent = La Descente
daily-descent = Descente du jour
descent-help = Salles et mutations
descent-gist = Seize salles jusqu’au fond. Ta masse, c’est ta vie et ta monnaie.
deepest = Record : palier { $depth }
descend = Descendre
continue-run = Continuer
resuming = Reprise de la partie
chosen = Ton choix
species-title =
    .cell = Cellule
    .tuba = Tuba
    .fife = Fifre
    .duet = Duo
species-text =
    .cell = Moyenne en tout, avec de la place pour six mutations au choix
    .tuba = Lourd, difficile à rater. Débute avec Gong
    .fife = Minuscule, il a peu à perdre. Débute avec Piccolo
    .duet = Une paire de poids plume. Débute avec Mitose
pressure-of =
    { $pressure ->
        [0] Sans pression
       *[other] Pression { $pressure }
    }
no-law = La mer telle quelle
pressure-help = Chaque victoire ouvre la Pression suivante, qui garde les lois d’avant.
furthest-room = Record : salle { $room }
won-with = Gagné · record { $score }
room-of = Salle { $room } sur { $rooms }
place-in-run = Palier { $depth } · Salle { $room } sur { $rooms }
mass-lesson = Ta masse, c’est ta vie. Un coup t’en arrache, et manger t’en redonne.
pearls = Perles
shared-purse = Chacun paie selon ses moyens
choose-pearl = Choisis une perle
room-cleared = { $room } : réussi
demonstration = Démonstration
pass = Passer
free = Gratuit
price = Coûte { $price } de masse, reste { $left }
too-light = Il te manque { $lacking } de masse
family-and-rank = { $family } · Rang { $rank }
second-rank = Rang 2 : { $adds }
family-gist =
    .bass = poids
    .treble = ruée
    .table = billard
    .harmony = notes, tempo
    .layers = haut, bas
    .reef = survie
mass-of = Masse { $mass }
mass-after = Masse { $before }, puis { $after }
spare-hits =
    { $count ->
        [0] Le prochain coup est fatal
        [one] Survit à { $count } coup
       *[other] Survit à { $count } coups
    }
doors = Portes
choose-door = Choisis ta porte
one-door = Vers le fond
boss-ahead = Quelque chose rôde en bas
glimpse = Un aperçu de la salle
room-hunt = Chasse : brise les cibles
room-feast = Festin : régale-toi
room-storm = Tempête : tiens bon
reward-pearls = Perles de toute famille
reward-free = Une perle offerte
reward-family = Perles { $family } : { $gist }
reward-ranks = Le rang 2 de tes mutations
reward-mass = Pas de perle, mais masse au max
reward-last = Le fond de la mer
kept-at-room = Si tu quittes, la partie reprendra au début de cette salle.
kept-at-choice = Si tu quittes, ce choix t’attendra.
new-run = Relancer
start-anew = Recommencer ?
start-anew-help = Une Descente est en cours. En lancer une autre y met fin : seul son replay restera.
keep-run = La garder
descent-won = Tu as atteint le fond
descent-lost = Tu as atteint le palier { $depth }
your-tune = Ta mélodie
again = Encore
change = Changer
unlocked = Nouveau dans la Descente : { $names }
and-more = { $count } de plus
collection = Collection
found = Trouvée
not-found = À découvrir
found-of =
    { $found ->
        [one] { $found } / { $all } trouvée
       *[other] { $found } / { $all } trouvées
    }
needs-medals =
    { $needed ->
        [one] Gagne { $needed } médaille dans les niveaux. Tu en as { $earned }
       *[other] Gagne { $needed } médailles dans les niveaux. Tu en as { $earned }
    }
needs-depth = Atteins le palier { $depth } en Descente
not-a-descent = La partie enregistrée n’est pas une Descente à reprendre. Elle a rejoint les replays.
not-resumed = Impossible de reprendre la Descente enregistrée : { $cause }. Une nouvelle partie la rangera dans les replays.

## Replays

best = Record
unfinished = Inachevé
no-replays = Aucun replay
no-replays-help = Ton record de chaque niveau et tes dernières parties sont gardés ici.
next-page = Page suivante
previous-page = Page précédente
restart = Au début
slower = Ralentir
faster = Accélérer
replay-stopped = Le replay a été arrêté : { $cause }.

## Playing together

together = Ensemble
together-help = Coop et Versus
players = Joueurs
player-count =
    { $count ->
        [one] { $count } joueur
       *[other] { $count } joueurs
    }
player-number = Joueur { $number }
press-to-join = Appuie pour jouer
join-help = Appuie sur A à la manette, { $left } ou { $right } au clavier, ou clique sur une place libre.
left-keys = Côté gauche
right-keys = Côté droit
half-of-keyboard = { $swim } · { $dash }
arrow-keys = Flèches
mouse = Souris
mouse-help = Clic pour foncer
left-stick = Stick gauche
done = OK
seat-button = { $verb } : place { $number }
unplugged = Débranchée
unplugged-help = Rebranche-la
bot = Bot
bot-skill =
    .novice = Novice
    .steady = Habile
    .expert = Expert
add-bot = Mettre un bot
change-bot = Changer
remove-bot = Retirer
leave-seat = Partir
some-sit-out = Cette partie avait plus de joueurs. Pour les rappeler, mets en pause et choisis Joueurs.
joined = Le joueur { $number } est arrivé.
pad-of-player-removed = La manette du joueur { $number } est débranchée. Sa place est gardée.
versus = Versus
versus-game = Jeu
pockets = Poches
pockets-help = Fonce sur la perle et loge-la dans la palourde adverse
last-cell = Survivante
last-cell-help = Fonce sur les perles pour arracher de la masse aux autres. La dernière cellule gagne
against = { $first } contre { $second }
and-also = { $first } et { $second }
bot-of-skill = Bot { $skill }
round-number = Manche { $number }
wins-round = { $names } gagne la manche
wins-match = { $names } gagne le match
pair-of-players = Équipe { $first } + { $second }
draw = Égalité
next-round = Continuer
rematch = Revanche
arenas = Arènes

## Ghosts and sharing

race = Défier
race-best = Défi record
take-over = À moi !
taken-over = C’est un exercice : rien n’en sera gardé.
no-best-run = Aucun record n’est encore gardé ici.
position = Position
step-back = Reculer
step-on = Avancer
previous-mark = Repère précédent
next-mark = Repère suivant
frame = Image
mark = Repère
step-by-keys = ; :
step-by-pad = LT RT
skip-by-keys = ^ $
skip-by-pad = X
seeking = Recherche
share-run = Partager
share-shot = Meilleur tir
share-shot-help = Quelques secondes, en GIF
share-tune = Mélodie
share-tune-help = La dernière minute, en WAV
share-replay = Replay
share-replay-help = À revoir ou à défier
share-round-help = À revoir
share-line = Copier le score
share-line-help = Une ligne de texte
share-link = Copier le lien
share-link-help = Pour jouer ce niveau sur navigateur
copied-link = Le lien est copié.
save-replay = Enregistrer dans un fichier
copied-line = Copié : { $line }
waiting-to-be-made = En attente
saved = Prêt
not-made = Échec
saved-as = Enregistré sous { $path }
export-failed = Rien n’a été enregistré : { $cause }.
cannot-export = cette version du jeu ne peut créer ni images ni sons
export-no-folder = il n’y a aucun dossier où enregistrer
result-line =
    { $score ->
        [one] Plinkton { $level } : { $score } point en { $time }, meilleure série ×{ $multiplier }
       *[other] Plinkton { $level } : { $score } points en { $time }, meilleure série ×{ $multiplier }
    }

## The library

library = Catalogue
library-help = Dépose un niveau, un dossier ou un zip sur la fenêtre pour l’installer.
my-levels = Mes niveaux
my-levels-help = Les niveaux que tu crées sont gardés ici.
loose-levels = Niveaux en vrac
loose-levels-help = Les fichiers copiés dans le dossier des niveaux.
no-levels-yet = Aucun niveau
no-levels-help = Les niveaux placés dans { $folder } s’affichent ici.
level-count =
    { $count ->
        [one] { $count } niveau
       *[other] { $count } niveaux
    }
finished-of =
    { $finished ->
        [one] { $finished } / { $all } terminé
       *[other] { $finished } / { $all } terminés
    }
cannot-be-played = Injouable
old-best = Ancien record { $score }
old-best-help = Le niveau a changé depuis ton record de { $score }.
play-this-level = Jouer ce niveau
add-to-library = Au catalogue
choose-to-install = Installer…
share = Partager…
remove = Retirer
install = Installer
replace = Remplacer
keep-both = Tout garder
cancel = Annuler
close = Fermer
install-dialog = Installer des niveaux
share-dialog = Partager en zip
packs-and-levels = Packs et niveaux
zip-archives = Archives zip
no-dialog = Impossible d’ouvrir le sélecteur de fichiers. Sous Linux, il faut xdg-desktop-portal ou zenity.
ask-install = Installer ce pack ?
ask-replace = Remplacer ce pack ?
ask-replace-help = Un pack installé de { $count } porte le même nom. Si tu le remplaces, il ira dans le dossier « removed ». Tes records sont gardés.
ask-remove-pack = Retirer ce pack ?
ask-remove-pack-help = Ses fichiers seront effacés. Tes records sont gardés.
ask-remove-level = Retirer ce niveau ?
ask-remove-level-help = Son fichier ira dans le dossier « removed », à côté de ta progression.
installing = Installation des niveaux
installed = Pack { $title } installé : { $count }.
installed-broken =
    { $count ->
        [one] { $count } d’entre eux est injouable.
       *[other] { $count } d’entre eux sont injouables.
    }
removed-pack = Pack { $title } retiré.
removed-level = Le niveau est gardé sous { $file }.
shared = { $file } enregistré. Dépose-le sur le jeu pour l’installer.
not-installed = { $name } n’a pas été installé : { $cause }.
not-shared = Rien n’a été enregistré : { $cause }.
not-removed = Rien n’a été retiré : { $cause }.
not-opened = Ce niveau est injouable : { $cause }.

## What can be wrong with a pack

pack-unreadable = impossible de lire { $file } : { $cause }
pack-unwritable = impossible d’écrire { $file } : { $cause }
pack-not-a-zip = ce n’est pas une archive zip
pack-damaged = l’archive est endommagée ou tronquée ({ $cause })
pack-encrypted = { $entry } est chiffré ; crée l’archive sans mot de passe
pack-method = { $entry } est compressé dans un format que le jeu ne lit pas ; crée l’archive avec Deflate
pack-link = { $entry } est un lien, or un pack ne contient que des fichiers
pack-outside = { $entry } mène hors du dossier du pack
pack-too-deep =
    { $limit ->
        [one] { $entry } est enfoui sous plus de { $limit } dossier
       *[other] { $entry } est enfoui sous plus de { $limit } dossiers
    }
pack-too-many-levels =
    { $limit ->
        [one] il contient plus de { $limit } niveau
       *[other] il contient plus de { $limit } niveaux
    }
pack-too-many-entries =
    { $limit ->
        [one] il contient plus de { $limit } fichier ou dossier
       *[other] il contient plus de { $limit } fichiers et dossiers
    }
pack-too-large = il dépasse { $limit } Mio une fois décompressé
pack-empty = il ne contient aucun niveau, c’est-à-dire aucun fichier en .toml
pack-broken = { $file } : { $error }
pack-manifest = pack.toml : { $cause }
pack-in-library = il est déjà au catalogue
pack-missing = rien ne s’appelle { $name } dans le catalogue
pack-own = { $name } contient tes propres niveaux, qui se retirent un par un
pack-nested = il ne contient aucun niveau, mais l’archive { $file } ; extrais-la et installe-la
pack-several = il contient plusieurs packs, dont celui de { $file } ; installe-les un par un
pack-hidden = l’image { $file } est masquée par le point dans son chemin et ne serait pas installée
pack-no-library = il n’y a aucun dossier où garder les niveaux

## Settings

sound = Son
display = Affichage
comfort = Confort
keys = Touches
gamepad = Manette
on = Oui
off = Non
master-volume = Volume général
master-volume-help = Tout ce que tu entends. On peut très bien jouer sans le son.
effects-volume = Volume des effets
effects-volume-help = Les notes des bouchées, rebonds et carambolages.
music-volume = Volume musique
music-volume-help = La musique de fond, qui s’étoffe avec ta série.
language = Langue
language-help = Celle des menus, des conseils et des noms de niveaux.
language-of-system = Système
fullscreen = Plein écran
fullscreen-help = Aussi avec F11, à tout moment.
vsync = Vsync
vsync-help = Attend l’écran pour que l’image ne se déchire jamais.
renderer = Rendu
renderer-help = Ce qui dessine l’image. F2 en change à tout moment.
render-scale = Résolution
render-scale-help = Plus bas, plus fluide. Le texte reste net.
text-size = Taille du texte
text-size-help = Dans les menus et en jeu.
shake = Secousses
shake-help = À quel point un coup ou un gros carambolage secoue l’image.
reduced-motion = Mouvement réduit
reduced-motion-help = Fige ce qui ne bouge que pour faire joli.
high-contrast = Contraste élevé
high-contrast-help = Eau plus sombre, décor atténué, formes plus marquées.
game-speed = Vitesse
game-speed-help = Sous 100 %, les scores sont notés « avec aide ».
no-damage = Sans dégâts
no-damage-help = Dès la prochaine partie, les coups n’ôtent plus de vie. Scores notés « avec aide ».
dead-zone = Zone morte
dead-zone-help = Augmente-la si tu dérives avec le stick au repos.
swim-up = Monter
swim-down = Descendre
swim-left = À gauche
swim-right = À droite
dash = Ruée
rebind-keys-help = Choisis, puis appuie au clavier ou à la souris. Échap met toujours en pause.
rebind-pad-help = Choisis, puis appuie sur un bouton. Start met toujours en pause.
reset = Réinitialiser
reset-help = Rétablit les commandes d’origine.
press-key = Touche ou bouton de souris ?
press-button = Appuie sur un bouton
cancel-by-keys = Échap ou clic gauche pour annuler
cancel-by-pad = Start ou clic pour annuler
swapped = Cette commande était prise : « { $action } » passe sur { $control }.
reserved = Impossible de réattribuer { $control }.
needed = { $control } sert déjà pour « { $action } ». Change d’abord cela.

## Messages

move-to-start = Nage pour lancer
pad-removed = La manette est débranchée.
level-broken = Le niveau a des erreurs. Tu joues sa dernière version valide.
more-errors = Il y en a d’autres, que liste plinkton check.
no-home = Sans dossier personnel, rien ne sera enregistré. PLINKTON_HOME peut en désigner un.
drawing-with = Rendu actuel : { $renderer } ({ $adapter }).

## In a browser

files = Fichiers
files-help = Ton navigateur les garde ; effacer les données du site les supprime.
open-file = Ouvrir un fichier…
open-file-help = Niveau, pack, replay, progression ou réglages
download-progress = Exporter la progression
download-progress-help = Médailles et records, pour toute autre copie du jeu
download-settings = Exporter les réglages
download-settings-help = Avec tes commandes
opened-progress = Les médailles et records de { $file } ont rejoint les tiens.
opened-settings = Les réglages de { $file } sont appliqués.
file-too-large = { $file } dépasse { $limit } Mio.
store-full = le stockage du navigateur est plein
store-refused = le navigateur refuse de le stocker
no-store = Ce navigateur ne laisse rien stocker au jeu. Ta progression dure jusqu’à la fermeture de l’onglet ; tu peux l’exporter dans Fichiers.
no-typeface = Impossible de charger la police du chinois et du japonais.
no-sound = Pas de son : { $cause }.
link-not-opened = Impossible d’ouvrir le lien : { $cause }.
link-not-made = Impossible de créer un lien : { $cause }.
link-damaged = il est endommagé ou tronqué
link-too-long =
    { $limit ->
        [one] il dépasse { $limit } caractère
       *[other] il dépasse { $limit } caractères
    }
link-no-such-level = aucun niveau ne s’appelle { $name }
link-bad-seed = sa graine, { $seed }, n’est pas un nombre entier
link-level-too-large = le niveau est trop gros, partage-le sous forme de fichier
link-level-has-pictures = le niveau a ses propres images, partage-le sous forme de fichier

## Figures

thousands-separator = {"\u00A0"}
thousands-from = 1000
decimal-separator = ,
comma = {", "}
bonus = +{ $points }
percent = { $hundredths }{"\u00A0"}%
times = ×{ $factor }
out-of = { $done } / { $goal }
marked-assisted = { $figure } (avec aide)

## Credits

version = Version { $version }
credits-art = Image et son
credits-art-text =
    Dessiné avec des formes et des illustrations créées pour ce jeu.
    Chaque son est synthétisé pendant que tu joues.
credits-typeface = Polices
credits-typeface-text =
    Quicksand par les auteurs du projet, Comfortaa par Johan Aakerlund et
    Noto Sans CJK par Adobe et Google, sous SIL Open Font License 1.1.
credits-translations = Traductions
credits-translations-text =
    Faites par un modèle de langage, pas encore relues par un locuteur natif.
    Les corrections sont les bienvenues : voir CONTRIBUTING.md.
credits-code = Code
credits-code-text =
    Logiciel libre, sous licence MIT ou Apache 2.0.
    Écrit en Rust avec wgpu, winit, kira, glam, gilrs et egui.

## In play

move-by-mouse = la souris
dash-by-mouse = le clic gauche
move-by-touch = un glissé du pouce
dash-by-touch = un second doigt posé
move-in-company = tes commandes
dash-in-company = ton bouton de ruée
hud-eat = MANGE
hud-shatter = BRISE
hud-score = POINTS
hud-survive = SURVIS
hud-time-left = IL RESTE
hud-time = TEMPS
hud-streak = série
hud-shattered = brisé
hud-bank = BANDE !
hud-double = DOUBLÉ !
hud-rake = RAFLE !
hud-outgrown = mangeable
hud-armored = cuirasse
hud-last-chance = Prochain coup fatal
hud-depth = PALIER
hud-octave-down = une octave plus bas
hud-spore = spore
hud-out = hors jeu
hud-feed-me = viens me nourrir
hud-revived = de retour
hud-sunk = DEDANS !
hud-ready = Prêts ?
hud-overtime = PROLONGATION
hud-ahead = d’avance
hud-behind = de retard
hud-level-with = à égalité avec le fantôme
debug-frame = image
debug-tick = tick
debug-bodies = corps
debug-scenery = décor
debug-walls = murs
debug-sprites = sprites
debug-events = événements

## Files

set-aside = { $file } n’a pas été utilisé, car { $why }. Il est gardé sous { $kept_as }.
restored = { $file } a été restauré depuis sa copie de secours.
not-read = Impossible de lire { $file } : { $cause }.
not-saved = Impossible d’enregistrer { $file } : { $cause }.
slip = { $file } : { $slip }
setting-unknown = « { $setting } » n’est pas un réglage. Il est gardé, mais sans effet.
setting-unusable = « { $setting } » reste par défaut, car sa valeur n’est pas du type { $example }.
action-unknown = « { $setting } » n’est pas une action : le jeu l’ignore.
control-unknown = « { $setting } » désigne « { $control } », qui n’est ni une touche ni un bouton connus du jeu.
control-taken = « { $setting } » ne peut pas avoir { $control } : une autre action en a besoin, ou il y en a plus de quatre.
more-slips =
    { $count ->
        [one] Il y a { $count } autre erreur.
       *[other] Il y a { $count } autres erreurs.
    }
save-damaged = il est endommagé ({ $cause })
save-newer = il est au format { $format }, d’une version plus récente du jeu
replay-unreadable = le replay est illisible : { $cause }
not-a-replay = ce n’est pas un replay de Plinkton
replay-newer = le format de replay { $format } exige une version plus récente du jeu ; celle-ci lit jusqu’au format { $newest }
replay-damaged = le replay est endommagé : { $cause }
replay-unplayable = le replay ne peut pas être joué : { $cause }
replay-level-broken = le niveau du replay est injouable : { $cause }
replay-not-started = le replay ne peut pas être lancé : { $cause }
diverges = la partie s’écarte de son enregistrement au tick { $tick }
diverges-after = la partie s’écarte de son enregistrement au tick { $tick } (elle concordait encore au tick { $agreed })

## Keys as on a US keyboard and buttons as on an Xbox pad, where their stored names will not do

control =
    .ArrowUp = Haut
    .ArrowDown = Bas
    .ArrowLeft = Gauche
    .ArrowRight = Droite
    .Space = Espace
    .Enter = Entrée
    .Backspace = Retour arr.
    .Escape = Échap
    .CapsLock = Verr. Maj
    .PageUp = PgPréc
    .PageDown = PgSuiv
    .ShiftLeft = Maj gauche
    .ShiftRight = Maj droite
    .ControlLeft = Ctrl gauche
    .ControlRight = Ctrl droite
    .AltLeft = Alt
    .AltRight = Alt Gr
    .Backquote = ²
    .Minus = )
    .Equal = =
    .BracketLeft = ^
    .BracketRight = $
    .Backslash = {"*"}
    .Semicolon = M
    .Quote = Ù
    .Comma = ;
    .Period = :
    .Slash = !
    .MouseRight = Clic droit
    .MouseMiddle = Clic molette
    .MouseBack = Souris retour
    .MouseForward = Souris avance
    .South = A
    .East = B
    .West = X
    .North = Y
    .LeftTrigger = LB
    .RightTrigger = RB
    .LeftTrigger2 = LT
    .RightTrigger2 = RT
    .LeftThumb = Stick gauche
    .RightThumb = Stick droit
    .DPadUp = Croix haut
    .DPadDown = Croix bas
    .DPadLeft = Croix gauche
    .DPadRight = Croix droite

## Mutations

mutation-title =
    .ballast = Lest
    .gong = Gong
    .tide = Marée
    .baleen = Fanons
    .keel = Quille
    .wake = Sillage
    .piccolo = Piccolo
    .grace_note = Ornement
    .spit = Crachat
    .mitosis = Mitose
    .glissando = Glissando
    .trill = Trille
    .cushion = Bande
    .cradle = Pendule
    .english = Effet
    .draw = Rétro
    .fracture = Fracture
    .tether = Amarre
    .sympathy = Résonance
    .arpeggio = Arpège
    .downbeat = Temps fort
    .echo = Écho
    .tuning_fork = Diapason
    .fermata = Soupir
    .sounding = Plongée
    .breach = Saut
    .snowfall = Neige
    .dredge = Dragage
    .shadow = Ombre
    .upwelling = Remous
    .nacre = Nacre
    .ink = Encre
    .metronome = Métronome
    .remora = Rémora
    .lullaby = Berceuse
    .overtone = Harmonique
mutation-text =
    .ballast = Tes tirs enflent, frappent plus fort et plus large
    .gong = Fonce dans un mur : une onde de choc aussi lourde que toi
    .tide = La nourriture vient à toi en spirale
    .baleen = Tu manges les éclats de ce que tu frappes
    .keel = Avec assez de poids, ta ruée fend les étoiles
    .wake = Ce que ta ruée frôle te suit en résonnant
    .piccolo = Moins tu pèses, plus vite la ruée revient, avec un sifflet qui étourdit
    .grace_note = Frôler une menace l’étourdit et recharge ta ruée
    .spit = La masse perdue dans une ruée part devant en deux tirs
    .mitosis = Une moitié de toi te tourne autour et se jette sur les menaces
    .glissando = Ta ruée tend une corde qui change les menaces en tirs
    .trill = Refonce aussitôt et sème des étincelles
    .cushion = Chaque bande relance ton tir, jusqu’à deux fois
    .cradle = Ce que tu brises file vers la cible suivante
    .english = Tes tirs s’incurvent vers les cibles
    .draw = Ton tir revient, sans cesser de résonner
    .fracture = Ce que tu brises donne deux moitiés qui résonnent
    .tether = Caramboler fait tournoyer un fléau autour de toi
    .sympathy = Briser fêle une menace proche de la même note
    .arpeggio = Trois bouchées chargent ta ruée d’un accord de tirs
    .downbeat = Relâche en rythme, et ta ruée finit en onde de choc
    .echo = Une mesure après, un fantôme rejoue ta ruée comme un tir
    .tuning_fork = Tes tirs rendent les étoiles frôlées petites et inoffensives
    .fermata = Viser fige le temps alentour et brûle de la masse
    .sounding = Ta ruée passe sous les menaces
    .breach = Ton tir retombe en bombe
    .snowfall = Ce que tu frappes retombe près de toi en nourriture
    .dredge = Une pierre remonte face à une cible, et la frapper ne coûte rien
    .shadow = Un coup reçu te met hors d’atteinte cinq temps
    .upwelling = Caramboler crée un tourbillon qui calme les menaces et attire la nourriture
    .nacre = Huit bouchées forment une coque qui pare un coup
    .ink = Un coup reçu libère une onde de choc
    .metronome = Une mesure sur deux, une étincelle vise une menace
    .remora = La masse perdue revient peu à peu, avec intérêts
    .lullaby = Chaque bouchée endort les menaces proches
    .overtone = Une bande lance une étincelle sur une cible
mutation-rank =
    .ballast = Ils enflent plus
    .gong = Elle porte plus loin
    .tide = De plus loin
    .baleen = Davantage, et de plus loin
    .keel = Il faut moins de poids
    .wake = Un sillage plus large
    .piccolo = Plus tôt et plus fort
    .grace_note = Trois fois plus souvent
    .spit = Quatre tirs
    .mitosis = Deux moitiés, cadence doublée
    .glissando = Elle dure deux fois plus
    .trill = Plus d’étincelles, plus souvent
    .cushion = Jusqu’à cinq fois
    .cradle = Qui file à son tour
    .english = Plus nettement
    .draw = Les étincelles aussi
    .fracture = Trois morceaux
    .tether = Plus lourd, plus longtemps
    .sympathy = Jusqu’à trois
    .arpeggio = Un accord de cinq
    .downbeat = Elle porte plus loin
    .echo = Et encore la mesure d’après
    .tuning_fork = Plus petites, et de plus loin
    .fermata = Plus loin, plus longtemps
    .sounding = Tu plonges plus longtemps
    .breach = Plus grosse bombe
    .snowfall = Deux fois plus
    .dredge = Plus lourde, plus souvent
    .shadow = Pendant sept temps
    .upwelling = Plus large, plus longtemps
    .nacre = Quatre bouchées
    .ink = Elle porte plus loin
    .metronome = Chaque mesure
    .remora = Deux miettes à la fois
    .lullaby = Plus loin, plus longtemps
    .overtone = Jusqu’à trois bandes
family-title =
    .bass = Basse
    .treble = Aigu
    .table = Tapis
    .harmony = Harmonie
    .layers = Strates
    .reef = Récif
law-text =
    .undertow = Menaces plus rapides
    .greed = Les perles coûtent moitié plus
    .brittle = Un coup t’ôte un tiers de ta masse
    .stubborn = Grandir ne dompte aucune menace
    .hunted = Toute étoile libre te traque
    .sinking = Tout coule, sauf toi
    .gyre = Toute la mer tourne
    .shy = La nourriture fuit
    .minnows = Étoiles petites et vives
    .glass = Perles gratuites, mais un coup t’ôte la moitié de ta masse
    .waltz = Les étoiles nagent en rond
    .plenty = Nourriture plus grosse
