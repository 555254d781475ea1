//! Where results and messages go.

use super::error::CliError;
use super::{files, progress};
use crate::text::printable;
use anstream::AutoStream;
use same_file::Handle;
use std::io::{self, BufWriter, IsTerminal, Stdout, Write};
use std::path::Path;
use std::time::{Duration, Instant};

/// Tells the user something on standard error, in one line.
pub fn note(message: &str) {
    // If standard error is gone, there is nobody to tell.
    progress::suspend(|| writeln!(io::stderr(), "{}", printable(message)).ok());
}

/// Standard output. Colours are dropped in a pipe, and under `NO_COLOR`.
#[derive(Debug)]
pub struct Console {
    out: BufWriter<AutoStream<Stdout>>,
    /// Slow results should be seen as they come, and quick ones should not each cost a call.
    flush_interval: Duration,
    flushed: Instant,
}

impl Console {
    pub(super) fn new() -> Self {
        let flush_interval = Duration::from_millis(if io::stdout().is_terminal() { 0 } else { 20 });
        Self {
            out: BufWriter::with_capacity(1 << 16, anstream::stdout()),
            flush_interval,
            flushed: Instant::now(),
        }
    }

    /// Writes a text.
    pub fn print(&mut self, text: &str) -> Result<(), CliError> {
        Ok(self.write_all(text.as_bytes())?)
    }

    /// Lets `write` write a whole file, or standard output for `-`. On failure an existing file is
    /// left as it was, and an input is never written over.
    pub fn write_file(
        &mut self,
        path: &Path,
        write: &dyn Fn(&mut dyn Write) -> io::Result<()>,
    ) -> Result<(), CliError> {
        if path == Path::new("-") {
            return Ok(write(self)?);
        }
        files::refuse_input(path)?;
        // Opened afresh, it would be written from its start, over what a log already holds.
        if files::is_stream(path, Handle::stdout()) {
            Ok(write(self)?)
        } else {
            files::write(path, write)
        }
    }
}

impl Write for Console {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.out.write_all(bytes)?;
        if bytes.ends_with(b"\n") && self.flushed.elapsed() >= self.flush_interval {
            self.flush()?;
        }
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.flushed = Instant::now();
        progress::suspend(|| self.out.flush())
    }
}
