## The bar

edit-back-help = Sair do editor
edit-file = Arquivo
edit-new = Nova fase
edit-open = Abrir…
edit-save = Salvar
edit-save-as = Salvar como…
edit-built-in = Copiar uma fase do jogo
edit-undo = Desfazer
edit-redo = Refazer
edit-no-grid = Sem grade
edit-grid = Grade { $pitch }
edit-fit = Tudo
edit-fit-help = Mostrar a arena inteira (F)
edit-pack = Pacote…
edit-pack-help = Salva a fase e cria um zip com ela e suas imagens para enviar a alguém
edit-try = Testar com pilotos
edit-try-help = Veja se dá para vencer, se é difícil e onde dói (F6)
edit-play = Jogar (F5)
edit-play-help = Jogue a partir deste ponto da linha do tempo. F5 volta
edit-saved = Salva
edit-unsaved = Não salva
edit-not-saved-yet = Sem arquivo

## The palette

edit-tool =
    .select = Seleção
    .wall = Parede
    .block = Bloco
    .pillar = Pilar
    .stream = Fluxo
    .whirlpool = Redemoinho
    .path = Rota
edit-path-needs = Selecione um grupo e depois desenhe a rota por onde ele nada
edit-bodies = Corpos e criaturas
edit-stamp =
    .food = Comida
    .flower = Flor
    .ammunition = Munição
    .star = Estrela
    .dart = Dardo
    .scenery = Cenário
    .puffer = Baiacu
    .eel = Enguia
    .clam = Ostra
    .crab = Siri
    .shoal = Cardume
    .rival = Rival
edit-stamp-help =
    .food = Redonda; basta tocar para comer
    .flower = Comida maior, de nota mais grave
    .ammunition = Machuca ao toque, mas um impulso a dispara
    .star = Machuca até no impulso. Só um tiro a quebra
    .dart = Rápido; vira para um jogador próximo
    .scenery = Flutua ao fundo e não toca em nada
    .puffer = Só dá para lançar enquanto está pequeno
    .eel = Caça o jogador e se quebra em munição
    .clam = Abre e fecha. Encaçape um tiro nela
    .crab = Bloqueia tiro direto. Só cai com tabela
    .shoal = Comida que anda junta e foge
    .rival = Come a sua comida e cresce
edit-formations = Dispor como
edit-formation =
    .at = Um
    .line = Linha
    .ring = Anel
    .grid = Grade
    .rack = Cunha
    .area = Soltos
edit-hint =
    .select = Clique ou arraste uma caixa para selecionar. A roda dá zoom e o botão direito move a vista
    .selected = Arraste o item ou suas alças: tamanho é tom. Ctrl ignora a grade e Shift soma à seleção
    .wall = Arraste para uma parede reta, ou clique em cada quina
    .path = Clique em cada ponto aonde o grupo selecionado nada
    .drawing = Clique no próximo ponto. Termine com Enter ou clicando no primeiro ou no último
    .block = Arraste de um canto ao outro
    .pillar = Arraste do centro até a borda
    .stream = Arraste no sentido do fluxo; de canto a canto, se for largo
    .whirlpool = Arraste do olho até a borda
    .stamp = Clique para colocar. Com Shift, coloque vários
    .formation = Arraste para traçar a formação

## What is in the level

edit-contents = Nesta fase
edit-level = A fase
edit-player = Jogador
edit-food = Comida { $number }
edit-threats = Ameaças { $number }
edit-scenery = Cenário { $number }
edit-wall = Parede { $number }
edit-current = Corrente { $number }
edit-room = Sala { $number }
edit-whole-run = A partida toda
edit-parts-of = { $name }: partes

## The inspector

edit-and-more = { $name } e mais { $count }
edit-duplicate = Duplicar
edit-delete = Excluir
edit-more-keys = Nova chave
edit-search = Buscar
edit-no-such-key = Nenhuma aqui. Cada coisa tem suas chaves: uma etapa é a chave “after” de um grupo, uma parede ou uma corrente
edit-file-differs = Arquivo mudou
edit-remove = Remover
edit-add-item = Incluir outro
edit-other-forms = Informar de outra forma
edit-form =
    .number = Um número
    .pair = Dois números
    .word = De uma lista
    .table = Em detalhe
    .text = Como texto
edit-reset = Repor
edit-reset-help = Este valor é do tipo errado. Recomece com um válido
edit-enter-room = Editar esta sala
edit-items = { $first }–{ $last } de { $all }
edit-findings =
    { $count ->
        [0] { $count } problemas
        [one] { $count } problema
       *[other] { $count } problemas
    }
edit-raise-format = Atualizar o formato

## The timeline

edit-run = Rodar
edit-stop = Parar
edit-run-help = Deixe a fase rodar a partir daqui (Espaço)
edit-pilot-plays = Piloto joga
edit-pilot-plays-help = As etapas dependem do jogo, então um piloto imortal joga para a linha do tempo. Sem ele, o jogador fica parado
edit-after = { $name }, após { $other }
edit-gone = Fim de { $name }
edit-goal-met = Cumprido
edit-waves-left = Objetivo cumprido. Para ver as ondas seguintes, desmarque “Piloto joga”

## The pilots

edit-trying = Os pilotos estão jogando…
edit-close = Fechar
edit-verdict =
    .easy = Possível e fácil
    .fair = Possível e justa
    .hard = Possível, mas difícil
    .brutal = Possível, mas brutal
    .unwon = Nenhum piloto venceu
    .endless = Vale pelos pontos
edit-expert-won = O craque venceu
edit-expert-lost = O craque não venceu
edit-human-wins =
    { $wins ->
        [0] Com reflexos humanos: { $wins } vitórias em { $games }
        [one] Com reflexos humanos: { $wins } vitória em { $games }
       *[other] Com reflexos humanos: { $wins } vitórias em { $games }
    }
edit-win-takes = Vencer leva cerca de { $time }
edit-run-lasts = A partida dura cerca de { $time }
edit-stalls = Partidas largadas por impasse: { $count }
edit-unhurt = Nada os machucou
edit-hurts =
    { $hits ->
        [one] { $hits } golpe por partida, marcado com X
       *[other] { $hits } golpes por partida, marcados com X
    }
edit-trial-old = A fase mudou desde então
edit-use-par = Definir a meta em { $score }

## Saving

edit-unsaved-title = Salvar as alterações?
edit-unsaved-text = A fase tem alterações que não estão em um arquivo.
edit-discard = Descartar
edit-cancel = Cancelar
edit-conflict-title = O arquivo mudou
edit-conflict-text = Outro programa alterou o arquivo, e ele não será sobrescrito. Se carregá-lo, dá para desfazer.
edit-conflict-broken = Outro programa alterou o arquivo, e não dá para carregá-lo. { $cause }
edit-save-copy = Salvar o meu como cópia
edit-take-theirs = Carregar arquivo
edit-reloaded = O arquivo foi alterado por outro programa e recarregado
edit-recovered = O trabalho não salvo foi recuperado. Desfazer o descarta
edit-saved-as = Salva como { $path }
edit-not-autosaved = O salvamento automático falhou: { $cause }
edit-mend-first = Corrija antes os erros da fase
edit-nothing-to-paste = Não há grupos, paredes nem correntes para colar
edit-kept = O trabalho não salvo fica guardado. Recupere-o em Editor, no menu inicial

## Round the editor

editor = Editor
edit = Editar
edit-copy = Editar cópia
edit-open-dialog = Abrir uma fase
edit-save-dialog = Salvar a fase
edit-level-files = Fases
