//! Damaged files never make a reader panic. `fuzz/` does the same at length.

use crate::documents::{mailbox, workbook};
use crate::sample;
use glass_arcade::Language;
use glass_arcade::internals::board::Random;
use glass_arcade::internals::c::File;
use glass_arcade::internals::classroom::documents::unpack;
use glass_arcade::internals::classroom::{Checker, Settings, by_pupil, likeness, roster, sheet};
use glass_arcade::internals::learn::zip::zip;
use glass_arcade::internals::task::{Budget, finish};

const PIECES: &str = "\n|\n\n|\"|,|\t|:|：|<|>|</|&#|;|=|=?|?=|--|9:00|(|)|名|é|ga1.|record=|From |\
    <a href=|<td>|<!--|r=\"ZZZZ99999999999\"|姓名|Surname|1. |{|}|/*|\0|@|_";

fn damage(bytes: &[u8], random: &mut Random) -> Vec<u8> {
    let (mut bytes, pieces) = (bytes.to_vec(), PIECES.split('|').collect::<Vec<_>>());
    for _ in 0..=random.below(6) {
        let at = random.below(bytes.len() + 1);
        let end = bytes.len().min(at + random.below(30));
        match random.below(4) {
            0 => drop(bytes.drain(at..end)),
            1 => bytes[at..end].iter_mut().take(1).for_each(|byte| *byte = random.below(256) as u8),
            _ => drop(bytes.splice(at..at, pieces[random.below(pieces.len())].bytes())),
        }
    }
    bytes
}

/// A zip's checksums would hide its parts from the damage, so each is damaged and packed again.
fn damage_inside(archive: &[u8], random: &mut Random) -> Vec<u8> {
    let archive = rawzip::ZipArchive::from_slice(archive).unwrap();
    let mut parts = Vec::new();
    for header in archive.entries().flatten() {
        let name = String::from_utf8(header.file_path().as_ref().to_vec()).unwrap();
        parts.push((name, archive.get_entry(header.wayfinder()).unwrap().data().to_vec()));
    }
    let at = random.below(parts.len());
    parts[at].1 = damage(&parts[at].1, random);
    zip(&parts.iter().map(|(name, bytes)| (name.as_str(), bytes.clone())).collect::<Vec<_>>())
}

#[test]
fn every_reader_takes_damaged_files() {
    let names = "big5.csv chat-one-line.txt chat-time-before.txt chat-time-below.txt \
        form-surname.csv \
        mail-quoted.txt moodle-worksheet.csv moodle.zip";
    let mut files: Vec<Vec<u8>> = names.split(' ').map(|name| sample(name).bytes).collect();
    files.extend([
        mailbox().into(),
        b"<table><tr><td>Ann<td><a href='?a=b'>&amp;</a></table>".into(),
    ]);
    let (mut random, workbook) = (Random::new("damage"), workbook());
    let rounds = std::env::var("ARCADE_ROUNDS").map_or(500, |rounds| rounds.parse().unwrap());
    let mut read = 0;
    for round in 0..rounds {
        let bytes = match files.get(round % (files.len() + 2)) {
            Some(bytes) => damage(bytes, &mut random),
            None => damage_inside(&workbook, &mut random),
        };
        let name = damage("Ann Lee_1_assignsubmission_/张三-007.txt".as_bytes(), &mut random);
        let files = [File::new(&String::from_utf8_lossy(&name), bytes)];
        let documents = finish(unpack(&files, None, &mut Budget::unlimited())).documents;
        finish(roster::read(&documents, &mut Budget::unlimited())).unwrap_or_default();
        let texts: Vec<&str> = documents.iter().map(|document| document.text.as_str()).collect();
        finish(likeness::alike(&texts, "int a;", &mut Budget::unlimited()));
        let Ok(rows) = Checker::new(files.into(), Settings::default()).finish() else { continue };
        assert!(rows.iter().all(|row| row.played.is_some() || row.problem.is_some()));
        let export = sheet::to_xlsx(&by_pupil(&rows, None, Language::English));
        let again = finish(unpack(&[File::new("a", export)], None, &mut Budget::unlimited()));
        assert!(again.problems.is_empty(), "round {round}");
        read += 1;
    }
    assert!(read > rounds / 2, "{read}");
}
