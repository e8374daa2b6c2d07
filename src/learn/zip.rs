//! Writing a zip, for a program of several files and for a teacher's sheets and packages.

/// The CRC-32 of a zip's entry. Faster ones bring a table that adds 16 kB to the download.
pub fn checksum(bytes: &[u8]) -> u32 {
    static CRC: crc::Crc<u32> = crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC);
    CRC.checksum(bytes)
}

/// An archive with no compression. `rawzip`'s writer would add to the download for three records.
pub fn zip(files: &[(&str, Vec<u8>)]) -> Vec<u8> {
    const VERSION: u16 = 20;
    const NAMES_ARE_UTF8: u16 = 1 << 11;
    const STORED: u16 = 0;
    const MIDNIGHT: u16 = 0;
    const FIRST_OF_JANUARY_1980: u16 = 0x21;
    let (mut archive, mut directory) = (Vec::new(), Vec::new());
    for (name, bytes) in files {
        let size = bytes.len() as u32;
        let description = [
            [VERSION, NAMES_ARE_UTF8, STORED, MIDNIGHT, FIRST_OF_JANUARY_1980]
                .map(u16::to_le_bytes)
                .as_flattened(),
            [checksum(bytes), size, size].map(u32::to_le_bytes).as_flattened(),
            [name.len() as u16, 0].map(u16::to_le_bytes).as_flattened(),
        ]
        .concat();
        let (name, offset) = (name.as_bytes(), (archive.len() as u32).to_le_bytes());
        let no_comment_or_attributes = [0; 10];
        directory.extend([&b"PK\x01\x02"[..], &VERSION.to_le_bytes(), &description].concat());
        directory.extend([&no_comment_or_attributes[..], &offset, name].concat());
        archive.extend([b"PK\x03\x04", &description[..], name, bytes].concat());
    }
    let counts = [0, 0, files.len() as u16, files.len() as u16].map(u16::to_le_bytes);
    let extent = [directory.len() as u32, archive.len() as u32].map(u32::to_le_bytes);
    let end = [b"PK\x05\x06", counts.as_flattened(), extent.as_flattened(), &[0, 0]].concat();
    [archive, directory, end].concat()
}
