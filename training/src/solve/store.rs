//! The solved slices on disk. A file exists only once it is whole, so any run can resume.

use std::fs::{self, File};
use std::io::{self, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use memmap2::Mmap;
use multiversion::multiversion;
use tiles_and_tigers::tigers::Side;
use tiles_and_tigers::tigers::ai::Symmetry;

use super::Goal;
use super::cube::Turner;
use super::slice::{Layout, Slice};

/// Runs of this many zero bytes are left as holes in a file.
const HOLE_BYTES: usize = 1 << 14;

/// Names one bit set: the positions of a stored slice in which `side` is to move and gets its way.
#[derive(Clone, Copy)]
pub struct Set {
    /// The slice.
    pub slice: Slice,
    /// What the sheep are trying for.
    pub goal: Goal,
    /// The side to move.
    pub side: Side,
}

impl Set {
    /// The sheep nearly always hold, so that set is stored inverted and is mostly holes.
    pub fn inversion(self) -> u64 {
        if self.side == Side::Sheep { self.goal.first_guess() } else { 0 }
    }

    /// Where the set is kept.
    pub fn path(self, directory: &Path) -> PathBuf {
        let [a, b, c, d] = self.slice.0;
        directory.join(format!("{a}{b}{c}{d}-{:?}-{:?}", self.goal, self.side).to_lowercase())
    }

    /// Stores the set.
    pub fn save(self, directory: &Path, words: &[u64]) -> io::Result<()> {
        let chunks = words
            .chunks(HOLE_BYTES / 8)
            .map(|chunk| chunk.iter().map(|word| word ^ self.inversion()).collect::<Vec<_>>());
        write_sparse(&self.path(directory), chunks)
    }

    /// Reads the set into `words` as `layout` has it, whose slice may be any image of the stored one.
    pub fn load(self, directory: &Path, layout: &Layout, words: &mut Vec<u64>) -> io::Result<()> {
        let file = map(&self.path(directory))?;
        let stored: &[u64] = bytemuck::cast_slice(&file);
        let (_, symmetry) = layout.slice.stored_image();
        words.clear();
        if symmetry == Symmetry::IDENTITY {
            words.extend_from_slice(stored);
        } else {
            words.resize(layout.words(), 0);
            turn(symmetry, layout, words, &Layout::new(self.slice), stored);
        }
        words.iter_mut().for_each(|word| *word ^= self.inversion());
        Ok(())
    }
}

#[multiversion(targets("x86_64+avx512f+avx512vl", "x86_64+avx2+bmi2"))]
fn turn(symmetry: Symmetry, layout: &Layout, words: &mut [u64], image: &Layout, stored: &[u64]) {
    let turner = Turner::new(symmetry);
    for block in &layout.blocks {
        let source = image.block(symmetry.apply(block.tigers), symmetry.apply(block.centre));
        turner.turn(block.tigers, &mut words[block.words.clone()], &stored[source.words.clone()]);
    }
}

/// Stores `bytes` under `path`, whole or not at all.
pub fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    write_sparse(path, bytes.chunks(HOLE_BYTES))
}

fn write_sparse<T: bytemuck::Pod>(
    path: &Path,
    chunks: impl Iterator<Item = impl AsRef<[T]>>,
) -> io::Result<()> {
    let partial = path.with_extension("partial");
    let mut file = File::create(&partial)?;
    let mut length = 0;
    for chunk in chunks {
        let bytes: &[u8] = bytemuck::cast_slice(chunk.as_ref());
        if bytes.iter().fold(0, |any, byte| any | byte) != 0 {
            file.seek(SeekFrom::Start(length))?;
            file.write_all(bytes)?;
        }
        length += bytes.len() as u64;
    }
    file.set_len(length)?;
    fs::rename(partial, path)
}

/// Maps a stored file into memory.
pub fn map(path: &Path) -> io::Result<Mmap> {
    let named =
        |error: io::Error| io::Error::new(error.kind(), format!("{}: {error}", path.display()));
    let file = File::open(path).map_err(named)?;
    // SAFETY: these files get their names only once they are complete, and are never written again.
    #[allow(unsafe_code)]
    unsafe {
        Mmap::map(&file)
    }
}
