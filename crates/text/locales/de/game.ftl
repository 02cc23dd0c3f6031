## The title, and the names of screens

game = Plinkton
tagline = Friss, was rund ist. Spiel Billard mit dem, was spitz ist.
play = Spielen
levels = Level
endless = Endlos
endless-help = Welle um Welle
daily = Täglich
replays = Replays
replay = Replay
settings = Optionen
credits = Credits
quit = Beenden
and = {" · "}
medals-of =
    { $all ->
        [one] { $earned } / { $all } Medaille
       *[other] { $earned } / { $all } Medaillen
    }
best-of = Rekord { $score }

## Prompts

choose = Wählen
back = Zurück
chapter = Kapitel
tab = Bereich
page = Seite
click = Klick
right-click = Rechtsklick
turn-by-keys = Bild auf/ab
turn-by-pad = LB RB
move-by-arrows = den Pfeiltasten
move-by-stick = dem linken Stick

## The map

new = Neu
boss = Boss
locked = Gesperrt
locked-help = Schaffe eines der zwei Level davor, um dieses zu öffnen.
not-finished = Noch nicht geschafft.
finish = Am Ziel
finish-help = Schaffe das Level
unhurt = Heil
unhurt-help = Schaffe es ohne Treffer
par = Par
best-score = Rekord
fastest = Bestzeit
earned = Verdient
not-earned = Noch offen
par-help =
    { $par ->
        [one] Schaffe es mit { $par } Punkt
       *[other] Schaffe es mit { $par } Punkten
    }
no-par-help = Jede Punktzahl reicht
chapter-heading = Kapitel { $numeral } · { $depth }
chapter-numeral =
    .c1 = I
    .c2 = II
    .c3 = III
    .c4 = IV
chapter-depth =
    .c1 = 0 bis 20 m
    .c2 = 20 bis 200 m
    .c3 = 200 bis 1.000 m
    .c4 = ab 1.000 m
chapter-title =
    .c1 = Die Lagune
    .c2 = Der Tangwald
    .c3 = Das Zwielicht
    .c4 = Der Abgrund

## Pause and results

pause = Pause
paused = Pause
resume = Weiter
retry = Nochmal
main-menu = Hauptmenü
next = Weiter
surface = Auftauchen
watch = Ansehen
state-won = Sieg
state-lost = Verloren
practice = Training
over-by-then = das Level ist nach { $time } vorbei und kann nicht später beginnen
cleared = Geschafft
run-over = Lauf vorbei
out-of-health = Kein Leben mehr
out-of-time = Die Zeit ist um
points = Punkte
time-bonus = Zeitbonus
health-bonus = Lebensbonus
time = Zeit
eaten = Vertilgt
shattered = Gesprengt
best-run = Beste Serie
new-best = Neuer Rekord
assisted = Mit Hilfe
hits =
    { $count ->
        [0] Kein Treffer
       *[other] { $count } Treffer
    }
standing =
    { $score ->
        [one] { $score } Punkt · { $time }
       *[other] { $score } Punkte · { $time }
    }
made-by = von { $author }

## The ending: a verse for each water on the way up, and one that stays

ending = Ende
ending-abyss = Der Wal klingt wie eine Glocke, der tiefste Ton im Meer. Dann wendet er sich zum Licht.
ending-twilight = Hinauf durchs Zwielicht, wo der Angler seine Laterne löscht und lauscht.
ending-kelp = Hinauf durch den Tang, wo jedes Glied der langen Kette klingt.
ending-lagoon = Heim in die Lagune, wo selbst der Einsiedler aus dem Häuschen ist.
ending-surface = Das ganze Meer ist im Einklang.

## The screens of the Descent

descent = Abstieg
the-descent = Der Abstieg
daily-descent = Tagesabstieg
descent-help = Räume und Mutationen
descent-gist = Sechzehn Räume hinab. Deine Masse ist dein Leben und dein Geld.
deepest = Rekord: Tiefe { $depth }
descend = Abtauchen
continue-run = Fortsetzen
resuming = Spielstand wird geladen
chosen = Gewählt
species-title =
    .cell = Zelle
    .tuba = Tuba
    .fife = Flöte
    .duet = Duett
species-text =
    .cell = Ausgewogen, mit Platz für sechs beliebige Mutationen
    .tuba = Schwer und kaum zu verfehlen. Startet mit Gong
    .fife = Winzig, hat wenig zu verlieren. Startet mit Piccolo
    .duet = Ein Paar, beide leicht. Startet mit Mitose
pressure-of =
    { $pressure ->
        [0] Kein Druck
       *[other] Druck { $pressure }
    }
no-law = Das Meer, wie es ist
pressure-help = Jeder Sieg öffnet den nächsten Druck. Die Gesetze davor gelten weiter.
furthest-room = Rekord: Raum { $room }
won-with = Sieg · Rekord { $score }
room-of = Raum { $room } von { $rooms }
place-in-run = Tiefe { $depth } · Raum { $room } von { $rooms }
mass-lesson = Deine Masse ist dein Leben. Treffer kosten Masse, Fressen bringt sie zurück.
pearls = Perlen
shared-purse = Wer mehr hat, zahlt mehr
choose-pearl = Wähle eine Perle
room-cleared = { $room }: geschafft
demonstration = Vorführung
pass = Passen
free = Gratis
price = Kostet { $price } Masse, Rest: { $left }
too-light =
    { $lacking ->
        [one] Dir fehlt noch { $lacking } Masse
       *[other] Dir fehlen noch { $lacking } Masse
    }
family-and-rank = { $family } · Rang { $rank }
second-rank = Rang 2: { $adds }
family-gist =
    .bass = Gewicht
    .treble = Sprint
    .table = Billard
    .harmony = Töne, Takt
    .layers = auf, ab
    .reef = Überleben
mass-of = Masse { $mass }
mass-after = Masse { $before }, dann { $after }
spare-hits =
    { $count ->
        [0] Nächster Treffer ist das Aus
       *[other] Übersteht { $count } Treffer
    }
doors = Türen
choose-door = Wähle eine Tür
one-door = Der Weg hinab
boss-ahead = Da unten lauert etwas
glimpse = Ein Blick in den Raum
room-hunt = Jagd: Spreng die Ziele
room-feast = Schmaus: Friss dich satt
room-storm = Sturm: Halte durch
reward-pearls = Perlen aller Familien
reward-free = Eine Gratisperle
reward-family = { $family }-Perlen: { $gist }
reward-ranks = Rang 2 für deine Mutationen
reward-mass = Keine Perle, aber volle Masse
reward-last = Der Meeresgrund
kept-at-room = Wenn du gehst, geht es später am Anfang dieses Raums weiter.
kept-at-choice = Wenn du gehst, wartet diese Wahl auf dich.
new-run = Neuer Lauf
start-anew = Neu anfangen?
start-anew-help = Ein Abstieg läuft noch. Ein neuer beendet ihn, und nur sein Replay bleibt.
keep-run = Behalten
descent-won = Du hast den Grund erreicht
descent-lost = Du hast Tiefe { $depth } erreicht
your-tune = Dein Lied
again = Nochmal
change = Ändern
unlocked = Neu im Abstieg: { $names }
and-more = { $count } mehr
collection = Sammlung
found = Entdeckt
not-found = Noch unentdeckt
found-of = { $found } / { $all } entdeckt
needs-medals =
    { $needed ->
        [one] Hol { $needed } Medaille in den Leveln. Du hast { $earned }
       *[other] Hol { $needed } Medaillen in den Leveln. Du hast { $earned }
    }
needs-depth = Erreiche Tiefe { $depth } im Abstieg
not-a-descent = Der gespeicherte Lauf lässt sich nicht als Abstieg fortsetzen. Er liegt jetzt bei den Replays.
not-resumed = Der gespeicherte Abstieg lässt sich nicht fortsetzen: { $cause }. Ein neuer Lauf legt ihn zu den Replays.

## Replays

best = Rekord
unfinished = Unbeendet
no-replays = Noch keine Replays
no-replays-help = Hier landen dein Rekord je Level und deine letzten Läufe.
next-page = Seite vor
previous-page = Seite zurück
restart = Von vorn
slower = Langsamer
faster = Schneller
replay-stopped = Das Replay wurde angehalten: { $cause }.

## Playing together

together = Gemeinsam
together-help = Koop und Versus
players = Spieler
player-count = { $count } Spieler
player-number = Spieler { $number }
press-to-join = Beitritt per Taste
join-help = Drück A am Gamepad, { $left } oder { $right } auf der Tastatur oder klick auf einen freien Platz.
left-keys = Linke Tasten
right-keys = Rechte Tasten
half-of-keyboard = { $swim } · { $dash }
arrow-keys = Pfeile
mouse = Maus
mouse-help = Sprint per Klick
left-stick = Linker Stick
done = Fertig
seat-button = { $verb }: Platz { $number }
unplugged = Getrennt
unplugged-help = Bitte neu verbinden
bot = Bot
bot-skill =
    .novice = Neuling
    .steady = Könner
    .expert = Profi
add-bot = Bot dazu
change-bot = Ändern
remove-bot = Entfernen
leave-seat = Gehen
some-sit-out = Dieser Lauf hatte mehr Spieler. Hol sie in der Pause über „Spieler“ zurück.
joined = Spieler { $number } ist dabei.
pad-of-player-removed = Das Gamepad von Spieler { $number } wurde getrennt. Der Platz bleibt reserviert.
versus = Versus
versus-game = Spiel
pockets = Einlochen
pockets-help = Sprinte in die Perle und versenk sie in der Muschel der Gegenseite
last-cell = Letzte Zelle
last-cell-help = Sprinte in Perlen und schieß den anderen Masse ab. Wer übrig bleibt, gewinnt
against = { $first } gegen { $second }
and-also = { $first } und { $second }
bot-of-skill = Bot ({ $skill })
round-number = Runde { $number }
wins-round = Runde für { $names }
wins-match = { $names } gewinnt das Match
pair-of-players = Team { $first } + { $second }
draw = Remis
next-round = Nächste Runde
rematch = Revanche
arenas = Arenen

## Ghosts and sharing

race = Duell
race-best = Rekordjagd
take-over = Übernehmen
taken-over = Das ist Training, nichts davon wird gespeichert.
no-best-run = Hierzu gibt es noch keinen Rekordlauf.
position = Position
step-back = Bild zurück
step-on = Bild vor
previous-mark = Vorige Marke
next-mark = Nächste Marke
frame = Bild
mark = Marke
step-by-keys = , .
step-by-pad = LT RT
skip-by-keys = Ü +
skip-by-pad = X
seeking = Spult
share-run = Teilen
share-shot = Top-Schuss
share-shot-help = Ein paar Sekunden als GIF
share-tune = Lied
share-tune-help = Die letzte Minute als WAV
share-replay = Replay
share-replay-help = Zum Ansehen oder Duell
share-round-help = Zum Ansehen
share-line = Ergebnis
share-line-help = Als Text kopieren
share-link = Link kopieren
share-link-help = Zum Spielen dieses Levels im Browser
copied-link = Der Link ist kopiert.
save-replay = Als Datei speichern
copied-line = Kopiert: { $line }
waiting-to-be-made = Wartet
saved = Fertig
not-made = Fehler
saved-as = Gespeichert als { $path }
export-failed = Nichts gespeichert: { $cause }.
cannot-export = diese Version des Spiels kann weder Bilder noch Töne erzeugen
export-no-folder = es gibt keinen Ordner zum Speichern
result-line =
    { $score ->
        [one] Plinkton { $level }: { $score } Punkt in { $time }, beste Serie ×{ $multiplier }
       *[other] Plinkton { $level }: { $score } Punkte in { $time }, beste Serie ×{ $multiplier }
    }

## The library

library = Bibliothek
library-help = Zieh ein Level, einen Ordner oder ein Zip zum Installieren hierher.
my-levels = Meine Level
my-levels-help = Hier landen die Level, die du baust.
loose-levels = Lose Level
loose-levels-help = Dateien, die in den Level-Ordner kopiert wurden.
no-levels-yet = Noch keine Level
no-levels-help = Hier erscheinen Level-Dateien aus { $folder }.
level-count = { $count } Level
finished-of = { $finished } / { $all } geschafft
cannot-be-played = Nicht spielbar
old-best = Alter Rekord { $score }
old-best-help = Seit deinem Rekord von { $score } wurde das Level geändert.
play-this-level = Level spielen
add-to-library = In die Bibliothek
choose-to-install = Installieren…
share = Teilen…
remove = Entfernen
install = Installieren
replace = Ersetzen
keep-both = Beide behalten
cancel = Abbrechen
close = Schließen
install-dialog = Level installieren
share-dialog = Als Zip teilen
packs-and-levels = Pakete und Level
zip-archives = Zip-Archive
no-dialog = Der Dateidialog ließ sich nicht öffnen. Unter Linux braucht er xdg-desktop-portal oder zenity.
ask-install = Paket installieren?
ask-replace = Paket ersetzen?
ask-replace-help = Ein installiertes Paket ({ $count }) heißt genauso. Beim Ersetzen kommt es in den Ordner „removed“. Deine Rekorde bleiben.
ask-remove-pack = Paket entfernen?
ask-remove-pack-help = Die Dateien werden gelöscht. Deine Rekorde bleiben.
ask-remove-level = Level entfernen?
ask-remove-level-help = Die Datei kommt in den Ordner „removed“ neben deinem Spielstand.
installing = Level werden installiert
installed = { $title } ist installiert: { $count }.
installed-broken =
    { $count ->
        [one] Eines davon ist nicht spielbar.
       *[other] { $count } davon sind nicht spielbar.
    }
removed-pack = { $title } wurde entfernt.
removed-level = Das Level bleibt als { $file } erhalten.
shared = { $file } gespeichert. Zum Installieren aufs Spiel ziehen.
not-installed = { $name } wurde nicht installiert: { $cause }.
not-shared = Nichts gespeichert: { $cause }.
not-removed = Nichts entfernt: { $cause }.
not-opened = Das Level ist nicht spielbar: { $cause }.

## What can be wrong with a pack

pack-unreadable = { $file } lässt sich nicht lesen: { $cause }
pack-unwritable = { $file } lässt sich nicht schreiben: { $cause }
pack-not-a-zip = es ist kein Zip-Archiv
pack-damaged = das Archiv ist beschädigt oder unvollständig ({ $cause })
pack-encrypted = { $entry } ist verschlüsselt; erstelle das Archiv ohne Passwort
pack-method = { $entry } ist mit einem Verfahren komprimiert, das das Spiel nicht kennt; erstelle das Archiv mit Deflate
pack-link = { $entry } ist eine Verknüpfung, doch ein Paket enthält nur Dateien
pack-outside = { $entry } führt aus dem Ordner des Pakets hinaus
pack-too-deep = { $entry } liegt mehr als { $limit } Ordner tief
pack-too-many-levels = es hat mehr als { $limit } Level
pack-too-many-entries =
    { $limit ->
        [one] es hat mehr als { $limit } Eintrag
       *[other] es hat mehr als { $limit } Dateien und Ordner
    }
pack-too-large = es ist entpackt größer als { $limit } MiB
pack-empty = es enthält keine Level, also keine Dateien mit der Endung .toml
pack-broken = { $file }: { $error }
pack-manifest = pack.toml: { $cause }
pack-in-library = es ist schon in der Bibliothek
pack-missing = in der Bibliothek gibt es nichts namens { $name }
pack-own = { $name } enthält deine eigenen Level, die sich nur einzeln entfernen lassen
pack-nested = es enthält keine Level, aber das Archiv { $file }; nimm dieses heraus und installiere es
pack-several = es enthält mehrere Pakete, etwa das von { $file }; installiere sie einzeln
pack-hidden = das Bild { $file } ist durch den Punkt im Pfad versteckt und würde nicht installiert
pack-no-library = es gibt keinen Ordner für Level

## Settings

sound = Ton
display = Anzeige
comfort = Komfort
keys = Tasten
gamepad = Gamepad
on = An
off = Aus
master-volume = Lautstärke
master-volume-help = Alles, was du hörst. Das Spiel lässt sich auch ganz ohne Ton spielen.
effects-volume = Effekte
effects-volume-help = Die Töne von Happen, Abprallern und Karambolagen.
music-volume = Musik
music-volume-help = Die Musik im Hintergrund, die mit deiner Serie voller wird.
language = Sprache
language-help = Für Menüs, Hinweise und Levelnamen.
language-of-system = System
fullscreen = Vollbild
fullscreen-help = Geht jederzeit auch mit F11.
vsync = VSync
vsync-help = Wartet auf den Bildschirm, damit das Bild nie zerreißt.
renderer = Renderer
renderer-help = Zeichnet das Bild. F2 wechselt ihn jederzeit.
render-scale = Auflösung
render-scale-help = Weniger ist schneller. Text bleibt scharf.
text-size = Textgröße
text-size-help = In Menüs und im Spiel.
shake = Bildwackeln
shake-help = Wie stark Treffer und große Karambolagen das Bild schütteln.
reduced-motion = Weniger Bewegung
reduced-motion-help = Hält an, was sich nur zur Zierde bewegt.
high-contrast = Hoher Kontrast
high-contrast-help = Dunkleres Wasser, blassere Kulisse, kräftigere Formen.
game-speed = Spieltempo
game-speed-help = Unter 100 % tragen Ergebnisse den Vermerk „mit Hilfe“.
no-damage = Kein Schaden
no-damage-help = Ab dem nächsten Lauf kosten Treffer kein Leben. Ergebnisse gelten als „mit Hilfe“.
dead-zone = Totzone
dead-zone-help = Erhöhe sie, wenn du bei ruhendem Stick abtreibst.
swim-up = Nach oben
swim-down = Nach unten
swim-left = Nach links
swim-right = Nach rechts
dash = Sprint
rebind-keys-help = Wählen, dann Taste oder Maustaste drücken. Esc pausiert immer.
rebind-pad-help = Wählen, dann Taste drücken. Start pausiert immer.
reset = Zurücksetzen
reset-help = Stellt die Standardbelegung wieder her.
press-key = Drück eine Taste oder Maustaste
press-button = Drück eine Taste
cancel-by-keys = Esc oder Linksklick bricht ab
cancel-by-pad = Start oder Klick bricht ab
swapped = Die Taste war belegt, daher liegt „{ $action }“ jetzt auf { $control }.
reserved = { $control } ist fest belegt.
needed = { $control } ist mit „{ $action }“ belegt. Ändere das zuerst.

## Messages

move-to-start = Schwimm los!
pad-removed = Das Gamepad wurde getrennt.
level-broken = Das Level hat Fehler. Es läuft die letzte fehlerfreie Fassung.
more-errors = Weitere Fehler zeigt plinkton check.
no-home = Ohne Benutzerordner wird nichts gespeichert. PLINKTON_HOME kann einen festlegen.
drawing-with = Jetzt zeichnet { $renderer } ({ $adapter }).

## In a browser

files = Dateien
files-help = Dein Browser speichert sie. Löschst du die Websitedaten, sind sie weg.
open-file = Datei öffnen…
open-file-help = Level, Paket, Replay, Spielstand oder Optionen
download-progress = Spielstand sichern
download-progress-help = Medaillen und Rekorde, für jede andere Kopie des Spiels
download-settings = Optionen sichern
download-settings-help = Samt Tastenbelegung
opened-progress = Die Medaillen und Rekorde aus { $file } wurden hinzugefügt.
opened-settings = Jetzt gelten die Optionen aus { $file }.
file-too-large = { $file } ist größer als { $limit } MiB.
store-full = der Speicher des Browsers ist voll
store-refused = der Browser verweigert das Speichern
no-store = In diesem Browser kann das Spiel nichts speichern. Der Spielstand hält, bis du den Tab schließt, und lässt sich unter „Dateien“ sichern.
no-typeface = Die Schrift für Chinesisch und Japanisch ließ sich nicht laden.
no-sound = Kein Ton: { $cause }.
link-not-opened = Der Link lässt sich nicht öffnen: { $cause }.
link-not-made = Kein Link möglich: { $cause }.
link-damaged = er ist beschädigt oder unvollständig
link-too-long = er hat mehr als { $limit } Zeichen
link-no-such-level = es gibt kein Level namens { $name }
link-bad-seed = sein Seed { $seed } ist keine ganze Zahl
link-level-too-large = das Level ist zu groß, teile es daher als Datei
link-level-has-pictures = das Level hat eigene Bilder, teile es daher als Datei

## Figures

thousands-separator = {"."}
thousands-from = 1000
decimal-separator = ,
comma = {", "}
bonus = +{ $points }
percent = { $hundredths }{"\u00A0"}%
times = ×{ $factor }
out-of = { $done } / { $goal }
marked-assisted = { $figure } (mit Hilfe)

## Credits

version = Version { $version }
credits-art = Bild und Ton
credits-art-text =
    Aus Formen und eigens für dieses Spiel erstellten Illustrationen.
    Jeder Klang entsteht, während du spielst.
credits-typeface = Schriften
credits-typeface-text =
    Quicksand von den Autoren des Projekts, Comfortaa von Johan Aakerlund und
    Noto Sans CJK von Adobe und Google, unter der SIL Open Font License 1.1.
credits-translations = Übersetzungen
credits-translations-text =
    Von einem Sprachmodell erstellt, noch nicht muttersprachlich geprüft.
    Korrekturen sind willkommen: Mehr dazu in CONTRIBUTING.md.
credits-code = Code
credits-code-text =
    Freie Software unter der MIT- oder der Apache-2.0-Lizenz.
    Geschrieben in Rust mit wgpu, winit, kira, glam, gilrs und egui.

## In play

move-by-mouse = der Maus
dash-by-mouse = die linke Maustaste
move-by-touch = gleitendem Daumen
dash-by-touch = einen zweiten Finger
move-in-company = deiner Steuerung
dash-in-company = deine Sprinttaste
hud-eat = FRISS
hud-shatter = SPRENGE
hud-score = PUNKTE
hud-survive = ÜBERLEBE
hud-time-left = RESTZEIT
hud-time = ZEIT
hud-streak = Serie
hud-shattered = gesprengt
hud-bank = BANDE!
hud-double = DOPPEL!
hud-rake = KETTE!
hud-outgrown = fressbar
hud-armored = gepanzert
hud-last-chance = Nächster Treffer: Aus!
hud-depth = TIEFE
hud-octave-down = eine Oktave tiefer
hud-spore = Spore
hud-out = raus
hud-feed-me = Berühren füttert
hud-revived = erwacht
hud-sunk = DRIN!
hud-ready = Bereit
hud-overtime = NACHSPIEL
hud-ahead = voraus
hud-behind = zurück
hud-level-with = gleichauf mit dem Geist
debug-frame = Frame
debug-tick = Tick
debug-bodies = Körper
debug-scenery = Kulisse
debug-walls = Wände
debug-sprites = Sprites
debug-events = Events

## Files

set-aside = { $file } wurde nicht verwendet, denn { $why }. Sie bleibt als { $kept_as } erhalten.
restored = { $file } wurde aus der Sicherung wiederhergestellt.
not-read = { $file } ließ sich nicht lesen: { $cause }.
not-saved = { $file } ließ sich nicht speichern: { $cause }.
slip = { $file }: { $slip }
setting-unknown = „{ $setting }“ ist keine Option. Der Eintrag bleibt, bewirkt aber nichts.
setting-unusable = Für „{ $setting }“ gilt der Standard, denn erwartet wird ein Wert wie { $example }.
action-unknown = „{ $setting }“ ist keine Aktion und wird übergangen.
control-unknown = „{ $setting }“ nennt „{ $control }“, doch diese Taste kennt das Spiel nicht.
control-taken = „{ $setting }“ kann nicht auf { $control } liegen: Eine andere Aktion braucht die Taste, oder es sind mehr als vier.
more-slips =
    { $count ->
        [one] Es gibt noch einen Fehler.
       *[other] Es gibt noch { $count } Fehler.
    }
save-damaged = die Datei ist beschädigt ({ $cause })
save-newer = die Datei hat Format { $format } aus einer neueren Spielversion
replay-unreadable = das Replay lässt sich nicht lesen: { $cause }
not-a-replay = das ist kein Plinkton-Replay
replay-newer = das Replay-Format { $format } braucht eine neuere Spielversion; diese liest bis { $newest }
replay-damaged = das Replay ist beschädigt: { $cause }
replay-unplayable = das Replay lässt sich nicht abspielen: { $cause }
replay-level-broken = das Level des Replays ist nicht spielbar: { $cause }
replay-not-started = das Replay lässt sich nicht starten: { $cause }
diverges = der Lauf weicht bei Tick { $tick } von der Aufzeichnung ab
diverges-after = der Lauf weicht bei Tick { $tick } von der Aufzeichnung ab (bei Tick { $agreed } stimmte er noch)

## Keys as on a US keyboard and buttons as on an Xbox pad, where their stored names will not do

control =
    .ArrowUp = Hoch
    .ArrowDown = Runter
    .ArrowLeft = Links
    .ArrowRight = Rechts
    .Space = Leertaste
    .Enter = Enter
    .Backspace = Rücktaste
    .Escape = Esc
    .CapsLock = Feststell
    .PageUp = Bild auf
    .PageDown = Bild ab
    .ShiftLeft = Umschalt L
    .ShiftRight = Umschalt R
    .ControlLeft = Strg links
    .ControlRight = Strg rechts
    .AltLeft = Alt
    .AltRight = Alt Gr
    .Backquote = ^
    .Minus = ß
    .Equal = ´
    .BracketLeft = Ü
    .BracketRight = +
    .Backslash = #
    .Semicolon = Ö
    .Quote = Ä
    .Comma = ,
    .Period = {"."}
    .Slash = -
    .MouseRight = Rechtsklick
    .MouseMiddle = Mittelklick
    .MouseBack = Maus zurück
    .MouseForward = Maus vor
    .South = A
    .East = B
    .West = X
    .North = Y
    .LeftTrigger = LB
    .RightTrigger = RB
    .LeftTrigger2 = LT
    .RightTrigger2 = RT
    .LeftThumb = Linker Stick
    .RightThumb = Rechter Stick
    .DPadUp = D-Pad oben
    .DPadDown = D-Pad unten
    .DPadLeft = D-Pad links
    .DPadRight = D-Pad rechts

## Mutations

mutation-title =
    .ballast = Ballast
    .gong = Gong
    .tide = Flut
    .baleen = Barten
    .keel = Kiel
    .wake = Sog
    .piccolo = Piccolo
    .grace_note = Ziernote
    .spit = Spucke
    .mitosis = Mitose
    .glissando = Glissando
    .trill = Triller
    .cushion = Bande
    .cradle = Pendel
    .english = Effet
    .draw = Zugball
    .fracture = Bruch
    .tether = Leine
    .sympathy = Resonanz
    .arpeggio = Arpeggio
    .downbeat = Taktschlag
    .echo = Echo
    .tuning_fork = Stimmgabel
    .fermata = Fermate
    .sounding = Tauchgang
    .breach = Sprung
    .snowfall = Schneefall
    .dredge = Bagger
    .shadow = Schatten
    .upwelling = Auftrieb
    .nacre = Perlmutt
    .ink = Tinte
    .metronome = Metronom
    .remora = Remora
    .lullaby = Schlaflied
    .overtone = Oberton
mutation-text =
    .ballast = Deine Schüsse wachsen, treffen härter und breiter
    .gong = Sprint gegen die Wand: eine Druckwelle, so schwer wie du
    .tide = Futter umkreist dich und trudelt herein
    .baleen = Was du triffst, frisst du in Splittern
    .keel = Bist du schwer, pflügt dein Sprint durch Sterne
    .wake = Woran du vorbeisprintest, fliegt klingend mit
    .piccolo = Je leichter du bist, desto eher kehrt der Sprint zurück, mit betäubendem Pfiff
    .grace_note = Knappes Ausweichen betäubt den Gegner und lädt den Sprint
    .spit = Was ein Sprint an Masse abwirft, wird zu zwei Schüssen
    .mitosis = Eine Hälfte von dir umkreist dich und stürzt sich auf Gegner
    .glissando = Ein Sprint spannt eine Saite, die Gegner zu Schüssen zupft
    .trill = Sprinte sofort noch mal und sprüh Funken
    .cushion = Jede Bande erneuert deinen Schuss, bis zu zweimal
    .cradle = Was du sprengst, fliegt weiter zum nächsten Ziel
    .english = Deine Schüsse drehen auf Ziele zu
    .draw = Dein Schuss kehrt zurück und klingt dabei weiter
    .fracture = Was du sprengst, zerfällt in zwei klingende Hälften
    .tether = Nach einer Karambolage umkreist dich eine Keule
    .sympathy = Sprengen knackt einen nahen Gegner mit gleichem Ton
    .arpeggio = Drei Happen laden deinen Sprint mit einem Akkord aus Schüssen
    .downbeat = Lass im Takt los, und dein Sprint endet in einer Druckwelle
    .echo = Einen Takt später wiederholt ein Geist den Sprint als Schuss
    .tuning_fork = Deine Schüsse stimmen nahe Sterne klein und harmlos
    .fermata = Zielen stoppt die Zeit um dich und zehrt an der Masse
    .sounding = Du sprintest unter Gegnern durch
    .breach = Dein Schuss landet als Bombe
    .snowfall = Was du triffst, rieselt als Futter um dich herab
    .dredge = Ein Stein steigt auf, liegt genau richtig und ist gratis zu stoßen
    .shadow = Nach einem Treffer tauchst du fünf Schläge lang ab
    .upwelling = Eine Karambolage bildet einen Strudel, der Gegner zähmt und Futter sammelt
    .nacre = Acht Happen bilden eine Schale für einen Treffer
    .ink = Ein Treffer wird zur Druckwelle
    .metronome = Jeden zweiten Takt fliegt ein Funke auf Gegner
    .remora = Verlorene Masse kehrt nach und nach zurück, mit Zinsen
    .lullaby = Jeder Happen lullt Gegner um dich ein
    .overtone = Eine Bande wirft einen Funken auf ein Ziel
mutation-rank =
    .ballast = Sie wachsen mehr
    .gong = Sie reicht weiter
    .tide = Von weiter weg
    .baleen = Mehr und von weiter weg
    .keel = Weniger Gewicht genügt
    .wake = Der Sog ist breiter
    .piccolo = Früher und lauter
    .grace_note = Dreimal so oft
    .spit = Vier Schüsse
    .mitosis = Zwei Hälften, doppelt so oft
    .glissando = Sie hält doppelt so lange
    .trill = Mehr Funken, und öfter
    .cushion = Bis zu fünfmal
    .cradle = Und das dann auch
    .english = In engerem Bogen
    .draw = Funken auch
    .fracture = Drei Stücke
    .tether = Schwerer und länger
    .sympathy = Es knackt drei
    .arpeggio = Ein Fünfklang
    .downbeat = Sie reicht weiter
    .echo = Einen Takt darauf noch einmal
    .tuning_fork = Kleiner und von weiter weg
    .fermata = Weiter und länger
    .sounding = Du bleibst länger unten
    .breach = Größere Bombe
    .snowfall = Doppelt so viel
    .dredge = Schwerer und öfter
    .shadow = Sieben Schläge lang
    .upwelling = Breiter und länger
    .nacre = Vier Happen
    .ink = Sie reicht weiter
    .metronome = Jeden Takt
    .remora = Zwei Brocken auf einmal
    .lullaby = Weiter und länger
    .overtone = Bei bis zu drei Banden
family-title =
    .bass = Bass
    .treble = Diskant
    .table = Tisch
    .harmony = Harmonie
    .layers = Ebenen
    .reef = Riff
law-text =
    .undertow = Gegner sind schneller
    .greed = Perlen kosten die Hälfte mehr
    .brittle = Ein Treffer kostet ein Drittel von dir
    .stubborn = Kein Gegner wird fressbar
    .hunted = Jeder freie Stern jagt dich
    .sinking = Alles sinkt, nur du nicht
    .gyre = Das ganze Meer kreist
    .shy = Futter flieht
    .minnows = Sterne sind klein und flink
    .glass = Perlen sind gratis, doch ein Treffer halbiert dich
    .waltz = Sterne schwimmen im Kreis
    .plenty = Futter ist größer
