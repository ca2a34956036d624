//! The licences under which we take a crate, and the notices that they ask for.

use std::fs;

use anyhow::{Context, Result};

use super::Package;

const DENY: &str = include_str!("../../../deny.toml");
/// It asks for no notice in a program.
const BOOST: &str = "BSL-1.0";

pub fn of(package: &Package) -> Result<Vec<(&'static str, String)>> {
    let expression = match package.name.as_str() {
        // Its manifest reads as a choice, but its licence file gives each to a part of the code.
        "btleplug" => "BSD-3-Clause AND (MIT OR Apache-2.0)",
        // It compiles in Nordic's table of assigned numbers.
        "bluer" => "BSD-2-Clause AND BSD-3-Clause",
        _ => package.license.as_deref().context("it names no licence")?,
    };
    let with_notice = |licence| Ok((licence, notice(package, licence)?));
    choose(expression)?.into_iter().filter(|licence| *licence != BOOST).map(with_notice).collect()
}

/// The list that cargo-deny checks, best first.
pub fn allowed() -> impl Iterator<Item = &'static str> {
    let list = DENY.lines().skip_while(|line| *line != "allow = [").skip(1);
    list.map_while(|line| line.split('"').nth(1))
}

/// Reads `A OR B`, the older `A/B`, and such choices joined by `AND`.
fn choose(expression: &str) -> Result<Vec<&'static str>> {
    let choose_one = |part: &str| {
        let part = part.strip_prefix('(').and_then(|part| part.strip_suffix(')')).unwrap_or(part);
        let offers: Vec<_> =
            part.split(" OR ").flat_map(|offer| offer.split('/')).map(str::trim).collect();
        let chosen = allowed().find(|licence| offers.contains(licence));
        chosen
            .filter(|_| !part.contains(['(', ')']))
            .with_context(|| format!("can't accept {expression}"))
    };
    expression.split(" AND ").map(choose_one).collect()
}

fn notice(package: &Package, licence: &str) -> Result<String> {
    if licence == "MPL-2.0" {
        let repository = package.repository.as_ref().context("it names no place for its source")?;
        return Ok(format!("unchanged from its source, at {repository}"));
    }
    let is_apache = licence == "Apache-2.0";
    let stems: &[&str] = if is_apache { &["NOTICE"] } else { &["LICEN", "COPY"] };
    let mut lines = Vec::new();
    for entry in fs::read_dir(package.manifest_path.with_file_name(""))? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().to_uppercase();
        if stems.iter().any(|stem| name.starts_with(stem)) && entry.path().is_file() {
            let text = fs::read_to_string(entry.path())?;
            // A copy of the GPL, as bluer has for its documentation, bears a copyright of its own.
            let own = text.lines().take_while(|line| line.trim() != "GNU GENERAL PUBLIC LICENSE");
            lines.extend(own.filter_map(copyright));
        }
    }
    lines.sort();
    lines.dedup();
    Ok(match &package.authors[..] {
        _ if is_apache || !lines.is_empty() => lines.join("; "),
        [] => "Copyright its authors".into(),
        authors => format!(
            "Copyright {}",
            Vec::from_iter(authors.iter().map(|author| without_address(author))).join(", ")
        ),
    })
}

fn copyright(line: &str) -> Option<String> {
    let rest = line.trim().strip_prefix("Copyright ")?;
    let is_notice = rest.starts_with(|first: char| "(©".contains(first) || first.is_ascii_digit());
    is_notice.then(|| format!("Copyright {}", without_address(rest.trim_end_matches(" or"))))
}

fn without_address(holder: &str) -> String {
    let (name, rest) = holder.split_once('<').unwrap_or((holder, ""));
    let after = rest.split_once('>').map_or("", |(_, after)| after);
    format!("{}{after}", name.trim_end())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_licence_is_taken_from_each_choice() {
        assert_eq!(choose("MIT / Apache-2.0").unwrap(), ["Apache-2.0"]);
        assert_eq!(choose("(Unlicense OR MIT) AND Unicode-3.0").unwrap(), ["MIT", "Unicode-3.0"]);
    }

    #[test]
    fn what_is_not_allowed_or_cannot_be_read_is_refused() {
        for expression in ["MIT AND AGPL-3.0", "MIT OR (ISC AND Zlib)", ""] {
            assert!(choose(expression).is_err(), "{expression}");
        }
    }

    #[test]
    fn a_notice_is_told_from_a_licences_own_words() {
        assert_eq!(copyright(" Copyright (c) 2015 Ann <a@b.c>").unwrap(), "Copyright (c) 2015 Ann");
        assert_eq!(copyright("Copyright [yyyy] [name of copyright owner]"), None);
    }
}
