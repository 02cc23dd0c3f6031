## The bar

edit-back-help = Editor verlassen
edit-file = Datei
edit-new = Neues Level
edit-open = Öffnen…
edit-save = Speichern
edit-save-as = Speichern unter…
edit-built-in = Spiel-Level kopieren
edit-undo = Rückgängig
edit-redo = Erneut
edit-no-grid = Raster aus
edit-grid = Raster { $pitch }
edit-fit = Alles
edit-fit-help = Die ganze Arena zeigen (F)
edit-pack = Packen…
edit-pack-help = Level speichern und samt Bildern als Zip zum Weitergeben packen
edit-try = Pilotentest
edit-try-help = Zeigt, ob es zu schaffen ist, wie schwer es ist und wo es wehtut (F6)
edit-play = Spielen (F5)
edit-play-help = Ab der Stelle auf der Zeitleiste spielen. F5 führt zurück
edit-saved = Gespeichert
edit-unsaved = Geändert
edit-not-saved-yet = Keine Datei

## The palette

edit-tool =
    .select = Auswahl
    .wall = Wand
    .block = Block
    .pillar = Säule
    .stream = Strom
    .whirlpool = Strudel
    .path = Pfad
edit-path-needs = Wähle erst eine Gruppe und zeichne dann den Pfad, den sie schwimmt
edit-bodies = Körper und Wesen
edit-stamp =
    .food = Futter
    .flower = Blume
    .ammunition = Munition
    .star = Stern
    .dart = Pfeil
    .scenery = Kulisse
    .puffer = Igelfisch
    .eel = Aal
    .clam = Muschel
    .crab = Krabbe
    .shoal = Schwarm
    .rival = Rivale
edit-stamp-help =
    .food = Rund, wird bei Berührung gefressen
    .flower = Größeres Futter mit tieferem Ton
    .ammunition = Berühren tut weh, doch ein Sprint schießt sie weg
    .star = Tut selbst im Sprint weh. Nur ein Schuss sprengt ihn
    .dart = Flink, steuert auf Spieler in der Nähe zu
    .scenery = Treibt im Hintergrund und berührt nichts
    .puffer = Lässt sich nur wegstoßen, solange er klein ist
    .eel = Jagt den Spieler und zerfällt in Munition
    .clam = Geht auf und zu. Versenk einen Schuss darin
    .crab = Wehrt gerade Schüsse ab. Nur über Bande zu schlagen
    .shoal = Futter, das zusammenbleibt und flieht
    .rival = Frisst dein Futter und wächst
edit-formations = Anordnung
edit-formation =
    .at = Einzeln
    .line = Linie
    .ring = Ring
    .grid = Raster
    .rack = Dreieck
    .area = Verstreut
edit-hint =
    .select = Zum Auswählen klicken oder Rahmen ziehen. Das Rad zoomt, die rechte Taste verschiebt
    .selected = Zieh am Objekt oder an den Griffen: Größe ist Tonhöhe. Strg umgeht das Raster, Umschalt wählt mehr aus
    .wall = Zieh eine gerade Wand oder klick jede Ecke einer geknickten
    .path = Klick jeden Punkt an, zu dem die gewählte Gruppe schwimmt
    .drawing = Klick den nächsten Punkt an. Enter oder ein Klick auf den ersten oder letzten schließt ab
    .block = Zieh von Ecke zu Ecke
    .pillar = Zieh von der Mitte zum Rand
    .stream = Zieh in Fließrichtung, für einen breiten Strom von Ecke zu Ecke
    .whirlpool = Zieh vom Auge zum Rand
    .stamp = Klick zum Platzieren. Mit Umschalt gleich mehrere
    .formation = Zieh die Formation auf

## What is in the level

edit-contents = In diesem Level
edit-level = Das Level
edit-player = Spieler
edit-food = Futter { $number }
edit-threats = Gegner { $number }
edit-scenery = Kulisse { $number }
edit-wall = Wand { $number }
edit-current = Strömung { $number }
edit-room = Raum { $number }
edit-whole-run = Der ganze Lauf
edit-parts-of = { $name }: Teile

## The inspector

edit-and-more = { $name } und { $count } mehr
edit-duplicate = Duplizieren
edit-delete = Löschen
edit-more-keys = Neues Feld
edit-search = Suchen
edit-no-such-key = Hier nicht. Andere Dinge haben andere Felder: Eine Phase ist das Feld „after“ einer Gruppe, Wand oder Strömung
edit-file-differs = Datei geändert
edit-remove = Entfernen
edit-add-item = Hinzufügen
edit-other-forms = In anderer Form angeben
edit-form =
    .number = Eine Zahl
    .pair = Zwei Zahlen
    .word = Aus Liste
    .table = Im Detail
    .text = Als Text
edit-reset = Standard
edit-reset-help = Dieser Wert hat den falschen Typ. Fang mit einem gültigen neu an
edit-enter-room = Raum bearbeiten
edit-items = { $first }–{ $last } von { $all }
edit-findings =
    { $count ->
        [one] { $count } Problem
       *[other] { $count } Probleme
    }
edit-raise-format = Format anheben

## The timeline

edit-run = Start
edit-stop = Stopp
edit-run-help = Das Level ab hier laufen lassen (Leertaste)
edit-pilot-plays = Pilot spielt
edit-pilot-plays-help = Phasen hängen vom Spielverlauf ab, daher spielt ein unsterblicher Pilot für die Zeitleiste. Ohne ihn steht der Spieler still
edit-after = { $name }, nach { $other }
edit-gone = { $name } weg
edit-goal-met = Am Ziel
edit-waves-left = Am Ziel. Für die späteren Wellen schalte „Pilot spielt“ aus

## The pilots

edit-trying = Die Piloten spielen…
edit-close = Schließen
edit-verdict =
    .easy = Machbar und leicht
    .fair = Machbar und fair
    .hard = Machbar, aber schwer
    .brutal = Machbar, aber brutal
    .unwon = Kein Pilot gewann
    .endless = Es geht um Punkte
edit-expert-won = Der Profi gewann
edit-expert-lost = Der Profi gewann nicht
edit-human-wins =
    { $wins ->
        [one] Mit menschlichen Reflexen: { $wins } Sieg von { $games }
       *[other] Mit menschlichen Reflexen: { $wins } Siege von { $games }
    }
edit-win-takes = Ein Sieg dauert etwa { $time }
edit-run-lasts = Ein Lauf dauert etwa { $time }
edit-stalls = Festgefahren und aufgegeben: { $count }
edit-unhurt = Sie blieben heil
edit-hurts = { $hits } Treffer pro Spiel, mit Kreuzen markiert
edit-trial-old = Das Level wurde seither geändert
edit-use-par = Par auf { $score } setzen

## Saving

edit-unsaved-title = Änderungen speichern?
edit-unsaved-text = Das Level hat ungespeicherte Änderungen.
edit-discard = Verwerfen
edit-cancel = Abbrechen
edit-conflict-title = Die Datei wurde geändert
edit-conflict-text = Ein anderes Programm hat die Datei geändert. Sie wird nicht überschrieben. Das Laden lässt sich rückgängig machen.
edit-conflict-broken = Ein anderes Programm hat die Datei geändert, und sie lässt sich nicht laden. { $cause }
edit-save-copy = Als Kopie speichern
edit-take-theirs = Datei laden
edit-reloaded = Ein anderes Programm hat die Datei geändert. Sie wurde neu geladen
edit-recovered = Ungespeichertes ist wieder da. „Rückgängig“ verwirft es
edit-saved-as = Gespeichert als { $path }
edit-not-autosaved = Autospeichern fehlgeschlagen: { $cause }
edit-mend-first = Behebe erst die Fehler im Level
edit-nothing-to-paste = Keine Gruppen, Wände oder Strömungen in der Zwischenablage
edit-kept = Ungespeichertes bleibt erhalten. „Editor“ im Hauptmenü holt es zurück

## Round the editor

editor = Editor
edit = Ändern
edit-copy = Kopie ändern
edit-open-dialog = Level öffnen
edit-save-dialog = Level speichern
edit-level-files = Level
