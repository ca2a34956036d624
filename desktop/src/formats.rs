//! The locale by which this computer writes numbers. Each system keeps it apart from the language.

#[cfg(windows)]
pub fn locale() -> Option<String> {
    let settings = windows_registry::CURRENT_USER.open(r"Control Panel\International").ok()?;
    settings.get_string("LocaleName").ok()
}

#[cfg(target_os = "macos")]
pub fn locale() -> Option<String> {
    Some(objc2_foundation::NSLocale::currentLocale().localeIdentifier().to_string())
}

/// The first of these variables that is set decides, as in POSIX.
#[cfg(not(any(windows, target_os = "macos")))]
pub fn locale() -> Option<String> {
    let value = |name| std::env::var(name).ok().filter(|value| !value.is_empty());
    ["LC_ALL", "LC_NUMERIC", "LANG"].into_iter().find_map(value)
}
