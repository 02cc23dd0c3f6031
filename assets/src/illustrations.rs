//! Sea life for the outer layers, cut into parts that can be animated.

/// One picture of an [`Illustration`] or of the [`SEASCAPE`]: to be tinted, and clear along every edge.
///
/// Points are in pixels from the top left corner, with y down.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Part {
    /// The stem of its source in `svg/`, unique among parts.
    pub name: &'static str,
    /// An 8-bit RGBA PNG in sRGB, not premultiplied.
    pub png: &'static [u8],
    /// Width and height in pixels. The parts of one illustration share a scale.
    pub size: [u32; 2],
    /// The point it turns and stretches about, which lies on the joint of the part before it.
    pub pivot: [f32; 2],
    /// The point where the next part is attached. The same as the pivot on a last part.
    pub joint: [f32; 2],
}

/// A creature or plant that a level can ask for by name.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Illustration {
    /// What a level calls it.
    pub name: &'static str,
    /// Its parts, each attached to the one before.
    pub parts: &'static [Part],
}

/// Every illustration.
pub const ILLUSTRATIONS: &[Illustration] = &[
    Illustration { name: "jellyfish", parts: &[JELLYFISH_BELL, JELLYFISH_TENTACLES] },
    Illustration { name: "fish", parts: &[FISH_BODY, FISH_TAIL] },
    Illustration { name: "kelp", parts: &[KELP_FROND, KELP_TIP] },
    Illustration { name: "bubble", parts: &[BUBBLE] },
    Illustration { name: "ray", parts: &[RAY_BODY, RAY_TAIL] },
    Illustration { name: "plankton", parts: &[PLANKTON] },
];

macro_rules! part {
    ($name:literal, $size:expr, $pivot:expr, $joint:expr) => {
        Part {
            name: $name,
            png: include_bytes!(concat!("../png/", $name, ".png")),
            size: $size,
            pivot: $pivot,
            joint: $joint,
        }
    };
}

/// A bell that swims up. Narrow and lengthen it by turns to make it pulse.
pub const JELLYFISH_BELL: Part = part!("jellyfish-bell", [192, 160], [96.0, 112.0], [96.0, 112.0]);
/// Arms and threads that hang from the bell. Swing them a little, lagging behind the pulse.
pub const JELLYFISH_TENTACLES: Part = part!("jellyfish-tentacles", [192, 256], [96.0, 16.0], [96.0, 16.0]);
/// A lanternfish that faces +x.
pub const FISH_BODY: Part = part!("fish-body", [192, 128], [112.0, 64.0], [24.0, 64.0]);
/// Its tail fin, which can swing 20° either way.
pub const FISH_TAIL: Part = part!("fish-tail", [112, 128], [96.0, 64.0], [96.0, 64.0]);
/// A length of stalk that grows up, with two blades. Chain any number, each turned a little further than the last.
pub const KELP_FROND: Part = part!("kelp-frond", [192, 224], [96.0, 208.0], [96.0, 112.0]);
/// The end of a stalk.
pub const KELP_TIP: Part = part!("kelp-tip", [192, 224], [96.0, 208.0], [96.0, 208.0]);
/// A hollow bubble lit from above, so best left unturned.
pub const BUBBLE: Part = part!("bubble", [128, 128], [64.0, 64.0], [64.0, 64.0]);
/// A manta seen from above, facing +x. Squeeze its height to beat its wings.
pub const RAY_BODY: Part = part!("ray-body", [192, 256], [112.0, 128.0], [36.0, 128.0]);
/// Its whip of a tail.
pub const RAY_TAIL: Part = part!("ray-tail", [160, 64], [148.0, 32.0], [148.0, 32.0]);
/// A copepod with feathered antennae, facing +x.
pub const PLANKTON: Part = part!("plankton", [192, 192], [112.0, 96.0], [112.0, 96.0]);

/// The sea bed and the far water, which each palette arranges for itself. Each is whole and shaded in greys.
pub const SEASCAPE: &[Part] =
    &[BOULDERS, SPIRES, KELP_GROVE, SEA_FAN, STAGHORN, SPONGES, ANEMONE, WHALE, CAUSTICS];

/// A heap of boulders that fades out at its foot.
pub const BOULDERS: Part = part!("boulders", [512, 256], [256.0, 200.0], [256.0, 200.0]);
/// Stacks of rock that fade out at their foot.
pub const SPIRES: Part = part!("spires", [192, 512], [96.0, 460.0], [96.0, 460.0]);
/// A grove of kelp, far off, rooted at its pivot.
pub const KELP_GROVE: Part = part!("kelp-grove", [192, 512], [88.0, 480.0], [88.0, 480.0]);
/// A sea fan, rooted at its pivot.
pub const SEA_FAN: Part = part!("sea-fan", [320, 224], [160.0, 208.0], [160.0, 208.0]);
/// A branching coral, rooted at its pivot.
pub const STAGHORN: Part = part!("staghorn", [256, 192], [128.0, 176.0], [128.0, 176.0]);
/// Tube sponges, rooted at their pivot.
pub const SPONGES: Part = part!("sponges", [192, 224], [96.0, 208.0], [96.0, 208.0]);
/// An anemone, rooted at its pivot.
pub const ANEMONE: Part = part!("anemone", [224, 160], [112.0, 140.0], [112.0, 140.0]);
/// A whale that faces +x.
pub const WHALE: Part = part!("whale", [512, 224], [340.0, 100.0], [340.0, 100.0]);
/// The net of light under the surface. It hangs from its pivot, and its top edge belongs out of view.
pub const CAUSTICS: Part = part!("caustics", [512, 160], [256.0, 8.0], [256.0, 8.0]);
