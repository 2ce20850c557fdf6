//! Text in two columns.

/// Lines of a name and a text, with the texts lined up.
pub fn table<N: AsRef<str>, T: AsRef<str>>(rows: &[(N, T)]) -> String {
    let width = rows.iter().map(|(name, _)| name.as_ref().len()).max().unwrap_or(0);
    let line = |(name, text): &(N, T)| format!("{:width$}  {}\n", name.as_ref(), text.as_ref());
    rows.iter().map(line).collect()
}
