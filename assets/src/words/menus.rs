//! The words of the screens around play.

macro_rules! words {
    ($($name:ident = $text:literal;)*) => { $(#[doc = concat!("“", $text, "”")] pub const $name: &str = $text;)* };
}

words! {
    GAME = "Plinkton";
    STATE_WON = "Won";
    STATE_LOST = "Lost";
    LEVELS = "Levels";
    PAUSED = "Paused";
    SETTINGS = "Settings";
    REPLAYS = "Replays";
    REPLAY = "Replay";
    CREDITS = "Credits";
}
