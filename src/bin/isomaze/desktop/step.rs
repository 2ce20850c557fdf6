//! Running another program, or showing how it would be run. No shell is ever involved.

use std::{
    ffi::OsString,
    fmt, io,
    process::{Command, Output, Stdio},
};

/// One thing that is done to set the background.
pub struct Step {
    program: OsString,
    args: Vec<OsString>,
    way: Way,
}

/// Finds a complaint in what a program printed to standard output and standard error.
type Check = dyn Fn(&str, &str) -> Option<String>;

/// How a step is taken, and how its failure shows.
pub enum Way {
    /// It fails by its exit status.
    Plain,
    /// It may also fail and exit with success.
    Checked(Box<Check>),
    /// Only some versions of the desktop know it, so its failure is none.
    Optional,
    /// It may leave a process behind, which would hold a pipe open, so it prints for itself.
    Unwatched,
    /// It is this function, given the last argument, and not a program.
    #[cfg(windows)]
    Call(fn(&std::ffi::OsStr) -> io::Result<()>),
}

impl Step {
    pub fn new(program: impl Into<OsString>, args: &[&str]) -> Self {
        let args = args.iter().map(OsString::from).collect();
        Self { program: program.into(), args, way: Way::Plain }
    }

    pub fn arg(mut self, arg: impl Into<OsString>) -> Self {
        self.args.push(arg.into());
        self
    }

    pub fn way(self, way: Way) -> Self {
        Self { way, ..self }
    }

    pub fn run(&self) -> Result<(), String> {
        #[cfg(windows)]
        if let (Way::Call(function), Some(last)) = (&self.way, self.args.last()) {
            return function(last).map_err(|error| format!("{} failed: {error}", self.name()));
        }
        match self.output() {
            Err(cause) if !matches!(self.way, Way::Optional) => Err(cause),
            _ => Ok(()),
        }
    }

    /// Runs it, and gives what it printed.
    pub fn output(&self) -> Result<String, String> {
        let mut command = Command::new(&self.program);
        command.args(&self.args).stdin(Stdio::null());
        if matches!(self.way, Way::Unwatched) {
            // Standard output is kept for the paths of the pictures.
            command.stdout(io::stderr()).stderr(Stdio::inherit());
        }
        let name = self.name();
        let Output { status, stdout, stderr } = command.output().map_err(|e| match e.kind() {
            io::ErrorKind::NotFound => format!("{name} is not installed, or not on the PATH"),
            _ => format!("{name} could not be started: {e}"),
        })?;

        let [stdout, stderr] = [&stdout, &stderr].map(|bytes| String::from_utf8_lossy(bytes));
        let (stdout, stderr) = (stdout.trim(), stderr.trim());
        let complaint = match &self.way {
            _ if !status.success() => {
                Some(match [stderr, stdout].into_iter().find(|s| !s.is_empty()) {
                    Some(said) => said.split_whitespace().collect::<Vec<_>>().join(" "),
                    None => status.to_string(),
                })
            }
            Way::Checked(check) => check(stdout, stderr),
            _ => None,
        };
        complaint
            .map_or(Ok(stdout.to_owned()), |complaint| Err(format!("{name} failed: {complaint}")))
    }

    fn name(&self) -> String {
        format!("`{}`", self.program.display())
    }
}

/// As it would be typed into a shell.
impl fmt::Display for Step {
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
