## The bar

edit-back-help = エディターを閉じる
edit-file = ファイル
edit-new = 新規作成
edit-open = 開く…
edit-save = 保存
edit-save-as = 別名で保存…
edit-built-in = 内蔵ステージをコピー
edit-undo = 元に戻す
edit-redo = やり直す
edit-no-grid = 方眼なし
edit-grid = 方眼 { $pitch }
edit-fit = 全体
edit-fit-help = アリーナ全体を表示（F）
edit-pack = パック…
edit-pack-help = ステージを保存し、画像と一緒に友だち用のzipにまとめます
edit-try = CPUでテスト
edit-try-help = クリアできるか、難しさ、被弾する場所を調べます（F6）
edit-play = プレイ (F5)
edit-play-help = タイムラインの現在位置からプレイします。F5で戻ります
edit-saved = 保存済み
edit-unsaved = 未保存
edit-not-saved-yet = ファイルなし

## The palette

edit-tool =
    .select = 選択
    .wall = 壁
    .block = ブロック
    .pillar = 柱
    .stream = 海流
    .whirlpool = 渦
    .path = 経路
edit-path-needs = 先にグループを選んでから、泳ぐ経路を描きます
edit-bodies = 物体と生き物
edit-stamp =
    .food = エサ
    .flower = 花
    .ammunition = 弾
    .star = 星
    .dart = 矢
    .scenery = 背景
    .puffer = フグ
    .eel = ウナギ
    .clam = 貝
    .crab = カニ
    .shoal = 魚群
    .rival = ライバル
edit-stamp-help =
    .food = 丸くて、触れれば食べられる
    .flower = 大きめのエサ。音は低い
    .ammunition = 触れると痛いが、ダッシュで飛ばせる
    .star = ダッシュ中でも痛い。ショットでしか壊せない
    .dart = すばやく、近くのプレイヤーへ向かってくる
    .scenery = 奥を漂うだけで、何にも触れない
    .puffer = 小さいときだけ軽くて、飛ばせる
    .eel = プレイヤーを追う。壊すと弾になる
    .clam = 開いたり閉じたり。ショットを入れよう
    .crab = まっすぐなショットは防ぐ。バンクでだけ倒せる
    .shoal = 群れになって逃げるエサ
    .rival = エサを横取りして育つ
edit-formations = 並べ方
edit-formation =
    .at = 1つ
    .line = 列
    .ring = 輪
    .grid = 格子
    .rack = 三角
    .area = ばらまく
edit-hint =
    .select = クリックか範囲ドラッグで選択。ホイールでズーム、右ボタンで視点移動
    .selected = 本体やハンドルをドラッグ。大きさ＝音の高さ。Ctrlで方眼を無視、Shiftで追加選択
    .wall = ドラッグでまっすぐな壁、角を順にクリックで曲がった壁
    .path = 選択中のグループが泳ぐ点を順にクリック
    .drawing = 次の点をクリック。Enterか、最初または最後の点のクリックで完了
    .block = 角から角へドラッグ
    .pillar = 中心からふちへドラッグ
    .stream = 流れる向きにドラッグ。幅を広くするには角から角へ
    .whirlpool = 渦の目からふちへドラッグ
    .stamp = クリックで配置。Shiftで連続配置
    .formation = ドラッグして並べる

## What is in the level

edit-contents = ステージの中身
edit-level = ステージ
edit-player = プレイヤー
edit-food = エサ { $number }
edit-threats = 敵 { $number }
edit-scenery = 背景 { $number }
edit-wall = 壁 { $number }
edit-current = 流れ { $number }
edit-room = 部屋 { $number }
edit-whole-run = 全部屋通し
edit-parts-of = { $name }：パーツ

## The inspector

edit-and-more = { $name } ほか{ $count }個
edit-duplicate = 複製
edit-delete = 削除
edit-more-keys = キーを追加
edit-search = 検索
edit-no-such-key = ここにはありません。キーは対象ごとに異なります。フェーズは、グループ・壁・流れのキー「after」で作ります
edit-file-differs = 外部で変更
edit-remove = 削除
edit-add-item = もう1つ追加
edit-other-forms = 別の形式で指定
edit-form =
    .number = 数値1つ
    .pair = 数値2つ
    .word = 一覧から
    .table = 詳しく
    .text = テキスト
edit-reset = リセット
edit-reset-help = 値の種類が違います。正しい値からやり直します
edit-enter-room = この部屋を編集
edit-items = { $first }～{ $last } / { $all }
edit-findings = 問題 { $count }件
edit-raise-format = 形式を新しくする

## The timeline

edit-run = 再生
edit-stop = 停止
edit-run-help = ここからステージを動かします（Space）
edit-pilot-plays = CPUが操作
edit-pilot-plays-help = フェーズはプレイに応じて進むため、タイムラインでは不死身のCPUが操作します。オフにすると、プレイヤーは動きません
edit-after = { $name }（{ $other } のあと）
edit-gone = { $name } 消滅
edit-goal-met = 目標達成
edit-waves-left = 目標達成。この先の波を見るには「CPUが操作」をオフに

## The pilots

edit-trying = CPUがプレイ中…
edit-close = 閉じる
edit-verdict =
    .easy = クリア可能：やさしい
    .fair = クリア可能：ほどよい
    .hard = クリア可能：難しい
    .brutal = クリア可能：激ムズ
    .unwon = どのCPUも失敗
    .endless = スコアを競う形式
edit-expert-won = 上級CPUはクリア
edit-expert-lost = 上級CPUはクリアできず
edit-human-wins = 人間なみの反応速度：{ $games }戦{ $wins }勝
edit-win-takes = クリアまで約{ $time }
edit-run-lasts = 1プレイ約{ $time }
edit-stalls = 行き詰まりで中止：{ $count }回
edit-unhurt = 被弾なし
edit-hurts = 1プレイあたり被弾{ $hits }回（×印の場所）
edit-trial-old = その後ステージが変更されました
edit-use-par = 目標を{ $score }点にする

## Saving

edit-unsaved-title = 変更を保存しますか？
edit-unsaved-text = ファイルに保存していない変更があります。
edit-discard = 破棄
edit-cancel = やめる
edit-conflict-title = ファイルが変更されました
edit-conflict-text = 別のプログラムがファイルを変更したため、上書きはしません。読み込んでも、あとで元に戻せます。
edit-conflict-broken = 別のプログラムがファイルを変更し、読み込めなくなりました。{ $cause }
edit-save-copy = 自分の版を別に保存
edit-take-theirs = ファイルを読む
edit-reloaded = 別のプログラムが変更したファイルを読み込みました
edit-recovered = 未保存の作業を復元しました。「元に戻す」で取り消せます
edit-saved-as = { $path } に保存しました
edit-not-autosaved = 自動保存に失敗しました：{ $cause }
edit-mend-first = 先にステージのエラーを直してね
edit-nothing-to-paste = クリップボードにグループ・壁・流れがありません
edit-kept = 未保存の作業は残っています。タイトルの「エディター」で復元できます

## Round the editor

editor = エディター
edit = 編集
edit-copy = コピーを編集
edit-open-dialog = ステージを開く
edit-save-dialog = ステージを保存
edit-level-files = ステージ
