//! Checks for the Mac's tools, which are needed only after minutes of building.

use std::process::Command;

use anyhow::{Context, Result, ensure};

use crate::tool;

/// The app calls what only the SDK of iOS 26 declares.
const OLDEST_XCODE: u32 = 26;

pub fn check() -> Result<()> {
    let version = tool::output(Command::new("xcodebuild").arg("-version")).with_context(|| {
        format!("the app needs Xcode {OLDEST_XCODE} or later: choose it with `xcode-select -s`")
    })?;
    check_version(&version)?;
    tool::output(Command::new("xcodegen").arg("--version"))
        .context("the project needs XcodeGen (brew install xcodegen)")?;
    Ok(())
}

/// Takes what `xcodebuild -version` prints.
fn check_version(printed: &str) -> Result<()> {
    let version = printed.lines().find_map(|line| line.strip_prefix("Xcode "));
    let major = version.and_then(|version| version.split('.').next()?.parse::<u32>().ok());
    ensure!(
        major.is_some_and(|major| major >= OLDEST_XCODE),
        "the app needs Xcode {OLDEST_XCODE} or later, and `xcode-select` has chosen {}",
        version.unwrap_or("none")
    );
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_xcode_before_26_is_refused_by_its_number() {
        for version in ["26.0", "26.1.1", "27"] {
            check_version(&format!("Xcode {version}\nBuild version 17A324")).unwrap();
        }
        let refusal = |printed| check_version(printed).unwrap_err().to_string();
        assert!(refusal("Xcode 16.4\nBuild version 16F6").ends_with("has chosen 16.4"));
        assert!(refusal("").ends_with("has chosen none"));
    }
}
