//! Finds things by a name that a user typed.

/// The items named `wanted`, or if there are none, those so named in another letter case.
pub fn named<T>(
    items: impl Iterator<Item = T> + Clone,
    name: impl Fn(&T) -> Option<&str>,
    wanted: &str,
) -> Vec<T> {
    let exact: Vec<_> = items.clone().filter(|item| name(item) == Some(wanted)).collect();
    if !exact.is_empty() {
        return exact;
    }
    let wanted = wanted.to_lowercase();
    items.filter(|item| name(item).is_some_and(|name| name.to_lowercase() == wanted)).collect()
}
