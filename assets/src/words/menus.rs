//! The words of the screens around play.

use std::fmt::Display;

macro_rules! words {
    ($($name:ident = $text:literal;)*) => {
        $(#[doc = concat!("“", $text, "”")] pub const $name: &str = $text;)*
    };
}

// The title, and the names of screens.
words! {
    GAME = "Plinkton";
    TAGLINE = "Eat what is round. Dodge what is pointed.";
    PLAY = "Play";
    LEVELS = "Levels";
    ENDLESS = "Endless";
    ENDLESS_HELP = "Rising waves";
    DAILY = "Daily";
    REPLAYS = "Replays";
    REPLAY = "Replay";
    SETTINGS = "Settings";
    CREDITS = "Credits";
    QUIT = "Quit";
    AND = " · ";
}

// Prompts.
words! {
    CHOOSE = "Choose";
    BACK = "Back";
    CHAPTER = "Chapter";
    TAB = "Section";
    PAGE = "Page";
    CLICK = "Click";
    RIGHT_CLICK = "Right click";
    TURN_BY_KEYS = "PgUp PgDn";
    TURN_BY_PAD = "LB RB";
    MOVE_BY_ARROWS = "the arrow keys";
    MOVE_BY_STICK = "the left stick";
}

// The map.
words! {
    NEW = "New";
    LOCKED = "Locked";
    LOCKED_HELP = "Finish one of the two levels before it to open this one.";
    NOT_FINISHED = "Not finished yet.";
    FINISH = "Finish";
    FINISH_HELP = "Finish the level";
    UNHURT = "Unhurt";
    UNHURT_HELP = "Finish without a hit";
    PAR = "Par";
    BEST_SCORE = "Best score";
    FASTEST = "Fastest";
}

// Pause and results.
words! {
    PAUSE = "Pause";
    PAUSED = "Paused";
    RESUME = "Resume";
    RETRY = "Retry";
    MAIN_MENU = "Main menu";
    NEXT = "Next";
    WATCH = "Watch";
    STATE_WON = "Won";
    STATE_LOST = "Lost";
    CLEARED = "Cleared";
    RUN_OVER = "Run over";
    OUT_OF_HEALTH = "Out of health";
    OUT_OF_TIME = "Out of time";
    POINTS = "Points";
    TIME_BONUS = "Time bonus";
    HEALTH_BONUS = "Health bonus";
    TIME = "Time";
    EATEN = "Eaten";
    SHATTERED = "Shattered";
    BEST_RUN = "Top multiplier";
    NEW_BEST = "New best";
    ASSISTED = "Assisted";
}

// Replays.
words! {
    BEST = "Best";
    UNFINISHED = "Unfinished";
    NO_REPLAYS = "No replays yet";
    NO_REPLAYS_HELP = "Every run is recorded. Your best of each level and your latest runs are kept here.";
    NEXT_PAGE = "Next page";
    PREVIOUS_PAGE = "Previous page";
    RESTART = "Restart";
    SLOWER = "Slower";
    FASTER = "Faster";
}

// Settings.
words! {
    SOUND = "Sound";
    DISPLAY = "Display";
    COMFORT = "Comfort";
    KEYS = "Keys";
    GAMEPAD = "Gamepad";
    ON = "On";
    OFF = "Off";
    MASTER_VOLUME = "Master volume";
    MASTER_VOLUME_HELP = "Everything that you hear. The game can be played without any of it.";
    EFFECTS_VOLUME = "Effects volume";
    EFFECTS_VOLUME_HELP = "The notes of bites, bounces and caroms.";
    MUSIC_VOLUME = "Music volume";
    MUSIC_VOLUME_HELP = "The music underneath, which thickens with your multiplier.";
    FULLSCREEN = "Fullscreen";
    FULLSCREEN_HELP = "F11 does this at any time.";
    VSYNC = "Vsync";
    VSYNC_HELP = "Wait for the display, so that the picture never tears.";
    RENDERER = "Renderer";
    RENDERER_HELP = "What draws the picture. F2 swaps it at any time.";
    RENDER_SCALE = "Render scale";
    RENDER_SCALE_HELP = "Lower is faster. Text stays sharp.";
    TEXT_SIZE = "Text size";
    TEXT_SIZE_HELP = "In menus and in play.";
    SHAKE = "Screen shake";
    SHAKE_HELP = "How hard a hit or a big carom shakes the picture.";
    REDUCED_MOTION = "Reduced motion";
    REDUCED_MOTION_HELP = "Stills whatever moves only for show.";
    HIGH_CONTRAST = "High contrast";
    HIGH_CONTRAST_HELP = "Darker water, dimmed scenery and bolder shapes.";
    GAME_SPEED = "Game speed";
    GAME_SPEED_HELP = "Below 100%, scores are marked as assisted.";
    NO_DAMAGE = "No damage";
    NO_DAMAGE_HELP = "From your next run, hits cost no health. Scores are marked as assisted.";
    DEAD_ZONE = "Dead zone";
    DEAD_ZONE_HELP = "Raise it if you drift while the stick is at rest.";
    SWIM_UP = "Swim up";
    SWIM_DOWN = "Swim down";
    SWIM_LEFT = "Swim left";
    SWIM_RIGHT = "Swim right";
    DASH = "Dash";
    REBIND_KEYS_HELP = "Choose, then press a key. Esc always pauses.";
    REBIND_PAD_HELP = "Choose, then press a button. Start always pauses.";
    RESET = "Reset controls";
    RESET_HELP = "Put these controls back as they came.";
    PRESS_KEY = "Press a key";
    PRESS_BUTTON = "Press a button";
    CANCEL_BY_KEYS = "Esc or a click cancels";
    CANCEL_BY_PAD = "Start or a click cancels";
}

// Messages.
words! {
    PAD_REMOVED = "The gamepad was unplugged.";
    LEVEL_BROKEN = "The level has errors. Its last good version is running.";
    MORE_ERRORS = "There are more, which plinkton check lists.";
}

/// The credits, as headings with their texts.
pub const CREDIT_SECTIONS: &[(&str, &str)] = &[
    (
        "Picture and sound",
        "Drawn from shapes and from illustrations made for this game.\nEvery sound is synthesised as you play.",
    ),
    ("Typeface", "Quicksand, © 2011 The Quicksand Project Authors,\nunder the SIL Open Font License 1.1."),
    (
        "Code",
        "Free software, under the MIT or the Apache 2.0 licence.\nMade in Rust with wgpu, winit, kira, glam and gilrs.",
    ),
];

/// What keys (by winit's names, as on a US keyboard) and buttons (by gilrs's, as on an Xbox pad) are called,
/// where their own names will not do.
#[rustfmt::skip]
pub const CONTROLS: &[(&str, &str)] = &[
    ("ArrowUp", "Up"), ("ArrowDown", "Down"), ("ArrowLeft", "Left"), ("ArrowRight", "Right"),
    ("Escape", "Esc"), ("CapsLock", "Caps Lock"), ("PageUp", "PgUp"), ("PageDown", "PgDn"),
    ("ShiftLeft", "Left Shift"), ("ShiftRight", "Right Shift"), ("ControlLeft", "Left Ctrl"),
    ("ControlRight", "Right Ctrl"), ("AltLeft", "Left Alt"), ("AltRight", "Right Alt"),
    ("Backquote", "`"), ("Minus", "-"), ("Equal", "="), ("BracketLeft", "["), ("BracketRight", "]"),
    ("Backslash", "\\"), ("Semicolon", ";"), ("Quote", "'"), ("Comma", ","), ("Period", "."), ("Slash", "/"),
    ("South", "A"), ("East", "B"), ("West", "X"), ("North", "Y"),
    ("LeftTrigger", "LB"), ("RightTrigger", "RB"), ("LeftTrigger2", "LT"), ("RightTrigger2", "RT"),
    ("LeftThumb", "Left stick"), ("RightThumb", "Right stick"),
    ("DPadUp", "D-pad up"), ("DPadDown", "D-pad down"), ("DPadLeft", "D-pad left"), ("DPadRight", "D-pad right"),
];

/// `12,480`
pub fn number(value: u64) -> String {
    plinkton_text::Number(value).to_string()
}

/// `+1,200`
pub fn bonus(value: u64) -> String {
    format!("+{}", number(value))
}

/// `1:05`
pub fn duration(seconds: u64) -> String {
    plinkton_text::Clock(seconds).to_string()
}

/// `80%`
pub fn percent(share: f32) -> String {
    format!("{:.0}%", share * 100.0)
}

/// `×4`
pub fn times(factor: f32) -> String {
    format!("×{factor}")
}

/// `7 / 12`, or `7` where there is no goal.
pub fn out_of<T: Display>(done: T, goal: Option<T>) -> String {
    goal.map_or_else(|| done.to_string(), |goal| format!("{done} / {goal}"))
}

/// `12,480 (assisted)`, or the figure alone.
pub fn marked(figure: String, assisted: bool) -> String {
    if assisted { figure + " (assisted)" } else { figure }
}

/// `Best 12,480`
pub fn best(score: &str) -> String {
    format!("Best {score}")
}

/// `5 / 72 medals`
pub fn medals_of(earned: u32, all: usize) -> String {
    format!("{earned} / {all} medals")
}

/// Whether a medal is earned.
pub fn earned(is_earned: bool) -> &'static str {
    if is_earned { "Earned" } else { "Not earned" }
}

/// What the par medal asks for.
pub fn par_help(par: Option<u64>) -> String {
    par.map_or_else(|| "Finish with any score".into(), |par| format!("Finish with {} points", number(par)))
}

/// `2 hits`
pub fn hits(count: u32) -> String {
    match count {
        0 => "No hits".into(),
        1 => "1 hit".into(),
        _ => format!("{count} hits"),
    }
}

/// How a paused run stands.
pub fn standing(score: u64, time: &str) -> String {
    format!("{} points{AND}{time}", number(score))
}

/// The Roman numeral of the chapter with this index.
pub fn numeral(index: usize) -> &'static str {
    ["I", "II", "III", "IV"].get(index).unwrap_or(&"")
}

/// The line over the title of the chapter with this index.
pub fn chapter(index: usize) -> String {
    let depth = ["0 to 20 m", "20 to 200 m", "200 to 1,000 m", "below 1,000 m"].get(index).unwrap_or(&"");
    format!("Chapter {}{AND}{depth}", numeral(index))
}

/// `Version 0.1.0`
pub fn version(version: &str) -> String {
    format!("Version {version}")
}

/// A rebinding took a control from `action`, which has `control` in its place.
pub fn swapped(action: &str, control: &str) -> String {
    format!("That control was taken, so {action} is now on {control}.")
}

/// A rebinding asked for a control that has a fixed job.
pub fn reserved(control: &str) -> String {
    format!("{control} cannot be rebound.")
}

/// A rebinding asked for a control that `action` cannot spare.
pub fn needed(control: &str, action: &str) -> String {
    format!("{control} is in use for {action}. Rebind that first.")
}

/// A replay played differently from how it was recorded.
pub fn replay_stopped(cause: impl Display) -> String {
    format!("The replay was stopped: {cause}.")
}

/// The renderer has changed.
pub fn drawing_with(renderer: &str, adapter: &str) -> String {
    format!("Now drawing with {renderer} ({adapter}).")
}

words! {
    NO_HOME = "There is no home folder, so nothing will be saved. PLINKTON_HOME can name one.";
}
