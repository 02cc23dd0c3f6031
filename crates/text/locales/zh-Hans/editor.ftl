## The bar

edit-back-help = 离开编辑器
edit-file = 文件
edit-new = 新建关卡
edit-open = 打开…
edit-save = 保存
edit-save-as = 另存为…
edit-built-in = 复制内置关卡
edit-undo = 撤销
edit-redo = 重做
edit-no-grid = 无网格
edit-grid = 网格 { $pitch }
edit-fit = 全览
edit-fit-help = 显示整个场地（F）
edit-pack = 打包…
edit-pack-help = 保存关卡，并连同图片打成 zip，方便发给朋友
edit-try = 电脑试玩
edit-try-help = 看看能否通关、有多难、哪里容易受伤（F6）
edit-play = 试玩 (F5)
edit-play-help = 从时间轴的当前时刻开始玩。按 F5 返回
edit-saved = 已保存
edit-unsaved = 未保存
edit-not-saved-yet = 尚无文件

## The palette

edit-tool =
    .select = 选择
    .wall = 墙
    .block = 方块
    .pillar = 柱子
    .stream = 海流
    .whirlpool = 漩涡
    .path = 路径
edit-path-needs = 先选中一个群组，再画出它游动的路径
edit-bodies = 物体与生物
edit-stamp =
    .food = 食物
    .flower = 花
    .ammunition = 弹药
    .star = 刺星
    .dart = 飞镖
    .scenery = 布景
    .puffer = 河豚
    .eel = 鳗鱼
    .clam = 贝壳
    .crab = 螃蟹
    .shoal = 鱼群
    .rival = 对手
edit-stamp-help =
    .food = 圆的，一碰就能吃掉
    .flower = 更大的食物，音也更低
    .ammunition = 碰到会受伤，但冲刺能把它撞飞
    .star = 冲刺时碰到也会受伤，只有弹球能击碎
    .dart = 速度快，会转向附近的玩家
    .scenery = 在背景中漂浮，不会碰到任何东西
    .puffer = 只有缩小时才轻得能撞飞
    .eel = 追猎玩家，打断后变成弹药
    .clam = 一开一合。把弹球打进去
    .crab = 会挡住直球，只有反弹球能打败它
    .shoal = 成群结队、会逃跑的食物
    .rival = 抢吃你的食物，还会长大
edit-formations = 排列方式
edit-formation =
    .at = 单个
    .line = 直线
    .ring = 圆环
    .grid = 网格
    .rack = 三角
    .area = 散布
edit-hint =
    .select = 点击或框选。滚轮缩放，右键平移
    .selected = 拖动它或控制点：大小就是音高。按住 Ctrl 不吸附网格，按住 Shift 加选
    .wall = 拖出一道直墙，或逐个点击拐角画出折墙
    .path = 依次点击所选群组要游经的各点
    .drawing = 点击下一个点。按 Enter，或点击起点或终点即可完成
    .block = 从一角拖到对角
    .pillar = 从中心拖到边缘
    .stream = 顺着流向拖动；从一角拖到对角可画出宽水流
    .whirlpool = 从涡眼拖到边缘
    .stamp = 点击放置。按住 Shift 可连续放置
    .formation = 拖动以摆出阵形

## What is in the level

edit-contents = 本关内容
edit-level = 关卡
edit-player = 玩家
edit-food = 食物 { $number }
edit-threats = 敌人 { $number }
edit-scenery = 布景 { $number }
edit-wall = 墙 { $number }
edit-current = 水流 { $number }
edit-room = 房间 { $number }
edit-whole-run = 整局
edit-parts-of = { $name }：部件

## The inspector

edit-and-more = { $name } 及另外 { $count } 项
edit-duplicate = 创建副本
edit-delete = 删除
edit-more-keys = 添加键
edit-search = 搜索
edit-no-such-key = 这里没有。不同对象有不同的键：阶段由群组、墙或水流的“after”键设定
edit-file-differs = 文件已改动
edit-remove = 移除
edit-add-item = 再加一项
edit-other-forms = 换一种形式填写
edit-form =
    .number = 一个数
    .pair = 两个数
    .word = 从列表选
    .table = 详细设置
    .text = 文本
edit-reset = 重置
edit-reset-help = 这个值的类型不对。换成有效值重新开始
edit-enter-room = 编辑此房间
edit-items = { $first }～{ $last } / { $all }
edit-findings = { $count } 个问题
edit-raise-format = 升级格式

## The timeline

edit-run = 运行
edit-stop = 停止
edit-run-help = 从这里开始运行关卡（空格）
edit-pilot-plays = 电脑代玩
edit-pilot-plays-help = 阶段要靠游玩来推进，所以时间轴上由不会死的电脑代玩。关闭后，玩家会原地不动
edit-after = { $name }，在 { $other } 之后
edit-gone = { $name } 已清空
edit-goal-met = 目标达成
edit-waves-left = 目标达成。要看之后的波次，请取消勾选“电脑代玩”

## The pilots

edit-trying = 电脑正在试玩…
edit-close = 关闭
edit-verdict =
    .easy = 能通关，很轻松
    .fair = 能通关，难度适中
    .hard = 能通关，但很难
    .brutal = 能通关，但极难
    .unwon = 电脑都没能通关
    .endless = 以得分为目标
edit-expert-won = 高手通关了
edit-expert-lost = 高手没能通关
edit-human-wins = 按真人的反应速度：{ $games } 局 { $wins } 胜
edit-win-takes = 通关约需 { $time }
edit-run-lasts = 一局约持续 { $time }
edit-stalls = 因卡住而放弃的局数：{ $count }
edit-unhurt = 全程没有受伤
edit-hurts = 每局受伤 { $hits } 次，已用叉号标出
edit-trial-old = 关卡此后有过改动
edit-use-par = 将达标分设为 { $score }

## Saving

edit-unsaved-title = 保存更改？
edit-unsaved-text = 关卡还有未保存到文件的更改。
edit-discard = 放弃
edit-cancel = 取消
edit-conflict-title = 文件已改动
edit-conflict-text = 另一个程序改动了此文件，它不会被覆盖。载入后仍可撤销。
edit-conflict-broken = 另一个程序改动了此文件，现在无法载入。{ $cause }
edit-save-copy = 把我的存为副本
edit-take-theirs = 载入文件
edit-reloaded = 文件被另一个程序改动，已重新载入
edit-recovered = 已恢复未保存的内容。撤销即可去掉
edit-saved-as = 已保存为 { $path }
edit-not-autosaved = 自动保存失败：{ $cause }
edit-mend-first = 请先修正关卡中的错误
edit-nothing-to-paste = 剪贴板里没有群组、墙或水流
edit-kept = 未保存的内容已保留。在主菜单选择“编辑器”即可找回

## Round the editor

editor = 编辑器
edit = 编辑
edit-copy = 编辑副本
edit-open-dialog = 打开关卡
edit-save-dialog = 保存关卡
edit-level-files = 关卡
