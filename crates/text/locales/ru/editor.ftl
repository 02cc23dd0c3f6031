## The bar

edit-back-help = Выйти из редактора
edit-file = Файл
edit-new = Создать
edit-open = Открыть…
edit-save = Сохранить
edit-save-as = Сохранить как…
edit-built-in = Копия уровня из игры
edit-undo = Отмена
edit-redo = Вернуть
edit-no-grid = Без сетки
edit-grid = Сетка { $pitch }
edit-fit = Всё
edit-fit-help = Показать всю арену (F)
edit-pack = В zip…
edit-pack-help = Сохранить уровень и собрать zip с картинками для друга
edit-try = Тест ботами
edit-try-help = Узнать, проходим ли он, труден ли и где ранит (F6)
edit-play = Играть (F5)
edit-play-help = Играть с момента на шкале. F5 — обратно
edit-saved = Сохранён
edit-unsaved = Изменён
edit-not-saved-yet = Файла нет

## The palette

edit-tool =
    .select = Выбор
    .wall = Стена
    .block = Блок
    .pillar = Столб
    .stream = Поток
    .whirlpool = Воронка
    .path = Путь
edit-path-needs = Сначала выбери группу, потом нарисуй её путь
edit-bodies = Тела и существа
edit-stamp =
    .food = Еда
    .flower = Цветок
    .ammunition = Снаряд
    .star = Звезда
    .dart = Жало
    .scenery = Фон
    .puffer = Фугу
    .eel = Угорь
    .clam = Ракушка
    .crab = Краб
    .shoal = Косяк
    .rival = Обжора
edit-stamp-help =
    .food = Круглая, съедается касанием
    .flower = Еда покрупнее, с нотой пониже
    .ammunition = Ранит при касании, но от рывка летит
    .star = Ранит даже в рывке. Бьётся только снарядом
    .dart = Быстрое, сворачивает к игроку рядом
    .scenery = Плывёт позади и ничего не задевает
    .puffer = Можно запустить, лишь пока не раздулась
    .eel = Ловит игрока, распадается на снаряды
    .clam = То открыта, то закрыта. Забей в неё снаряд
    .crab = Отбивает прямой удар. Уязвим лишь от борта
    .shoal = Еда, что держится вместе и удирает
    .rival = Ест твою еду и растёт
edit-formations = Расстановка
edit-formation =
    .at = Один
    .line = Ряд
    .ring = Круг
    .grid = Сетка
    .rack = Клин
    .area = Хаос
edit-hint =
    .select = Щёлкни или обведи рамкой. Колесо — масштаб, правая кнопка — сдвиг
    .selected = Тяни объект или маркеры: размер задаёт ноту. Ctrl — без сетки, Shift — добавить к выбору
    .wall = Протяни прямую стену или щёлкай по углам ломаной
    .path = Отметь точки, куда поплывёт выбранная группа
    .drawing = Поставь точку. Закончить — Enter либо щелчок по первой или последней
    .block = Тяни от угла до угла
    .pillar = Тяни от центра к краю
    .stream = Тяни по течению, а для широкого потока — от угла до угла
    .whirlpool = Тяни от центра к краю
    .stamp = Щёлкни, чтобы поставить. С Shift — несколько
    .formation = Тяни, чтобы расставить

## What is in the level

edit-contents = В этом уровне
edit-level = Уровень
edit-player = Игрок
edit-food = Еда { $number }
edit-threats = Враги { $number }
edit-scenery = Фон { $number }
edit-wall = Стена { $number }
edit-current = Течение { $number }
edit-room = Зал { $number }
edit-whole-run = Весь заплыв
edit-parts-of = { $name }: части

## The inspector

edit-and-more = { $name } и ещё { $count }
edit-duplicate = Дублировать
edit-delete = Удалить
edit-more-keys = Новый ключ
edit-search = Поиск
edit-no-such-key = Здесь такого нет. У других объектов свои ключи: фаза — это ключ «after» группы, стены или течения
edit-file-differs = Файл изменён
edit-remove = Убрать
edit-add-item = Добавить ещё
edit-other-forms = Задать в другом виде
edit-form =
    .number = Одно число
    .pair = Два числа
    .word = Из списка
    .table = Подробно
    .text = Текстом
edit-reset = Сброс
edit-reset-help = Значение не того типа. Начать заново с верного
edit-enter-room = Править зал
edit-items = { $first }–{ $last } из { $all }
edit-findings =
    { $count ->
        [one] { $count } проблема
        [few] { $count } проблемы
        [many] { $count } проблем
       *[other] { $count } проблемы
    }
edit-raise-format = Повысить формат

## The timeline

edit-run = Пуск
edit-stop = Стоп
edit-run-help = Запустить уровень отсюда (пробел)
edit-pilot-plays = Играет бот
edit-pilot-plays-help = Фазы зависят от хода игры, поэтому для шкалы играет бессмертный бот. Без него игрок стоит на месте
edit-after = { $name }, после { $other }
edit-gone = { $name }: конец
edit-goal-met = Цель взята
edit-waves-left = Цель взята. Чтобы видеть волны дальше, отключи «Играет бот»

## The pilots

edit-trying = Боты играют…
edit-close = Закрыть
edit-verdict =
    .easy = Можно пройти: легко
    .fair = Можно пройти: в самый раз
    .hard = Можно пройти: трудно
    .brutal = Можно пройти: очень трудно
    .unwon = Никто не прошёл
    .endless = Игра на очки
edit-expert-won = Мастер победил
edit-expert-lost = Мастер не победил
edit-human-wins =
    { $wins ->
        [one] С реакцией человека: { $wins } победа из { $games }
        [few] С реакцией человека: { $wins } победы из { $games }
        [many] С реакцией человека: { $wins } побед из { $games }
       *[other] С реакцией человека: { $wins } победы из { $games }
    }
edit-win-takes = Победа примерно за { $time }
edit-run-lasts = Заплыв идёт около { $time }
edit-stalls = Игр зашло в тупик: { $count }
edit-unhurt = Их ничто не ранило
edit-hurts = Ударов за игру: { $hits }, см. крестики
edit-trial-old = С тех пор уровень изменился
edit-use-par = Задать норму { $score }

## Saving

edit-unsaved-title = Сохранить правки?
edit-unsaved-text = В уровне есть правки, которых нет в файле.
edit-discard = Сбросить
edit-cancel = Отмена
edit-conflict-title = Файл изменился
edit-conflict-text = Файл изменила другая программа, он не будет перезаписан. Загрузку можно отменить.
edit-conflict-broken = Файл изменила другая программа, и он не загружается. { $cause }
edit-save-copy = Сохранить мою копию
edit-take-theirs = Загрузить файл
edit-reloaded = Файл изменён другой программой и загружен заново
edit-recovered = Несохранённые правки возвращены. «Отмена» их уберёт
edit-saved-as = Сохранено: { $path }
edit-not-autosaved = Сбой автосохранения: { $cause }
edit-mend-first = Сначала исправь ошибки уровня
edit-nothing-to-paste = В буфере нет ни групп, ни стен, ни течений
edit-kept = Правки не пропали. Их вернёт «Редактор» в главном меню

## Round the editor

editor = Редактор
edit = Править
edit-copy = Править копию
edit-open-dialog = Открыть уровень
edit-save-dialog = Сохранить уровень
edit-level-files = Уровни
