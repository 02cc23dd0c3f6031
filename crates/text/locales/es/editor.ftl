## The bar

edit-back-help = Salir del editor
edit-file = Archivo
edit-new = Nuevo nivel
edit-open = Abrir…
edit-save = Guardar
edit-save-as = Guardar como…
edit-built-in = Copiar un nivel del juego
edit-undo = Deshacer
edit-redo = Rehacer
edit-no-grid = Sin malla
edit-grid = Malla { $pitch }
edit-fit = Todo
edit-fit-help = Mostrar toda la arena (F)
edit-pack = Paquete…
edit-pack-help = Guarda el nivel y crea un zip con él y sus imágenes para compartir
edit-try = Probar con pilotos
edit-try-help = Mira si se puede ganar, lo difícil que es y dónde duele (F6)
edit-play = Jugar (F5)
edit-play-help = Juega desde este punto de la línea de tiempo. F5 para volver
edit-saved = Guardado
edit-unsaved = Sin guardar
edit-not-saved-yet = Sin archivo

## The palette

edit-tool =
    .select = Elegir
    .wall = Pared
    .block = Bloque
    .pillar = Pilar
    .stream = Flujo
    .whirlpool = Remolino
    .path = Ruta
edit-path-needs = Elige primero un grupo y luego dibuja la ruta por la que nada
edit-bodies = Cuerpos y criaturas
edit-stamp =
    .food = Comida
    .flower = Flor
    .ammunition = Munición
    .star = Estrella
    .dart = Dardo
    .scenery = Decorado
    .puffer = Pez globo
    .eel = Anguila
    .clam = Almeja
    .crab = Cangrejo
    .shoal = Cardumen
    .rival = Rival
edit-stamp-help =
    .food = Redonda; se come al tocarla
    .flower = Comida más grande, de nota más grave
    .ammunition = Daña al tocarla, pero un impulso la dispara
    .star = Daña incluso en un impulso. Solo un tiro la rompe
    .dart = Rápido; vira hacia un jugador cercano
    .scenery = Flota al fondo y no toca nada
    .puffer = Solo se puede lanzar mientras es pequeño
    .eel = Persigue al jugador y se rompe en munición
    .clam = Se abre y se cierra. Métele un tiro
    .crab = Bloquea los tiros directos. Solo cae con banda
    .shoal = Comida que va en grupo y huye
    .rival = Se come tu comida y crece
edit-formations = Colocar como
edit-formation =
    .at = Uno
    .line = Línea
    .ring = Anillo
    .grid = Malla
    .rack = Triángulo
    .area = Al azar
edit-hint =
    .select = Haz clic o traza un recuadro para elegir. La rueda hace zoom y el botón derecho desplaza
    .selected = Arrástralo o usa sus tiradores: el tamaño es el tono. Ctrl ignora la malla y Mayús suma a la selección
    .wall = Arrastra para una pared recta, o haz clic en cada esquina
    .path = Haz clic en cada punto al que nada el grupo elegido
    .drawing = Haz clic en el siguiente punto. Termina con Enter o con un clic en el primero o el último
    .block = Arrastra de esquina a esquina
    .pillar = Arrastra del centro al borde
    .stream = Arrastra en el sentido del flujo; de esquina a esquina si es ancho
    .whirlpool = Arrastra del ojo al borde
    .stamp = Haz clic para colocarlo. Con Mayús, varios
    .formation = Arrastra para trazar la formación

## What is in the level

edit-contents = En este nivel
edit-level = El nivel
edit-player = Jugador
edit-food = Comida { $number }
edit-threats = Amenazas { $number }
edit-scenery = Decorado { $number }
edit-wall = Pared { $number }
edit-current = Corriente { $number }
edit-room = Sala { $number }
edit-whole-run = Toda la partida
edit-parts-of = { $name }: partes

## The inspector

edit-and-more = { $name } y { $count } más
edit-duplicate = Duplicar
edit-delete = Borrar
edit-more-keys = Añadir clave
edit-search = Buscar
edit-no-such-key = Aquí no hay. Cada cosa tiene sus claves: una fase es la clave «after» de un grupo, una pared o una corriente
edit-file-differs = Archivo cambiado
edit-remove = Quitar
edit-add-item = Añadir otro
edit-other-forms = Indicarlo de otra forma
edit-form =
    .number = Un número
    .pair = Dos números
    .word = De una lista
    .table = En detalle
    .text = Como texto
edit-reset = Reponer
edit-reset-help = Este valor no es del tipo correcto. Vuelve a partir de uno válido
edit-enter-room = Editar esta sala
edit-items = { $first }–{ $last } de { $all }
edit-findings =
    { $count ->
        [one] { $count } problema
       *[other] { $count } problemas
    }
edit-raise-format = Subir el formato

## The timeline

edit-run = Iniciar
edit-stop = Parar
edit-run-help = Pon en marcha el nivel desde aquí (Espacio)
edit-pilot-plays = Con piloto
edit-pilot-plays-help = Las fases dependen del juego, así que un piloto inmortal juega para la línea de tiempo. Sin él, el jugador se queda quieto
edit-after = { $name }, tras { $other }
edit-gone = Fin de { $name }
edit-goal-met = Cumplido
edit-waves-left = Objetivo cumplido. Para ver las olas siguientes, desmarca «Juega el piloto»

## The pilots

edit-trying = Los pilotos están jugando…
edit-close = Cerrar
edit-verdict =
    .easy = Superable y fácil
    .fair = Superable y justo
    .hard = Superable, pero difícil
    .brutal = Superable, pero brutal
    .unwon = Ningún piloto ganó
    .endless = Se juega por puntos
edit-expert-won = El experto ganó
edit-expert-lost = El experto no ganó
edit-human-wins =
    { $wins ->
        [one] Con reflejos humanos: { $wins } victoria de { $games }
       *[other] Con reflejos humanos: { $wins } victorias de { $games }
    }
edit-win-takes = Ganar lleva cerca de { $time }
edit-run-lasts = Una partida ronda { $time }
edit-stalls = Partidas dejadas por atasco: { $count }
edit-unhurt = Nada les hizo daño
edit-hurts =
    { $hits ->
        [one] { $hits } golpe por partida, marcado con una cruz
       *[other] { $hits } golpes por partida, marcados con cruces
    }
edit-trial-old = El nivel cambió desde entonces
edit-use-par = Fijar la meta en { $score }

## Saving

edit-unsaved-title = ¿Guardar los cambios?
edit-unsaved-text = El nivel tiene cambios que no están en un archivo.
edit-discard = Descartar
edit-cancel = Cancelar
edit-conflict-title = El archivo cambió
edit-conflict-text = Otro programa cambió el archivo, y no se sobrescribirá. Si lo cargas, podrás deshacerlo.
edit-conflict-broken = Otro programa cambió el archivo, y no se puede cargar. { $cause }
edit-save-copy = Guardar el mío aparte
edit-take-theirs = Cargar archivo
edit-reloaded = Otro programa cambió el archivo, y se volvió a cargar
edit-recovered = Se recuperó el trabajo sin guardar. Deshacer lo descarta
edit-saved-as = Guardado como { $path }
edit-not-autosaved = Falló el autoguardado: { $cause }
edit-mend-first = Corrige antes los errores del nivel
edit-nothing-to-paste = No hay grupos, paredes ni corrientes en el portapapeles
edit-kept = El trabajo sin guardar se conserva. Recupéralo con Editor, en el menú inicial

## Round the editor

editor = Editor
edit = Editar
edit-copy = Editar copia
edit-open-dialog = Abrir un nivel
edit-save-dialog = Guardar el nivel
edit-level-files = Niveles
