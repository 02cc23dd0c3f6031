//! Makes a function of each message in English, so that the compiler checks every id and argument.

use std::{env, error::Error, fmt::Write, fs, path::PathBuf};

use fluent_syntax::ast::{Entry, Message};

/// The game's words, and the editor's.
const SOURCES: [&str; 2] = ["locales/en/game.ftl", "locales/en/editor.ftl"];

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=locales");
    let sources = SOURCES.iter().map(fs::read_to_string).collect::<Result<Vec<_>, _>>()?;
    let mut entries = Vec::new();
    for (file, source) in SOURCES.iter().zip(&sources) {
        let resource = fluent_syntax::parser::parse(source.as_str()).map_err(|(_, errors)| {
            let line = source[..errors[0].pos.start].lines().count();
            format!("{file}:{line}: {}", errors[0])
        })?;
        entries.extend(resource.body);
    }

    let mut code = String::new();
    let mut plain = Vec::new();
    let mut filled = Vec::new();
    for entry in &entries {
        let Entry::Message(message) = entry else { continue };
        let id = message.id.name;
        let name = id.replace('-', "_");
        let variables = variables(message);
        writeln!(code, "/// The message `{id}`.")?;
        if message.value.is_none() {
            let first = plain.len();
            plain.extend(message.attributes.iter().map(|attribute| (id, Some(attribute.id.name))));
            let body = format!("crate::catalogue::attribute({first}..{}, key)", plain.len());
            writeln!(code, "pub fn {name}(key: &str) -> Option<&'static str> {{ {body} }}")?;
        } else if variables.is_empty() {
            writeln!(code, "pub fn {name}() -> &'static str {{ crate::catalogue::plain({}) }}", plain.len())?;
            plain.push((id, None));
        } else {
            let list = |each: fn(&str) -> String| variables.iter().map(|name| each(name)).collect::<String>();
            let parameters = list(|name| format!("{name}: impl Into<fluent_bundle::FluentValue<'a>>, "));
            let body = format!(
                "crate::catalogue::filled({id:?}, [{}])",
                list(|name| format!("({name:?}, {name}.into()), "))
            );
            writeln!(code, "pub fn {name}<'a>({parameters}) -> String {{ {body} }}")?;
            filled.push((id, variables));
        }
    }
    writeln!(code, "pub(crate) const PLAIN: &[(&str, Option<&str>)] = &{plain:?};")?;
    let filled: String = filled.iter().map(|(id, variables)| format!("({id:?}, &{variables:?}), ")).collect();
    writeln!(code, "#[cfg(test)] pub(crate) const FILLED: &[(&str, &[&str])] = &[{filled}];")?;
    Ok(fs::write(PathBuf::from(env::var("OUT_DIR")?).join("messages.rs"), code)?)
}

/// The variables that a message's comment names. Its order is the arguments', so rewording cannot swap them.
fn variables<'a>(message: &Message<&'a str>) -> Vec<&'a str> {
    let lines = message.comment.iter().flat_map(|comment| &comment.content);
    let names = lines.flat_map(|line| line.split('$').skip(1));
    names
        .filter_map(|rest| rest.split(|letter: char| !letter.is_alphanumeric() && letter != '_').next())
        .collect()
}
