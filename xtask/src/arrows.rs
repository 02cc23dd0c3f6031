//! Which crate may depend on which. Only normal dependencies count: tests and examples may use anything.

use anyhow::{Result, ensure};

use crate::metadata::{Metadata, Package};

const SIM: &str = "sim-core";
const FORMATS: &str = "plinkton-formats";
const CAMPAIGN: &str = "plinkton-campaign";
const PILOT: &str = "plinkton-pilot";
const RENDER_API: &str = "render-api";
const RENDER_WGPU: &str = "render-wgpu";
const RENDER_CPU: &str = "render-cpu";
const AUDIO_API: &str = "audio-api";
const AUDIO_KIRA: &str = "audio-kira";
const SHADERS: &str = "plinkton-shaders";
const ASSETS: &str = "plinkton-assets";
const TEXT: &str = "plinkton-text";
const SCENE: &str = "plinkton-scene";
const EDITOR: &str = "plinkton-editor";
const APP: &str = "plinkton-app";
const DESKTOP: &str = "plinkton-desktop";
const GAME: &str = "plinkton";
const WEB: &str = "plinkton-web";
const WEB_UNPACK: &str = "plinkton-web-unpack";
const CONSOLE: &str = "plinkton-console";
const TESTS: &str = "plinkton-tests";
const OUTSIDE: &str = "outside-game";
const XTASK: &str = "xtask";

/// Libraries that stay behind a seam, each with the one crate that may use it.
const CONFINED: [(&str, &str); 4] =
    [("egui", EDITOR), ("wgpu", RENDER_WGPU), ("kira", AUDIO_KIRA), ("winit", DESKTOP)];

/// The workspace crates that `name` may use, or `None` if it has no place in the map.
fn allowed(name: &str) -> Option<Vec<&'static str>> {
    let all_of =
        |base: &'static str, more: &[&'static str]| Some([&[base], &allowed(base)?[..], more].concat());
    match name {
        SIM | RENDER_API | AUDIO_API | SHADERS | TEXT | CONSOLE | WEB_UNPACK => Some(vec![]),
        ASSETS => Some(vec![TEXT]),
        RENDER_WGPU | RENDER_CPU => Some(vec![RENDER_API, SHADERS]),
        AUDIO_KIRA => Some(vec![AUDIO_API]),
        FORMATS => Some(vec![SIM, AUDIO_API, TEXT]),
        PILOT => Some(vec![SIM]),
        CAMPAIGN => Some(vec![SIM, FORMATS, ASSETS, TEXT]),
        SCENE => Some(vec![SIM, RENDER_API, AUDIO_API, ASSETS, TEXT]),
        EDITOR => all_of(SCENE, &[FORMATS, PILOT]),
        APP => all_of(EDITOR, &[CAMPAIGN]),
        DESKTOP => all_of(APP, &[]),
        GAME => all_of(DESKTOP, &[RENDER_WGPU, RENDER_CPU, AUDIO_KIRA]),
        WEB => all_of(APP, &[RENDER_WGPU, RENDER_CPU, AUDIO_KIRA]),
        // These are never shipped.
        TESTS | OUTSIDE | XTASK => all_of(GAME, &[SHADERS]),
        _ => None,
    }
}

pub(crate) fn check() -> Result<()> {
    let faults = faults(&Metadata::of_workspace()?.packages);
    ensure!(faults.is_empty(), "the rules in xtask/src/arrows.rs are broken:\n  {}", faults.join("\n  "));
    Ok(())
}

fn faults(workspace: &[Package]) -> Vec<String> {
    let mut faults = Vec::new();
    for Package { name, dependencies, .. } in workspace {
        let Some(allowed) = allowed(name) else {
            faults.push(format!("{name} has no rule yet"));
            continue;
        };
        for used in dependencies.iter().filter(|used| used.kind.is_none()).map(|used| used.name.as_str()) {
            if workspace.iter().any(|package| package.name == used) {
                if !allowed.contains(&used) {
                    faults.push(format!("{name} may not depend on {used}"));
                }
            } else if let Some((_, owner)) =
                CONFINED.iter().find(|(library, owner)| is_part_of(used, library) && name != owner)
            {
                faults.push(format!("{name} may not depend on {used}: only {owner} does"));
            }
        }
    }
    faults
}

/// `wgpu-types` leaks wgpu as surely as `wgpu` does.
fn is_part_of(package: &str, library: &str) -> bool {
    package.split('-').next() == Some(library)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::metadata::Dependency;

    /// The faults of a workspace whose only arrow is `from` → `to`.
    fn judge(from: &str, to: &str, kind: Option<&str>) -> Vec<String> {
        let arrow = Dependency { name: to.into(), kind: kind.map(String::from) };
        let mut workspace =
            vec![Package { name: from.into(), dependencies: vec![arrow], ..Package::default() }];
        if allowed(to).is_some() {
            workspace.push(Package { name: to.into(), ..Package::default() });
        }
        faults(&workspace)
    }

    #[test]
    fn arrows_point_down_only() {
        for (upper, lower) in [(FORMATS, SIM), (SCENE, ASSETS), (APP, PILOT), (DESKTOP, SIM), (GAME, DESKTOP)]
        {
            assert_eq!(judge(upper, lower, None), [""; 0]);
            assert_eq!(judge(lower, upper, None), [format!("{lower} may not depend on {upper}")]);
        }
    }

    #[test]
    fn only_the_game_names_a_back_end() {
        for back_end in [RENDER_WGPU, RENDER_CPU, AUDIO_KIRA] {
            assert_eq!(judge(GAME, back_end, None), [""; 0]);
            for other in [SIM, FORMATS, PILOT, RENDER_API, AUDIO_API, SCENE, APP, DESKTOP] {
                assert_eq!(judge(other, back_end, None).len(), 1, "{other} → {back_end}");
            }
        }
    }

    #[test]
    fn a_back_end_knows_only_its_seam() {
        for (from, to) in [(RENDER_WGPU, SIM), (RENDER_CPU, ASSETS), (AUDIO_KIRA, RENDER_API)] {
            assert_eq!(judge(from, to, None).len(), 1, "{from} → {to}");
        }
    }

    #[test]
    fn a_confined_library_has_one_user() {
        for (library, owner) in CONFINED {
            assert_eq!(judge(owner, library, None), [""; 0]);
            assert_eq!(judge(GAME, library, None).len(), 1, "{library}");
        }
        assert_eq!(
            judge(APP, "wgpu-types", None),
            ["plinkton-app may not depend on wgpu-types: only render-wgpu does"]
        );
        assert_eq!(judge(APP, "glam", None), [""; 0]);
    }

    #[test]
    fn tests_may_use_anything() {
        assert_eq!(judge(SCENE, RENDER_CPU, Some("dev")), [""; 0]);
        assert_eq!(judge(RENDER_CPU, "winit", Some("dev")), [""; 0]);
    }

    #[test]
    fn a_new_crate_needs_a_rule() {
        assert_eq!(judge("newcomer", SIM, None), ["newcomer has no rule yet"]);
    }
}
