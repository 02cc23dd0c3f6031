//! The names that keys and buttons are stored under. They are part of the settings format, and never change.

/// Calls a macro with the name of every key. Not offered: with it the window's crate maps its library's keys to
/// these names, so that an upgrade which renames one does not compile.
#[doc(hidden)]
#[macro_export]
macro_rules! with_key_names {
    ($then:ident) => {
        $then! {
            Backquote Backslash BracketLeft BracketRight Comma Digit0 Digit1 Digit2 Digit3 Digit4 Digit5
            Digit6 Digit7 Digit8 Digit9 Equal IntlBackslash IntlRo IntlYen KeyA KeyB KeyC KeyD KeyE KeyF KeyG
            KeyH KeyI KeyJ KeyK KeyL KeyM KeyN KeyO KeyP KeyQ KeyR KeyS KeyT KeyU KeyV KeyW KeyX KeyY KeyZ
            Minus Period Quote Semicolon Slash AltLeft AltRight Backspace CapsLock ContextMenu ControlLeft
            ControlRight Enter SuperLeft SuperRight ShiftLeft ShiftRight Space Tab Convert KanaMode Lang1
            Lang2 Lang3 Lang4 Lang5 NonConvert Delete End Help Home Insert PageDown PageUp ArrowDown ArrowLeft
            ArrowRight ArrowUp NumLock Numpad0 Numpad1 Numpad2 Numpad3 Numpad4 Numpad5 Numpad6 Numpad7 Numpad8
            Numpad9 NumpadAdd NumpadBackspace NumpadClear NumpadClearEntry NumpadComma NumpadDecimal
            NumpadDivide NumpadEnter NumpadEqual NumpadHash NumpadMemoryAdd NumpadMemoryClear
            NumpadMemoryRecall NumpadMemoryStore NumpadMemorySubtract NumpadMultiply NumpadParenLeft
            NumpadParenRight NumpadStar NumpadSubtract Escape Fn FnLock PrintScreen ScrollLock Pause
            BrowserBack BrowserFavorites BrowserForward BrowserHome BrowserRefresh BrowserSearch BrowserStop
            Eject LaunchApp1 LaunchApp2 LaunchMail MediaPlayPause MediaSelect MediaStop MediaTrackNext
            MediaTrackPrevious Power Sleep AudioVolumeDown AudioVolumeMute AudioVolumeUp WakeUp Meta Hyper
            Turbo Abort Resume Suspend Again Copy Cut Find Open Paste Props Select Undo Hiragana Katakana F1
            F2 F3 F4 F5 F6 F7 F8 F9 F10 F11 F12 F13 F14 F15 F16 F17 F18 F19 F20 F21 F22 F23 F24 F25 F26 F27
            F28 F29 F30 F31 F32 F33 F34 F35
        }
    };
}

/// The same for a gamepad's buttons.
#[doc(hidden)]
#[macro_export]
macro_rules! with_button_names {
    ($then:ident) => {
        $then! {
            South East North West C Z LeftTrigger LeftTrigger2 RightTrigger RightTrigger2 Select Start Mode
            LeftThumb RightThumb DPadUp DPadDown DPadLeft DPadRight
        }
    };
}

macro_rules! list {
    ($($name:ident)*) => { &[$(stringify!($name)),*] };
}

/// The names of one device's controls, and what else people call some of them.
pub(super) struct Controls {
    names: &'static [&'static [&'static str]],
    nicknames: &'static [(&'static str, &'static str)],
}

/// The mouse's buttons are bound among the keys. Its left one always dashes.
pub(super) const KEYS: Controls = Controls {
    names: &[with_key_names!(list), list!(MouseRight MouseMiddle MouseBack MouseForward)],
    nicknames: &[
        ("esc", "Escape"),
        ("return", "Enter"),
        ("spacebar", "Space"),
        ("shift", "ShiftLeft"),
        ("leftshift", "ShiftLeft"),
        ("rightshift", "ShiftRight"),
        ("ctrl", "ControlLeft"),
        ("leftctrl", "ControlLeft"),
        ("rightctrl", "ControlRight"),
        ("alt", "AltLeft"),
        ("leftalt", "AltLeft"),
        ("rightalt", "AltRight"),
    ],
};

pub(super) const BUTTONS: Controls = Controls {
    names: &[with_button_names!(list)],
    nicknames: &[
        ("a", "South"),
        ("b", "East"),
        ("x", "West"),
        ("y", "North"),
        ("lb", "LeftTrigger"),
        ("rb", "RightTrigger"),
        ("lt", "LeftTrigger2"),
        ("rt", "RightTrigger2"),
    ],
};

impl Controls {
    /// The stored name of a control as someone typed it, such as `KeyW` for `w`.
    pub(super) fn named(&self, typed: &str) -> Option<&'static str> {
        let typed = typed.replace([' ', '-', '_'], "");
        let is_typed = |name: &str| name.eq_ignore_ascii_case(&typed);
        let short = |name: &'static str| {
            ["Key", "Digit", "Arrow"].iter().find_map(|prefix| name.strip_prefix(prefix))
        };
        let mut names = self.names.iter().copied().flatten().copied();
        let nickname = self.nicknames.iter().find(|(nickname, _)| is_typed(nickname));
        names
            .find(|&name| is_typed(name) || short(name).is_some_and(is_typed))
            .or(nickname.map(|&(_, name)| name))
    }
}
