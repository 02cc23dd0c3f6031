//! The command line.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use clap::builder::{PathBufValueParser, PossibleValuesParser, TypedValueParser};
use clap::{Arg, Args, CommandFactory, FromArgMatches, Parser, Subcommand, ValueEnum, value_parser};
use plinkton_desktop::Backends;
use plinkton_text::Language;
use render_api::{AUTO, Picture};

/// Eat what is round, and play billiards with what is pointed.
///
/// With no command it opens the game. LEVEL is a level's file, a name from `plinkton levels` or `plinkton packs`, `descent`, `endless`, `daily`, or an arena such as `pockets/gyre` or `last-cell/gyre`.
#[derive(Parser)]
#[command(name = "plinkton", version, args_conflicts_with_subcommands = true)]
pub(crate) struct Cli {
    #[command(subcommand)]
    pub(crate) command: Option<Command>,
    #[command(flatten)]
    pub(crate) play: Play,
}

#[derive(Args)]
pub(crate) struct Play {
    #[arg(skip)]
    pub(crate) file: Option<PathBuf>,
    /// Start in this level
    #[arg(long, value_name = "LEVEL")]
    pub(crate) level: Option<PathBuf>,
    /// The seed of that level, or of the first [default: the level's own]
    #[arg(long, value_name = "N")]
    pub(crate) seed: Option<u64>,
    /// Start so many seconds into the level, as practice that earns nothing
    #[arg(long, value_name = "SECONDS", requires = "level", value_parser = seconds)]
    pub(crate) start: Option<f32>,
    #[command(flatten)]
    pub(crate) window: Window,
    /// Play the level anew whenever its file is saved
    #[arg(long, requires = "level")]
    pub(crate) watch: bool,
    /// Race a recorded run, with its seed [default level: its own]
    #[arg(long, value_name = "REPLAY", conflicts_with = "replay")]
    pub(crate) ghost: Option<PathBuf>,
    /// Show a recorded run
    #[arg(long, value_name = "FILE", conflicts_with_all = ["level", "seed"])]
    pub(crate) replay: Option<PathBuf>,
}

#[derive(Args)]
pub(crate) struct Window {
    /// What to draw with [default: the saved setting]
    #[arg(long)]
    pub(crate) renderer: Option<String>,
    /// The language to show, such as de or pt-BR [default: the saved setting, or else the system's]
    #[arg(long, value_name = "TAG", value_parser = language)]
    pub(crate) language: Option<Language>,
    /// What to sound with
    #[arg(long, value_enum, default_value_t)]
    pub(crate) audio: AudioChoice,
    /// Quit after drawing this many frames, to test an installation
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..))]
    pub(crate) frames: Option<u64>,
}

#[derive(Subcommand)]
pub(crate) enum Command {
    /// Run a level without a window, and print how it ends
    Simulate(Simulate),
    /// Save the frame that a player would see
    Shot(Shot),
    /// Report every error and warning of some levels
    Check {
        #[arg(value_name = "LEVEL", required = true)]
        levels: Vec<PathBuf>,
    },
    /// List the campaign
    Levels {
        /// Print a JSON list
        #[arg(long)]
        json: bool,
    },
    /// List the mutations of the Descent
    Mutations {
        /// Print a JSON list
        #[arg(long)]
        json: bool,
    },
    /// Write a commented level to start from
    New { file: PathBuf },
    /// Open the editor
    Edit {
        /// A file, which need not exist yet; or a built-in or installed level, to copy [default: unsaved work, or a new level]
        level: Option<PathBuf>,
        #[command(flatten)]
        window: Window,
    },
    /// Check a folder of levels, and save it as a zip to share
    Pack {
        /// The folder, or one level
        folder: PathBuf,
        /// Where to save it
        #[arg(short, long, value_name = "FILE.zip")]
        output: PathBuf,
    },
    /// Add levels to the library, or update the pack of the same name
    Install {
        #[arg(value_name = "FOLDER|ZIP|LEVEL")]
        source: PathBuf,
    },
    /// Delete an installed pack, and keep its bests
    Uninstall { pack: String },
    /// List your own and installed levels
    Packs {
        /// Print a JSON list
        #[arg(long)]
        json: bool,
    },
    /// Run a replay again, and check that it goes as it was recorded
    Verify {
        replay: PathBuf,
        /// Print the last state as JSON
        #[arg(long)]
        json: bool,
    },
    /// Turn a replay into a GIF or a WAV
    Export(Export),
    /// Print what a bug report needs
    Doctor,
}

/// A level, and who plays it.
#[derive(Args)]
pub(crate) struct Piloted {
    /// A level's file or name
    pub(crate) level: PathBuf,
    /// What every random value is drawn from [default: the level's own]
    #[arg(long, value_name = "N")]
    pub(crate) seed: Option<u64>,
    /// Who plays
    #[arg(long, value_enum, default_value_t)]
    pub(crate) pilot: PilotChoice,
    /// How many play, each with that pilot [default: 1, and 2 in Versus]
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(1..=sim_core::limits::MAX_PLAYERS as i64))]
    pub(crate) players: Option<u8>,
    /// How the autopilot chooses between the rooms of a Descent
    #[arg(long, value_enum, default_value_t)]
    pub(crate) picks: PicksChoice,
    /// Start with these mutations; name one twice for its second rank
    #[arg(long, value_name = "A,B", value_delimiter = ',', value_parser = crate::mutations::parse)]
    pub(crate) mutations: Vec<sim_core::Mutation>,
}

#[derive(Args)]
pub(crate) struct Simulate {
    #[command(flatten)]
    pub(crate) piloted: Piloted,
    /// Stop after this many ticks, of 120 a second, if the level is not over by then; the default is six times as
    /// many for a run of rooms
    #[arg(long, value_name = "N", default_value_t = 72_000)]
    pub(crate) ticks: u64,
    #[arg(skip)]
    pub(crate) are_ticks_default: bool,
    /// Threads for a large level; the result is the same with any number [default: one a core]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=256))]
    pub(crate) threads: Option<u16>,
    /// Save the run as a replay
    #[arg(long, value_name = "FILE")]
    pub(crate) record: Option<PathBuf>,
    /// Print the last state as JSON
    #[arg(long)]
    pub(crate) json: bool,
}

#[derive(Args)]
pub(crate) struct Shot {
    #[command(flatten)]
    pub(crate) piloted: Piloted,
    /// How many ticks, of 120 a second, to run first
    #[arg(long, value_name = "N", default_value_t = 0)]
    pub(crate) ticks: u64,
    /// What to draw with
    #[arg(long, default_value = AUTO)]
    pub(crate) renderer: String,
    /// Width and height in pixels
    #[arg(long, value_name = "WxH", value_parser = size, default_value = "1280x720")]
    pub(crate) size: [u32; 2],
    /// The language to show, such as de or pt-BR [default: the saved setting, or else the system's]
    #[arg(long, value_name = "TAG", value_parser = language)]
    pub(crate) language: Option<Language>,
    /// Show all of the arena, without the HUD
    #[arg(long)]
    pub(crate) whole_arena: bool,
    /// Where to save it
    #[arg(short, long, value_name = "FILE.png")]
    pub(crate) output: PathBuf,
}

#[derive(Args)]
pub(crate) struct Export {
    /// The recorded run
    pub(crate) replay: PathBuf,
    /// Where to save it: FILE.gif for the picture, or FILE.wav for the sound
    #[arg(short, long, value_name = "FILE")]
    pub(crate) output: PathBuf,
    /// Leave the music out of a WAV
    #[arg(long)]
    pub(crate) no_music: bool,
    /// What to draw a GIF with
    #[arg(long, default_value = AUTO)]
    pub(crate) renderer: String,
    /// A GIF's width and height in pixels
    #[arg(long, value_name = "WxH", value_parser = size, default_value = "640x360")]
    pub(crate) size: [u32; 2],
    /// The language to show, such as de or pt-BR [default: the saved setting, or else the system's]
    #[arg(long, value_name = "TAG", value_parser = language)]
    pub(crate) language: Option<Language>,
    /// The first tick to export
    #[arg(long, value_name = "TICK", default_value_t = 0)]
    pub(crate) from: u64,
    /// The tick to stop at [default: the end]
    #[arg(long, value_name = "TICK")]
    pub(crate) to: Option<u64>,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, ValueEnum)]
pub(crate) enum AudioChoice {
    /// kira, and silence while there is no device
    #[default]
    Auto,
    /// kira, or fail if there is no device
    Kira,
    /// Silence
    None,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, ValueEnum)]
pub(crate) enum PilotChoice {
    /// No player and no goals
    None,
    /// A player who presses nothing
    #[default]
    Idle,
    /// The autopilot
    Auto,
    /// The autopilot, with a person's reactions and aim
    Human,
    /// The autopilot, with a beginner's
    Novice,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, ValueEnum)]
pub(crate) enum PicksChoice {
    /// No pearls
    None,
    /// Any that it can afford
    Random,
    /// Its own plan
    #[default]
    Best,
}

impl Cli {
    pub(crate) fn parse(backends: &Backends) -> Self {
        let grammar = grammar(backends);
        // Without a FILE to take it for, a misspelt command is answered with the nearest.
        let is_misspelt = |word: &OsStr| {
            let is_option = word.as_encoded_bytes().starts_with(b"-");
            !is_option
                && word != "help"
                && grammar.find_subcommand(word).is_none()
                && !could_be_file(word.as_ref())
        };
        let has_typo = std::env::args_os().nth(1).is_some_and(|first| is_misspelt(&first));
        let mut matches = if has_typo { grammar } else { grammar.arg(file()) }.get_matches();
        let file = matches.try_remove_one("file").ok().flatten();
        let mut cli = Self::from_arg_matches(&matches).unwrap_or_else(|error| error.exit());
        if let (Some(Command::Simulate(args)), Some((_, given))) = (&mut cli.command, matches.subcommand()) {
            args.are_ticks_default =
                given.value_source("ticks") == Some(clap::parser::ValueSource::DefaultValue);
        }
        cli.play.file = file;
        cli
    }
}

fn file() -> Arg {
    let check = |path: PathBuf| if could_be_file(&path) { Ok(path) } else { Err("there is no such file") };
    Arg::new("file")
        .value_name("FILE")
        .value_parser(PathBufValueParser::new().try_map(check))
        .conflicts_with_all(["level", "replay"])
        .help("A level to play, a replay to show, or a zip or a folder of levels to install")
}

fn could_be_file(path: &Path) -> bool {
    path.exists() || path.extension().is_some() || path.components().count() > 1
}

/// Every command and option, with these renderers to choose from.
fn grammar(backends: &Backends) -> clap::Command {
    let names = backends.renderers().iter().map(|backend| backend.name());
    let names = PossibleValuesParser::new([AUTO].into_iter().chain(names));
    let offer = |arg: Arg| if arg.get_id() == "renderer" { arg.value_parser(names.clone()) } else { arg };
    Cli::command().mut_args(offer).mut_subcommands(|command| command.mut_args(offer))
}

fn language(tag: &str) -> Result<Language, String> {
    let tags: Vec<_> = Language::all().map(Language::tag).collect();
    Language::named(tag).ok_or_else(|| format!("the game speaks {}", tags.join(", ")))
}

fn seconds(text: &str) -> Result<f32, &'static str> {
    let seconds = text.trim().parse().ok().filter(|seconds| (0.0..=3600.0).contains(seconds));
    seconds.ok_or("it is a number of seconds from 0 to 3600")
}

fn size(text: &str) -> Result<[u32; 2], String> {
    let (width, height) = text.split_once(['x', 'X', '×']).ok_or("write it like 1280x720")?;
    let side = |side: &str| {
        let pixels = side.trim().parse().ok().filter(|pixels| (1..=Picture::MAX_PNG_SIDE).contains(pixels));
        pixels.ok_or(format!("each side is a whole number from 1 to {}", Picture::MAX_PNG_SIDE))
    };
    Ok([side(width)?, side(height)?])
}

#[cfg(test)]
mod tests {
    /// What a script may rely on: each command, its options with their values and defaults, and what it needs.
    fn facts(command: &clap::Command, parent: &str) -> Vec<String> {
        let path = format!("{parent}{} ", command.get_name());
        let name = |arg: &clap::Arg| match arg.get_long() {
            Some(long) => format!("--{long}"),
            None => format!("<{}>", arg.get_index().unwrap()),
        };
        let needed: Vec<_> = command.get_arguments().filter(|arg| arg.is_required_set()).map(name).collect();
        let mut all = vec![format!("{path}needs [{}]", needed.join(" "))];
        for arg in command.get_arguments() {
            let option = format!("{path}{}", name(arg));
            all.push(format!("{option} takes {} values", arg.get_num_args().unwrap()));
            all.extend(arg.get_short().map(|short| format!("{option} is also -{short}")));
            if arg.get_action().takes_values() {
                all.extend(
                    arg.get_possible_values()
                        .iter()
                        .map(|value| format!("{option} may be {}", value.get_name())),
                );
                all.extend(
                    arg.get_default_values()
                        .iter()
                        .map(|value| format!("{option} defaults to {}", value.display())),
                );
            }
        }
        let commands = command.get_subcommands().filter(|command| command.get_name() != "help");
        all.extend(commands.flat_map(|command| facts(command, &path)));
        all
    }

    #[test]
    fn the_manual_page_names_every_command() {
        let page = include_str!("../../../xtask/packaging/plinkton.6");
        let named: Vec<_> = page
            .lines()
            .filter_map(|line| line.strip_prefix(".B "))
            .flat_map(|line| line.split(", "))
            .collect();
        for command in super::grammar(&crate::backends()).get_subcommands() {
            assert!(named.contains(&command.get_name()), "{}", command.get_name());
        }
    }

    #[test]
    fn the_released_command_line_is_all_there() {
        let mut grammar = super::grammar(&crate::backends());
        grammar.build();
        let facts = facts(&grammar, "");
        let released = include_str!("../../../tests/samples/release-0.1/commands.txt");
        assert!(released.lines().count() > 80);
        let lost: Vec<_> = released.lines().filter(|line| !facts.iter().any(|fact| fact == line)).collect();
        assert_eq!(lost, [""; 0]);
    }
}
