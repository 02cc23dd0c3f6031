## The title, and the names of screens

game = Plinkton
tagline = Come lo redondo. Juega al billar con lo puntiagudo.
play = Jugar
levels = Niveles
endless = Sin fin
endless-help = Cada ola, mayor
daily = Diario
replays = Replays
replay = Replay
settings = Ajustes
credits = Créditos
quit = Salir
and = {" · "}
medals-of =
    { $all ->
        [one] { $earned } / { $all } medalla
       *[other] { $earned } / { $all } medallas
    }
best-of = Récord { $score }

## Prompts

choose = Elegir
back = Atrás
chapter = Capítulo
tab = Sección
page = Página
click = Clic
right-click = Clic derecho
turn-by-keys = RePág AvPág
turn-by-pad = LB RB
move-by-arrows = las flechas
move-by-stick = el stick izquierdo

## The map

new = Nuevo
boss = Jefe
locked = Cerrado
locked-help = Supera uno de los dos niveles anteriores para abrir este.
not-finished = Aún sin superar.
finish = Superar
finish-help = Supera el nivel
unhurt = Sin daño
unhurt-help = Supéralo sin daño
par = Meta
best-score = Récord
fastest = Más veloz
earned = Ganada
not-earned = Sin ganar
par-help =
    { $par ->
        [one] Supéralo con { $par } punto
       *[other] Supéralo con { $par } puntos
    }
no-par-help = No importan los puntos
chapter-heading = Capítulo { $numeral } · { $depth }
chapter-numeral =
    .c1 = I
    .c2 = II
    .c3 = III
    .c4 = IV
chapter-depth =
    .c1 = 0 a 20 m
    .c2 = 20 a 200 m
    .c3 = 200 a 1000 m
    .c4 = más de 1000 m
chapter-title =
    .c1 = La laguna
    .c2 = El bosque de algas
    .c3 = La penumbra
    .c4 = El abismo

## Pause and results

pause = Pausa
paused = En pausa
resume = Seguir
retry = Repetir
main-menu = Menú inicial
next = Avanzar
surface = Emerger
watch = Ver
state-won = Ganada
state-lost = Perdida
practice = Práctica
over-by-then = el nivel termina en { $time }, así que no puede empezar más tarde
cleared = Superado
run-over = Se acabó
out-of-health = Sin vida
out-of-time = Tiempo agotado
points = Puntos
time-bonus = Extra de tiempo
health-bonus = Extra de vida
time = Tiempo
eaten = Bocados
shattered = Roturas
best-run = Mejor racha
new-best = Nuevo récord
assisted = Con ayuda
hits =
    { $count ->
        [0] Sin golpes
        [one] { $count } golpe
       *[other] { $count } golpes
    }
standing =
    { $score ->
        [one] { $score } punto · { $time }
       *[other] { $score } puntos · { $time }
    }
made-by = de { $author }

## The ending: a verse for each water on the way up, and one that stays

ending = Fin
ending-abyss = La ballena suena como una campana, la nota más grave del mar. Luego se vuelve hacia la luz.
ending-twilight = Sube por la penumbra, donde el pez diablo apaga su farol para escuchar.
ending-kelp = Sube entre las algas, donde tintinea cada cuenta del largo collar.
ending-lagoon = Llega a casa, a la laguna, donde hasta el ermitaño sale de su caparazón.
ending-surface = Todo el mar está afinado.

## The screens of the Descent

descent = Descenso
the-descent = El Descenso
daily-descent = Descenso diario
descent-help = Salas y mutaciones
descent-gist = Dieciséis salas hasta el fondo. Tu masa es tu vida y tu dinero.
deepest = Récord: zona { $depth }
descend = Descender
continue-run = Continuar
resuming = Buscando tu partida
chosen = En uso
species-title =
    .cell = Célula
    .tuba = Tuba
    .fife = Pífano
    .duet = Dúo
species-text =
    .cell = Equilibrada, con espacio para seis mutaciones cualesquiera
    .tuba = Pesada, un blanco fácil. Empieza con Gong
    .fife = Diminuto, con poco que perder. Empieza con Flautín
    .duet = Dos, y ambas ligeras. Empieza con Mitosis
pressure-of =
    { $pressure ->
        [0] Sin presión
       *[other] Presión { $pressure }
    }
no-law = El mar tal cual
pressure-help = Cada victoria abre otra Presión, que conserva las leyes anteriores.
furthest-room = Récord: sala { $room }
won-with = Ganado · récord { $score }
room-of = Sala { $room } de { $rooms }
place-in-run = Zona { $depth } · Sala { $room } de { $rooms }
mass-lesson = Tu masa es tu vida. Un golpe te quita una parte, y comiendo la recuperas.
pearls = Perlas
shared-purse = Cada cual paga según su masa
choose-pearl = Elige una perla
room-cleared = Superaste { $room }
demonstration = Demostración
pass = Pasar
free = Gratis
price = Cuesta { $price } de masa, deja { $left }
too-light =
    { $lacking ->
        [one] Te falta { $lacking } de masa
       *[other] Te faltan { $lacking } de masa
    }
family-and-rank = { $family } · Rango { $rank }
second-rank = Rango 2: { $adds }
family-gist =
    .bass = peso
    .treble = impulso
    .table = billar
    .harmony = notas, ritmo
    .layers = subir, bajar
    .reef = aguante
mass-of = Masa { $mass }
mass-after = Masa { $before }, luego { $after }
spare-hits =
    { $count ->
        [0] Un golpe más y se acabó
        [one] Aguanta { $count } golpe
       *[other] Aguanta { $count } golpes
    }
doors = Puertas
choose-door = Elige una puerta
one-door = La bajada
boss-ahead = Algo acecha abajo
glimpse = Un vistazo a la sala
room-hunt = Caza: rompe los blancos
room-feast = Festín: come a gusto
room-storm = Tormenta: resiste
reward-pearls = Perlas de toda familia
reward-free = Una perla gratis
reward-family = Perlas de { $family }: { $gist }
reward-ranks = Rango 2 de lo que ya tienes
reward-mass = Sin perla, pero con masa máxima
reward-last = El fondo del mar
kept-at-room = Si sales, la partida seguirá desde el inicio de esta sala.
kept-at-choice = Si sales, esta elección te esperará.
new-run = Otra partida
start-anew = ¿Desde cero?
start-anew-help = Hay un Descenso en curso. Si empiezas otro, solo quedará su replay.
keep-run = Conservar
descent-won = Llegaste al fondo
descent-lost = Llegaste a la zona { $depth }
your-tune = Tu melodía
again = Otra vez
change = Cambiar
unlocked = Nuevo en el Descenso: { $names }
and-more = { $count } más
collection = Colección
found = Hallada
not-found = Aún sin hallar
found-of =
    { $all ->
        [one] { $found } / { $all } hallada
       *[other] { $found } / { $all } halladas
    }
needs-medals =
    { $needed ->
        [one] Gana { $needed } medalla en los niveles. Tienes { $earned }
       *[other] Gana { $needed } medallas en los niveles. Tienes { $earned }
    }
needs-depth = Llega a la zona { $depth } del Descenso
not-a-descent = La partida guardada no es un Descenso que pueda seguir. Ahora está entre los replays.
not-resumed = No se puede continuar el Descenso guardado: { $cause }. Si empiezas otro, pasará a los replays.

## Replays

best = Récord
unfinished = Sin terminar
no-replays = Aún no hay replays
no-replays-help = Aquí se guardan tu récord de cada nivel y tus últimas partidas.
next-page = Página siguiente
previous-page = Página anterior
restart = Reiniciar
slower = Más lento
faster = Más rápido
replay-stopped = El replay se detuvo: { $cause }.

## Playing together

together = En grupo
together-help = Equipo y Versus
players = Jugadores
player-count =
    { $count ->
        [one] { $count } jugador
       *[other] { $count } jugadores
    }
player-number = Jugador { $number }
press-to-join = Pulsa y únete
join-help = Pulsa A en un mando, { $left } o { $right } en el teclado, o haz clic en un puesto libre.
left-keys = Teclas izq.
right-keys = Teclas der.
half-of-keyboard = { $swim } · { $dash }
arrow-keys = Flechas
mouse = Ratón
mouse-help = Clic: impulso
left-stick = Stick izq.
done = Listo
seat-button = { $verb }: puesto { $number }
unplugged = Desconectado
unplugged-help = Conéctalo de nuevo
bot = Bot
bot-skill =
    .novice = Novato
    .steady = Hábil
    .expert = Experto
add-bot = Añadir bot
change-bot = Cambiar
remove-bot = Quitar
leave-seat = Salir
some-sit-out = Esta partida tenía más jugadores. Para que vuelvan, pausa y elige Jugadores.
joined = Se unió el jugador { $number }.
pad-of-player-removed = Se desconectó el mando del jugador { $number }. Conserva su puesto.
versus = Versus
versus-game = Juego
pockets = Troneras
pockets-help = Embiste la perla y métela en la almeja del otro bando
last-cell = Última célula
last-cell-help = Embiste las perlas para quitar masa a los demás. Gana quien quede al final
against = { $first } contra { $second }
and-also = { $first } y { $second }
bot-of-skill = Bot { $skill }
round-number = Ronda { $number }
wins-round = { $names } gana la ronda
wins-match = { $names } gana el duelo
pair-of-players = Equipo { $first } + { $second }
draw = Empate
next-round = Otra ronda
rematch = Revancha
arenas = Arenas

## Ghosts and sharing

race = Retar
race-best = Retar récord
take-over = Relevar
taken-over = Esto es una práctica: no se guarda nada.
no-best-run = Aún no hay un récord guardado aquí.
position = Posición
step-back = Paso atrás
step-on = Paso adelante
previous-mark = Marca anterior
next-mark = Marca siguiente
frame = Cuadro
mark = Marca
step-by-keys = , .
step-by-pad = LT RT
skip-by-keys = {"[ ]"}
skip-by-pad = X
seeking = Buscando
share-run = Compartir
share-shot = Mejor tiro
share-shot-help = Unos segundos, en GIF
share-tune = Melodía
share-tune-help = El último minuto, en WAV
share-replay = Replay
share-replay-help = Para verlo o retarlo
share-round-help = Para verlo
share-line = Copiar puntos
share-line-help = Una línea de texto
share-link = Copiar enlace
share-link-help = Para jugar el nivel en un navegador
copied-link = Enlace copiado.
save-replay = Guardar como archivo
copied-line = Copiado: { $line }
waiting-to-be-made = En espera
saved = Guardado
not-made = Falló
saved-as = Guardado como { $path }
export-failed = No se guardó nada: { $cause }.
cannot-export = esta versión del juego no puede crear imágenes ni sonidos
export-no-folder = no hay una carpeta donde guardar
result-line =
    { $score ->
        [one] Plinkton { $level }: { $score } punto en { $time }, mejor racha ×{ $multiplier }
       *[other] Plinkton { $level }: { $score } puntos en { $time }, mejor racha ×{ $multiplier }
    }

## The library

library = Biblioteca
library-help = Suelta un nivel, una carpeta o un zip en esta ventana para instalarlo.
my-levels = Mis niveles
my-levels-help = Aquí se guardan los niveles que creas.
loose-levels = Niveles sueltos
loose-levels-help = Archivos copiados a la carpeta de niveles.
no-levels-yet = Aún no hay niveles
no-levels-help = Aquí aparecen los niveles de { $folder }.
level-count =
    { $count ->
        [one] { $count } nivel
       *[other] { $count } niveles
    }
finished-of =
    { $all ->
        [one] { $finished } / { $all } superado
       *[other] { $finished } / { $all } superados
    }
cannot-be-played = No se puede jugar
old-best = Récord previo { $score }
old-best-help = El nivel cambió desde tu récord de { $score }.
play-this-level = Jugar este nivel
add-to-library = A la biblioteca
choose-to-install = Instalar…
share = Compartir…
remove = Quitar
install = Instalar
replace = Sustituir
keep-both = Dejar ambos
cancel = Cancelar
close = Cerrar
install-dialog = Instalar niveles
share-dialog = Compartir como zip
packs-and-levels = Paquetes y niveles
zip-archives = Archivos zip
no-dialog = No se pudo abrir el selector de archivos. En Linux requiere xdg-desktop-portal o zenity.
ask-install = ¿Instalar el paquete?
ask-replace = ¿Sustituir el paquete?
ask-replace-help = Se llama igual que un paquete instalado de { $count }. Si lo sustituyes, ese irá a la carpeta «removed» y conservarás tus récords.
ask-remove-pack = ¿Quitar el paquete?
ask-remove-pack-help = Se borran sus archivos. Conservas tus récords.
ask-remove-level = ¿Quitar este nivel?
ask-remove-level-help = Su archivo irá a la carpeta «removed», junto a tu progreso.
installing = Instalando los niveles
installed = Se instaló { $title }: { $count }.
installed-broken =
    { $count ->
        [one] Uno de ellos no se puede jugar.
       *[other] { $count } de ellos no se pueden jugar.
    }
removed-pack = Se quitó { $title }.
removed-level = El nivel se conserva como { $file }.
shared = Se guardó { $file }. Se instala al soltarlo sobre el juego.
not-installed = No se instaló { $name }: { $cause }.
not-shared = No se guardó nada: { $cause }.
not-removed = No se quitó nada: { $cause }.
not-opened = No se puede jugar el nivel: { $cause }.

## What can be wrong with a pack

pack-unreadable = no se puede leer { $file }: { $cause }
pack-unwritable = no se puede escribir { $file }: { $cause }
pack-not-a-zip = no es un archivo zip
pack-damaged = el zip está dañado o incompleto ({ $cause })
pack-encrypted = { $entry } está cifrado; crea el zip sin contraseña
pack-method = { $entry } usa una compresión que el juego no lee; crea el zip con Deflate
pack-link = { $entry } es un enlace, y un paquete solo admite archivos
pack-outside = { $entry } apunta fuera de la carpeta del paquete
pack-too-deep =
    { $limit ->
        [one] { $entry } está a más de { $limit } carpeta de profundidad
       *[other] { $entry } está a más de { $limit } carpetas de profundidad
    }
pack-too-many-levels =
    { $limit ->
        [one] tiene más de { $limit } nivel
       *[other] tiene más de { $limit } niveles
    }
pack-too-many-entries =
    { $limit ->
        [one] tiene más de { $limit } archivo o carpeta
       *[other] tiene más de { $limit } archivos y carpetas
    }
pack-too-large = ocupa más de { $limit } MiB descomprimido
pack-empty = no tiene niveles, que son archivos terminados en .toml
pack-broken = { $file }: { $error }
pack-manifest = pack.toml: { $cause }
pack-in-library = ya está en la biblioteca
pack-missing = no hay nada llamado { $name } en la biblioteca
pack-own = { $name } contiene tus propios niveles, que se quitan de uno en uno
pack-nested = no tiene niveles, pero contiene el zip { $file }; extráelo e instálalo
pack-several = contiene varios paquetes, como el de { $file }; instálalos de uno en uno
pack-hidden = la imagen { $file } queda oculta por el punto de su ruta y no se instalaría
pack-no-library = no hay una carpeta donde guardar niveles

## Settings

sound = Sonido
display = Pantalla
comfort = Confort
keys = Teclas
gamepad = Mando
on = Sí
off = No
master-volume = Volumen general
master-volume-help = Todo lo que oyes. También se puede jugar sin sonido.
effects-volume = Volumen de efectos
effects-volume-help = Las notas de bocados, rebotes y carambolas.
music-volume = Volumen de música
music-volume-help = La música de fondo, que se enriquece con tu racha.
language = Idioma
language-help = El de los menús, las pistas y los nombres de niveles.
language-of-system = Sistema
fullscreen = Pantalla completa
fullscreen-help = F11 la alterna en todo momento.
vsync = Vsync
vsync-help = Espera a la pantalla para que la imagen no se corte.
renderer = Renderizador
renderer-help = Lo que dibuja la imagen. F2 lo cambia en todo momento.
render-scale = Escala de imagen
render-scale-help = Menos es más rápido. El texto sigue nítido.
text-size = Tamaño de texto
text-size-help = En menús y al jugar.
shake = Sacudidas
shake-help = Cuánto sacude la imagen un golpe o una gran carambola.
reduced-motion = Menos movimiento
reduced-motion-help = Detiene lo que solo se mueve de adorno.
high-contrast = Alto contraste
high-contrast-help = Agua más oscura, decorado tenue y formas marcadas.
game-speed = Velocidad
game-speed-help = Con menos del 100{"\u00A0"}%, los puntos figuran «con ayuda».
no-damage = Invulnerable
no-damage-help = Desde la próxima partida, los golpes no quitan vida. Los puntos figuran «con ayuda».
dead-zone = Zona muerta
dead-zone-help = Súbela si te mueves sin tocar el stick.
swim-up = Arriba
swim-down = Abajo
swim-left = Izquierda
swim-right = Derecha
dash = Impulso
rebind-keys-help = Elige y pulsa una tecla o un botón del ratón. Esc siempre pausa.
rebind-pad-help = Elige y pulsa un botón. Start siempre pausa.
reset = Restablecer
reset-help = Deja estos controles como venían.
press-key = Pulsa una tecla o un botón del ratón
press-button = Pulsa un botón
cancel-by-keys = Esc o clic izquierdo cancela
cancel-by-pad = Start o un clic cancela
swapped = Ese control estaba en uso, así que «{ $action }» pasa a { $control }.
reserved = { $control } no se puede reasignar.
needed = { $control } se usa para «{ $action }». Cambia eso primero.

## Messages

move-to-start = Muévete y empieza
pad-removed = Se desconectó el mando.
level-broken = El nivel tiene errores. Se usa su última versión válida.
more-errors = Hay más; plinkton check los enumera.
no-home = No hay carpeta personal, así que no se guardará nada. Indica una con PLINKTON_HOME.
drawing-with = Ahora se dibuja con { $renderer } ({ $adapter }).

## In a browser

files = Archivos
files-help = Los guarda tu navegador, y se pierden al borrar los datos del sitio.
open-file = Abrir archivo…
open-file-help = Un nivel, un paquete, un replay, progreso o ajustes
download-progress = Descargar progreso
download-progress-help = Medallas y récords, para otra copia del juego
download-settings = Descargar ajustes
download-settings-help = Con tus controles
opened-progress = Las medallas y los récords de { $file } se sumaron a los tuyos.
opened-settings = Ahora se usan los ajustes de { $file }.
file-too-large = { $file } ocupa más de { $limit } MiB.
store-full = el navegador no tiene más espacio
store-refused = el navegador se niega a guardarlo
no-store = Este navegador no deja que el juego guarde nada. El progreso dura hasta cerrar la pestaña y se puede descargar en Archivos.
no-typeface = No se pudo cargar la fuente para chino y japonés.
no-sound = No hay sonido: { $cause }.
link-not-opened = No se puede abrir el enlace: { $cause }.
link-not-made = No se puede crear el enlace: { $cause }.
link-damaged = está dañado o incompleto
link-too-long =
    { $limit ->
        [one] tiene más de { $limit } carácter
       *[other] tiene más de { $limit } caracteres
    }
link-no-such-level = no hay ningún nivel llamado { $name }
link-bad-seed = su semilla, { $seed }, no es un número entero
link-level-too-large = el nivel es demasiado grande; compártelo como archivo
link-level-has-pictures = el nivel tiene imágenes propias; compártelo como archivo

## Figures

thousands-separator = {"\u00A0"}
thousands-from = 10000
decimal-separator = ,
comma = {", "}
bonus = +{ $points }
percent = { $hundredths }{"\u00A0"}%
times = ×{ $factor }
out-of = { $done } / { $goal }
marked-assisted = { $figure } (con ayuda)

## Credits

version = Versión { $version }
credits-art = Imagen y sonido
credits-art-text =
    Dibujado con formas e ilustraciones hechas para este juego.
    Cada sonido se sintetiza mientras juegas.
credits-typeface = Tipografías
credits-typeface-text =
    Quicksand, de los autores de su proyecto; Comfortaa, de Johan Aakerlund, y
    Noto Sans CJK, de Adobe y Google, bajo la SIL Open Font License 1.1.
credits-translations = Traducciones
credits-translations-text =
    Hechas por un modelo de lenguaje; aún sin revisar por un hablante nativo.
    Se agradecen correcciones: CONTRIBUTING.md explica cómo.
credits-code = Código
credits-code-text =
    Software libre, bajo la licencia MIT o la Apache 2.0.
    Hecho en Rust con wgpu, winit, kira, glam, gilrs y egui.

## In play

move-by-mouse = el ratón
dash-by-mouse = el botón izquierdo
move-by-touch = el pulgar, deslizándolo
dash-by-touch = otro dedo en pantalla
move-in-company = tus propios controles
dash-in-company = tu botón de impulso
hud-eat = COME
hud-shatter = ROMPE
hud-score = PUNTOS
hud-survive = RESISTE
hud-time-left = QUEDAN
hud-time = TIEMPO
hud-streak = racha
hud-shattered = rotura
hud-bank = ¡BANDA!
hud-double = ¡DOBLE!
hud-rake = ¡BARRIDA!
hud-outgrown = comestible
hud-armored = con coraza
hud-last-chance = Un golpe y se acabó
hud-depth = ZONA
hud-octave-down = una octava abajo
hud-spore = espora
hud-out = fuera
hud-feed-me = toca y alimenta
hud-revived = revive
hud-sunk = ¡DENTRO!
hud-ready = Listos
hud-overtime = PRÓRROGA
hud-ahead = a favor
hud-behind = en contra
hud-level-with = empate con el fantasma
debug-frame = cuadro
debug-tick = tic
debug-bodies = cuerpos
debug-scenery = decorado
debug-walls = paredes
debug-sprites = sprites
debug-events = eventos

## Files

set-aside = No se usó { $file } porque { $why }. Se conserva como { $kept_as }.
restored = Se restauró { $file } desde su copia de seguridad.
not-read = No se pudo leer { $file }: { $cause }.
not-saved = No se pudo guardar { $file }: { $cause }.
slip = { $file }: { $slip }
setting-unknown = «{ $setting }» no es un ajuste. Se conserva, pero no tiene efecto.
setting-unusable = «{ $setting }» usa su valor por defecto, porque el indicado no es del tipo de { $example }.
action-unknown = «{ $setting }» no es una acción y se omite.
control-unknown = «{ $setting }» menciona «{ $control }», que no es una tecla ni un botón que el juego conozca.
control-taken = «{ $setting }» no puede usar { $control }: hace falta para otra acción, o hay más de cuatro.
more-slips =
    { $count ->
        [one] Hay un error más.
       *[other] Hay { $count } errores más.
    }
save-damaged = está dañado ({ $cause })
save-newer = tiene el formato { $format }, de una versión más nueva del juego
replay-unreadable = no se puede leer el replay: { $cause }
not-a-replay = no es un replay de Plinkton
replay-newer = el formato de replay { $format } requiere una versión más nueva; esta lee hasta el { $newest }
replay-damaged = el replay está dañado: { $cause }
replay-unplayable = no se puede reproducir el replay: { $cause }
replay-level-broken = no se puede jugar el nivel del replay: { $cause }
replay-not-started = no se puede iniciar el replay: { $cause }
diverges = la partida se aparta de su grabación en el tic { $tick }
diverges-after = la partida se aparta de su grabación en el tic { $tick } (aún coincidía en el tic { $agreed })

## Keys as on a US keyboard and buttons as on an Xbox pad, where their stored names will not do

control =
    .ArrowUp = Arriba
    .ArrowDown = Abajo
    .ArrowLeft = Izquierda
    .ArrowRight = Derecha
    .Space = Espacio
    .Enter = Intro
    .Backspace = Retroceso
    .Escape = Esc
    .CapsLock = Bloq Mayús
    .PageUp = RePág
    .PageDown = AvPág
    .ShiftLeft = Mayús izq.
    .ShiftRight = Mayús der.
    .ControlLeft = Ctrl izq.
    .ControlRight = Ctrl der.
    .AltLeft = Alt
    .AltRight = Alt Gr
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
    .MouseRight = Clic derecho
    .MouseMiddle = Clic central
    .MouseBack = Ratón atrás
    .MouseForward = Ratón adelante
    .South = A
    .East = B
    .West = X
    .North = Y
    .LeftTrigger = LB
    .RightTrigger = RB
    .LeftTrigger2 = LT
    .RightTrigger2 = RT
    .LeftThumb = Stick izq.
    .RightThumb = Stick der.
    .DPadUp = Cruz arriba
    .DPadDown = Cruz abajo
    .DPadLeft = Cruz izq.
    .DPadRight = Cruz der.

## Mutations

mutation-title =
    .ballast = Lastre
    .gong = Gong
    .tide = Marea
    .baleen = Barbas
    .keel = Quilla
    .wake = Estela
    .piccolo = Flautín
    .grace_note = Apoyatura
    .spit = Chorro
    .mitosis = Mitosis
    .glissando = Glissando
    .trill = Trino
    .cushion = Banda
    .cradle = Corrido
    .english = Efecto
    .draw = Retro
    .fracture = Fractura
    .tether = Amarra
    .sympathy = Simpatía
    .arpeggio = Arpegio
    .downbeat = A tempo
    .echo = Eco
    .tuning_fork = Diapasón
    .fermata = Calderón
    .sounding = Inmersión
    .breach = Salto
    .snowfall = Nevada
    .dredge = Draga
    .shadow = Sombra
    .upwelling = Surgencia
    .nacre = Nácar
    .ink = Tinta
    .metronome = Metrónomo
    .remora = Rémora
    .lullaby = Arrullo
    .overtone = Armónico
mutation-text =
    .ballast = Tus tiros crecen: pegan más fuerte y abarcan más
    .gong = Embiste una pared y crea una onda tan pesada como tú
    .tide = La comida te orbita y llega en espiral
    .baleen = Te comes los trozos de lo que golpeas
    .keel = Si pesas mucho, tu impulso arrolla estrellas
    .wake = Lo que roza tu impulso te acompaña, sonando
    .piccolo = Cuanto menos pesas, antes vuelve el impulso, con un pitido que aturde
    .grace_note = Esquivar por poco aturde a la amenaza y recarga tu impulso
    .spit = La masa que suelta un impulso sale como dos tiros
    .mitosis = Una mitad tuya te rodea y se lanza contra las amenazas
    .glissando = El impulso deja una cuerda que vuelve tiros las amenazas
    .trill = Repite el impulso al instante y suelta chispas
    .cushion = Cada banda renueva tu tiro, hasta dos veces
    .cradle = Lo que rompes sale hacia el siguiente blanco
    .english = Tus tiros se curvan hacia los blancos
    .draw = Tu tiro regresa sin dejar de sonar
    .fracture = Lo que rompes se parte en dos mitades que suenan
    .tether = Una carambola deja una maza girando en torno a ti
    .sympathy = Cada rotura quiebra una amenaza cercana de igual nota
    .arpeggio = Tres bocados cargan tu impulso con un acorde de tiros
    .downbeat = Suelta al ritmo y tu impulso acaba en una onda de choque
    .echo = Un compás después, un fantasma repite tu impulso como tiro
    .tuning_fork = Al pasar, tus tiros dejan las estrellas pequeñas e inofensivas
    .fermata = Apuntar detiene el tiempo cerca de ti y gasta masa
    .sounding = Tu impulso bucea bajo las amenazas
    .breach = Tu tiro cae como una bomba
    .snowfall = Lo que golpeas llueve a tu alrededor como comida
    .dredge = Sube una piedra, alineada con un blanco; lanzarla es gratis
    .shadow = Un golpe te hunde y te pone a salvo cinco tiempos
    .upwelling = Una carambola deja un remolino que calma amenazas y junta comida
    .nacre = Ocho bocados crean una capa que frena un golpe
    .ink = Un golpe desata una onda de choque
    .metronome = Cada dos compases, una chispa ataca a una amenaza
    .remora = La masa perdida vuelve poco a poco, con intereses
    .lullaby = Cada bocado adormece las amenazas cercanas
    .overtone = Una banda lanza una chispa a un blanco
mutation-rank =
    .ballast = Crecen más
    .gong = Llega más lejos
    .tide = Desde más lejos
    .baleen = Más, y desde más lejos
    .keel = Necesitas menos peso
    .wake = La estela es más ancha
    .piccolo = Antes y más fuerte
    .grace_note = Con triple frecuencia
    .spit = Cuatro tiros
    .mitosis = Dos mitades, al doble de ritmo
    .glissando = Dura el doble
    .trill = Más chispas, más a menudo
    .cushion = Hasta cinco veces
    .cradle = Y ese también
    .english = Se curvan más
    .draw = Las chispas también
    .fracture = Tres trozos
    .tether = Pesa más y dura más
    .sympathy = Quiebra tres
    .arpeggio = Un acorde de cinco
    .downbeat = Llega más lejos
    .echo = Y otra vez al compás siguiente
    .tuning_fork = Menores, y de más lejos
    .fermata = Más lejos y más tiempo
    .sounding = Buceas más tiempo
    .breach = Una bomba mayor
    .snowfall = El doble
    .dredge = Más pesada y más a menudo
    .shadow = Siete tiempos
    .upwelling = Más ancho, y dura más
    .nacre = Cuatro bocados
    .ink = Llega más lejos
    .metronome = Cada compás
    .remora = Dos bolitas a la vez
    .lullaby = Más lejos y más tiempo
    .overtone = Hasta en tres bandas
family-title =
    .bass = Graves
    .treble = Agudos
    .table = Mesa
    .harmony = Armonía
    .layers = Capas
    .reef = Coral
law-text =
    .undertow = Amenazas más rápidas
    .greed = Las perlas cuestan un 50{"\u00A0"}% más
    .brittle = Un golpe te quita un tercio
    .stubborn = Nada se vuelve comestible
    .hunted = Toda estrella suelta te persigue
    .sinking = Todo se hunde menos tú
    .gyre = El mar entero gira
    .shy = La comida huye
    .minnows = Estrellas pequeñas y rápidas
    .glass = Perlas gratis, pero un golpe te quita la mitad
    .waltz = Las estrellas dan vueltas
    .plenty = Comida más grande
