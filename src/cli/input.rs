use super::console::note;
use super::error::{CliError, PluginError};
use super::files;
use super::instance::Instance;
use crate::read::{MAX_INSTANCES, Notes, ReadError};
use crate::text;
use std::path::Path;

/// What a command asks about an input.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Question {
    OneSolution,
    FewestMoves,
    EverySolution,
    /// It makes sense without a goal.
    WholeGraph,
    /// The same, of a game of chance.
    Chain,
}

/// The text of an input, decoded from UTF-8, or from what its byte-order mark or its XML
/// declaration says.
#[derive(Debug, Clone)]
pub struct Input {
    name: String,
    text: String,
    question: Question,
}

impl Input {
    /// Reads a file, or standard input for `-`, and unpacks it if it is gzipped. Bytes that are
    /// not text become U+FFFD.
    pub fn open(path: &Path) -> Result<Self, CliError> {
        let name = if path == Path::new("-") { "stdin".into() } else { path.to_string_lossy() };
        let bytes = files::read(path)?;
        let text =
            declared_encoding(&bytes).unwrap_or(encoding_rs::UTF_8).decode(&bytes).0.into_owned();
        Ok(Self { name: name.into_owned(), text, question: Question::EverySolution })
    }

    /// Reads a further file, such as one that an option names. Its errors and notes bear its name.
    pub fn read_file<T>(
        path: &Path,
        read: impl FnOnce(&Self, &mut Notes) -> Result<T, ReadError>,
    ) -> Result<T, CliError> {
        let (input, mut notes) = (Self::open(path)?, Notes::default());
        let value =
            read(&input, &mut notes).map_err(|error| CliError::about(input.name(), error))?;
        notes.into_lines().iter().for_each(|note| input.note(note));
        Ok(value)
    }

    pub(super) fn built_in(name: &str, text: &str) -> Self {
        Self { name: name.to_owned(), text: text.to_owned(), question: Question::EverySolution }
    }

    pub(super) fn asking(self, question: Question) -> Self {
        Self { question, ..self }
    }

    /// The file's name as the user gave it.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// All of its text.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// Whether the command makes sense only with a goal. `census` and `export` do without.
    pub fn needs_goal(&self) -> bool {
        !matches!(self.question, Question::WholeGraph | Question::Chain)
    }

    /// Whether the command's answer depends on more than the least cost, as that of `export` or of
    /// `solve --all` does. Two readings of the input may then differ though their costs agree.
    pub fn needs_every_move(&self) -> bool {
        !matches!(self.question, Question::OneSolution | Question::FewestMoves)
    }

    /// Whether the answer is to have the fewest moves, as with `--algorithm bfs`, and not the least cost.
    pub fn asks_for_fewest_moves(&self) -> bool {
        self.question == Question::FewestMoves
    }

    /// Whether the command is `export --view chain`, which calls [`Plugin::chain`](super::Plugin::chain).
    pub fn is_for_chain(&self) -> bool {
        self.question == Question::Chain
    }

    /// Tells the user, on standard error, of something assumed about this input or odd in it.
    pub fn note(&self, message: &str) {
        note(&format!("{}: {message}", self.name));
    }

    /// Reads an instance from each of the input's [lines](text::lines). An error names its line.
    pub fn each_line<P, E: Into<PluginError>>(
        &self,
        read: impl FnMut(&str) -> Result<P, E>,
    ) -> Result<Vec<Instance<P>>, PluginError> {
        instances(text::lines(&self.text), read)
    }

    /// Reads an instance from each of the input's [blocks](text::blocks) of lines, which empty lines
    /// part. An error names the line on which its block begins.
    pub fn each_block<P, E: Into<PluginError>>(
        &self,
        mut read: impl FnMut(&[&str]) -> Result<P, E>,
    ) -> Result<Vec<Instance<P>>, PluginError> {
        instances(text::blocks(&self.text), |lines| read(&lines))
    }
}

/// `parts` has each instance's text with the number of its first line.
fn instances<T, P, E: Into<PluginError>>(
    parts: impl Iterator<Item = (usize, T)>,
    mut read: impl FnMut(T) -> Result<P, E>,
) -> Result<Vec<Instance<P>>, PluginError> {
    let instances = (1..).zip(parts).map(|(count, (number, part))| {
        ReadError::check_limit(number, count, "instances", MAX_INSTANCES)?;
        Ok(read(part).map_err(|error| ReadError::invalid(number, error.into()))?.into())
    });
    instances.collect()
}

/// The encoding in `<?xml version="1.0" encoding="ISO-8859-1"?>`. Since that could be read as
/// ASCII, it is not UTF-16 whatever it says.
fn declared_encoding(bytes: &[u8]) -> Option<&'static encoding_rs::Encoding> {
    let declaration = bytes.strip_prefix(b"<?xml")?.split(|&byte| byte == b'>').next()?;
    let label =
        str::from_utf8(declaration).ok()?.split_once("encoding")?.1.split(['"', '\'']).nth(1)?;
    encoding_rs::Encoding::for_label(label.as_bytes()).map(encoding_rs::Encoding::output_encoding)
}
