### The words that the game shows a player.
### A message's comment names its variables, in the order that the code passes them.

## The title, and the names of screens

game = Plinkton
tagline = Eat what is round. Play billiards with what is pointed.
play = Play
levels = Levels
endless = Endless
endless-help = Rising waves
daily = Daily
replays = Replays
replay = Replay
settings = Settings
credits = Credits
quit = Quit
# Between the facts on a line.
and = {" · "}
# $earned of $all.
medals-of = { $earned } / { $all } medals
# $score
best-of = Best { $score }

## Prompts

choose = Choose
back = Back
chapter = Chapter
tab = Section
page = Page
click = Click
right-click = Right click
turn-by-keys = PgUp PgDn
turn-by-pad = LB RB
move-by-arrows = the arrow keys
move-by-stick = the left stick

## The map

new = New
boss = Boss
locked = Locked
locked-help = Finish one of the two levels before it to open this one.
not-finished = Not finished yet.
finish = Finish
finish-help = Finish the level
unhurt = Unhurt
unhurt-help = Finish without a hit
par = Par
best-score = Best score
fastest = Fastest
earned = Earned
not-earned = Not earned
# $par is a score.
par-help = Finish with { $par } points
no-par-help = Finish with any score
# $numeral and $depth are from below.
chapter-heading = Chapter { $numeral } · { $depth }
chapter-numeral =
    .c1 = I
    .c2 = II
    .c3 = III
    .c4 = IV
chapter-depth =
    .c1 = 0 to 20 m
    .c2 = 20 to 200 m
    .c3 = 200 to 1,000 m
    .c4 = below 1,000 m
chapter-title =
    .c1 = The Lagoon
    .c2 = The Kelp Forest
    .c3 = The Twilight
    .c4 = The Abyss

## Pause and results

pause = Pause
paused = Paused
resume = Resume
retry = Retry
main-menu = Main menu
next = Next
# A verb: it leads from the last level to the ending.
surface = Surface
watch = Watch
state-won = Won
state-lost = Lost
practice = Practice
# $time
over-by-then = the level is over after { $time }, so it cannot start later
cleared = Cleared
run-over = Run over
out-of-health = Out of health
out-of-time = Out of time
points = Points
time-bonus = Time bonus
health-bonus = Health bonus
time = Time
eaten = Eaten
shattered = Shattered
best-run = Top multiplier
new-best = New best
assisted = Assisted
# $count
hits =
    { $count ->
        [0] No hits
        [one] { $count } hit
       *[other] { $count } hits
    }
# How a paused run stands: its $score and $time.
standing = { $score } points · { $time }
# The $author of a level.
made-by = by { $author }

## The ending: a verse for each water on the way up, and one that stays

ending = The end
ending-abyss = The whale rings like a bell, the lowest note in the sea. Then it turns toward the light.
ending-twilight = Up through the twilight, where the angler puts out its lamp to listen.
ending-kelp = Up through the kelp, where every bead of the long chain chimes.
ending-lagoon = Home to the lagoon, where even the hermit comes out of its shell.
ending-surface = The whole sea is in tune.

## The screens of the Descent

descent = Descent
the-descent = The Descent
daily-descent = Daily Descent
descent-help = Rooms and mutations
descent-gist = Sixteen rooms down. Your mass is your health, and your money.
# $depth
deepest = Best depth { $depth }
descend = Descend
continue-run = Continue
resuming = Finding your place
chosen = Chosen
species-title =
    .cell = Cell
    .tuba = Tuba
    .fife = Fife
    .duet = Duet
species-text =
    .cell = Middling in all things, with room for any six mutations
    .tuba = Heavy, and hard to miss. Starts with Gong
    .fife = Tiny, with little to lose. Starts with Piccolo
    .duet = A pair, and both are light. Starts with Mitosis
# $pressure
pressure-of =
    { $pressure ->
        [0] No pressure
       *[other] Pressure { $pressure }
    }
no-law = The sea as it is
pressure-help = Each win opens the next Pressure, which keeps the laws before it.
# $room
furthest-room = Furthest: room { $room }
# $score
won-with = Won · best { $score }
# $room of so many $rooms.
room-of = Room { $room } of { $rooms }
# $depth, and $room of so many $rooms.
place-in-run = Depth { $depth } · Room { $room } of { $rooms }
mass-lesson = Your mass is your health. A hit knocks some off, and eating grows it back.
pearls = Pearls
shared-purse = Each pays by what they have
choose-pearl = Choose a pearl
# The name of a $room.
room-cleared = { $room } is cleared
demonstration = Demonstration
pass = Pass
free = Free
# $price, and the mass that is $left.
price = Costs { $price } mass, leaves { $left }
# The mass that is $lacking.
too-light = You need { $lacking } more mass
# $family and $rank
family-and-rank = { $family } · Rank { $rank }
# What it $adds.
second-rank = Rank 2: { $adds }
family-gist =
    .bass = weight
    .treble = the dash
    .table = billiards
    .harmony = notes, time
    .layers = up, down
    .reef = survival
# $mass
mass-of = Mass { $mass }
# The mass $before a pearl is paid for, and $after.
mass-after = Mass { $before }, then { $after }
# $count
spare-hits =
    { $count ->
        [0] The next hit ends the run
        [one] Survives { $count } hit
       *[other] Survives { $count } hits
    }
doors = Doors
choose-door = Choose a door
one-door = The way down
boss-ahead = Something waits below
glimpse = A glimpse of the room
room-hunt = Hunt: shatter the targets
room-feast = Feast: eat your fill
room-storm = Storm: last it out
reward-pearls = Pearls of any family
reward-free = A free pearl
# $family, and its $gist.
reward-family = { $family } pearls: { $gist }
reward-ranks = Second ranks of what you hold
reward-mass = No pearl, but your full mass
reward-last = The bottom of the sea
kept-at-room = If you leave, the run goes on from the start of this room.
kept-at-choice = If you leave, this choice waits for you.
new-run = New run
start-anew = Start anew?
start-anew-help = A Descent is under way. A new one ends it, and only its replay is kept.
keep-run = Keep it
descent-won = You reached the bottom
# $depth
descent-lost = You reached depth { $depth }
your-tune = Your tune
again = Again
# A verb: it leads to the choice of species and Pressure.
change = Change
# Their $names.
unlocked = New in the Descent: { $names }
# $count
and-more = { $count } more
collection = Collection
found = Found
not-found = Not found yet
# $found of $all.
found-of = { $found } / { $all } found
# The medals that are $needed, and those $earned.
needs-medals = Earn { $needed } medals in the levels. You have { $earned }
# $depth
needs-depth = Reach depth { $depth } in a Descent
not-a-descent = The saved run is not a Descent that can go on. It is among the replays now.
# $cause
not-resumed = The saved Descent cannot be continued: { $cause }. A new run moves it to the replays.

## Replays

best = Best
unfinished = Unfinished
no-replays = No replays yet
no-replays-help = Your best of each level and your latest runs are kept here.
next-page = Next page
previous-page = Previous page
restart = Restart
slower = Slower
faster = Faster
# $cause
replay-stopped = The replay was stopped: { $cause }.

## Playing together

together = Together
together-help = Co-op and Versus
players = Players
# $count
player-count =
    { $count ->
        [one] { $count } player
       *[other] { $count } players
    }
# $number
player-number = Player { $number }
press-to-join = Press to join
# The $left and $right keys that join.
join-help = Press A on a pad, { $left } or { $right } on the keyboard, or click a free seat.
left-keys = Left keys
right-keys = Right keys
# The keys to $swim and to $dash with.
half-of-keyboard = { $swim } · { $dash }
arrow-keys = Arrows
mouse = Mouse
mouse-help = Click to dash
left-stick = Left stick
done = Done
# What a button does, as its $verb, to the seat with this $number. It is spoken, and not shown.
seat-button = { $verb }: seat { $number }
unplugged = Unplugged
unplugged-help = Plug it in again
bot = Bot
bot-skill =
    .novice = Novice
    .steady = Steady
    .expert = Expert
add-bot = Add a bot
change-bot = Change
remove-bot = Remove
leave-seat = Leave
some-sit-out = This run had more players. To bring them back, pause and choose Players.
# $number
joined = Player { $number } has joined.
# $number
pad-of-player-removed = The gamepad of player { $number } was unplugged. Their place is kept.
versus = Versus
versus-game = Game
pockets = Pockets
pockets-help = Dash into the pearl, and sink it in the other side's clam
last-cell = Last Cell
last-cell-help = Dash into pearls to knock mass off the others. The last one left wins
# Two players or teams: the $first and the $second.
against = { $first } against { $second }
# Two who are on one side: the $first and the $second.
and-also = { $first } and { $second }
# $skill
bot-of-skill = { $skill } bot
# $number
round-number = Round { $number }
# Their $names.
wins-round = { $names } wins the round
# Their $names.
wins-match = { $names } wins the match
# $first and $second are numbers of seats.
pair-of-players = Team { $first } + { $second }
draw = A draw
next-round = Next round
rematch = Rematch
arenas = Arenas

## Ghosts and sharing

race = Race
race-best = Race best
take-over = Take over
taken-over = This is practice, and nothing of it is kept.
no-best-run = No best run of this is kept yet.
position = Position
step-back = Step back
step-on = Step on
previous-mark = Previous mark
next-mark = Next mark
frame = Frame
mark = Mark
step-by-keys = , .
step-by-pad = LT RT
skip-by-keys = {"[ ]"}
skip-by-pad = X
seeking = Seeking
share-run = Share
share-shot = Best shot
share-shot-help = A few seconds, as a GIF
share-tune = Tune
share-tune-help = The last minute, as a WAV
share-replay = Replay
share-replay-help = To watch, or to race
share-round-help = To watch
share-line = Copy result
share-line-help = A line of text
share-link = Copy link
share-link-help = To play this level in a browser
copied-link = The link is copied.
# A button of the replay viewer. It is spoken, and not shown.
save-replay = Save as a file
# $line
copied-line = Copied: { $line }
waiting-to-be-made = Waiting
saved = Saved
not-made = Failed
# $path
saved-as = Saved as { $path }
# $cause
export-failed = Nothing was saved: { $cause }.
cannot-export = this build of the game cannot make pictures or sounds
export-no-folder = there is no folder to save in
# The $level, its $score, the $time that it lasted and its top $multiplier.
result-line = Plinkton { $level }: { $score } points in { $time }, top multiplier ×{ $multiplier }

## The library

library = Library
library-help = Drop a level, a folder or a zip on this window to install it.
my-levels = My levels
my-levels-help = The levels that you make are kept here.
loose-levels = Loose levels
loose-levels-help = Files that were copied into the levels folder.
no-levels-yet = No levels yet
# The $folder of a pack.
no-levels-help = Level files in { $folder } are listed here.
# $count
level-count =
    { $count ->
        [one] { $count } level
       *[other] { $count } levels
    }
# $finished of $all.
finished-of = { $finished } / { $all } finished
cannot-be-played = Cannot be played
# $score
old-best = Old best { $score }
# $score
old-best-help = The level has changed since your best of { $score }.
play-this-level = Play this level
add-to-library = Add to library
choose-to-install = Install…
share = Share…
remove = Remove
install = Install
replace = Replace
keep-both = Keep both
cancel = Cancel
close = Close
install-dialog = Install levels
share-dialog = Share as a zip
packs-and-levels = Packs and levels
zip-archives = Zip archives
no-dialog = No file dialog could be opened. On Linux it needs xdg-desktop-portal or zenity.
ask-install = Install this pack?
ask-replace = Replace this pack?
# The $count of levels that the installed one has, in words.
ask-replace-help = It has the name of an installed pack of { $count }. Replacing moves that one to the folder "removed", and keeps your bests.
ask-remove-pack = Remove this pack?
ask-remove-pack-help = Its files are deleted. Your bests are kept.
ask-remove-level = Remove this level?
ask-remove-level-help = Its file is moved to the folder "removed", beside your progress.
installing = Installing the levels
# The $title of a pack, and its $count of levels in words.
installed = { $title } is installed: { $count }.
# $count
installed-broken =
    { $count ->
        [one] One of them cannot be played.
       *[other] { $count } of them cannot be played.
    }
# The $title of a pack.
removed-pack = { $title } was removed.
# $file
removed-level = The level is kept as { $file }.
# $file
shared = Saved { $file }. Dropping it on the game installs it.
# $name and one of the phrases below as its $cause.
not-installed = { $name } was not installed: { $cause }.
# $cause
not-shared = Nothing was saved: { $cause }.
# $cause
not-removed = Nothing was removed: { $cause }.
# $cause
not-opened = The level cannot be played: { $cause }.

## What can be wrong with a pack

# $file and the system's $cause.
pack-unreadable = { $file } cannot be read: { $cause }
# $file and the system's $cause.
pack-unwritable = { $file } cannot be written: { $cause }
pack-not-a-zip = it is not a zip archive
# $cause
pack-damaged = the archive is damaged or cut short ({ $cause })
# $entry
pack-encrypted = { $entry } is encrypted; make the archive without a password
# $entry
pack-method = { $entry } is compressed in a way that the game does not read; make the archive with Deflate
# $entry
pack-link = { $entry } is a link, and a pack holds only files
# $entry
pack-outside = { $entry } leads outside the pack's folder
# $entry and the $limit.
pack-too-deep = { $entry } is more than { $limit } folders deep
# $limit
pack-too-many-levels = it has more than { $limit } levels
# $limit
pack-too-many-entries = it has more than { $limit } files and folders
# $limit
pack-too-large = it is larger than { $limit } MiB unpacked
pack-empty = it has no levels, which are files that end in .toml
# $file and its first $error.
pack-broken = { $file }: { $error }
# $cause
pack-manifest = pack.toml: { $cause }
pack-in-library = it is in the library already
# $name
pack-missing = the library has nothing named { $name }
# $name
pack-own = { $name } holds your own levels, which are removed one at a time
# $file
pack-nested = it has no levels, but holds the archive { $file }; take that out and install it
# $file
pack-several = it holds several packs, such as that of { $file }; install them one at a time
# $file
pack-hidden = the picture { $file } is hidden by the dot in its path, and would not be installed
pack-no-library = there is no folder to keep levels in

## Settings

sound = Sound
display = Display
comfort = Comfort
keys = Keys
gamepad = Gamepad
on = On
off = Off
master-volume = Master volume
master-volume-help = Everything that you hear. The game can be played without any of it.
effects-volume = Effects volume
effects-volume-help = The notes of bites, bounces and caroms.
music-volume = Music volume
music-volume-help = The music underneath, which thickens with your multiplier.
language = Language
language-help = Of the menus, the hints and the names of levels.
# The language that the player's system or browser is set to.
language-of-system = System
fullscreen = Fullscreen
fullscreen-help = F11 does this at any time.
vsync = Vsync
vsync-help = Wait for the display, so that the picture never tears.
renderer = Renderer
renderer-help = What draws the picture. F2 swaps it at any time.
render-scale = Render scale
render-scale-help = Lower is faster. Text stays sharp.
text-size = Text size
text-size-help = In menus and in play.
shake = Screen shake
shake-help = How hard a hit or a big carom shakes the picture.
reduced-motion = Reduced motion
reduced-motion-help = Stills whatever moves only for show.
high-contrast = High contrast
high-contrast-help = Darker water, dimmed scenery and bolder shapes.
game-speed = Game speed
game-speed-help = Below 100%, scores are marked as assisted.
no-damage = No damage
no-damage-help = From your next run, hits cost no health. Scores are marked as assisted.
dead-zone = Dead zone
dead-zone-help = Raise it if you drift while the stick is at rest.
swim-up = Swim up
swim-down = Swim down
swim-left = Swim left
swim-right = Swim right
dash = Dash
rebind-keys-help = Choose, then press a key or a mouse button. Esc always pauses.
rebind-pad-help = Choose, then press a button. Start always pauses.
reset = Reset controls
reset-help = Put these controls back as they came.
press-key = Press a key or a mouse button
press-button = Press a button
cancel-by-keys = Esc or a left click cancels
cancel-by-pad = Start or a click cancels
# A rebinding took a control from $action, which has $control in its place.
swapped = That control was taken, so { $action } is now on { $control }.
# $control has a fixed job.
reserved = { $control } cannot be rebound.
# $control is one that $action cannot spare.
needed = { $control } is in use for { $action }. Rebind that first.

## Messages

move-to-start = Move to start
pad-removed = The gamepad was unplugged.
level-broken = The level has errors. Its last good version is running.
more-errors = There are more, which plinkton check lists.
no-home = There is no home folder, so nothing will be saved. PLINKTON_HOME can name one.
# $renderer and its $adapter.
drawing-with = Now drawing with { $renderer } ({ $adapter }).

## In a browser

files = Files
files-help = Your browser keeps these, and clearing its site data deletes them.
open-file = Open a file…
open-file-help = A level, a pack, a replay, progress or settings
download-progress = Download progress
download-progress-help = Medals and bests, for any other copy of the game
download-settings = Download settings
download-settings-help = With your controls
# $file
opened-progress = The medals and bests of { $file } were added to yours.
# $file
opened-settings = The settings of { $file } are now in use.
# $file and the $limit.
file-too-large = { $file } is larger than { $limit } MiB.
# These two are the cause of a file not being saved.
store-full = the browser's storage is full
store-refused = the browser refuses to store it
no-store = This browser lets the game store nothing. Progress lasts until the tab is closed, and can be downloaded under Files.
no-typeface = The typeface for Chinese and Japanese could not be loaded.
# $cause
no-sound = There is no sound: { $cause }.
# One of the phrases below as its $cause.
link-not-opened = The link cannot be opened: { $cause }.
# One of the phrases below as its $cause.
link-not-made = No link can be made: { $cause }.
link-damaged = it is damaged or cut short
# $limit
link-too-long = it has more than { $limit } characters
# $name
link-no-such-level = there is no level named { $name }
# $seed
link-bad-seed = its seed, { $seed }, is not a whole number
link-level-too-large = the level is too large, so share it as a file
link-level-has-pictures = the level has pictures of its own, so share it as a file

## Figures

# Numbers in messages are written with these. The first separates thousands, from the number that the second gives.
thousands-separator = ,
thousands-from = 1000
decimal-separator = {"."}
# Between the names in a list.
comma = {", "}
# $points
bonus = +{ $points }
# $hundredths
percent = { $hundredths }%
# $factor
times = ×{ $factor }
# $done of a $goal.
out-of = { $done } / { $goal }
# A $figure that was made with an assist.
marked-assisted = { $figure } (assisted)

## Credits

# $version
version = Version { $version }
credits-art = Picture and sound
credits-art-text =
    Drawn from shapes and from illustrations made for this game.
    Every sound is synthesised as you play.
credits-typeface = Typefaces
credits-typeface-text =
    Quicksand by its project's authors, Comfortaa by Johan Aakerlund and
    Noto Sans CJK by Adobe and Google, under the SIL Open Font License 1.1.
credits-translations = Translations
credits-translations-text =
    Made by a language model, and not yet read by a native speaker.
    Corrections are welcome: CONTRIBUTING.md says how.
credits-code = Code
credits-code-text =
    Free software, under the MIT or the Apache 2.0 licence.
    Made in Rust with wgpu, winit, kira, glam, gilrs and egui.

## In play

# These stand for {move} and {dash} in a hint.
move-by-mouse = the mouse
dash-by-mouse = the left button
move-by-touch = a sliding thumb
dash-by-touch = a second finger
move-in-company = your own controls
dash-in-company = your dash button
hud-eat = EAT
hud-shatter = SHATTER
hud-score = POINTS
hud-survive = SURVIVE
hud-time-left = TIME LEFT
hud-time = TIME
# Before the multiplier: a run as of notes.
hud-streak = run
# Before the points of a shatter.
hud-shattered = shatter
# Before the points of a trick.
hud-bank = BANK!
hud-double = DOUBLE!
hud-rake = RAKE!
# Over a threat that has turned into food.
hud-outgrown = outgrown
# Over a player who has grown heavy enough to take a hit.
hud-armored = armoured
# In place of the bar of mass, once there is none to lose. It has room for about 22 letters.
hud-last-chance = Next hit ends the run
# Before the number of a depth of the Descent.
hud-depth = DEPTH
# Under that, in the room below a boss.
hud-octave-down = an octave down
# In the place of the health of a player who waits to be revived, and of one who is out. Each has room for 9 letters.
hud-spore = spore
hud-out = out
# Under a spore.
hud-feed-me = touch to feed
hud-revived = revived
# Over a pocket that a pearl has gone into.
hud-sunk = SUNK!
hud-ready = Ready
hud-overtime = OVERTIME
# After the points by which a run leads or trails its ghost.
hud-ahead = ahead
hud-behind = behind
hud-level-with = level with the ghost
debug-frame = frame
debug-tick = tick
debug-bodies = bodies
debug-scenery = scenery
debug-walls = walls
debug-sprites = sprites
debug-events = events

## Files

# $file, $why it was of no use, and the path that it is $kept_as.
set-aside = { $file } was not used, because { $why }. It is kept as { $kept_as }.
# $file
restored = { $file } was restored from its backup.
# $file and the system's $cause.
not-read = { $file } could not be read: { $cause }.
# $file and the system's $cause.
not-saved = { $file } could not be saved: { $cause }.
# $file, and one of the sentences below as its $slip.
slip = { $file }: { $slip }
# $setting
setting-unknown = "{ $setting }" is not a setting. It is kept, and has no effect.
# $setting, and an $example of its value.
setting-unusable = "{ $setting }" has its default, because its value is not like { $example }.
# $setting
action-unknown = "{ $setting }" is not an action, and is left out.
# $setting, and the $control that it names.
control-unknown = "{ $setting }" names "{ $control }", which is not a key or button that the game knows.
# $setting, and the $control that it names.
control-taken = "{ $setting }" cannot have { $control }: it is needed for another action, or there are more than four.
# $count
more-slips =
    { $count ->
        [one] There is one more slip.
       *[other] There are { $count } more slips.
    }
# $cause
save-damaged = it is damaged ({ $cause })
# $format
save-newer = it has format { $format }, from a newer game
# $cause
replay-unreadable = the replay cannot be read: { $cause }
not-a-replay = this is not a Plinkton replay
# The file's $format and the $newest known.
replay-newer = replay format { $format } needs a newer game; this one reads up to { $newest }
# $cause
replay-damaged = the replay is damaged: { $cause }
# $cause
replay-unplayable = the replay cannot be played: { $cause }
# $cause
replay-level-broken = the replay's level cannot be played: { $cause }
# $cause
replay-not-started = the replay cannot be started: { $cause }
# $tick
diverges = the run diverges from its recording at tick { $tick }
# $tick, and the one at which it last $agreed.
diverges-after = the run diverges from its recording at tick { $tick } (it still agreed at tick { $agreed })

## Keys as on a US keyboard and buttons as on an Xbox pad, where their stored names will not do

control =
    .ArrowUp = Up
    .ArrowDown = Down
    .ArrowLeft = Left
    .ArrowRight = Right
    .Space = Space
    .Enter = Enter
    .Backspace = Backspace
    .Escape = Esc
    .CapsLock = Caps Lock
    .PageUp = PgUp
    .PageDown = PgDn
    .ShiftLeft = Left Shift
    .ShiftRight = Right Shift
    .ControlLeft = Left Ctrl
    .ControlRight = Right Ctrl
    .AltLeft = Left Alt
    .AltRight = Right Alt
    .Backquote = `
    .Minus = -
    .Equal = =
    .BracketLeft = {"["}
    .BracketRight = {"]"}
    .Backslash = \
    .Semicolon = ;
    .Quote = '
    .Comma = ,
    .Period = {"."}
    .Slash = /
    .MouseRight = Right click
    .MouseMiddle = Middle click
    .MouseBack = Mouse back
    .MouseForward = Mouse forward
    .South = A
    .East = B
    .West = X
    .North = Y
    .LeftTrigger = LB
    .RightTrigger = RB
    .LeftTrigger2 = LT
    .RightTrigger2 = RT
    .LeftThumb = Left stick
    .RightThumb = Right stick
    .DPadUp = D-pad up
    .DPadDown = D-pad down
    .DPadLeft = D-pad left
    .DPadRight = D-pad right

## Mutations

mutation-title =
    .ballast = Ballast
    .gong = Gong
    .tide = Tide
    .baleen = Baleen
    .keel = Keel
    .wake = Wake
    .piccolo = Piccolo
    .grace_note = Grace Note
    .spit = Spit
    .mitosis = Mitosis
    .glissando = Glissando
    .trill = Trill
    .cushion = Cushion
    .cradle = Cradle
    .english = English
    .draw = Draw
    .fracture = Fracture
    .tether = Tether
    .sympathy = Sympathy
    .arpeggio = Arpeggio
    .downbeat = Downbeat
    .echo = Echo
    .tuning_fork = Tuning Fork
    .fermata = Fermata
    .sounding = Sounding
    .breach = Breach
    .snowfall = Snowfall
    .dredge = Dredge
    .shadow = Shadow
    .upwelling = Upwelling
    .nacre = Nacre
    .ink = Ink
    .metronome = Metronome
    .remora = Remora
    .lullaby = Lullaby
    .overtone = Overtone
# What each does, in one line.
mutation-text =
    .ballast = Your shots swell, and hit harder and wider
    .gong = Dash into a wall for a shockwave as heavy as you
    .tide = Food orbits you, and spirals in
    .baleen = You eat the shards of what you strike
    .keel = When you are heavy, a dash ploughs through stars
    .wake = What your dash passes flies along, ringing
    .piccolo = The lighter you are, the sooner the dash returns, with a peep that dazes
    .grace_note = A near miss dazes the threat and refunds your dash
    .spit = The mass that a dash sheds flies forward as two shots
    .mitosis = A half of you circles you, and throws itself at threats
    .glissando = A dash leaves a string that plucks threats into shots
    .trill = Dash again at once, and scatter sparks
    .cushion = Each bank renews your shot, twice over
    .cradle = What you shatter flies on at the next target
    .english = Your shots curve toward targets
    .draw = Your shot comes back, ringing all the way
    .fracture = What you shatter splits into two ringing halves
    .tether = A carom leaves a flail swinging round you
    .sympathy = A shatter cracks a nearby threat of the same note
    .arpeggio = Three bites load your next dash with a chord of shots
    .downbeat = Let go on the beat, and your dash ends in a shockwave
    .echo = A ghost repeats your dash a bar later, as a shot
    .tuning_fork = Your shots tune the stars they pass small and harmless
    .fermata = Aiming stops time round you, and burns mass
    .sounding = A dash dives under threats
    .breach = Your shot lands as a bomb
    .snowfall = What you strike rains down round you as food
    .dredge = A stone rises, lined up with a target, and is free to strike
    .shadow = A hit drops you out of reach for five beats
    .upwelling = A carom leaves a whirlpool that calms threats and gathers food
    .nacre = Eight bites grow a shell that takes a hit
    .ink = A hit bursts into a shockwave
    .metronome = A spark flies at a threat every second bar
    .remora = Lost mass swims back bit by bit, with interest
    .lullaby = Each bite lulls the threats round you
    .overtone = A bank throws off a spark at a target
# What its second rank adds.
mutation-rank =
    .ballast = They swell more
    .gong = It reaches further
    .tide = From further off
    .baleen = More, and from further off
    .keel = You need less weight
    .wake = The wake is wider
    .piccolo = Sooner and louder
    .grace_note = Three times as often
    .spit = Four shots
    .mitosis = Two halves, twice as often
    .glissando = It lasts twice as long
    .trill = More sparks, more often
    .cushion = Five times over
    .cradle = And so does that
    .english = More sharply
    .draw = So do sparks
    .fracture = Three pieces
    .tether = Heavier, and for longer
    .sympathy = It cracks three
    .arpeggio = A chord of five
    .downbeat = It reaches further
    .echo = And again a bar after that
    .tuning_fork = Smaller, and from further off
    .fermata = Further, and for longer
    .sounding = You stay down longer
    .breach = A larger bomb
    .snowfall = Twice as much
    .dredge = Heavier, and more often
    .shadow = For seven beats
    .upwelling = Wider, and for longer
    .nacre = Four bites
    .ink = It reaches further
    .metronome = Every bar
    .remora = Two pellets at a time
    .lullaby = Further, and for longer
    .overtone = Up to three banks do
family-title =
    .bass = Bass
    .treble = Treble
    .table = Table
    .harmony = Harmony
    .layers = Layers
    .reef = Reef
law-text =
    .undertow = Threats are faster
    .greed = Pearls cost half as much again
    .brittle = A hit knocks off a third of you
    .stubborn = Nothing can be outgrown
    .hunted = Every loose star hunts you
    .sinking = Everything sinks but you
    .gyre = The whole sea turns
    .shy = Food flees
    .minnows = Stars are small and quick
    .glass = Pearls are free, and a hit knocks off half of you
    .waltz = Stars swim in circles
    .plenty = Food is larger
