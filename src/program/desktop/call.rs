//! Running another program, or showing how it would be run. No shell is ever involved.

use std::{
    ffi::OsString,
    fmt, io,
    process::{Command, Output, Stdio},
};

use serde::de::DeserializeOwned;

/// One thing that is done to set the background.
pub struct Call {
    program: OsString,
    args: Vec<OsString>,
    kind: CallKind,
    is_optional: bool,
}

/// Finds a complaint in what a program printed to standard output and standard error.
type Check = dyn Fn(&str, &str) -> Option<String>;

/// How a call is made, and how its failure shows.
pub enum CallKind {
    /// It fails by its exit status.
    Plain,
    /// It may also fail and exit with success.
    Checked(Box<Check>),
    /// It may leave a process behind, which would hold a pipe open, so it prints for itself.
    Unwatched,
    /// It is this function, and its words only describe it.
    #[cfg(windows)]
    Function(Box<dyn Fn() -> io::Result<()>>),
}

impl Call {
    pub fn new(program: impl Into<OsString>, args: &[&str]) -> Self {
        let args = args.iter().map(OsString::from).collect();
        Self { program: program.into(), args, kind: CallKind::Plain, is_optional: false }
    }

    pub fn arg(mut self, arg: impl Into<OsString>) -> Self {
        self.args.push(arg.into());
        self
    }

    pub fn kind(self, kind: CallKind) -> Self {
        Self { kind, ..self }
    }

    /// Only some versions of the desktop know it, so it may fail by its exit status.
    pub fn optional(self) -> Self {
        Self { is_optional: true, ..self }
    }

    pub fn run(&self) -> Result<(), String> {
        #[cfg(windows)]
        if let CallKind::Function(function) = &self.kind {
            return function().map_err(|error| self.failure(&error.to_string()));
        }
        let printed = match self.printed() {
            Err(_) if self.is_optional => return Ok(()),
            printed => printed?,
        };
        match &self.kind {
            CallKind::Checked(check) => check(&printed[0], &printed[1]),
            _ => None,
        }
        .map_or(Ok(()), |complaint| Err(self.failure(&complaint)))
    }

    /// Runs it, and gives what it printed.
    pub fn output(&self) -> Result<String, String> {
        self.printed().map(|[stdout, _]| stdout)
    }

    /// Runs a program that prints a list as JSON.
    pub fn listed<T: DeserializeOwned>(&self) -> Result<Vec<T>, String> {
        serde_json::from_str(&self.output()?)
            .map_err(|error| format!("the list is unreadable: {error}"))
    }

    /// Standard output and standard error, if it exits with success.
    fn printed(&self) -> Result<[String; 2], String> {
        let mut command = Command::new(&self.program);
        command.args(&self.args).stdin(Stdio::null());
        if matches!(self.kind, CallKind::Unwatched) {
            // Standard output is kept for the paths of the pictures.
            command.stdout(io::stderr()).stderr(Stdio::inherit());
        }
        let name = self.name();
        let Output { status, stdout, stderr } = command.output().map_err(|e| match e.kind() {
            io::ErrorKind::NotFound => format!("{name} is not installed, or not on the PATH"),
            _ => format!("{name} could not be started: {e}"),
        })?;

        let printed = [stdout, stderr].map(|said| String::from_utf8_lossy(&said).trim().to_owned());
        if status.success() {
            return Ok(printed);
        }
        Err(self.failure(&match printed.iter().rfind(|said| !said.is_empty()) {
            Some(said) => said.split_whitespace().collect::<Vec<_>>().join(" "),
            None => status.to_string(),
        }))
    }

    fn failure(&self, complaint: &str) -> String {
        format!("{} failed: {complaint}", self.name())
    }

    fn name(&self) -> String {
        format!("`{}`", self.program.display())
    }
}

/// As it would be typed into a shell.
impl fmt::Display for Call {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let is_plain = |c: char| c.is_alphanumeric() || "-_./:%=,+@".contains(c);
        let words = [&self.program].into_iter().chain(&self.args).map(|word| {
            match word.to_string_lossy() {
                word if !word.is_empty() && word.chars().all(is_plain) => word.into_owned(),
                word => format!("'{}'", word.replace('\'', r"'\''")),
            }
        });
        f.write_str(&words.collect::<Vec<_>>().join(" "))
    }
}
