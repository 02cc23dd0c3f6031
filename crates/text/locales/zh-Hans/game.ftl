## The title, and the names of screens

game = Plinkton
tagline = 圆的，一口吃掉。尖的，当台球打。
play = 开始
levels = 关卡
endless = 无尽
endless-help = 一浪高过一浪
daily = 每日
replays = 回放
replay = 回放
settings = 设置
credits = 制作信息
quit = 退出
and = {" · "}
medals-of = 奖牌 { $earned } / { $all }
best-of = 最佳 { $score }

## Prompts

choose = 选择
back = 返回
chapter = 章节
tab = 分类
page = 翻页
click = 点击
right-click = 右键
turn-by-keys = PgUp PgDn
turn-by-pad = LB RB
move-by-arrows = 方向键
move-by-stick = 左摇杆

## The map

new = 新
boss = 首领
locked = 未解锁
locked-help = 通过前两关中的任意一关即可解锁。
not-finished = 尚未通关。
finish = 通关
finish-help = 通过本关
unhurt = 无伤
unhurt-help = 不受伤通关
par = 达标
best-score = 最高分
fastest = 最快
earned = 已获得
not-earned = 未获得
par-help = 通关时达到 { $par } 分
no-par-help = 通关即可，分数不限
chapter-heading = 第{ $numeral }章 · { $depth }
chapter-numeral =
    .c1 = 一
    .c2 = 二
    .c3 = 三
    .c4 = 四
chapter-depth =
    .c1 = 0～20 米
    .c2 = 20～200 米
    .c3 = 200～1,000 米
    .c4 = 1,000 米以下
chapter-title =
    .c1 = 浅水礁湖
    .c2 = 海藻森林
    .c3 = 暮光之海
    .c4 = 深渊

## Pause and results

pause = 暂停
paused = 已暂停
resume = 继续
retry = 重试
main-menu = 主菜单
next = 下一关
surface = 浮上海面
watch = 观看
state-won = 胜利
state-lost = 失败
practice = 练习
over-by-then = 关卡在 { $time } 后就已结束，无法从更晚的时刻开始
cleared = 过关
run-over = 本局结束
out-of-health = 生命耗尽
out-of-time = 时间到
points = 得分
time-bonus = 时间奖励
health-bonus = 生命奖励
time = 用时
eaten = 吃掉
shattered = 击碎
best-run = 最高倍率
new-best = 新纪录
assisted = 辅助
hits =
    { $count ->
        [0] 未受伤
       *[other] 受伤 { $count } 次
    }
standing = { $score } 分 · { $time }
made-by = 作者：{ $author }

## The ending: a verse for each water on the way up, and one that stays

ending = 剧终
ending-abyss = 鲸如洪钟般鸣响，那是海里最低的音。然后，它转身游向光。
ending-twilight = 向上，穿过暮光，灯笼鱼熄了灯，静静聆听。
ending-kelp = 向上，穿过海藻，长链上的珠子颗颗叮咚作响。
ending-lagoon = 回到礁湖的家，连寄居蟹也从壳里钻了出来。
ending-surface = 整片大海，同声和鸣。

## The screens of the Descent

descent = 深潜
the-descent = 深潜之旅
daily-descent = 每日深潜
descent-help = 房间与变异
descent-gist = 一路向下，十六个房间。体重既是生命，也是金钱。
deepest = 最深：深度 { $depth }
descend = 下潜
continue-run = 继续
resuming = 正在恢复进度
chosen = 已选
species-title =
    .cell = 细胞
    .tuba = 大号
    .fife = 横笛
    .duet = 二重奏
species-text =
    .cell = 样样适中，六个变异任你搭配
    .tuba = 分量足，目标也大。自带“铜锣”
    .fife = 个头小，本钱也少。自带“短笛”
    .duet = 成双成对，都很轻盈。自带“有丝分裂”
pressure-of =
    { $pressure ->
        [0] 无水压
       *[other] 水压 { $pressure }
    }
no-law = 大海本来的样子
pressure-help = 每次获胜都会解锁下一级水压，之前的法则依然生效。
furthest-room = 最远：房间 { $room }
won-with = 已通关 · 最佳 { $score }
room-of = 房间 { $room } / { $rooms }
place-in-run = 深度 { $depth } · 房间 { $room } / { $rooms }
mass-lesson = 体重就是生命。受伤会掉体重，吃东西能长回来。
pearls = 珍珠
shared-purse = 各按自己的体重分摊
choose-pearl = 选一颗珍珠
room-cleared = 已通过“{ $room }”
demonstration = 演示
pass = 跳过
free = 免费
price = 花费 { $price } 体重，剩余 { $left }
too-light = 还差 { $lacking } 体重
family-and-rank = { $family } · { $rank } 阶
second-rank = 2 阶：{ $adds }
family-gist =
    .bass = 体重
    .treble = 冲刺
    .table = 台球
    .harmony = 音符、时间
    .layers = 上浮、下沉
    .reef = 生存
mass-of = 体重 { $mass }
mass-after = 体重 { $before } → { $after }
spare-hits =
    { $count ->
        [0] 再受伤本局就结束
       *[other] 还能扛 { $count } 次伤害
    }
doors = 门
choose-door = 选一扇门
one-door = 向下的路
boss-ahead = 下面有什么在等着你
glimpse = 房间一瞥
room-hunt = 狩猎：击碎目标
room-feast = 盛宴：吃个饱
room-storm = 风暴：撑到最后
reward-pearls = 任意流派的珍珠
reward-free = 一颗免费珍珠
reward-family = { $family }珍珠：{ $gist }
reward-ranks = 已有变异的 2 阶
reward-mass = 没有珍珠，但体重回满
reward-last = 大海的最深处
kept-at-room = 现在离开，下次会从这个房间的开头继续。
kept-at-choice = 现在离开，下次还能接着选。
new-run = 新的一局
start-anew = 重新开始？
start-anew-help = 还有一局深潜没结束。新开一局会终止它，只留下回放。
keep-run = 保留
descent-won = 你抵达了海底
descent-lost = 你到达了深度 { $depth }
your-tune = 你的旋律
again = 再来
change = 更换
unlocked = 深潜新增：{ $names }
and-more = 另有 { $count } 项
collection = 图鉴
found = 已发现
not-found = 尚未发现
found-of = 已发现 { $found } / { $all }
needs-medals = 在关卡中获得 { $needed } 枚奖牌。已有 { $earned } 枚
needs-depth = 在深潜中到达深度 { $depth }
not-a-descent = 保存的这一局不是可以继续的深潜，已移到回放中。
not-resumed = 无法继续已保存的深潜：{ $cause }。新开一局会把它移到回放中。

## Replays

best = 最佳
unfinished = 未完成
no-replays = 还没有回放
no-replays-help = 你每一关的最佳纪录和最近几局都会保存在这里。
next-page = 下一页
previous-page = 上一页
restart = 从头播放
slower = 减速
faster = 加速
replay-stopped = 回放已停止：{ $cause }。

## Playing together

together = 一起玩
together-help = 合作与对战
players = 玩家
player-count = { $count } 名玩家
player-number = 玩家 { $number }
press-to-join = 按键加入
join-help = 按手柄的 A、键盘的 { $left } 或 { $right }，或点击空位。
left-keys = 键盘左侧
right-keys = 键盘右侧
half-of-keyboard = { $swim } · { $dash }
arrow-keys = 方向键
mouse = 鼠标
mouse-help = 点击冲刺
left-stick = 左摇杆
done = 完成
seat-button = { $verb }：{ $number } 号位
unplugged = 已断开
unplugged-help = 请重新连接
bot = 电脑
bot-skill =
    .novice = 新手
    .steady = 熟练
    .expert = 高手
add-bot = 添加电脑
change-bot = 更换
remove-bot = 移除
leave-seat = 离开
some-sit-out = 这一局原本还有其他玩家。暂停并选择“玩家”，就能让他们回来。
joined = 玩家 { $number } 已加入。
pad-of-player-removed = 玩家 { $number } 的手柄已断开，位置会保留。
versus = 对战
versus-game = 玩法
pockets = 落袋
pockets-help = 冲撞珍珠，把它打进对方的贝壳
last-cell = 最后的细胞
last-cell-help = 冲撞珍珠，打掉对手的体重。留到最后的获胜
against = { $first } 对 { $second }
and-also = { $first } 和 { $second }
bot-of-skill = { $skill }电脑
round-number = 第 { $number } 回合
wins-round = { $names } 赢下本回合
wins-match = { $names } 赢得比赛
pair-of-players = { $first } + { $second } 队
draw = 平局
next-round = 下一回合
rematch = 再战
arenas = 竞技场

## Ghosts and sharing

race = 较量
race-best = 挑战最佳
take-over = 接手
taken-over = 这是练习，不会留下任何记录。
no-best-run = 这里还没有最佳纪录的回放。
position = 播放位置
step-back = 上一帧
step-on = 下一帧
previous-mark = 上一个标记
next-mark = 下一个标记
frame = 逐帧
mark = 标记
step-by-keys = , .
step-by-pad = LT RT
skip-by-keys = {"[ ]"}
skip-by-pad = X
seeking = 跳转中
share-run = 分享
share-shot = 最佳一击
share-shot-help = 几秒钟的 GIF 动图
share-tune = 旋律
share-tune-help = 最后一分钟的 WAV 音频
share-replay = 回放
share-replay-help = 可观看，也可较量
share-round-help = 可供观看
share-line = 复制成绩
share-line-help = 一行文字
share-link = 复制链接
share-link-help = 在浏览器里玩这一关
copied-link = 链接已复制。
save-replay = 保存为文件
copied-line = 已复制：{ $line }
waiting-to-be-made = 等待中
saved = 已保存
not-made = 失败
saved-as = 已保存为 { $path }
export-failed = 未能保存：{ $cause }。
cannot-export = 此版本的游戏无法生成图像或音频
export-no-folder = 没有可用于保存的文件夹
result-line = Plinkton { $level }：{ $score } 分，用时 { $time }，最高倍率 ×{ $multiplier }

## The library

library = 关卡库
library-help = 把关卡、文件夹或 zip 拖到此窗口即可安装。
my-levels = 我的关卡
my-levels-help = 你制作的关卡都保存在这里。
loose-levels = 零散关卡
loose-levels-help = 直接复制到 levels 文件夹里的文件。
no-levels-yet = 还没有关卡
no-levels-help = { $folder } 中的关卡文件会列在这里。
level-count = { $count } 个关卡
finished-of = 已通关 { $finished } / { $all }
cannot-be-played = 无法游玩
old-best = 旧纪录 { $score }
old-best-help = 你创下 { $score } 分的纪录后，关卡有过改动。
play-this-level = 玩这一关
add-to-library = 加入关卡库
choose-to-install = 安装…
share = 分享…
remove = 移除
install = 安装
replace = 替换
keep-both = 都保留
cancel = 取消
close = 关闭
install-dialog = 安装关卡
share-dialog = 以 zip 分享
packs-and-levels = 关卡包和关卡
zip-archives = zip 压缩包
no-dialog = 无法打开文件对话框。在 Linux 上需要 xdg-desktop-portal 或 zenity。
ask-install = 安装这个关卡包？
ask-replace = 替换这个关卡包？
ask-replace-help = 已安装了同名的关卡包（{ $count }）。替换会把它移到“removed”文件夹，你的最佳纪录会保留。
ask-remove-pack = 移除这个关卡包？
ask-remove-pack-help = 它的文件会被删除，你的最佳纪录会保留。
ask-remove-level = 移除这个关卡？
ask-remove-level-help = 它的文件会移到进度文件旁的“removed”文件夹。
installing = 正在安装关卡
installed = 已安装“{ $title }”：共 { $count }。
installed-broken = 其中 { $count } 个无法游玩。
removed-pack = 已移除“{ $title }”。
removed-level = 关卡已保留为 { $file }。
shared = 已保存 { $file }。把它拖进游戏即可安装。
not-installed = 未能安装 { $name }：{ $cause }。
not-shared = 未能保存：{ $cause }。
not-removed = 未能移除：{ $cause }。
not-opened = 此关卡无法游玩：{ $cause }。

## What can be wrong with a pack

pack-unreadable = 无法读取 { $file }：{ $cause }
pack-unwritable = 无法写入 { $file }：{ $cause }
pack-not-a-zip = 它不是 zip 压缩包
pack-damaged = 压缩包已损坏或不完整（{ $cause }）
pack-encrypted = { $entry } 已加密，请不设密码重新压缩
pack-method = 游戏不支持 { $entry } 的压缩方式，请用 Deflate 重新压缩
pack-link = { $entry } 是链接，而关卡包只能包含文件
pack-outside = { $entry } 指向关卡包的文件夹之外
pack-too-deep = { $entry } 所在的文件夹超过了 { $limit } 层
pack-too-many-levels = 关卡超过了 { $limit } 个
pack-too-many-entries = 文件和文件夹超过了 { $limit } 个
pack-too-large = 解压后超过了 { $limit } MiB
pack-empty = 里面没有关卡，也就是以 .toml 结尾的文件
pack-broken = { $file }：{ $error }
pack-manifest = pack.toml：{ $cause }
pack-in-library = 它已经在关卡库里了
pack-missing = 关卡库里没有名为“{ $name }”的内容
pack-own = “{ $name }”里是你自己的关卡，只能逐个移除
pack-nested = 里面没有关卡，但有压缩包 { $file }，请把它取出来再安装
pack-several = 里面有多个关卡包（例如 { $file } 所属的那个），请逐个安装
pack-hidden = 图片 { $file } 因路径中的点号而被隐藏，不会被安装
pack-no-library = 没有可存放关卡的文件夹

## Settings

sound = 声音
display = 显示
comfort = 舒适度
keys = 按键
gamepad = 手柄
on = 开
off = 关
master-volume = 主音量
master-volume-help = 你听到的所有声音。全部关掉也照样能玩。
effects-volume = 音效音量
effects-volume-help = 进食、反弹和撞击时奏出的音符。
music-volume = 音乐音量
music-volume-help = 背景音乐，倍率越高，层次越丰富。
language = 语言
language-help = 用于菜单、提示和关卡名称。
language-of-system = 跟随系统
fullscreen = 全屏
fullscreen-help = 随时可按 F11 切换。
vsync = 垂直同步
vsync-help = 等待显示器刷新，避免画面撕裂。
renderer = 渲染器
renderer-help = 用什么绘制画面。随时可按 F2 切换。
render-scale = 渲染比例
render-scale-help = 越低越流畅，文字依然清晰。
text-size = 文字大小
text-size-help = 用于菜单和游戏中。
shake = 画面震动
shake-help = 受伤或猛烈撞击时画面震动的强度。
reduced-motion = 减少动态效果
reduced-motion-help = 让纯装饰性的动画静止下来。
high-contrast = 高对比度
high-contrast-help = 海水更暗，布景更淡，形状更醒目。
game-speed = 游戏速度
game-speed-help = 低于 100% 时，分数会标为“辅助”。
no-damage = 免受伤害
no-damage-help = 从下一局起，受伤不扣生命。分数会标为“辅助”。
dead-zone = 摇杆死区
dead-zone-help = 如果没碰摇杆也会漂移，就调高一些。
swim-up = 向上游
swim-down = 向下游
swim-left = 向左游
swim-right = 向右游
dash = 冲刺
rebind-keys-help = 选中后按下键盘或鼠标按键。Esc 始终用于暂停。
rebind-pad-help = 选中后按下按钮。Start 始终用于暂停。
reset = 重置按键
reset-help = 把这些按键恢复为默认设置。
press-key = 请按下键盘或鼠标按键
press-button = 请按下按钮
cancel-by-keys = 按 Esc 或点击左键取消
cancel-by-pad = 按 Start 或点击取消
swapped = 该按键已被占用，“{ $action }”现已改用“{ $control }”。
reserved = “{ $control }”不能重新绑定。
needed = “{ $control }”正用于“{ $action }”，请先为它改键。

## Messages

move-to-start = 移动即可开始
pad-removed = 手柄已断开。
level-broken = 关卡有错误，正在运行上一个正常的版本。
more-errors = 还有更多错误，可用 plinkton check 列出。
no-home = 没有主文件夹，因此不会保存任何内容。可用 PLINKTON_HOME 指定一个。
drawing-with = 已改用 { $renderer }（{ $adapter }）渲染。

## In a browser

files = 文件
files-help = 这些内容保存在浏览器里，清除网站数据会删除它们。
open-file = 打开文件…
open-file-help = 关卡、关卡包、回放、进度或设置
download-progress = 下载进度
download-progress-help = 奖牌和最佳纪录，可在别处的游戏中使用
download-settings = 下载设置
download-settings-help = 包含按键设置
opened-progress = 已合并 { $file } 中的奖牌和最佳纪录。
opened-settings = 已启用 { $file } 中的设置。
file-too-large = { $file } 超过了 { $limit } MiB。
store-full = 浏览器的存储空间已满
store-refused = 浏览器拒绝存储
no-store = 此浏览器不允许游戏存储任何内容。进度只保留到标签页关闭为止，可在“文件”中下载。
no-typeface = 无法加载中文和日文字体。
no-sound = 没有声音：{ $cause }。
link-not-opened = 无法打开链接：{ $cause }。
link-not-made = 无法生成链接：{ $cause }。
link-damaged = 链接已损坏或不完整
link-too-long = 长度超过了 { $limit } 个字符
link-no-such-level = 没有名为“{ $name }”的关卡
link-bad-seed = 种子“{ $seed }”不是整数
link-level-too-large = 关卡太大，请以文件形式分享
link-level-has-pictures = 关卡自带图片，请以文件形式分享

## Figures

thousands-separator = ,
thousands-from = 1000
decimal-separator = {"."}
comma = 、
bonus = +{ $points }
percent = { $hundredths }%
times = ×{ $factor }
out-of = { $done } / { $goal }
marked-assisted = { $figure }（辅助）

## Credits

version = 版本 { $version }
credits-art = 画面与声音
credits-art-text =
    画面由几何图形和专为本游戏创作的插画绘成。
    所有声音都在你游玩时实时合成。
credits-typeface = 字体
credits-typeface-text =
    Quicksand（该项目的作者）、Comfortaa（Johan Aakerlund）、
    Noto Sans CJK（Adobe 与 Google），均采用 SIL Open Font License 1.1。
credits-translations = 翻译
credits-translations-text =
    由语言模型翻译，尚未经母语者审读。
    欢迎指正，方法见 CONTRIBUTING.md。
credits-code = 代码
credits-code-text =
    自由软件，采用 MIT 或 Apache 2.0 许可证。
    使用 Rust 及 wgpu、winit、kira、glam、gilrs 和 egui 制作。

## In play

move-by-mouse = 鼠标
dash-by-mouse = 鼠标左键
move-by-touch = 拇指滑屏
dash-by-touch = 另一根手指
move-in-company = 各自的设备
dash-in-company = 各自的冲刺键
hud-eat = 吃掉
hud-shatter = 击碎
hud-score = 得分
hud-survive = 坚持
hud-time-left = 剩余时间
hud-time = 时间
hud-streak = 连音
hud-shattered = 击碎
hud-bank = 反弹！
hud-double = 双响！
hud-rake = 横扫！
hud-outgrown = 能吃了
hud-armored = 有护甲了
hud-last-chance = 再受伤本局就结束
hud-depth = 深度
hud-octave-down = 降低八度
hud-spore = 孢子
hud-out = 出局
hud-feed-me = 碰一下来喂食
hud-revived = 复活
hud-sunk = 落袋！
hud-ready = 准备
hud-overtime = 加时
hud-ahead = 分领先
hud-behind = 分落后
hud-level-with = 与幽灵持平
debug-frame = 帧
debug-tick = 步
debug-bodies = 物体
debug-scenery = 布景
debug-walls = 墙
debug-sprites = 精灵
debug-events = 事件

## Files

set-aside = 未使用 { $file }，因为{ $why }。它已保留为 { $kept_as }。
restored = 已从备份恢复 { $file }。
not-read = 无法读取 { $file }：{ $cause }。
not-saved = 无法保存 { $file }：{ $cause }。
slip = { $file }：{ $slip }
setting-unknown = “{ $setting }”不是设置项。它会保留，但不起作用。
setting-unusable = “{ $setting }”的值不是 { $example } 这样的形式，已改用默认值。
action-unknown = “{ $setting }”不是有效的操作，已忽略。
control-unknown = “{ $setting }”指定的“{ $control }”不是游戏能识别的按键或按钮。
control-taken = “{ $setting }”不能使用“{ $control }”：其他操作需要它，或按键超过了四个。
more-slips = 另有 { $count } 处小错。
save-damaged = 文件已损坏（{ $cause }）
save-newer = 它采用格式 { $format }，来自更新版本的游戏
replay-unreadable = 无法读取回放：{ $cause }
not-a-replay = 这不是 Plinkton 的回放
replay-newer = 回放格式 { $format } 需要更新版本的游戏，当前版本最高支持 { $newest }
replay-damaged = 回放已损坏：{ $cause }
replay-unplayable = 无法播放回放：{ $cause }
replay-level-broken = 回放中的关卡无法游玩：{ $cause }
replay-not-started = 无法开始回放：{ $cause }
diverges = 这一局在第 { $tick } 步与记录不符
diverges-after = 这一局在第 { $tick } 步与记录不符（第 { $agreed } 步时仍一致）

## Keys as on a US keyboard and buttons as on an Xbox pad, where their stored names will not do

control =
    .ArrowUp = ↑
    .ArrowDown = ↓
    .ArrowLeft = ←
    .ArrowRight = →
    .Space = 空格
    .Enter = Enter
    .Backspace = Backspace
    .Escape = Esc
    .CapsLock = Caps Lock
    .PageUp = PgUp
    .PageDown = PgDn
    .ShiftLeft = 左 Shift
    .ShiftRight = 右 Shift
    .ControlLeft = 左 Ctrl
    .ControlRight = 右 Ctrl
    .AltLeft = 左 Alt
    .AltRight = 右 Alt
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
    .MouseRight = 鼠标右键
    .MouseMiddle = 鼠标中键
    .MouseBack = 鼠标后退键
    .MouseForward = 鼠标前进键
    .South = A
    .East = B
    .West = X
    .North = Y
    .LeftTrigger = LB
    .RightTrigger = RB
    .LeftTrigger2 = LT
    .RightTrigger2 = RT
    .LeftThumb = 左摇杆
    .RightThumb = 右摇杆
    .DPadUp = 十字键上
    .DPadDown = 十字键下
    .DPadLeft = 十字键左
    .DPadRight = 十字键右

## Mutations

mutation-title =
    .ballast = 压舱石
    .gong = 铜锣
    .tide = 潮汐
    .baleen = 鲸须
    .keel = 龙骨
    .wake = 尾流
    .piccolo = 短笛
    .grace_note = 装饰音
    .spit = 喷吐
    .mitosis = 有丝分裂
    .glissando = 滑音
    .trill = 颤音
    .cushion = 库边
    .cradle = 牛顿摆
    .english = 加塞
    .draw = 拉杆
    .fracture = 碎裂
    .tether = 流星锤
    .sympathy = 共鸣
    .arpeggio = 琶音
    .downbeat = 强拍
    .echo = 回声
    .tuning_fork = 音叉
    .fermata = 延长音
    .sounding = 潜游
    .breach = 鲸跃
    .snowfall = 海雪
    .dredge = 淘底
    .shadow = 暗影
    .upwelling = 上升流
    .nacre = 珍珠质
    .ink = 墨汁
    .metronome = 节拍器
    .remora = 吸盘鱼
    .lullaby = 摇篮曲
    .overtone = 泛音
mutation-text =
    .ballast = 你的弹球会胀大，打得更重、更广
    .gong = 冲刺撞墙会激起冲击波，你越重它越强
    .tide = 食物绕着你转，越转越近
    .baleen = 击中目标后，吃掉它的碎片
    .keel = 够重时，冲刺能直接碾碎刺星
    .wake = 冲刺掠过的东西会鸣响着一起飞出
    .piccolo = 你越轻，冲刺恢复越快，还会发出一声尖鸣震晕敌人
    .grace_note = 擦身而过会震晕敌人，并返还冲刺
    .spit = 冲刺甩下的体重化作两颗弹球向前飞出
    .mitosis = 一个分身绕着你转，并扑向敌人
    .glissando = 冲刺留下一根琴弦，把敌人拨成弹球
    .trill = 可立刻再次冲刺，并洒出火花
    .cushion = 每次反弹都让弹球重获劲头，最多两次
    .cradle = 被你击碎的东西会接着飞向下个目标
    .english = 你的弹球会拐向目标
    .draw = 你的弹球会一路鸣响着飞回来
    .fracture = 被你击碎的东西会裂成鸣响的两半
    .tether = 撞击后留下一只流星锤绕着你甩
    .sympathy = 击碎敌人时，震裂附近一个同音的敌人
    .arpeggio = 吃三口，下次冲刺就射出一组和弦弹球
    .downbeat = 踩着拍子松手，冲刺结束时激起冲击波
    .echo = 一小节后，幻影化作弹球重演你的冲刺
    .tuning_fork = 弹球为途经的刺星调音，让它们变小且无害
    .fermata = 瞄准时周围时间静止，但会消耗体重
    .sounding = 冲刺时从敌人下方潜过
    .breach = 你的弹球落下时会爆炸
    .snowfall = 被你击中的东西化作食物，飘落在身边
    .dredge = 一块石头对准目标浮起，撞它没有消耗
    .shadow = 受伤后沉入暗处，五拍之内谁也碰不到你
    .upwelling = 撞击后留下漩涡，安抚敌人并聚拢食物
    .nacre = 吃八口长出一层壳，能挡一次伤害
    .ink = 受伤时爆出冲击波
    .metronome = 每两小节有一颗火花飞向敌人
    .remora = 失去的体重会一点点游回来，还带利息
    .lullaby = 每吃一口都会催眠周围的敌人
    .overtone = 反弹时迸出一颗火花飞向目标
mutation-rank =
    .ballast = 胀得更大
    .gong = 范围更大
    .tide = 从更远处吸来
    .baleen = 吃得更多，范围更大
    .keel = 所需体重更少
    .wake = 尾流更宽
    .piccolo = 更快，更响
    .grace_note = 触发频率变为三倍
    .spit = 四颗弹球
    .mitosis = 两个分身，频率加倍
    .glissando = 持续时间加倍
    .trill = 火花更多，也更频繁
    .cushion = 最多五次
    .cradle = 下一个也会接着飞
    .english = 拐得更急
    .draw = 火花也会飞回
    .fracture = 裂成三块
    .tether = 更重，更持久
    .sympathy = 震裂三个
    .arpeggio = 五音和弦
    .downbeat = 范围更大
    .echo = 再过一小节又来一次
    .tuning_fork = 变得更小，范围更大
    .fermata = 范围更大，更持久
    .sounding = 潜得更久
    .breach = 爆炸更大
    .snowfall = 数量加倍
    .dredge = 更重，更频繁
    .shadow = 持续七拍
    .upwelling = 更宽，更持久
    .nacre = 只需四口
    .ink = 范围更大
    .metronome = 每小节一次
    .remora = 一次回来两粒
    .lullaby = 范围更大，更持久
    .overtone = 最多三次反弹都能触发
family-title =
    .bass = 低音
    .treble = 高音
    .table = 球桌
    .harmony = 和声
    .layers = 水层
    .reef = 礁石
law-text =
    .undertow = 敌人更快
    .greed = 珍珠涨价一半
    .brittle = 受伤会掉三分之一体重
    .stubborn = 长得再大也吃不了敌人
    .hunted = 每颗游荡的刺星都会追你
    .sinking = 除了你，一切都在下沉
    .gyre = 整片大海都在旋转
    .shy = 食物会逃跑
    .minnows = 刺星又小又快
    .glass = 珍珠免费，但受伤会掉一半体重
    .waltz = 刺星绕着圈游
    .plenty = 食物更大
