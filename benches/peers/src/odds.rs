//! Exact probabilities on positions from Expert games.

use crate::{Spread, timed};
use glass_arcade::internals::games::mines::files::{BoardFile, read};
use glass_arcade::internals::games::mines::odds::{Odds, STEPS, odds};
use glass_arcade::internals::games::mines::rules::{Field, Square};
use glass_arcade::internals::task::{Budget, finish};
use ms_toollib::{cal_probability_csp, cal_probability_enum, mark_board};

const POSITIONS: &str = include_str!("../../../tests/data/expert-positions.txt");
/// How ms_toollib writes a hidden cell.
const HIDDEN: i32 = 10;

/// The chances beside the numbers by row and column, the chance elsewhere, and some counts.
type Answer = Result<(Vec<((usize, usize), f64)>, f64, [usize; 3], usize), usize>;
type Method = fn(&Vec<Vec<i32>>, f64) -> Answer;

pub fn compare() {
    let fields: Vec<Field> = POSITIONS.lines().map(field).collect();
    println!("Probabilities, {} positions           median ms    p99 ms", fields.len());
    let (answers, times): (Vec<Odds>, Vec<f64>) = fields
        .iter()
        .map(|field| timed(|| finish(odds(field, &mut Budget::new(STEPS))).expect("a real game")))
        .unzip();
    let peers = [
        peer("ms_toollib cal_probability_enum", cal_probability_enum, &fields, &answers),
        peer("ms_toollib cal_probability_csp", cal_probability_csp, &fields, &answers),
    ];
    let ours = Spread::of(times);
    ours.print("Glass Arcade", &format!("{} exact", answers.iter().filter(|it| it.exact).count()));
    ours.print_share_of(&peers);
}

fn field(line: &str) -> Field {
    match read(line.as_bytes()) {
        Ok(BoardFile::Position { squares, mines: Some(mines), .. }) => {
            Field::showing(squares, mines)
        }
        other => panic!("{line}: {other:?}"),
    }
}

/// Times one of ms_toollib's methods, and counts the positions on which it agrees with ours.
fn peer(name: &str, method: Method, fields: &[Field], ours: &[Odds]) -> Spread {
    let (mut times, mut agreed) = (Vec::new(), 0);
    for (field, ours) in fields.iter().zip(ours) {
        let mut board = peers_board(field);
        let (answer, time) = timed(|| {
            mark_board(&mut board, true)?;
            method(&board, field.mines() as f64)
        });
        times.push(time);
        let agrees = |&((row, col), chance): &((usize, usize), f64)| {
            let own = ours.chances.values()[row * field.size().cols + col];
            own.is_some_and(|own| (own.value() - chance).abs() < 1e-9)
        };
        agreed += usize::from(answer.is_ok_and(|(chances, ..)| chances.iter().all(agrees)));
    }
    let spread = Spread::of(times);
    spread.print(name, &format!("{agreed} agree with ours"));
    spread
}

fn peers_board(field: &Field) -> Vec<Vec<i32>> {
    let number = |cell| match field.square(cell) {
        Square::Open(number) => i32::from(number),
        _ => HIDDEN,
    };
    let numbers: Vec<i32> = field.size().cells().map(number).collect();
    numbers.chunks(field.size().cols).map(<[i32]>::to_vec).collect()
}
