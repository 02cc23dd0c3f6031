## The title, and the names of screens

game = Plinkton
tagline = Coma o que é redondo. Jogue sinuca com o que é pontudo.
play = Jogar
levels = Fases
endless = Sem fim
endless-help = Ondas em alta
daily = Diário
replays = Replays
replay = Replay
settings = Ajustes
credits = Créditos
quit = Sair
and = {" · "}
medals-of =
    { $all ->
        [one] { $earned } / { $all } medalha
       *[other] { $earned } / { $all } medalhas
    }
best-of = Recorde { $score }

## Prompts

choose = Escolher
back = Voltar
chapter = Capítulo
tab = Seção
page = Página
click = Clique
right-click = Clique direito
turn-by-keys = PgUp PgDn
turn-by-pad = LB RB
move-by-arrows = as setas
move-by-stick = o analógico esquerdo

## The map

new = Nova
boss = Chefe
locked = Trancada
locked-help = Conclua uma das duas fases anteriores para abrir esta.
not-finished = Ainda não concluída.
finish = Concluir
finish-help = Conclua a fase
unhurt = Sem dano
unhurt-help = Conclua sem levar golpe
par = Meta
best-score = Recorde
fastest = Mais veloz
earned = Obtida
not-earned = Não obtida
par-help =
    { $par ->
        [one] Conclua com { $par } ponto
       *[other] Conclua com { $par } pontos
    }
no-par-help = Vale qualquer pontuação
chapter-heading = Capítulo { $numeral } · { $depth }
chapter-numeral =
    .c1 = I
    .c2 = II
    .c3 = III
    .c4 = IV
chapter-depth =
    .c1 = 0 a 20 m
    .c2 = 20 a 200 m
    .c3 = 200 a 1.000 m
    .c4 = além de 1.000 m
chapter-title =
    .c1 = A Laguna
    .c2 = A Floresta de Algas
    .c3 = A Penumbra
    .c4 = O Abismo

## Pause and results

pause = Pausa
paused = Em pausa
resume = Retomar
retry = Repetir
main-menu = Menu inicial
next = Seguir
surface = Emergir
watch = Assistir
state-won = Vitória
state-lost = Derrota
practice = Treino
over-by-then = a fase acaba em { $time }, então não pode começar depois disso
cleared = Concluída
run-over = Fim de jogo
out-of-health = Sem vida
out-of-time = Tempo esgotado
points = Pontos
time-bonus = Bônus de tempo
health-bonus = Bônus de vida
time = Tempo
eaten = Mordidas
shattered = Quebras
best-run = Melhor série
new-best = Novo recorde
assisted = Com ajuda
hits =
    { $count ->
        [0] Sem golpes
        [one] { $count } golpe
       *[other] { $count } golpes
    }
standing =
    { $score ->
        [0] { $score } pontos · { $time }
        [one] { $score } ponto · { $time }
       *[other] { $score } pontos · { $time }
    }
made-by = de { $author }

## The ending: a verse for each water on the way up, and one that stays

ending = Fim
ending-abyss = A baleia soa como um sino, a nota mais grave do mar. Depois, se volta para a luz.
ending-twilight = Sobe pela penumbra, onde o peixe-diabo apaga a lanterna para escutar.
ending-kelp = Sobe por entre as algas, onde tilinta cada conta do longo colar.
ending-lagoon = Chega em casa, na laguna, onde até o ermitão sai da concha.
ending-surface = O mar inteiro está afinado.

## The screens of the Descent

descent = Descida
the-descent = A Descida
daily-descent = Descida Diária
descent-help = Salas e mutações
descent-gist = Dezesseis salas até o fundo. Sua massa é sua vida e seu dinheiro.
deepest = Recorde: zona { $depth }
descend = Descer
continue-run = Continuar
resuming = Vendo onde você parou
chosen = Em uso
species-title =
    .cell = Célula
    .tuba = Tuba
    .fife = Pífano
    .duet = Dueto
species-text =
    .cell = Mediana em tudo, com espaço para seis mutações quaisquer
    .tuba = Pesada, um alvo fácil. Começa com Gongo
    .fife = Miúdo, com pouco a perder. Começa com Flautim
    .duet = Duas, e ambas leves. Começa com Mitose
pressure-of =
    { $pressure ->
        [0] Sem pressão
       *[other] Pressão { $pressure }
    }
no-law = O mar como ele é
pressure-help = Cada vitória abre a próxima Pressão, que mantém as leis anteriores.
furthest-room = Recorde: sala { $room }
won-with = Vitória · recorde { $score }
room-of = Sala { $room } de { $rooms }
place-in-run = Zona { $depth } · Sala { $room } de { $rooms }
mass-lesson = Sua massa é sua vida. Um golpe arranca um pouco, e comer traz de volta.
pearls = Pérolas
shared-purse = Cada um paga conforme o que tem
choose-pearl = Escolha uma pérola
room-cleared = Você venceu { $room }
demonstration = Demonstração
pass = Pular
free = Grátis
price =
    { $left ->
        [one] Custa { $price } de massa, sobra { $left }
       *[other] Custa { $price } de massa, sobram { $left }
    }
too-light =
    { $lacking ->
        [one] Falta { $lacking } de massa
       *[other] Faltam { $lacking } de massa
    }
family-and-rank = { $family } · Grau { $rank }
second-rank = Grau 2: { $adds }
family-gist =
    .bass = peso
    .treble = impulso
    .table = sinuca
    .harmony = notas, ritmo
    .layers = sobe, desce
    .reef = defesa
mass-of = Massa { $mass }
mass-after = Massa { $before }, depois { $after }
spare-hits =
    { $count ->
        [0] Mais um golpe e acabou
        [one] Aguenta { $count } golpe
       *[other] Aguenta { $count } golpes
    }
doors = Portas
choose-door = Escolha a porta
one-door = Rumo ao fundo
boss-ahead = Algo espera lá embaixo
glimpse = Uma espiada na sala
room-hunt = Caçada: quebre os alvos
room-feast = Banquete: coma à vontade
room-storm = Tormenta: resista
reward-pearls = Pérolas de toda família
reward-free = Pérola grátis
reward-family = Pérolas de { $family }: { $gist }
reward-ranks = Grau 2 do que você já tem
reward-mass = Sem pérola, mas com massa máxima
reward-last = O fundo do mar
kept-at-room = Se você sair, a partida continua do início desta sala.
kept-at-choice = Se você sair, esta escolha fica à espera.
new-run = Nova partida
start-anew = Recomeçar?
start-anew-help = Há uma Descida em andamento. Se começar outra, só o replay dela fica.
keep-run = Manter
descent-won = Você chegou ao fundo
descent-lost = Você chegou à zona { $depth }
your-tune = Sua melodia
again = De novo
change = Mudar
unlocked = Novidades na Descida: { $names }
and-more = mais { $count }
collection = Coleção
found = Achada
not-found = Ainda não achada
found-of =
    { $all ->
        [one] { $found } / { $all } achada
       *[other] { $found } / { $all } achadas
    }
needs-medals =
    { $needed ->
        [one] Ganhe { $needed } medalha nas fases. Você tem { $earned }
       *[other] Ganhe { $needed } medalhas nas fases. Você tem { $earned }
    }
needs-depth = Chegue à zona { $depth } da Descida
not-a-descent = A partida salva não é uma Descida que possa continuar. Agora ela está nos replays.
not-resumed = Não dá para continuar a Descida salva: { $cause }. Se começar outra, ela vai para os replays.

## Replays

best = Recorde
unfinished = Incompleta
no-replays = Ainda sem replays
no-replays-help = Seu recorde de cada fase e suas últimas partidas ficam aqui.
next-page = Próxima página
previous-page = Página anterior
restart = Reiniciar
slower = Mais lento
faster = Mais rápido
replay-stopped = O replay foi interrompido: { $cause }.

## Playing together

together = Em grupo
together-help = Co-op e Versus
players = Jogadores
player-count =
    { $count ->
        [0] { $count } jogadores
        [one] { $count } jogador
       *[other] { $count } jogadores
    }
player-number = Jogador { $number }
press-to-join = Aperte e entre
join-help = Aperte A no controle, { $left } ou { $right } no teclado, ou clique em um lugar vago.
left-keys = Teclas esq.
right-keys = Teclas dir.
half-of-keyboard = { $swim } · { $dash }
arrow-keys = Setas
mouse = Mouse
mouse-help = Clique: impulso
left-stick = Analógico esq.
done = Pronto
seat-button = { $verb }: lugar { $number }
unplugged = Desconectado
unplugged-help = Conecte de novo
bot = Bot
bot-skill =
    .novice = Novato
    .steady = Regular
    .expert = Craque
add-bot = Incluir bot
change-bot = Mudar
remove-bot = Remover
leave-seat = Sair
some-sit-out = Esta partida tinha mais jogadores. Para que voltem, pause e escolha Jogadores.
joined = O jogador { $number } entrou.
pad-of-player-removed = O controle do jogador { $number } foi desconectado. O lugar fica guardado.
versus = Versus
versus-game = Jogo
pockets = Caçapas
pockets-help = Lance-se na pérola e encaçape-a na ostra do outro lado
last-cell = Resta Um
last-cell-help = Lance-se nas pérolas para tirar massa dos outros. Vence quem sobrar
against = { $first } contra { $second }
and-also = { $first } e { $second }
bot-of-skill = Bot { $skill }
round-number = Rodada { $number }
wins-round = { $names } vence a rodada
wins-match = { $names } vence o duelo
pair-of-players = Time { $first } + { $second }
draw = Empate
next-round = Nova rodada
rematch = Revanche
arenas = Arenas

## Ghosts and sharing

race = Disputar
race-best = Bater recorde
take-over = Assumir
taken-over = Isto é um treino: nada fica salvo.
no-best-run = Ainda não há recorde salvo aqui.
position = Posição
step-back = Recuar quadro
step-on = Avançar quadro
previous-mark = Marca anterior
next-mark = Próxima marca
frame = Quadro
mark = Marca
step-by-keys = , .
step-by-pad = LT RT
skip-by-keys = {"[ ]"}
skip-by-pad = X
seeking = Buscando
share-run = Enviar
share-shot = Melhor tiro
share-shot-help = Alguns segundos, em GIF
share-tune = Melodia
share-tune-help = O último minuto, em WAV
share-replay = Replay
share-replay-help = Para ver ou disputar
share-round-help = Para ver
share-line = Copiar placar
share-line-help = Uma linha de texto
share-link = Copiar link
share-link-help = Para jogar esta fase no navegador
copied-link = Link copiado.
save-replay = Salvar como arquivo
copied-line = Copiado: { $line }
waiting-to-be-made = Na fila
saved = Salvo
not-made = Falhou
saved-as = Salvo como { $path }
export-failed = Nada foi salvo: { $cause }.
cannot-export = esta versão do jogo não gera imagens nem sons
export-no-folder = não há pasta onde salvar
result-line =
    { $score ->
        [0] Plinkton { $level }: { $score } pontos em { $time }, melhor série ×{ $multiplier }
        [one] Plinkton { $level }: { $score } ponto em { $time }, melhor série ×{ $multiplier }
       *[other] Plinkton { $level }: { $score } pontos em { $time }, melhor série ×{ $multiplier }
    }

## The library

library = Acervo
library-help = Solte uma fase, uma pasta ou um zip nesta janela para instalar.
my-levels = Minhas fases
my-levels-help = As fases que você cria ficam aqui.
loose-levels = Fases avulsas
loose-levels-help = Arquivos copiados para a pasta de fases.
no-levels-yet = Ainda sem fases
no-levels-help = As fases de { $folder } aparecem aqui.
level-count =
    { $count ->
        [0] { $count } fases
        [one] { $count } fase
       *[other] { $count } fases
    }
finished-of =
    { $all ->
        [0] { $finished } / { $all } concluídas
        [one] { $finished } / { $all } concluída
       *[other] { $finished } / { $all } concluídas
    }
cannot-be-played = Não dá para jogar
old-best = Recorde antigo { $score }
old-best-help = A fase mudou desde o seu recorde de { $score }.
play-this-level = Jogar esta fase
add-to-library = Incluir no acervo
choose-to-install = Instalar…
share = Enviar…
remove = Remover
install = Instalar
replace = Trocar
keep-both = Manter ambos
cancel = Cancelar
close = Fechar
install-dialog = Instalar fases
share-dialog = Salvar zip para enviar
packs-and-levels = Pacotes e fases
zip-archives = Arquivos zip
no-dialog = Não foi possível abrir o seletor de arquivos. No Linux, ele requer xdg-desktop-portal ou zenity.
ask-install = Instalar este pacote?
ask-replace = Trocar este pacote?
ask-replace-help = Ele tem o nome de um pacote instalado de { $count }. Ao trocar, o antigo vai para a pasta “removed” e seus recordes ficam.
ask-remove-pack = Remover este pacote?
ask-remove-pack-help = Os arquivos são apagados. Seus recordes ficam.
ask-remove-level = Remover esta fase?
ask-remove-level-help = O arquivo vai para a pasta “removed”, ao lado do seu progresso.
installing = Instalando as fases
installed = Pacote { $title } instalado: { $count }.
installed-broken =
    { $count ->
        [one] Uma delas não pode ser jogada.
       *[other] { $count } delas não podem ser jogadas.
    }
removed-pack = Pacote { $title } removido.
removed-level = A fase fica guardada como { $file }.
shared = { $file } foi salvo. Para instalar, é só soltá-lo no jogo.
not-installed = Não foi possível instalar { $name }: { $cause }.
not-shared = Nada foi salvo: { $cause }.
not-removed = Nada foi removido: { $cause }.
not-opened = Não dá para jogar a fase: { $cause }.

## What can be wrong with a pack

pack-unreadable = { $file } não pode ser lido: { $cause }
pack-unwritable = { $file } não pode ser gravado: { $cause }
pack-not-a-zip = não é um arquivo zip
pack-damaged = o zip está danificado ou incompleto ({ $cause })
pack-encrypted = { $entry } está criptografado; crie o zip sem senha
pack-method = { $entry } usa uma compactação que o jogo não lê; crie o zip com Deflate
pack-link = { $entry } é um link, e um pacote só aceita arquivos
pack-outside = { $entry } aponta para fora da pasta do pacote
pack-too-deep =
    { $limit ->
        [one] { $entry } está a mais de { $limit } pasta de profundidade
       *[other] { $entry } está a mais de { $limit } pastas de profundidade
    }
pack-too-many-levels =
    { $limit ->
        [one] tem mais de { $limit } fase
       *[other] tem mais de { $limit } fases
    }
pack-too-many-entries =
    { $limit ->
        [one] tem mais de { $limit } arquivo ou pasta
       *[other] tem mais de { $limit } arquivos e pastas
    }
pack-too-large = ocupa mais de { $limit } MiB descompactado
pack-empty = não tem fases, que são arquivos terminados em .toml
pack-broken = { $file }: { $error }
pack-manifest = pack.toml: { $cause }
pack-in-library = já está no acervo
pack-missing = o acervo não tem nada chamado { $name }
pack-own = { $name } contém suas próprias fases, que são removidas uma por vez
pack-nested = não tem fases, mas contém o zip { $file }; extraia-o e instale-o
pack-several = contém vários pacotes, como o de { $file }; instale um por vez
pack-hidden = a imagem { $file } fica oculta pelo ponto no caminho e não seria instalada
pack-no-library = não há pasta onde guardar fases

## Settings

sound = Som
display = Tela
comfort = Conforto
keys = Teclas
gamepad = Controle
on = Sim
off = Não
master-volume = Volume geral
master-volume-help = Tudo o que você ouve. Também dá para jogar sem som.
effects-volume = Volume dos efeitos
effects-volume-help = As notas de mordidas, quiques e carambolas.
music-volume = Volume da música
music-volume-help = A música de fundo, que ganha corpo com a sua série.
language = Idioma
language-help = Dos menus, das dicas e dos nomes das fases.
language-of-system = Sistema
fullscreen = Tela cheia
fullscreen-help = F11 faz isso a qualquer hora.
vsync = Vsync
vsync-help = Espera o monitor, para a imagem nunca sair cortada.
renderer = Renderizador
renderer-help = O que desenha a imagem. F2 troca a qualquer hora.
render-scale = Escala da imagem
render-scale-help = Menor é mais rápido. O texto segue nítido.
text-size = Tamanho do texto
text-size-help = Nos menus e no jogo.
shake = Tremor de tela
shake-help = O quanto um golpe ou uma carambola forte treme a imagem.
reduced-motion = Menos movimento
reduced-motion-help = Imobiliza o que só se mexe por enfeite.
high-contrast = Alto contraste
high-contrast-help = Água mais escura, cenário apagado e formas marcantes.
game-speed = Velocidade
game-speed-help = Abaixo de 100%, os pontos contam como “com ajuda”.
no-damage = Invulnerável
no-damage-help = Da próxima partida em diante, golpes não tiram vida. Os pontos contam como “com ajuda”.
dead-zone = Zona morta
dead-zone-help = Aumente se você se move com o analógico parado.
swim-up = Para cima
swim-down = Para baixo
swim-left = Esquerda
swim-right = Direita
dash = Impulso
rebind-keys-help = Escolha e aperte uma tecla ou um botão do mouse. Esc sempre pausa.
rebind-pad-help = Escolha e aperte um botão. Start sempre pausa.
reset = Restaurar padrão
reset-help = Deixa estes comandos como vieram.
press-key = Aperte uma tecla ou botão do mouse
press-button = Aperte um botão
cancel-by-keys = Esc ou clique esquerdo cancela
cancel-by-pad = Start ou um clique cancela
swapped = Esse comando estava em uso, então “{ $action }” passou para { $control }.
reserved = Não dá para remapear { $control }.
needed = { $control } está em uso para “{ $action }”. Mude isso antes.

## Messages

move-to-start = Nade para começar
pad-removed = O controle foi desconectado.
level-broken = A fase tem erros. A última versão válida está rodando.
more-errors = Há outros, que plinkton check lista.
no-home = Não há pasta pessoal, então nada será salvo. Indique uma com PLINKTON_HOME.
drawing-with = Agora desenhando com { $renderer } ({ $adapter }).

## In a browser

files = Arquivos
files-help = Ficam no seu navegador e somem se você limpar os dados do site.
open-file = Abrir arquivo…
open-file-help = Uma fase, um pacote, um replay, progresso ou ajustes
download-progress = Baixar progresso
download-progress-help = Medalhas e recordes, para outra cópia do jogo
download-settings = Baixar ajustes
download-settings-help = Com seus comandos
opened-progress = As medalhas e os recordes de { $file } foram somados aos seus.
opened-settings = Os ajustes de { $file } já estão valendo.
file-too-large = { $file } tem mais de { $limit } MiB.
store-full = o navegador está sem espaço
store-refused = o navegador se recusa a guardá-lo
no-store = Este navegador não deixa o jogo guardar nada. O progresso dura até a aba ser fechada e pode ser baixado em Arquivos.
no-typeface = Não foi possível carregar a fonte para chinês e japonês.
no-sound = Não há som: { $cause }.
link-not-opened = Não dá para abrir o link: { $cause }.
link-not-made = Não dá para criar o link: { $cause }.
link-damaged = está danificado ou incompleto
link-too-long =
    { $limit ->
        [one] tem mais de { $limit } caractere
       *[other] tem mais de { $limit } caracteres
    }
link-no-such-level = não há fase chamada { $name }
link-bad-seed = a semente, { $seed }, não é um número inteiro
link-level-too-large = a fase é grande demais; envie como arquivo
link-level-has-pictures = a fase tem imagens próprias; envie como arquivo

## Figures

thousands-separator = {"."}
thousands-from = 1000
decimal-separator = ,
comma = {", "}
bonus = +{ $points }
percent = { $hundredths }%
times = ×{ $factor }
out-of = { $done } / { $goal }
marked-assisted = { $figure } (com ajuda)

## Credits

version = Versão { $version }
credits-art = Imagem e som
credits-art-text =
    Desenhado com formas e ilustrações feitas para este jogo.
    Cada som é sintetizado enquanto você joga.
credits-typeface = Fontes
credits-typeface-text =
    Quicksand, dos autores de seu projeto; Comfortaa, de Johan Aakerlund; e
    Noto Sans CJK, da Adobe e do Google, sob a SIL Open Font License 1.1.
credits-translations = Traduções
credits-translations-text =
    Feitas por um modelo de linguagem, ainda sem revisão de um falante nativo.
    Correções são bem-vindas: CONTRIBUTING.md explica como.
credits-code = Código
credits-code-text =
    Software livre, sob a licença MIT ou a Apache 2.0.
    Feito em Rust com wgpu, winit, kira, glam, gilrs e egui.

## In play

move-by-mouse = o mouse
dash-by-mouse = o botão esquerdo
move-by-touch = o deslizar do polegar
dash-by-touch = outro dedo na tela
move-in-company = os seus comandos
dash-in-company = seu botão de impulso
hud-eat = COMA
hud-shatter = QUEBRE
hud-score = PONTOS
hud-survive = RESISTA
hud-time-left = RESTAM
hud-time = TEMPO
hud-streak = série
hud-shattered = quebra
hud-bank = TABELA!
hud-double = DUPLA!
hud-rake = RAPA!
hud-outgrown = comestível
hud-armored = blindada
hud-last-chance = Mais um golpe e acabou
hud-depth = ZONA
hud-octave-down = uma oitava abaixo
hud-spore = esporo
hud-out = fora
hud-feed-me = toque e alimente
hud-revived = reviveu
hud-sunk = CAÇAPA!
hud-ready = Atenção
hud-overtime = TEMPO EXTRA
hud-ahead = à frente
hud-behind = atrás
hud-level-with = empate com o fantasma
debug-frame = quadro
debug-tick = tick
debug-bodies = corpos
debug-scenery = cenário
debug-walls = paredes
debug-sprites = sprites
debug-events = eventos

## Files

set-aside = { $file } não foi usado porque { $why }. Ele fica guardado como { $kept_as }.
restored = { $file } foi restaurado do backup.
not-read = Não foi possível ler { $file }: { $cause }.
not-saved = Não foi possível salvar { $file }: { $cause }.
slip = { $file }: { $slip }
setting-unknown = “{ $setting }” não é um ajuste. Fica guardado, mas não tem efeito.
setting-unusable = “{ $setting }” usa o padrão, porque seu valor não é do tipo de { $example }.
action-unknown = “{ $setting }” não é uma ação e fica de fora.
control-unknown = “{ $setting }” cita “{ $control }”, que não é tecla nem botão que o jogo conheça.
control-taken = “{ $setting }” não pode usar { $control }: outra ação precisa desse comando, ou há mais de quatro.
more-slips =
    { $count ->
        [one] Há mais um erro.
       *[other] Há mais { $count } erros.
    }
save-damaged = está danificado ({ $cause })
save-newer = tem o formato { $format }, de uma versão mais nova do jogo
replay-unreadable = o replay não pode ser lido: { $cause }
not-a-replay = não é um replay de Plinkton
replay-newer = o formato de replay { $format } requer uma versão mais nova; esta lê até o { $newest }
replay-damaged = o replay está danificado: { $cause }
replay-unplayable = o replay não pode ser reproduzido: { $cause }
replay-level-broken = a fase do replay não pode ser jogada: { $cause }
replay-not-started = o replay não pode ser iniciado: { $cause }
diverges = a partida diverge da gravação no tick { $tick }
diverges-after = a partida diverge da gravação no tick { $tick } (ainda coincidia no tick { $agreed })

## Keys as on a US keyboard and buttons as on an Xbox pad, where their stored names will not do

control =
    .ArrowUp = Cima
    .ArrowDown = Baixo
    .ArrowLeft = Esquerda
    .ArrowRight = Direita
    .Space = Espaço
    .Enter = Enter
    .Backspace = Backspace
    .Escape = Esc
    .CapsLock = Caps Lock
    .PageUp = PgUp
    .PageDown = PgDn
    .ShiftLeft = Shift esq.
    .ShiftRight = Shift dir.
    .ControlLeft = Ctrl esq.
    .ControlRight = Ctrl dir.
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
    .MouseRight = Clique direito
    .MouseMiddle = Clique do meio
    .MouseBack = Mouse voltar
    .MouseForward = Mouse avançar
    .South = A
    .East = B
    .West = X
    .North = Y
    .LeftTrigger = LB
    .RightTrigger = RB
    .LeftTrigger2 = LT
    .RightTrigger2 = RT
    .LeftThumb = Analógico esq.
    .RightThumb = Analógico dir.
    .DPadUp = D-pad cima
    .DPadDown = D-pad baixo
    .DPadLeft = D-pad esq.
    .DPadRight = D-pad dir.

## Mutations

mutation-title =
    .ballast = Lastro
    .gong = Gongo
    .tide = Maré
    .baleen = Barbas
    .keel = Quilha
    .wake = Esteira
    .piccolo = Flautim
    .grace_note = Apojatura
    .spit = Cuspe
    .mitosis = Mitose
    .glissando = Glissando
    .trill = Trinado
    .cushion = Tabela
    .cradle = Seguida
    .english = Efeito
    .draw = Puxada
    .fracture = Fratura
    .tether = Amarra
    .sympathy = Simpatia
    .arpeggio = Arpejo
    .downbeat = No Tempo
    .echo = Eco
    .tuning_fork = Diapasão
    .fermata = Fermata
    .sounding = Mergulho
    .breach = Salto
    .snowfall = Nevasca
    .dredge = Draga
    .shadow = Sombra
    .upwelling = Ressurgência
    .nacre = Nácar
    .ink = Tinta
    .metronome = Metrônomo
    .remora = Rêmora
    .lullaby = Acalanto
    .overtone = Harmônico
mutation-text =
    .ballast = Seus tiros incham: ficam mais fortes e largos
    .gong = Lance-se na parede e crie uma onda com o seu peso
    .tide = A comida orbita você e chega em espiral
    .baleen = Você come os cacos do que acerta
    .keel = Com bastante peso, seu impulso atropela estrelas
    .wake = O que seu impulso roça vai junto, soando
    .piccolo = Quanto mais leve você, mais cedo o impulso volta, com um apito que atordoa
    .grace_note = Passar raspando atordoa a ameaça e devolve o impulso
    .spit = A massa que o impulso solta sai à frente como dois tiros
    .mitosis = Uma metade sua circula você e se atira nas ameaças
    .glissando = O impulso deixa uma corda que faz das ameaças tiros
    .trill = Dê outro impulso na hora e espalhe faíscas
    .cushion = Cada tabela renova seu tiro, até duas vezes
    .cradle = O que você quebra voa para o próximo alvo
    .english = Seus tiros fazem curva rumo aos alvos
    .draw = Seu tiro volta, soando o caminho todo
    .fracture = O que você quebra se parte em duas metades que soam
    .tether = A carambola deixa uma maça girando ao seu redor
    .sympathy = Cada quebra racha uma ameaça próxima de mesma nota
    .arpeggio = Três mordidas carregam seu impulso com um acorde de tiros
    .downbeat = Solte na batida e seu impulso acaba em onda de choque
    .echo = Um compasso depois, um fantasma repete seu impulso como tiro
    .tuning_fork = Ao passar, seus tiros deixam as estrelas pequenas e inofensivas
    .fermata = Mirar congela o tempo ao redor e queima massa
    .sounding = O impulso mergulha sob as ameaças
    .breach = Seu tiro cai como uma bomba
    .snowfall = O que você acerta chove ao seu redor como comida
    .dredge = Uma pedra sobe, alinhada a um alvo, e lançá-la é de graça
    .shadow = Um golpe afunda você, a salvo por cinco batidas
    .upwelling = A carambola deixa um redemoinho que acalma ameaças e junta comida
    .nacre = Oito mordidas criam uma concha que apara um golpe
    .ink = Um golpe explode em onda de choque
    .metronome = A cada dois compassos, uma faísca ataca uma ameaça
    .remora = A massa perdida volta aos poucos, com juros
    .lullaby = Cada mordida adormece as ameaças ao redor
    .overtone = Uma tabela solta uma faísca em um alvo
mutation-rank =
    .ballast = Incham mais
    .gong = Vai mais longe
    .tide = De mais longe
    .baleen = Mais, e de mais longe
    .keel = Exige menos peso
    .wake = A esteira se alarga
    .piccolo = Mais cedo e mais alto
    .grace_note = Três vezes mais frequente
    .spit = Quatro tiros
    .mitosis = Duas metades, em ritmo dobrado
    .glissando = Dura o dobro
    .trill = Mais faíscas, mais vezes
    .cushion = Até cinco vezes
    .cradle = E esse também
    .english = Mais curva
    .draw = As faíscas também
    .fracture = Três pedaços
    .tether = Pesa mais e dura mais
    .sympathy = Racha três
    .arpeggio = Um acorde de cinco
    .downbeat = Vai mais longe
    .echo = E de novo no compasso seguinte
    .tuning_fork = Menores, e de mais longe
    .fermata = Mais longe, por mais tempo
    .sounding = O mergulho dura mais
    .breach = Uma bomba maior
    .snowfall = O dobro
    .dredge = Mais pesada, mais vezes
    .shadow = Por sete batidas
    .upwelling = Mais largo, e dura mais
    .nacre = Quatro mordidas
    .ink = Vai mais longe
    .metronome = Todo compasso
    .remora = Duas bolinhas por vez
    .lullaby = Mais longe, por mais tempo
    .overtone = Em até três tabelas
family-title =
    .bass = Graves
    .treble = Agudos
    .table = Mesa
    .harmony = Harmonia
    .layers = Camadas
    .reef = Recife
law-text =
    .undertow = Ameaças mais rápidas
    .greed = Pérolas custam 50% a mais
    .brittle = Um golpe arranca um terço de você
    .stubborn = Nada se torna comestível
    .hunted = Toda estrela solta caça você
    .sinking = Tudo afunda, menos você
    .gyre = O mar inteiro gira
    .shy = A comida foge
    .minnows = Estrelas pequenas e rápidas
    .glass = Pérolas grátis, mas um golpe arranca metade de você
    .waltz = Estrelas nadam em círculos
    .plenty = A comida é maior
