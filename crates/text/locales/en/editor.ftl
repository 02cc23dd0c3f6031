### The editor's words. The help of a level's keys is the schema's, and is translated in keys.toml.

## The bar

edit-back-help = Leave the editor
edit-file = File
edit-new = New level
edit-open = Open…
edit-save = Save
edit-save-as = Save as…
edit-built-in = Copy a built-in level
edit-undo = Undo
edit-redo = Redo
edit-no-grid = No grid
# $pitch
edit-grid = Grid { $pitch }
edit-fit = Fit
edit-fit-help = Show the whole arena (F)
edit-pack = Pack…
edit-pack-help = Save the level, and make a zip of it and its pictures for a friend
edit-try = Pilots try it
edit-try-help = See whether it can be won, how hard it is and where it hurts (F6)
edit-play = Play (F5)
edit-play-help = Play from the moment on the timeline. F5 comes back
edit-saved = Saved
edit-unsaved = Unsaved
edit-not-saved-yet = No file yet

## The palette

edit-tool =
    .select = Select
    .wall = Wall
    .block = Block
    .pillar = Pillar
    .stream = Stream
    .whirlpool = Whirlpool
    .path = Path
edit-path-needs = Select a group first, and then draw the path that it swims
edit-bodies = Bodies and creatures
edit-stamp =
    .food = Food
    .flower = Flower
    .ammunition = Ammo
    .star = Star
    .dart = Dart
    .scenery = Scenery
    .puffer = Puffer
    .eel = Eel
    .clam = Clam
    .crab = Crab
    .shoal = Shoal
    .rival = Rival
edit-stamp-help =
    .food = Round, and eaten at a touch
    .flower = Larger food, with a lower note
    .ammunition = Hurts to touch, but a dash sends it flying
    .star = Hurts even in a dash. Only a shot breaks it
    .dart = Quick, and steers toward a player nearby
    .scenery = Drifts behind the play, and touches nothing
    .puffer = Light enough to launch only while it is small
    .eel = Hunts the player, and breaks into ammunition
    .clam = Opens and shuts. Sink a shot in it
    .crab = Blocks a straight shot. Only a bank beats it
    .shoal = Food that keeps together, and flees
    .rival = Eats your food, and grows
edit-formations = Place them as
edit-formation =
    .at = One
    .line = Line
    .ring = Ring
    .grid = Grid
    .rack = Rack
    .area = Scatter
edit-hint =
    .select = Click or drag a box to select. The wheel zooms, and the right button pans
    .selected = Drag it or its handles: size is pitch. Ctrl drags off the grid, and Shift adds to the selection
    .wall = Drag a straight wall, or click each corner of a bent one
    .path = Click each point that the selected group swims to
    .drawing = Click the next point. Enter finishes, and so does a click on the first or the last
    .block = Drag from corner to corner
    .pillar = Drag from the middle to the rim
    .stream = Drag the way that it flows, from corner to corner for a broad one
    .whirlpool = Drag from the eye to the rim
    .stamp = Click to place it. With Shift, place several
    .formation = Drag to lay out the formation

## What is in the level

edit-contents = In this level
edit-level = The level
edit-player = Player
# $number
edit-food = Food { $number }
# $number
edit-threats = Threats { $number }
# $number
edit-scenery = Scenery { $number }
# $number
edit-wall = Wall { $number }
# $number
edit-current = Current { $number }
# $number
edit-room = Room { $number }
edit-whole-run = The whole run
# $name
edit-parts-of = { $name }: parts

## The inspector

# $name and $count others are selected.
edit-and-more = { $name } and { $count } more
edit-duplicate = Duplicate
edit-delete = Delete
edit-more-keys = Add a key
edit-search = Search
edit-no-such-key = None here. Other things have other keys: a phase is the key "after" of a group, a wall or a current
edit-file-differs = File changed
edit-remove = Remove
edit-add-item = Add another
edit-other-forms = Give it in another form
edit-form =
    .number = One number
    .pair = Two numbers
    .word = From a list
    .table = In detail
    .text = As text
edit-reset = Reset
edit-reset-help = This value is of the wrong kind. Start again from a good one
edit-enter-room = Edit this room
# $first to $last of $all.
edit-items = { $first }–{ $last } of { $all }
# $count
edit-findings =
    { $count ->
        [one] { $count } problem
       *[other] { $count } problems
    }
edit-raise-format = Raise the format

## The timeline

edit-run = Run
edit-stop = Stop
edit-run-help = Let the level run from here (Space)
edit-pilot-plays = Pilot plays
edit-pilot-plays-help = Phases wait on play, so a pilot that cannot be killed plays for the timeline. Without it, the player stays still
# $name waits for $other.
edit-after = { $name }, after { $other }
# $name
edit-gone = { $name } gone
edit-goal-met = Goal met
edit-waves-left = Goal met. To see the waves after that, untick Pilot plays

## The pilots

edit-trying = The pilots are playing…
edit-close = Close
edit-verdict =
    .easy = Winnable, and easy
    .fair = Winnable, and fair
    .hard = Winnable, but hard
    .brutal = Winnable, but brutal
    .unwon = No pilot won
    .endless = Played for score
edit-expert-won = The expert won
edit-expert-lost = The expert did not win
# $wins of $games.
edit-human-wins = With a person's reactions: { $wins } wins in { $games }
# $time
edit-win-takes = A win takes about { $time }
# $time
edit-run-lasts = A run lasts about { $time }
# $count
edit-stalls = Games given up as stuck: { $count }
edit-unhurt = Nothing hurt them
# $hits, such as 1.5.
edit-hurts =
    { $hits ->
        [one] { $hits } hit a game, marked with crosses
       *[other] { $hits } hits a game, marked with crosses
    }
edit-trial-old = The level has changed since
# $score
edit-use-par = Set the par to { $score }

## Saving

edit-unsaved-title = Save your changes?
edit-unsaved-text = The level has changes that are not in a file.
edit-discard = Discard
edit-cancel = Cancel
edit-conflict-title = The file has changed
edit-conflict-text = Another program has changed the file, and it will not be overwritten. Loading it can be undone.
# $cause
edit-conflict-broken = Another program has changed the file, and it cannot be loaded. { $cause }
edit-save-copy = Save mine as a copy
edit-take-theirs = Load the file
edit-reloaded = The file was changed by another program, and has been loaded
edit-recovered = Unsaved work has been brought back. Undo takes it away
# $path
edit-saved-as = Saved as { $path }
# $cause
edit-not-autosaved = The autosave failed: { $cause }
edit-mend-first = Mend the level's errors first
edit-nothing-to-paste = The clipboard holds no groups, walls or currents
edit-kept = Unsaved work is kept. Editor, on the title, brings it back

## Round the editor

editor = Editor
edit = Edit
edit-copy = Edit a copy
edit-open-dialog = Open a level
edit-save-dialog = Save the level
edit-level-files = Levels
