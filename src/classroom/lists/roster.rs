//! The pupils of a class, from the school's own list.

use super::columns::{Chosen, Columns, split_header};
use super::names::{Likelihood, is_id};
pub use super::names::{Pupil, pupil_in_path};
use crate::classroom::documents::{Document, Heading};
use crate::classroom::words as say;
use crate::task::Budget;
use crate::text::Problem;

pub async fn read(documents: &[Document], budget: &mut Budget) -> Result<Vec<Pupil>, Problem> {
    let mut pupils = Vec::new();
    for document in documents {
        let table = document.rows(budget).await?;
        let (header, rows) = split_header(&table);
        let columns = Columns::choose(header, rows, &Chosen::default())?;
        let is_table = header.or(rows.last()).is_some_and(|line| line.cells.len() > 1);
        for line in rows {
            budget.spend(2000).await;
            // Names may be typed one after another, as in `张三、李四、王五`.
            let is_name = |cell| Pupil::read(cell).likelihood() == Likelihood::Likely;
            if header.is_none() && line.filled().count() > 2 && line.filled().all(is_name) {
                pupils.extend(line.filled().map(Pupil::read));
                continue;
            }
            // A line that was added by hand has no cells.
            let is_in_columns = is_table && line.cells.len() > 1;
            let pupil =
                if is_in_columns { columns.pupil_in(line).0 } else { Pupil::read(line.cell(0)) };
            // Titles, totals and a header that is repeated on each page are not pupils.
            let is_remark = pupil.likelihood() == Likelihood::Unlikely
                && pupil.id.is_empty()
                && !is_id(&pupil.name)
                && (pupils.is_empty() && header.is_none()
                    || is_table && line.filled().count() == 1);
            let is_header = header.is_some_and(|header| header.cells == line.cells);
            let is_named = !pupil.name.is_empty() && Heading::of(&pupil.name) != Heading::Name;
            pupils.extend((is_named && !is_remark && !is_header).then_some(pupil));
        }
    }
    if pupils.is_empty() {
        Err(Problem::new("empty-list", say::empty_roster()))
    } else {
        Ok(pupils)
    }
}
