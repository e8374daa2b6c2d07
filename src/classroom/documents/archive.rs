//! The files in a zip. Nothing is ever written to disk, so a path is only a name.

use super::{MAX_FILES, Refusal, Room, encoding};
use crate::learn::zip::checksum;
use miniz_oxide::inflate::decompress_to_vec_with_limit;
use rawzip::{CompressionMethod, ZipArchive, ZipSliceArchive};

pub fn open(bytes: &[u8]) -> Result<ZipSliceArchive<&[u8]>, Refusal> {
    ZipArchive::from_slice(bytes).map_err(|_| Refusal::Damaged)
}

pub struct Entry<'a> {
    pub name: String,
    /// What it claims to unpack to. It is held to that.
    pub size: usize,
    packed: Result<&'a [u8], Refusal>,
    is_deflated: bool,
    checksum: u32,
}

impl<'a> Entry<'a> {
    pub fn all_in(archive: &'a ZipSliceArchive<&[u8]>) -> Result<Vec<Self>, Refusal> {
        const MAX_NAME_BYTES: usize = 1000;
        let (mut entries, mut names) = (Vec::new(), Vec::new());
        for header in archive.entries() {
            let header = header.map_err(|_| Refusal::Damaged)?;
            if header.is_dir() {
                continue;
            }
            if entries.len() == MAX_FILES {
                return Err(Refusal::TooLarge);
            }
            let method = header.compression_method();
            let is_deflated = method == CompressionMethod::DEFLATE;
            let is_known = is_deflated || method == CompressionMethod::STORE;
            let packed = match archive.get_entry(header.wayfinder()) {
                _ if !is_known || header.flags().is_encrypted() => Err(Refusal::Locked),
                Ok(entry) => Ok(entry.data()),
                Err(_) => Err(Refusal::Damaged),
            };
            let size = usize::try_from(header.uncompressed_size_hint()).unwrap_or(usize::MAX);
            let (name, checksum) = (String::new(), header.crc32());
            entries.push(Self { name, size, packed, is_deflated, checksum });
            let path = header.file_path();
            names.extend(path.as_ref().iter().take(MAX_NAME_BYTES).filter(|&&byte| byte >= b' '));
            names.push(b'\n');
        }
        // Windows writes the names in its own encoding, and one name is too short to tell which.
        let (names, _) = encoding::read(&names, None, None);
        for (entry, name) in entries.iter_mut().zip(names.split('\n')) {
            entry.name = name.replace('\\', "/");
        }
        Ok(entries)
    }

    pub fn unpack(&self, room: &mut Room) -> Result<Vec<u8>, Refusal> {
        let packed = self.packed?;
        // Entries may share their bytes, so reading those counts even where it gives nothing.
        room.take(self.size.max(packed.len()))?;
        let bytes = match self.is_deflated {
            true => decompress_to_vec_with_limit(packed, self.size + 1).ok(),
            false => Some(packed.to_vec()),
        };
        bytes.filter(|bytes| checksum(bytes) == self.checksum).ok_or(Refusal::Damaged)
    }
}
