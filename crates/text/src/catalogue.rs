//! Looks messages up.

use std::{ops::Range, sync::LazyLock};

use fluent_bundle::{FluentArgs, FluentError, FluentResource, FluentValue, concurrent::FluentBundle};

use crate::messages::PLAIN;

static ENGLISH: LazyLock<Catalogue> = LazyLock::new(Catalogue::english);

struct Catalogue {
    bundle: FluentBundle<FluentResource>,
    /// The messages of [`PLAIN`], resolved once, since a frame of play may not allocate.
    plain: Vec<String>,
}

impl Catalogue {
    fn english() -> Self {
        let source = [include_str!("../locales/en.ftl"), include_str!("../locales/en.editor.ftl")].join("\n");
        let resource = FluentResource::try_new(source);
        let mut bundle = FluentBundle::new_concurrent(vec!["en".parse().expect("it is a language tag")]);
        // Its marks of direction round each variable would end up in window titles and logs.
        bundle.set_use_isolating(false);
        bundle.add_resource_overriding(resource.expect("the build script has parsed it"));
        let mut catalogue = Self { bundle, plain: Vec::new() };
        let resolve = |&(id, attribute)| catalogue.format(id, attribute, None, &mut Vec::new());
        catalogue.plain = PLAIN.iter().map(resolve).collect();
        catalogue
    }

    fn format(
        &self,
        id: &str,
        attribute: Option<&str>,
        args: Option<&FluentArgs>,
        errors: &mut Vec<FluentError>,
    ) -> String {
        let pattern = self.bundle.get_message(id).and_then(|message| match attribute {
            Some(name) => message.get_attribute(name).map(|attribute| attribute.value()),
            None => message.value(),
        });
        pattern.map_or(id.into(), |pattern| self.bundle.format_pattern(pattern, args, errors)).into_owned()
    }
}

pub(crate) fn plain(index: usize) -> &'static str {
    &ENGLISH.plain[index]
}

/// The attribute named `key`, of those with these indices.
pub(crate) fn attribute(mut indices: Range<usize>, key: &str) -> Option<&'static str> {
    indices.find(|&index| PLAIN[index].1 == Some(key)).map(plain)
}

pub(crate) fn filled<const N: usize>(id: &str, args: [(&'static str, FluentValue); N]) -> String {
    ENGLISH.format(id, None, Some(&args.into_iter().collect()), &mut Vec::new())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::messages::FILLED;

    #[test]
    fn every_message_uses_exactly_the_variables_that_its_comment_names() {
        let mut errors = Vec::new();
        for &(id, attribute) in PLAIN {
            assert!(!ENGLISH.format(id, attribute, None, &mut errors).is_empty(), "{id}");
        }
        for &(id, variables) in FILLED {
            let args = variables.iter().zip(7001..).map(|(&name, value)| (name, value)).collect();
            let text = ENGLISH.format(id, None, Some(&args), &mut errors);
            assert!(
                (7001..).take(variables.len()).all(|value: u32| text.contains(&value.to_string())),
                "{id}: {text}"
            );
        }
        assert_eq!(errors, []);
    }
}
