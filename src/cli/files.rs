//! Reading within a limit, and writing without losing what was there.

use super::error::{CliError, MAX_INPUT_BYTES};
use super::piped::Piped;
use crate::threads::lock;
use same_file::{Handle, is_same_file};
use std::fs::{self, File};
use std::io::{self, BufWriter, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::Mutex;

/// Every file read so far, plug-ins' second files included, so that none is written over.
/// Standard input is `-`.
static INPUTS: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());

/// What came through each pipe, whose file has no name that we can see.
static PIPED: Mutex<Vec<Piped>> = Mutex::new(Vec::new());

/// The temporary file that is being written.
static DRAFT: Mutex<Option<PathBuf>> = Mutex::new(None);

type Writer<'a> = &'a dyn Fn(&mut dyn Write) -> io::Result<()>;

const GZIP_MAGIC: [u8; 2] = [0x1f, 0x8b];

/// Reads an input, which is then safe from being written over.
pub(super) fn read(path: &Path) -> Result<Vec<u8>, CliError> {
    let is_stdin = path == Path::new("-");
    lock(&INPUTS).push(path.canonicalize().ok().filter(|_| !is_stdin).unwrap_or(path.to_owned()));
    let bytes = unpacked(path)?;
    if is_stdin || !path.is_file() {
        lock(&PIPED).push(Piped::new(&bytes));
    }
    Ok(bytes)
}

/// The limit holds for a gzipped file both before and after it is unpacked.
fn unpacked(path: &Path) -> Result<Vec<u8>, CliError> {
    let failed = |source| CliError::Read { path: path.to_owned(), source };
    let (mut reader, size): (Box<dyn Read>, u64) = if path == Path::new("-") {
        (Box::new(io::stdin()), 0)
    } else {
        let file = File::open(path).map_err(failed)?;
        let size = file.metadata().map_err(failed)?.len();
        (Box::new(file), size)
    };
    if size > MAX_INPUT_BYTES {
        return Err(CliError::TooLarge { path: path.to_owned() });
    }
    let within_limit = |reader: &mut dyn Read, size: u64| {
        let mut bytes = Vec::with_capacity(size as usize);
        reader.take(MAX_INPUT_BYTES + 1).read_to_end(&mut bytes).map_err(failed)?;
        match bytes.len() as u64 > MAX_INPUT_BYTES {
            true => Err(CliError::TooLarge { path: path.to_owned() }),
            false => Ok(bytes),
        }
    };
    let bytes = within_limit(&mut reader, size)?;
    match bytes.starts_with(&GZIP_MAGIC) {
        true => within_limit(&mut flate2::bufread::MultiGzDecoder::new(&bytes[..]), 0),
        false => Ok(bytes),
    }
}

/// Whether `path` is the ordinary file that a standard stream has been redirected to or from.
pub(super) fn is_stream(path: &Path, stream: io::Result<Handle>) -> bool {
    // To compare files is to open them, which a pipe or a device may take amiss.
    path.is_file()
        && stream.is_ok_and(|stream| Handle::from_path(path).is_ok_and(|file| file == stream))
}

/// Fails if `path` is any name of a file that was read, or may have fed a pipe.
pub(super) fn refuse_input(path: &Path) -> Result<(), CliError> {
    let is_it = |input: &PathBuf| match input == Path::new("-") {
        true => is_stream(path, Handle::stdin()),
        false => path.is_file() && input.is_file() && is_same_file(path, input).unwrap_or(false),
    };
    let was_piped =
        |piped: &Piped| path.is_file() && unpacked(path).is_ok_and(|it| piped.may_be_from(&it));
    match lock(&INPUTS).iter().any(is_it) || lock(&PIPED).iter().any(was_piped) {
        true => Err(CliError::WouldOverwrite { path: path.to_owned() }),
        false => Ok(()),
    }
}

/// Writes the whole file or, on failure, leaves it as it was.
pub(super) fn write(path: &Path, contents: Writer<'_>) -> Result<(), CliError> {
    let written = match is_stream(path, Handle::stderr()) {
        true => buffered(io::stderr(), contents),
        false => write_through_links(path, contents),
    };
    written.map_err(|source| CliError::Write { path: path.to_owned(), source })
}

/// Through a link it is the target that is written, whether or not that exists yet.
fn write_through_links(path: &Path, contents: Writer<'_>) -> io::Result<()> {
    const MAX_LINKS: usize = 40;
    let mut target = path.to_owned();
    for _ in 0..MAX_LINKS {
        let folder = target.parent().unwrap_or(Path::new(""));
        let has_descriptors =
            |real: PathBuf| real == Path::new("/dev/fd") || real.starts_with("/proc");
        if folder.canonicalize().is_ok_and(has_descriptors) {
            // The shell has opened it, and has already emptied it if that was wanted.
            return buffered(File::options().append(true).open(&target)?, contents);
        } else if !target.is_symlink() {
            return replace(&target, contents);
        }
        target = folder.join(fs::read_link(&target)?);
    }
    Err(io::Error::other("its links go round in a loop"))
}

fn replace(target: &Path, contents: Writer<'_>) -> io::Result<()> {
    let old = fs::metadata(target).ok();
    match &old {
        // A device or a pipe cannot be replaced, and has nothing to lose.
        Some(old) if !old.is_file() => return buffered(File::create(target)?, contents),
        // Renaming would succeed over a file that its owner has made read-only.
        Some(_) => drop(File::options().append(true).open(target)?),
        None => {}
    }
    let folder = target.parent().unwrap_or(Path::new("."));
    // Made like any new file, not with a temporary file's private permissions.
    let mut draft = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
    *lock(&DRAFT) = Some(draft.path().to_owned());
    buffered(draft.as_file_mut(), contents)?;
    if let Some(old) = old {
        draft.as_file().set_permissions(old.permissions())?;
    }
    draft.as_file().sync_all()?;
    draft.persist(target).map(drop).map_err(|failure| failure.error)
}

fn buffered(file: impl Write, contents: Writer<'_>) -> io::Result<()> {
    let mut file = BufWriter::new(file);
    contents(&mut file)?;
    file.flush()
}

/// For a process that ends while it is writing.
pub(super) fn remove_draft() {
    lock(&DRAFT).take().map(fs::remove_file);
}
