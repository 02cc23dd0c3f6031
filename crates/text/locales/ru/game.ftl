## The title, and the names of screens

game = Plinkton
tagline = Круглое ешь. Острым играй в бильярд.
play = Играть
levels = Уровни
endless = Марафон
endless-help = Волны растут
daily = Игра дня
replays = Повторы
replay = Повтор
settings = Настройки
credits = Авторы
quit = Выход
and = {" · "}
medals-of = Медали: { $earned } / { $all }
best-of = Рекорд { $score }

## Prompts

choose = Выбрать
back = Назад
chapter = Глава
tab = Раздел
page = Листать
click = ЛКМ
right-click = ПКМ
turn-by-keys = PgUp PgDn
turn-by-pad = LB RB
move-by-arrows = стрелки
move-by-stick = левый стик

## The map

new = Новое
boss = Босс
locked = Закрыто
locked-help = Сначала пройди один из двух предыдущих уровней.
not-finished = Ещё не пройден.
finish = Финиш
finish-help = Пройди уровень
unhurt = Чисто
unhurt-help = Пройди без урона
par = Норма
best-score = Рекорд
fastest = Время
earned = Получена
not-earned = Не получена
par-help =
    { $par ->
        [one] Пройди на { $par } очко
        [few] Пройди на { $par } очка
        [many] Пройди на { $par } очков
       *[other] Пройди на { $par } очка
    }
no-par-help = Пройди с любым счётом
chapter-heading = Глава { $numeral } · { $depth }
chapter-numeral =
    .c1 = I
    .c2 = II
    .c3 = III
    .c4 = IV
chapter-depth =
    .c1 = 0–20 м
    .c2 = 20–200 м
    .c3 = 200–1000 м
    .c4 = ниже 1000 м
chapter-title =
    .c1 = Лагуна
    .c2 = Лес ламинарий
    .c3 = Сумрак
    .c4 = Бездна

## Pause and results

pause = Пауза
paused = Пауза
resume = В игру
retry = Заново
main-menu = В меню
next = Далее
surface = Всплыть
watch = Повтор
state-won = Победа
state-lost = Провал
practice = Разминка
over-by-then = уровень кончается через { $time }, позже его не начать
cleared = Пройдено
run-over = Конец игры
out-of-health = Силы иссякли
out-of-time = Время вышло
points = Очки
time-bonus = За время
health-bonus = За здоровье
time = Время
eaten = Съедено
shattered = Разбито
best-run = Лучшая серия
new-best = Рекорд!
assisted = С форой
hits =
    { $count ->
        [0] Без урона
        [one] { $count } удар
        [few] { $count } удара
        [many] { $count } ударов
       *[other] { $count } удара
    }
standing =
    { $score ->
        [one] { $score } очко · { $time }
        [few] { $score } очка · { $time }
        [many] { $score } очков · { $time }
       *[other] { $score } очка · { $time }
    }
made-by = автор: { $author }

## The ending: a verse for each water on the way up, and one that stays

ending = Конец
ending-abyss = Кит гудит, как колокол: нет в море ноты ниже. И поворачивает к свету.
ending-twilight = Вверх, сквозь сумрак, где удильщик гасит фонарь, чтобы послушать.
ending-kelp = Вверх, сквозь ламинарии, где звенит каждая бусина длинной нити.
ending-lagoon = Домой, в лагуну, где даже отшельник покидает раковину.
ending-surface = Всё море звучит в лад.

## The screens of the Descent

descent = Спуск
the-descent = Спуск
daily-descent = Спуск дня
descent-help = Залы и мутации
descent-gist = Шестнадцать залов вглубь. Масса — и здоровье, и деньги.
deepest = Рекорд: глубина { $depth }
descend = Нырнуть
continue-run = Дальше
resuming = Ищем твоё место
chosen = Выбрано
species-title =
    .cell = Клетка
    .tuba = Туба
    .fife = Дудка
    .duet = Дуэт
species-text =
    .cell = Всего в меру, и место для любых шести мутаций
    .tuba = Тяжела, и задеть её легко. На старте — Гонг
    .fife = Кроха: терять нечего. На старте — Пикколо
    .duet = Лёгкая парочка. На старте — Митоз
pressure-of =
    { $pressure ->
        [0] Без давления
       *[other] Давление { $pressure }
    }
no-law = Море как оно есть
pressure-help = Победа открывает новое давление. Прежние законы остаются.
furthest-room = Рекорд: зал { $room }
won-with = Победа · рекорд { $score }
room-of = Зал { $room } из { $rooms }
place-in-run = Глубина { $depth } · Зал { $room } из { $rooms }
mass-lesson = Масса — твоё здоровье. Удар её отнимает, еда возвращает.
pearls = Жемчуг
shared-purse = Каждый платит по силам
choose-pearl = Выбери жемчужину
room-cleared = Зал «{ $room }» пройден
demonstration = Пример
pass = Пас
free = Даром
price = Цена { $price }, останется { $left }
too-light = Не хватает массы: { $lacking }
family-and-rank = { $family } · Ранг { $rank }
second-rank = Ранг 2: { $adds }
family-gist =
    .bass = вес
    .treble = рывок
    .table = бильярд
    .harmony = ноты, ритм
    .layers = верх, низ
    .reef = защита
mass-of = Масса { $mass }
mass-after = Масса { $before }, будет { $after }
spare-hits =
    { $count ->
        [0] Ещё удар — и конец
        [one] Хватит на { $count } удар
        [few] Хватит на { $count } удара
        [many] Хватит на { $count } ударов
       *[other] Хватит на { $count } удара
    }
doors = Двери
choose-door = Выбери дверь
one-door = Путь вниз
boss-ahead = Внизу кто-то ждёт
glimpse = Вид на зал
room-hunt = Охота: разбей цели
room-feast = Пир: ешь досыта
room-storm = Шторм: продержись
reward-pearls = Жемчуг любых семейств
reward-free = Жемчужина даром
reward-family = Жемчуг «{ $family }»: { $gist }
reward-ranks = Ранг 2 для твоих мутаций
reward-mass = Вместо жемчуга — вся масса
reward-last = Морское дно
kept-at-room = Если выйдешь, продолжишь с начала этого зала.
kept-at-choice = Если выйдешь, выбор тебя дождётся.
new-run = Заново
start-anew = Заново?
start-anew-help = Спуск ещё идёт. Начнёшь новый — от этого останется лишь повтор.
keep-run = Оставить
descent-won = Вот и самое дно!
descent-lost = Твоя глубина: { $depth }
your-tune = Твой мотив
again = Снова
change = Сменить
unlocked = Новое в Спуске: { $names }
and-more = ещё { $count }
collection = Коллекция
found = Найдено
not-found = Не найдено
found-of = Найдено { $found } / { $all }
needs-medals =
    { $needed ->
        [one] Получи { $needed } медаль в уровнях. У тебя { $earned }
        [few] Получи { $needed } медали в уровнях. У тебя { $earned }
        [many] Получи { $needed } медалей в уровнях. У тебя { $earned }
       *[other] Получи { $needed } медали в уровнях. У тебя { $earned }
    }
needs-depth = Спустись до глубины { $depth }
not-a-descent = Сохранённый заплыв не продолжить как Спуск. Теперь он в повторах.
not-resumed = Спуск не продолжить: { $cause }. Начнёшь новый — этот уйдёт в повторы.

## Replays

best = Рекорд
unfinished = Не окончен
no-replays = Повторов нет
no-replays-help = Здесь хранятся рекорды уровней и последние заплывы.
next-page = Вперёд
previous-page = Назад
restart = Сначала
slower = Медленнее
faster = Быстрее
replay-stopped = Повтор остановлен: { $cause }.

## Playing together

together = Вместе
together-help = Команда и дуэль
players = Игроки
player-count =
    { $count ->
        [one] { $count } игрок
        [few] { $count } игрока
        [many] { $count } игроков
       *[other] { $count } игрока
    }
player-number = Игрок { $number }
press-to-join = Жми и играй
join-help = Нажми A на геймпаде, { $left } или { $right } на клавиатуре либо щёлкни место.
left-keys = Слева
right-keys = Справа
half-of-keyboard = { $swim } · { $dash }
arrow-keys = Стрелки
mouse = Мышь
mouse-help = Клик — рывок
left-stick = Левый стик
done = Готово
seat-button = { $verb }: место { $number }
unplugged = Отключён
unplugged-help = Подключи снова
bot = Бот
bot-skill =
    .novice = Новичок
    .steady = Знаток
    .expert = Мастер
add-bot = Позвать бота
change-bot = Сменить
remove-bot = Убрать
leave-seat = Выйти
some-sit-out = Игроков было больше. Чтобы вернуть их, открой на паузе «Игроки».
joined = Игрок { $number } в игре.
pad-of-player-removed = Геймпад игрока { $number } отключён. Место сохранено.
versus = Дуэль
versus-game = Игра
pockets = Лузы
pockets-help = Рывком забей жемчужину в чужую ракушку
last-cell = На вылет
last-cell-help = Сбивай жемчугом массу с других. Победит, кто уцелеет
against = { $first } — { $second }
and-also = { $first } и { $second }
bot-of-skill = Бот { $skill }
round-number = Раунд { $number }
wins-round = { $names } берёт раунд
wins-match = { $names } берёт матч
pair-of-players = Пара { $first } + { $second }
draw = Ничья
next-round = Новый раунд
rematch = Реванш
arenas = Арены

## Ghosts and sharing

race = Гонка
race-best = Гонка с собой
take-over = Доиграть
taken-over = Это разминка, она не в счёт.
no-best-run = Рекордного заплыва пока нет.
position = Позиция
step-back = Шаг назад
step-on = Шаг вперёд
previous-mark = Метка назад
next-mark = Метка вперёд
frame = Кадр
mark = Метка
step-by-keys = , .
step-by-pad = LT RT
skip-by-keys = {"[ ]"}
skip-by-pad = X
seeking = Поиск
share-run = Экспорт
share-shot = Лучший удар
share-shot-help = Пара секунд в GIF
share-tune = Мотив
share-tune-help = Последняя минута в WAV
share-replay = Повтор
share-replay-help = Смотреть и обгонять
share-round-help = Смотреть
share-line = Итог в буфер
share-line-help = Строка текста
share-link = Ссылка
share-link-help = Для игры в браузере
copied-link = Ссылка скопирована.
save-replay = Сохранить в файл
copied-line = В буфере: { $line }
waiting-to-be-made = В очереди
saved = Готово
not-made = Ошибка
saved-as = Сохранено: { $path }
export-failed = Не сохранено: { $cause }.
cannot-export = эта сборка игры не создаёт картинки и звук
export-no-folder = нет папки для сохранения
result-line =
    { $score ->
        [one] Plinkton, { $level }: { $score } очко за { $time }, лучшая серия ×{ $multiplier }
        [few] Plinkton, { $level }: { $score } очка за { $time }, лучшая серия ×{ $multiplier }
        [many] Plinkton, { $level }: { $score } очков за { $time }, лучшая серия ×{ $multiplier }
       *[other] Plinkton, { $level }: { $score } очка за { $time }, лучшая серия ×{ $multiplier }
    }

## The library

library = Каталог
library-help = Чтобы установить уровень, папку или zip, перетащи их сюда.
my-levels = Мои уровни
my-levels-help = Здесь хранятся твои уровни.
loose-levels = Вне наборов
loose-levels-help = Файлы, скопированные в папку уровней.
no-levels-yet = Уровней нет
no-levels-help = Здесь будут уровни из { $folder }.
level-count =
    { $count ->
        [one] { $count } уровень
        [few] { $count } уровня
        [many] { $count } уровней
       *[other] { $count } уровня
    }
finished-of = Пройдено { $finished } / { $all }
cannot-be-played = Не запускается
old-best = Был рекорд { $score }
old-best-help = После рекорда ({ $score }) уровень изменился.
play-this-level = Сыграть
add-to-library = В каталог
choose-to-install = Добавить…
share = Экспорт…
remove = Удалить
install = Добавить
replace = Заменить
keep-both = Нужны оба
cancel = Отмена
close = Закрыть
install-dialog = Установка уровней
share-dialog = Экспорт в zip
packs-and-levels = Наборы и уровни
zip-archives = Архивы zip
no-dialog = Окно выбора файла не открылось. В Linux нужен xdg-desktop-portal или zenity.
ask-install = Добавить набор?
ask-replace = Заменить набор?
ask-replace-help = Набор с таким именем уже есть ({ $count }). При замене он уйдёт в папку «removed», а рекорды останутся.
ask-remove-pack = Удалить набор?
ask-remove-pack-help = Файлы будут стёрты. Рекорды останутся.
ask-remove-level = Удалить уровень?
ask-remove-level-help = Файл уйдёт в папку «removed» рядом с твоим прогрессом.
installing = Установка уровней
installed = Набор «{ $title }» добавлен: { $count }.
installed-broken =
    { $count ->
        [one] { $count } из них не запускается.
        [few] { $count } из них не запускаются.
        [many] { $count } из них не запускаются.
       *[other] { $count } из них не запускаются.
    }
removed-pack = Набор «{ $title }» удалён.
removed-level = Уровень сохранён как { $file }.
shared = Сохранено: { $file }. Для установки перетащи в игру.
not-installed = Не удалось добавить { $name }: { $cause }.
not-shared = Не сохранено: { $cause }.
not-removed = Не удалено: { $cause }.
not-opened = Уровень не запускается: { $cause }.

## What can be wrong with a pack

pack-unreadable = не удаётся прочитать { $file }: { $cause }
pack-unwritable = не удаётся записать { $file }: { $cause }
pack-not-a-zip = это не архив zip
pack-damaged = архив повреждён или обрезан ({ $cause })
pack-encrypted = файл { $entry } зашифрован; создай архив без пароля
pack-method = файл { $entry } сжат незнакомым игре способом; создай архив с Deflate
pack-link = { $entry } — ссылка, а в наборе могут быть только файлы
pack-outside = { $entry } ведёт за пределы папки набора
pack-too-deep =
    { $limit ->
        [one] { $entry } лежит глубже, чем на { $limit } папку
        [few] { $entry } лежит глубже, чем на { $limit } папки
        [many] { $entry } лежит глубже, чем на { $limit } папок
       *[other] { $entry } лежит глубже, чем на { $limit } папки
    }
pack-too-many-levels = уровней в наборе больше { $limit }
pack-too-many-entries = файлов и папок в наборе больше { $limit }
pack-too-large = после распаковки набор больше { $limit } МиБ
pack-empty = в наборе нет уровней, то есть файлов .toml
pack-broken = { $file }: { $error }
pack-manifest = pack.toml: { $cause }
pack-in-library = это уже есть в каталоге
pack-missing = в каталоге нет ничего с именем { $name }
pack-own = в { $name } лежат твои уровни, их удаляют по одному
pack-nested = внутри не уровни, а архив { $file }; извлеки и установи его
pack-several = внутри несколько наборов, например с { $file }; установи их по одному
pack-hidden = картинка { $file } скрыта из-за точки в пути и не установится
pack-no-library = нет папки для уровней

## Settings

sound = Звук
display = Экран
comfort = Комфорт
keys = Клавиши
gamepad = Геймпад
on = Вкл
off = Выкл
master-volume = Громкость
master-volume-help = Всё, что слышно. Играть можно и без звука.
effects-volume = Эффекты
effects-volume-help = Ноты укусов, отскоков и карамболей.
music-volume = Музыка
music-volume-help = Звучит фоном и густеет с ростом серии.
language = Язык
language-help = Для меню, подсказок и названий уровней.
language-of-system = Авто
fullscreen = Весь экран
fullscreen-help = Или F11 в любой момент.
vsync = Верт. синхр.
vsync-help = Ждать экран, чтобы картинка не рвалась.
renderer = Рендерер
renderer-help = Рисует картинку. F2 меняет его на ходу.
render-scale = Разрешение
render-scale-help = Ниже — быстрее. Текст не размоется.
text-size = Размер букв
text-size-help = В меню и в игре.
shake = Тряска
shake-help = Как сильно трясёт от ударов и карамболей.
reduced-motion = Меньше анимации
reduced-motion-help = Замирает всё, что движется для красоты.
high-contrast = Контрастность
high-contrast-help = Вода темнее, фон тусклее, фигуры чётче.
game-speed = Темп игры
game-speed-help = Ниже 100% счёт идёт с пометкой «с форой».
no-damage = Без урона
no-damage-help = Со следующего заплыва удары не ранят. Счёт — с пометкой «с форой».
dead-zone = Мёртвая зона
dead-zone-help = Увеличь, если сносит, когда стик отпущен.
swim-up = Вверх
swim-down = Вниз
swim-left = Влево
swim-right = Вправо
dash = Рывок
rebind-keys-help = Выбери и нажми клавишу или кнопку мыши. Esc — всегда пауза.
rebind-pad-help = Выбери и нажми кнопку. Start — всегда пауза.
reset = Сбросить
reset-help = Вернуть исходное управление.
press-key = Нажми клавишу или кнопку мыши
press-button = Нажми кнопку
cancel-by-keys = Esc или ЛКМ — отмена
cancel-by-pad = Start или клик — отмена
swapped = Кнопка была занята, и «{ $action }» теперь на { $control }.
reserved = { $control } не переназначить.
needed = На { $control } уже есть «{ $action }». Сначала смени это.

## Messages

move-to-start = Плыви — и начнём
pad-removed = Геймпад отключён.
level-broken = В уровне ошибки. Идёт последняя рабочая версия.
more-errors = Остальные покажет plinkton check.
no-home = Нет домашней папки, ничего не сохранится. Её можно задать в PLINKTON_HOME.
drawing-with = Теперь рисует { $renderer } ({ $adapter }).

## In a browser

files = Файлы
files-help = Их хранит браузер. Очистка данных сайта их удалит.
open-file = Открыть файл…
open-file-help = Уровень, набор, повтор, прогресс, настройки
download-progress = Скачать прогресс
download-progress-help = Медали и рекорды для другой копии игры
download-settings = Скачать настройки
download-settings-help = Вместе с управлением
opened-progress = Медали и рекорды из { $file } добавлены к твоим.
opened-settings = Применены настройки из { $file }.
file-too-large = Файл { $file } больше { $limit } МиБ.
store-full = хранилище браузера заполнено
store-refused = браузер не даёт это сохранить
no-store = Браузер не даёт ничего хранить. Прогресс исчезнет с закрытием вкладки, но его можно скачать в разделе «Файлы».
no-typeface = Шрифт для китайского и японского не загрузился.
no-sound = Нет звука: { $cause }.
link-not-opened = Ссылку не открыть: { $cause }.
link-not-made = Ссылку не создать: { $cause }.
link-damaged = она повреждена или обрезана
link-too-long = знаков в ней больше { $limit }
link-no-such-level = нет уровня с именем { $name }
link-bad-seed = её сид ({ $seed }) — не целое число
link-level-too-large = уровень слишком велик, отправь его файлом
link-level-has-pictures = в уровне свои картинки, отправь его файлом

## Figures

thousands-separator = {"\u00A0"}
thousands-from = 10000
decimal-separator = ,
comma = {", "}
bonus = +{ $points }
percent = { $hundredths }%
times = ×{ $factor }
out-of = { $done } / { $goal }
marked-assisted = { $figure } (с форой)

## Credits

version = Версия { $version }
credits-art = Графика и звук
credits-art-text =
    Фигуры и иллюстрации, созданные для этой игры.
    Каждый звук синтезируется на ходу.
credits-typeface = Шрифты
credits-typeface-text =
    Quicksand (авторы проекта), Comfortaa (Johan Aakerlund) и
    Noto Sans CJK (Adobe и Google), по SIL Open Font License 1.1.
credits-translations = Переводы
credits-translations-text =
    Сделаны языковой моделью, носители их ещё не читали.
    Будем рады правкам: см. CONTRIBUTING.md.
credits-code = Код
credits-code-text =
    Свободное ПО под лицензией MIT или Apache 2.0.
    Написано на Rust с wgpu, winit, kira, glam, gilrs и egui.

## In play

move-by-mouse = мышь
dash-by-mouse = левую кнопку
move-by-touch = палец на экране
dash-by-touch = экран вторым пальцем
move-in-company = своё управление
dash-in-company = свою кнопку рывка
hud-eat = ЕШЬ
hud-shatter = РАЗБЕЙ
hud-score = ОЧКИ
hud-survive = ВЫЖИВИ
hud-time-left = ОСТАЛОСЬ
hud-time = ВРЕМЯ
hud-streak = серия
hud-shattered = дзынь
hud-bank = БОРТ!
hud-double = ДУБЛЬ!
hud-rake = ВЕЕР!
hud-outgrown = по зубам
hud-armored = в броне
hud-last-chance = Ещё удар — и конец
hud-depth = ГЛУБИНА
hud-octave-down = октавой ниже
hud-spore = спора
hud-out = вне игры
hud-feed-me = покорми касанием
hud-revived = в строю
hud-sunk = ГОЛ!
hud-ready = На старт
hud-overtime = ОВЕРТАЙМ
hud-ahead = в плюсе
hud-behind = в минусе
hud-level-with = наравне с призраком
debug-frame = кадр
debug-tick = тик
debug-bodies = тела
debug-scenery = фон
debug-walls = стены
debug-sprites = спрайты
debug-events = события

## Files

set-aside = Файл { $file } не использован: { $why }. Он сохранён как { $kept_as }.
restored = Файл { $file } восстановлен из копии.
not-read = Не удалось прочитать { $file }: { $cause }.
not-saved = Не удалось сохранить { $file }: { $cause }.
slip = { $file }: { $slip }
setting-unknown = Настройки «{ $setting }» нет. Запись оставлена, но не действует.
setting-unusable = Настройка «{ $setting }» сброшена: нужно значение вроде { $example }.
action-unknown = Действия «{ $setting }» нет, оно пропущено.
control-unknown = В «{ $setting }» указано «{ $control }», но игра не знает такой кнопки.
control-taken = «{ $setting }» не назначить на { $control }: кнопка нужна другому действию или их больше четырёх.
more-slips =
    { $count ->
        [one] Есть ещё { $count } ошибка.
        [few] Есть ещё { $count } ошибки.
        [many] Есть ещё { $count } ошибок.
       *[other] Есть ещё { $count } ошибки.
    }
save-damaged = он повреждён ({ $cause })
save-newer = у него формат { $format }, из более новой игры
replay-unreadable = повтор не читается: { $cause }
not-a-replay = это не повтор Plinkton
replay-newer = повтору формата { $format } нужна игра новее; эта читает форматы до { $newest }
replay-damaged = повтор повреждён: { $cause }
replay-unplayable = повтор не воспроизвести: { $cause }
replay-level-broken = уровень повтора не запускается: { $cause }
replay-not-started = повтор не запускается: { $cause }
diverges = заплыв расходится с записью на тике { $tick }
diverges-after = заплыв расходится с записью на тике { $tick } (на тике { $agreed } ещё совпадал)

## Keys as on a US keyboard and buttons as on an Xbox pad, where their stored names will not do

control =
    .ArrowUp = Вверх
    .ArrowDown = Вниз
    .ArrowLeft = Влево
    .ArrowRight = Вправо
    .Space = Пробел
    .Enter = Enter
    .Backspace = Backspace
    .Escape = Esc
    .CapsLock = Caps Lock
    .PageUp = PgUp
    .PageDown = PgDn
    .ShiftLeft = Лев. Shift
    .ShiftRight = Прав. Shift
    .ControlLeft = Лев. Ctrl
    .ControlRight = Прав. Ctrl
    .AltLeft = Лев. Alt
    .AltRight = Прав. Alt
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
    .MouseRight = ПКМ
    .MouseMiddle = СКМ
    .MouseBack = Мышь назад
    .MouseForward = Мышь вперёд
    .South = A
    .East = B
    .West = X
    .North = Y
    .LeftTrigger = LB
    .RightTrigger = RB
    .LeftTrigger2 = LT
    .RightTrigger2 = RT
    .LeftThumb = Левый стик
    .RightThumb = Правый стик
    .DPadUp = Крест. вверх
    .DPadDown = Крест. вниз
    .DPadLeft = Крест. влево
    .DPadRight = Крест. вправо

## Mutations

mutation-title =
    .ballast = Балласт
    .gong = Гонг
    .tide = Прилив
    .baleen = Невод
    .keel = Киль
    .wake = Шлейф
    .piccolo = Пикколо
    .grace_note = Форшлаг
    .spit = Плевок
    .mitosis = Митоз
    .glissando = Глиссандо
    .trill = Трель
    .cushion = Борт
    .cradle = Накат
    .english = Винт
    .draw = Откат
    .fracture = Раскол
    .tether = Привязь
    .sympathy = Резонанс
    .arpeggio = Арпеджио
    .downbeat = Акцент
    .echo = Эхо
    .tuning_fork = Камертон
    .fermata = Фермата
    .sounding = Нырок
    .breach = Всплеск
    .snowfall = Снегопад
    .dredge = Драга
    .shadow = Тень
    .upwelling = Омут
    .nacre = Панцирь
    .ink = Клякса
    .metronome = Метроном
    .remora = Ремора
    .lullaby = Баю-бай
    .overtone = Обертон
mutation-text =
    .ballast = Снаряды растут и бьют сильнее и шире
    .gong = Рывок в стену даёт волну во весь твой вес
    .tide = Еда по спирали стекается к тебе
    .baleen = Ты ешь осколки того, по чему бьёшь
    .keel = При большом весе рывок таранит звёзды
    .wake = Рывок увлекает всё рядом, и оно звенит
    .piccolo = Чем ты легче, тем скорее новый рывок, а его писк оглушает
    .grace_note = Пройди впритирку: враг оглушён, рывок готов
    .spit = Сброшенная в рывке масса — два снаряда вперёд
    .mitosis = Твоя половинка кружит рядом и бьёт врагов
    .glissando = Рывок тянет струну: она делает врагов снарядами
    .trill = Сразу второй рывок, и россыпь искр
    .cushion = Борт обновляет снаряд, до двух раз
    .cradle = Разбитое летит в следующую цель
    .english = Снаряды заворачивают к целям
    .draw = Снаряд со звоном летит обратно
    .fracture = Разбитое даёт две звенящие половинки
    .tether = После карамболя вокруг тебя кружит гиря
    .sympathy = Разбей врага — треснет сосед с той же нотой
    .arpeggio = Три укуса заряжают рывок аккордом снарядов
    .downbeat = Отпусти в такт, и рывок кончится волной
    .echo = Через такт призрак-снаряд повторит рывок
    .tuning_fork = Звёзды на пути снаряда мельчают и не ранят
    .fermata = Пока целишься, время стоит, а масса тает
    .sounding = В рывке ныряешь под врагов
    .breach = Снаряд падает бомбой
    .snowfall = Подбитое сыплется вокруг тебя едой
    .dredge = Напротив цели всплывает камень: бей даром
    .shadow = После удара тебя не достать пять долей
    .upwelling = Воронка от карамболя унимает врагов и тянет еду
    .nacre = Восемь укусов — панцирь на один удар
    .ink = Удар по тебе отзывается волной
    .metronome = Раз в два такта во врага летит искра
    .remora = Потерянная масса плывёт назад, с лихвой
    .lullaby = Каждый укус усыпляет врагов вокруг
    .overtone = Борт высекает искру прямо в цель
mutation-rank =
    .ballast = Растут сильнее
    .gong = Волна шире
    .tide = Издалека
    .baleen = Больше и издалека
    .keel = Нужно меньше веса
    .wake = Шлейф шире
    .piccolo = Скорее и громче
    .grace_note = Втрое чаще
    .spit = Четыре снаряда
    .mitosis = Две половинки, вдвое чаще
    .glissando = Вдвое дольше
    .trill = Искр больше, и чаще
    .cushion = До пяти раз
    .cradle = И та летит тоже
    .english = Круче
    .draw = Искры тоже
    .fracture = Три куска
    .tether = Тяжелее и дольше
    .sympathy = Треснут трое
    .arpeggio = Аккорд из пяти
    .downbeat = Волна шире
    .echo = И ещё раз через такт
    .tuning_fork = Мельче и издалека
    .fermata = Дальше и дольше
    .sounding = Нырок дольше
    .breach = Бомба крупнее
    .snowfall = Вдвое больше
    .dredge = Тяжелее и чаще
    .shadow = Семь долей
    .upwelling = Шире и дольше
    .nacre = Четыре укуса
    .ink = Волна шире
    .metronome = Каждый такт
    .remora = По две крошки сразу
    .lullaby = Дальше и дольше
    .overtone = До трёх бортов
family-title =
    .bass = Бас
    .treble = Дискант
    .table = Стол
    .harmony = Гармония
    .layers = Слои
    .reef = Риф
law-text =
    .undertow = Враги быстрее
    .greed = Жемчуг в полтора раза дороже
    .brittle = Удар отнимает треть массы
    .stubborn = Врагов не перерасти
    .hunted = Вольные звёзды ловят тебя
    .sinking = Тонет всё, кроме тебя
    .gyre = Всё море кружится
    .shy = Еда удирает
    .minnows = Звёзды малы и быстры
    .glass = Жемчуг даром, но удар отнимает половину массы
    .waltz = Звёзды водят хороводы
    .plenty = Еда крупнее
