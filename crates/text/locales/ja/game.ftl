## The title, and the names of screens

game = Plinkton
tagline = 丸いものは食べよう。トゲトゲはビリヤードに。
play = プレイ
levels = ステージ
endless = エンドレス
endless-help = 激しさを増す波
daily = デイリー
replays = リプレイ
replay = リプレイ
settings = 設定
credits = クレジット
quit = 終了
and = {" · "}
medals-of = メダル { $earned } / { $all }
best-of = ベスト { $score }

## Prompts

choose = 決定
back = 戻る
chapter = 章
tab = タブ
page = ページ
click = クリック
right-click = 右クリック
turn-by-keys = PgUp PgDn
turn-by-pad = LB RB
move-by-arrows = 矢印キー
move-by-stick = 左スティック

## The map

new = NEW
boss = ボス
locked = 未開放
locked-help = 手前の2ステージのどちらかをクリアすると開きます。
not-finished = 未クリアです。
finish = クリア
finish-help = ステージをクリア
unhurt = 無傷
unhurt-help = 被弾せずにクリア
par = 目標
best-score = ベストスコア
fastest = 最速
earned = 獲得済み
not-earned = 未獲得
par-help = { $par }点以上でクリア
no-par-help = 何点でもクリアでOK
chapter-heading = 第{ $numeral }章 · { $depth }
chapter-numeral =
    .c1 = 1
    .c2 = 2
    .c3 = 3
    .c4 = 4
chapter-depth =
    .c1 = 0～20 m
    .c2 = 20～200 m
    .c3 = 200～1,000 m
    .c4 = 1,000 m以深
chapter-title =
    .c1 = ラグーン
    .c2 = ケルプの森
    .c3 = たそがれの海
    .c4 = 深淵

## Pause and results

pause = ポーズ
paused = ポーズ中
resume = 再開
retry = リトライ
main-menu = タイトルへ
next = 次へ
surface = 浮上する
watch = 見る
state-won = 勝利
state-lost = 敗北
practice = 練習
over-by-then = ステージは{ $time }で終わるため、それより後からは始められません
cleared = クリア
run-over = プレイ終了
out-of-health = 体力切れ
out-of-time = 時間切れ
points = 得点
time-bonus = 時間ボーナス
health-bonus = 体力ボーナス
time = タイム
eaten = 食べた数
shattered = 砕いた数
best-run = 最高倍率
new-best = ベスト更新
assisted = アシスト
hits =
    { $count ->
        [0] 被弾なし
       *[other] 被弾{ $count }回
    }
standing = { $score }点 · { $time }
made-by = 作者：{ $author }

## The ending: a verse for each water on the way up, and one that stays

ending = おしまい
ending-abyss = クジラが鐘のように鳴る。海でいちばん低い音で。そして、光のほうへ向きを変える。
ending-twilight = たそがれの海をのぼる。アンコウも灯りを消して、耳をすます。
ending-kelp = ケルプの森をのぼる。長い鎖の玉が、ひとつ残らず鳴りわたる。
ending-lagoon = ふるさとのラグーンへ。ヤドカリさえも、殻から出てくる。
ending-surface = 海のすべてが、響きあう。

## The screens of the Descent

descent = 潜行
the-descent = 深海潜行
daily-descent = デイリー潜行
descent-help = 部屋と変異の旅
descent-gist = 海の底まで16部屋。きみの重さが、体力でありお金でもある。
deepest = 最高深度 { $depth }
descend = 潜る
continue-run = つづきから
resuming = つづきを準備中
chosen = 選択中
species-title =
    .cell = 細胞
    .tuba = チューバ
    .fife = 横笛
    .duet = デュエット
species-text =
    .cell = なにごともほどほど。6つの変異を自由に選べる
    .tuba = 重くて、的も大きい。最初から「ドラ」を持つ
    .fife = ちっぽけで、あとがない。最初から「ピッコロ」を持つ
    .duet = 身軽なふたり組。最初から「細胞分裂」を持つ
pressure-of =
    { $pressure ->
        [0] 水圧なし
       *[other] 水圧 { $pressure }
    }
no-law = ありのままの海
pressure-help = 勝つたびに次の水圧が開きます。それまでのルールも引き継がれます。
furthest-room = 最高到達：部屋 { $room }
won-with = 制覇 · ベスト { $score }
room-of = 部屋 { $room } / { $rooms }
place-in-run = 深度 { $depth } · 部屋 { $room } / { $rooms }
mass-lesson = 重さがきみの体力。被弾すると減り、食べればまた増える。
pearls = 真珠
shared-purse = それぞれの重さに応じて支払う
choose-pearl = 真珠を選ぼう
room-cleared = 「{ $room }」クリア
demonstration = お手本
pass = パス
free = 無料
price = 重さ{ $price }を払い、残り{ $left }
too-light = 重さがあと{ $lacking }必要
family-and-rank = { $family } · ランク{ $rank }
second-rank = ランク2：{ $adds }
family-gist =
    .bass = 重さ
    .treble = ダッシュ
    .table = ビリヤード
    .harmony = 音と時間
    .layers = 浮き沈み
    .reef = 生き残り
mass-of = 重さ { $mass }
mass-after = 重さ { $before } → { $after }
spare-hits =
    { $count ->
        [0] 次の被弾でおしまい
       *[other] あと{ $count }回耐えられる
    }
doors = 扉
choose-door = 扉を選ぼう
one-door = 下へつづく道
boss-ahead = 下で何かが待っている
glimpse = 部屋のようす
room-hunt = 狩り：標的を砕く
room-feast = 宴：たらふく食べる
room-storm = 嵐：耐えぬく
reward-pearls = 系統を問わない真珠
reward-free = 無料の真珠
reward-family = { $family }の真珠：{ $gist }
reward-ranks = 手持ちの変異のランク2
reward-mass = 真珠はないが、重さ満タン
reward-last = 海の底
kept-at-room = 中断しても、この部屋の最初から再開できます。
kept-at-choice = 中断しても、この選択から再開できます。
new-run = 最初から
start-anew = やり直す？
start-anew-help = 潜行の途中です。新しく始めると今の潜行は終わり、リプレイだけが残ります。
keep-run = 残す
descent-won = 海の底に着いた！
descent-lost = 深度{ $depth }まで到達
your-tune = きみの曲
again = もう一度
change = 変更
unlocked = 潜行に追加：{ $names }
and-more = ほか{ $count }個
collection = 図鑑
found = 発見済み
not-found = 未発見
found-of = 発見 { $found } / { $all }
needs-medals = ステージでメダルを{ $needed }枚集める（現在{ $earned }枚）
needs-depth = 潜行で深度{ $depth }に到達する
not-a-descent = 保存されたプレイは、再開できる潜行ではありません。リプレイに移しました。
not-resumed = 保存された潜行を再開できません：{ $cause }。新しく始めると、リプレイに移ります。

## Replays

best = ベスト
unfinished = 未完了
no-replays = リプレイはまだなし
no-replays-help = 各ステージのベストと最近のプレイがここに残ります。
next-page = 次のページ
previous-page = 前のページ
restart = 最初から
slower = 遅く
faster = 速く
replay-stopped = リプレイを停止しました：{ $cause }。

## Playing together

together = みんなで
together-help = 協力と対戦
players = プレイヤー
player-count = { $count }人
player-number = プレイヤー{ $number }
press-to-join = 押して参加
join-help = パッドのA、キーボードの{ $left }か{ $right }を押すか、空席をクリック。
left-keys = 左側のキー
right-keys = 右側のキー
half-of-keyboard = { $swim } · { $dash }
arrow-keys = 矢印キー
mouse = マウス
mouse-help = クリックでダッシュ
left-stick = 左スティック
done = 完了
seat-button = 席{ $number }：{ $verb }
unplugged = 未接続
unplugged-help = つなぎ直してね
bot = CPU
bot-skill =
    .novice = 初級
    .steady = 中級
    .expert = 上級
add-bot = CPUを追加
change-bot = 変更
remove-bot = 外す
leave-seat = 抜ける
some-sit-out = ほかにも参加者がいたプレイです。呼び戻すには、ポーズして「プレイヤー」を選びます。
joined = プレイヤー{ $number }が参加！
pad-of-player-removed = プレイヤー{ $number }のパッドが外れました。席はそのままです。
versus = 対戦
versus-game = 種目
pockets = ポケット
pockets-help = 真珠にダッシュして、相手の貝に入れよう
last-cell = 生き残り
last-cell-help = ダッシュで真珠をぶつけて、相手の重さを削ろう。最後まで残れば勝ち
against = { $first } 対 { $second }
and-also = { $first }と{ $second }
bot-of-skill = { $skill }CPU
round-number = ラウンド{ $number }
wins-round = { $names }がラウンド獲得
wins-match = { $names }の勝利
pair-of-players = チーム { $first } + { $second }
draw = 引き分け
next-round = 次のラウンド
rematch = 再戦
arenas = アリーナ

## Ghosts and sharing

race = 競争
race-best = ベストに挑む
take-over = 操作を交代
taken-over = これは練習です。記録は残りません。
no-best-run = ベストのリプレイはまだありません。
position = 再生位置
step-back = コマ戻し
step-on = コマ送り
previous-mark = 前のマーク
next-mark = 次のマーク
frame = コマ
mark = マーク
step-by-keys = , .
step-by-pad = LT RT
skip-by-keys = {"[ ]"}
skip-by-pad = X
seeking = 移動中
share-run = 共有
share-shot = 名ショット
share-shot-help = 数秒間をGIFに
share-tune = 曲
share-tune-help = 最後の1分をWAVに
share-replay = リプレイ
share-replay-help = 観戦や競争に
share-round-help = 観戦用
share-line = 結果をコピー
share-line-help = 1行のテキスト
share-link = URLコピー
share-link-help = このステージをブラウザで遊べる
copied-link = URLをコピーしました。
save-replay = ファイルに保存
copied-line = コピー済み：{ $line }
waiting-to-be-made = 待機中
saved = 保存済み
not-made = 失敗
saved-as = { $path } に保存しました
export-failed = 保存できませんでした：{ $cause }。
cannot-export = このビルドでは画像や音声を作れません
export-no-folder = 保存先のフォルダーがありません
result-line = Plinkton { $level }：{ $score }点、タイム { $time }、最高倍率 ×{ $multiplier }

## The library

library = ライブラリ
library-help = ステージ、フォルダー、zipをこのウィンドウにドロップして導入できます。
my-levels = 自作ステージ
my-levels-help = 自分で作ったステージがここに入ります。
loose-levels = 単体ステージ
loose-levels-help = levelsフォルダーにコピーされたファイルです。
no-levels-yet = まだありません
no-levels-help = { $folder } のステージがここに並びます。
level-count = { $count }ステージ
finished-of = クリア { $finished } / { $all }
cannot-be-played = プレイ不可
old-best = 旧ベスト { $score }
old-best-help = ベストの{ $score }点を出したあとで、ステージが変更されました。
play-this-level = このステージで遊ぶ
add-to-library = ライブラリに追加
choose-to-install = 導入…
share = 共有…
remove = 削除
install = 導入
replace = 置き換え
keep-both = 両方残す
cancel = やめる
close = 閉じる
install-dialog = ステージを導入
share-dialog = zipで共有
packs-and-levels = パックとステージ
zip-archives = zipファイル
no-dialog = ファイル選択画面を開けません。Linuxではxdg-desktop-portalかzenityが必要です。
ask-install = パックを導入しますか？
ask-replace = パックを置き換えますか？
ask-replace-help = 同じ名前のパック（{ $count }）が導入済みです。置き換えると、古いほうは「removed」フォルダーに移ります。ベスト記録は残ります。
ask-remove-pack = パックを削除しますか？
ask-remove-pack-help = ファイルは削除されます。ベスト記録は残ります。
ask-remove-level = ステージを削除しますか？
ask-remove-level-help = ファイルは、進行データと同じ場所の「removed」フォルダーに移ります。
installing = ステージを導入中
installed = 「{ $title }」を導入しました（{ $count }）。
installed-broken = うち{ $count }ステージはプレイできません。
removed-pack = 「{ $title }」を削除しました。
removed-level = ステージは { $file } として残してあります。
shared = { $file } を保存しました。ゲームにドロップすれば導入できます。
not-installed = { $name } を導入できませんでした：{ $cause }。
not-shared = 保存できませんでした：{ $cause }。
not-removed = 削除できませんでした：{ $cause }。
not-opened = このステージはプレイできません：{ $cause }。

## What can be wrong with a pack

pack-unreadable = { $file } を読み込めません：{ $cause }
pack-unwritable = { $file } に書き込めません：{ $cause }
pack-not-a-zip = zipファイルではありません
pack-damaged = zipが壊れているか、途中で切れています（{ $cause }）
pack-encrypted = { $entry } は暗号化されています。パスワードなしで圧縮してください
pack-method = { $entry } の圧縮方式には対応していません。Deflateで圧縮してください
pack-link = { $entry } はリンクです。パックに入れられるのはファイルだけです
pack-outside = { $entry } がパックのフォルダーの外を指しています
pack-too-deep = { $entry } のフォルダーの深さが{ $limit }階層を超えています
pack-too-many-levels = ステージが{ $limit }個を超えています
pack-too-many-entries = ファイルとフォルダーが{ $limit }個を超えています
pack-too-large = 展開後のサイズが{ $limit } MiBを超えています
pack-empty = ステージ（名前が .toml で終わるファイル）がありません
pack-broken = { $file }：{ $error }
pack-manifest = pack.toml：{ $cause }
pack-in-library = すでにライブラリにあります
pack-missing = ライブラリに「{ $name }」はありません
pack-own = 「{ $name }」には自作ステージが入っています。1つずつ削除してください
pack-nested = ステージはなく、圧縮ファイル { $file } が入っています。それを取り出して導入してください
pack-several = 複数のパック（{ $file } のものなど）が入っています。1つずつ導入してください
pack-hidden = 画像 { $file } はパスのドットで隠しファイル扱いになるため、導入されません
pack-no-library = ステージを保存するフォルダーがありません

## Settings

sound = サウンド
display = 画面
comfort = 快適さ
keys = キー
gamepad = パッド
on = オン
off = オフ
master-volume = 全体の音量
master-volume-help = すべての音の大きさです。音がなくても遊べます。
effects-volume = 効果音の音量
effects-volume-help = 食べる音、はね返る音、キャロムの音です。
music-volume = 音楽の音量
music-volume-help = バックに流れる音楽です。倍率が上がるほど厚みを増します。
language = 言語
language-help = メニュー、ヒント、ステージ名の言語です。
language-of-system = システム
fullscreen = 全画面
fullscreen-help = F11でいつでも切り替え可能。
vsync = 垂直同期
vsync-help = ディスプレイに合わせて描画し、画面のずれを防ぎます。
renderer = 描画方式
renderer-help = 画面を描く方式です。F2でいつでも切り替え可能。
render-scale = 描画解像度
render-scale-help = 下げると高速に。文字は鮮明なまま。
text-size = 文字サイズ
text-size-help = メニューとプレイ中に適用。
shake = 画面の揺れ
shake-help = 被弾や大きなキャロムで画面が揺れる強さです。
reduced-motion = 動きを減らす
reduced-motion-help = 演出のためだけの動きを止めます。
high-contrast = 高コントラスト
high-contrast-help = 水を暗く、背景を控えめに、形をくっきりさせます。
game-speed = ゲーム速度
game-speed-help = 100%未満では、スコアがアシスト扱いになります。
no-damage = 無敵
no-damage-help = 次のプレイから、被弾しても体力が減りません。スコアはアシスト扱いです。
dead-zone = デッドゾーン
dead-zone-help = スティックに触れていないのに動くなら上げてください。
swim-up = 上へ泳ぐ
swim-down = 下へ泳ぐ
swim-left = 左へ泳ぐ
swim-right = 右へ泳ぐ
dash = ダッシュ
rebind-keys-help = 選んでから、キーかマウスのボタンを押します。Escは常にポーズです。
rebind-pad-help = 選んでから、ボタンを押します。Startは常にポーズです。
reset = 操作をリセット
reset-help = この割り当てを初期設定に戻します。
press-key = キーかマウスボタンを押してね
press-button = ボタンを押してね
cancel-by-keys = Escか左クリックで中止
cancel-by-pad = Startかクリックで中止
swapped = 使用中だったため、「{ $action }」を「{ $control }」に変更しました。
reserved = 「{ $control }」は変更できません。
needed = 「{ $control }」は「{ $action }」で使用中です。先にそちらを変更してください。

## Messages

move-to-start = 動くとスタート
pad-removed = パッドが外れました。
level-broken = ステージにエラーがあります。最後の正常な版で動いています。
more-errors = 残りは plinkton check で確認できます。
no-home = ホームフォルダーがないため、何も保存されません。PLINKTON_HOME で指定できます。
drawing-with = { $renderer }（{ $adapter }）で描画中です。

## In a browser

files = ファイル
files-help = ブラウザに保存されます。サイトデータを消去すると失われます。
open-file = ファイルを開く…
open-file-help = ステージ、パック、リプレイ、進行データ、設定
download-progress = 進行データを保存
download-progress-help = メダルとベスト記録を、ほかの環境へ持ち出せます
download-settings = 設定を保存
download-settings-help = 操作の割り当ても含む
opened-progress = { $file } のメダルとベスト記録を追加しました。
opened-settings = { $file } の設定を適用しました。
file-too-large = { $file } は{ $limit } MiBを超えています。
store-full = ブラウザの保存領域がいっぱいです
store-refused = ブラウザに保存を拒否されました
no-store = このブラウザでは何も保存できません。進行データはタブを閉じると消えますが、「ファイル」からダウンロードできます。
no-typeface = 中国語と日本語のフォントを読み込めませんでした。
no-sound = 音を出せません：{ $cause }。
link-not-opened = リンクを開けません：{ $cause }。
link-not-made = リンクを作れません：{ $cause }。
link-damaged = 壊れているか、途中で切れています
link-too-long = { $limit }文字を超えています
link-no-such-level = 「{ $name }」というステージはありません
link-bad-seed = シード値「{ $seed }」が整数ではありません
link-level-too-large = ステージが大きすぎます。ファイルで共有してください
link-level-has-pictures = ステージに独自の画像があります。ファイルで共有してください

## Figures

thousands-separator = ,
thousands-from = 1000
decimal-separator = {"."}
comma = 、
bonus = +{ $points }
percent = { $hundredths }%
times = ×{ $factor }
out-of = { $done } / { $goal }
marked-assisted = { $figure }（アシスト）

## Credits

version = バージョン { $version }
credits-art = 絵と音
credits-art-text =
    図形と、このゲームのために作られたイラストで描いています。
    音はすべて、プレイに合わせてその場で合成しています。
credits-typeface = フォント
credits-typeface-text =
    Quicksand（同プロジェクトの作者）、Comfortaa（Johan Aakerlund）、
    Noto Sans CJK（Adobe、Google）。SIL Open Font License 1.1で使用。
credits-translations = 翻訳
credits-translations-text =
    言語モデルによる翻訳で、ネイティブの確認はまだ受けていません。
    修正を歓迎します。方法は CONTRIBUTING.md をご覧ください。
credits-code = コード
credits-code-text =
    MITまたはApache 2.0ライセンスのフリーソフトウェアです。
    Rustとwgpu、winit、kira、glam、gilrs、eguiで作られています。

## In play

move-by-mouse = マウス
dash-by-mouse = 左ボタン
move-by-touch = 親指のスライド
dash-by-touch = もう1本の指で画面
move-in-company = それぞれの操作
dash-in-company = 自分のダッシュボタン
hud-eat = 食べる
hud-shatter = 砕く
hud-score = 得点
hud-survive = 生き残る
hud-time-left = 残り時間
hud-time = タイム
hud-streak = 連音
hud-shattered = 粉砕
hud-bank = バンク！
hud-double = ダブル！
hud-rake = 一掃！
hud-outgrown = エサに！
hud-armored = よろい
hud-last-chance = 次の被弾でおしまい
hud-depth = 深度
hud-octave-down = 1オクターブ下へ
hud-spore = 胞子
hud-out = 脱落
hud-feed-me = 触れて助ける
hud-revived = 復活
hud-sunk = イン！
hud-ready = よーい
hud-overtime = 延長戦
hud-ahead = リード
hud-behind = 遅れ
hud-level-with = ゴーストと同点
debug-frame = フレーム
debug-tick = ティック
debug-bodies = 物体
debug-scenery = 背景
debug-walls = 壁
debug-sprites = スプライト
debug-events = イベント

## Files

set-aside = { $file } は使えませんでした：{ $why }。{ $kept_as } として残してあります。
restored = { $file } をバックアップから復元しました。
not-read = { $file } を読み込めませんでした：{ $cause }。
not-saved = { $file } を保存できませんでした：{ $cause }。
slip = { $file }：{ $slip }
setting-unknown = 「{ $setting }」という設定はありません。残しておきますが、効果はありません。
setting-unusable = 「{ $setting }」の値が { $example } のような形式ではないため、初期値を使います。
action-unknown = 「{ $setting }」という操作はないため、無視します。
control-unknown = 「{ $setting }」の「{ $control }」は、ゲームが認識できるキーやボタンではありません。
control-taken = 「{ $setting }」に「{ $control }」は割り当てられません：ほかの操作に必要か、4つを超えています。
more-slips = ほかに{ $count }件の誤りがあります。
save-damaged = ファイルが壊れています（{ $cause }）
save-newer = より新しいゲームの形式（{ $format }）です
replay-unreadable = リプレイを読み込めません：{ $cause }
not-a-replay = Plinktonのリプレイではありません
replay-newer = リプレイ形式{ $format }には、より新しいゲームが必要です。この版で読めるのは{ $newest }までです
replay-damaged = リプレイが壊れています：{ $cause }
replay-unplayable = リプレイを再生できません：{ $cause }
replay-level-broken = リプレイのステージをプレイできません：{ $cause }
replay-not-started = リプレイを開始できません：{ $cause }
diverges = ティック{ $tick }でプレイが記録と食い違っています
diverges-after = ティック{ $tick }でプレイが記録と食い違っています（ティック{ $agreed }では一致）

## Keys as on a US keyboard and buttons as on an Xbox pad, where their stored names will not do

control =
    .ArrowUp = ↑
    .ArrowDown = ↓
    .ArrowLeft = ←
    .ArrowRight = →
    .Space = スペース
    .Enter = Enter
    .Backspace = Backspace
    .Escape = Esc
    .CapsLock = Caps Lock
    .PageUp = PgUp
    .PageDown = PgDn
    .ShiftLeft = 左Shift
    .ShiftRight = 右Shift
    .ControlLeft = 左Ctrl
    .ControlRight = 右Ctrl
    .AltLeft = 左Alt
    .AltRight = 右Alt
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
    .MouseRight = 右クリック
    .MouseMiddle = 中クリック
    .MouseBack = マウス戻る
    .MouseForward = マウス進む
    .South = A
    .East = B
    .West = X
    .North = Y
    .LeftTrigger = LB
    .RightTrigger = RB
    .LeftTrigger2 = LT
    .RightTrigger2 = RT
    .LeftThumb = 左スティック
    .RightThumb = 右スティック
    .DPadUp = 十字キー上
    .DPadDown = 十字キー下
    .DPadLeft = 十字キー左
    .DPadRight = 十字キー右

## Mutations

mutation-title =
    .ballast = バラスト
    .gong = ドラ
    .tide = 潮流
    .baleen = 鯨ひげ
    .keel = 竜骨
    .wake = 航跡
    .piccolo = ピッコロ
    .grace_note = 装飾音
    .spit = 水鉄砲
    .mitosis = 細胞分裂
    .glissando = グリッサンド
    .trill = トリル
    .cushion = クッション
    .cradle = 玉突き
    .english = ひねり
    .draw = 引き球
    .fracture = 破砕
    .tether = 鎖鉄球
    .sympathy = 共鳴
    .arpeggio = アルペジオ
    .downbeat = 強拍
    .echo = こだま
    .tuning_fork = 音叉
    .fermata = フェルマータ
    .sounding = 潜水
    .breach = ブリーチ
    .snowfall = 海の雪
    .dredge = 底さらい
    .shadow = 影
    .upwelling = 湧昇流
    .nacre = 真珠層
    .ink = スミ
    .metronome = メトロノーム
    .remora = コバンザメ
    .lullaby = 子守歌
    .overtone = 倍音
mutation-text =
    .ballast = ショットがふくらみ、より強く広く当たる
    .gong = 壁へのダッシュで、重さに応じた衝撃波が出る
    .tide = エサがまわりを回り、寄ってくる
    .baleen = 当てた相手のかけらを食べる
    .keel = 重いときは、ダッシュで星を突き破る
    .wake = ダッシュでかすめたものが、鳴りながら飛ぶ
    .piccolo = 軽いほどダッシュが早く戻り、ピッと鳴って敵をひるませる
    .grace_note = ぎりぎりでかわすと敵がひるみ、ダッシュが戻る
    .spit = ダッシュで落とす重さが、2発のショットになって前へ飛ぶ
    .mitosis = 分身がまわりを回り、敵に体当たりする
    .glissando = ダッシュのあとに弦が残り、敵をはじいてショットにする
    .trill = すぐにもう一度ダッシュでき、火花をまく
    .cushion = バンクでショットがよみがえる。2回まで
    .cradle = 砕いた敵が、次の標的へ飛んでいく
    .english = ショットが標的へ曲がる
    .draw = ショットが鳴ったまま戻ってくる
    .fracture = 砕いた敵が2つに割れ、鳴りながら飛ぶ
    .tether = キャロムのあと、鉄球がまわりを回る
    .sympathy = 敵を砕くと、近くの同じ音の敵にもひびが入る
    .arpeggio = 3口食べると、次のダッシュで和音のショットが出る
    .downbeat = 拍に合わせて離すと、ダッシュの最後に衝撃波が出る
    .echo = 1小節後、幻がショットになってダッシュをなぞる
    .tuning_fork = ショットがかすめた星を調律し、小さく無害にする
    .fermata = ねらう間、重さを消費してまわりの時を止める
    .sounding = ダッシュで敵の下をくぐる
    .breach = ショットが落ちて爆発する
    .snowfall = 当てた相手が、エサになってまわりに降る
    .dredge = 標的をねらえる位置に石が浮かぶ。突いても消費なし
    .shadow = 被弾すると、5拍の間は届かない深みへ沈む
    .upwelling = キャロムのあとに渦が残り、敵をしずめてエサを集める
    .nacre = 8口食べると、被弾を1回防ぐ殻ができる
    .ink = 被弾すると衝撃波が出る
    .metronome = 2小節ごとに、火花が敵へ飛ぶ
    .remora = 失った重さが、利子つきで少しずつ泳いで戻る
    .lullaby = 食べるたびに、まわりの敵を眠らせる
    .overtone = バンクすると、火花が標的へ飛ぶ
mutation-rank =
    .ballast = さらにふくらむ
    .gong = より遠くまで届く
    .tide = より遠くから
    .baleen = より多く、より遠くから
    .keel = もっと軽くても発動
    .wake = 航跡が広がる
    .piccolo = より早く、より大音量
    .grace_note = 頻度が3倍に
    .spit = 4発になる
    .mitosis = 分身が2つ、頻度も2倍
    .glissando = 2倍長く残る
    .trill = 火花も頻度もアップ
    .cushion = 5回まで
    .cradle = その次も飛ぶ
    .english = より鋭く曲がる
    .draw = 火花も戻る
    .fracture = 3つに割れる
    .tether = より重く、より長く
    .sympathy = 3体にひびが入る
    .arpeggio = 5音の和音に
    .downbeat = より遠くまで届く
    .echo = さらに1小節後にもう一度
    .tuning_fork = より小さく、より遠くから
    .fermata = より広く、より長く
    .sounding = より長く潜れる
    .breach = 爆発が大きく
    .snowfall = 量が2倍に
    .dredge = より重く、より頻繁に
    .shadow = 7拍の間
    .upwelling = より広く、より長く
    .nacre = 4口でできる
    .ink = より遠くまで届く
    .metronome = 1小節ごと
    .remora = 一度に2粒ずつ
    .lullaby = より広く、より長く
    .overtone = バンク3回まで発動
family-title =
    .bass = 低音
    .treble = 高音
    .table = 球台
    .harmony = 和声
    .layers = 水層
    .reef = サンゴ
law-text =
    .undertow = 敵が速くなる
    .greed = 真珠の値段が1.5倍
    .brittle = 被弾で重さの3分の1を失う
    .stubborn = 育っても敵は食べられない
    .hunted = はぐれ星がみんな追ってくる
    .sinking = きみ以外はみんな沈む
    .gyre = 海全体が回る
    .shy = エサが逃げる
    .minnows = 星が小さく、すばやい
    .glass = 真珠は無料。ただし被弾で重さの半分を失う
    .waltz = 星が輪をえがいて泳ぐ
    .plenty = エサが大きい
