//! Looks messages up.

use std::{ops::Range, sync::OnceLock};

use fluent_bundle::{FluentArgs, FluentError, FluentResource, FluentValue, concurrent::FluentBundle};

use crate::{Language, figures, messages::PLAIN};

pub(crate) struct Catalogue {
    bundle: FluentBundle<FluentResource>,
    /// The messages of [`PLAIN`], resolved once, since a frame of play may not allocate.
    plain: Vec<String>,
}

impl Catalogue {
    pub(crate) fn spoken() -> &'static Self {
        static ALL: [OnceLock<Catalogue>; Language::COUNT] = [const { OnceLock::new() }; Language::COUNT];
        let language = Language::spoken();
        ALL[language.0].get_or_init(|| Self::new(language))
    }

    fn new(language: Language) -> Self {
        let resource = FluentResource::try_new(language.locale().messages.join("\n"));
        let mut bundle =
            FluentBundle::new_concurrent(vec![language.tag().parse().expect("it is a language tag")]);
        // Its marks of direction round each variable would end up in window titles and logs.
        bundle.set_use_isolating(false);
        bundle.set_formatter(Some(|value, _| match value {
            FluentValue::Number(number) => figures::written(&number.as_string()),
            _ => None,
        }));
        bundle.add_resource_overriding(resource.expect("the tests have parsed it"));
        let mut catalogue = Self { bundle, plain: Vec::new() };
        let resolve = |&(id, attribute)| catalogue.format(id, attribute, None, &mut Vec::new());
        catalogue.plain = PLAIN.iter().map(resolve).collect();
        catalogue
    }

    pub(crate) fn format(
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
    &Catalogue::spoken().plain[index]
}

/// The attribute named `key`, of those with these indices.
pub(crate) fn attribute(mut indices: Range<usize>, key: &str) -> Option<&'static str> {
    indices.find(|&index| PLAIN[index].1 == Some(key)).map(plain)
}

pub(crate) fn filled<const N: usize>(id: &str, args: [(&'static str, FluentValue); N]) -> String {
    Catalogue::spoken().format(id, None, Some(&args.into_iter().collect()), &mut Vec::new())
}
