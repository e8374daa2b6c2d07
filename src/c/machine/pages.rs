//! A copy of a long list that shares its unchanged pages with an earlier copy.

use std::rc::Rc;

const PAGE_BYTES: usize = 4096;
/// Pages are grouped, and groups are shared too, so that a large array that stays the same costs
/// a snapshot next to nothing.
const PAGES_IN_A_GROUP: usize = 64;

type Group<T> = Rc<[Rc<[T]>]>;

pub struct Pages<T>(Vec<Group<T>>);

impl<T: Copy + PartialEq> Pages<T> {
    const PAGE_LENGTH: usize = PAGE_BYTES / size_of::<T>();

    pub fn new(items: &[T], earlier: Option<&Self>) -> Self {
        let groups = items.chunks(Self::PAGE_LENGTH * PAGES_IN_A_GROUP).enumerate();
        Self(
            groups
                .map(|(at, items)| Self::group(items, earlier.and_then(|it| it.0.get(at))))
                .collect(),
        )
    }

    fn group(items: &[T], earlier: Option<&Group<T>>) -> Group<T> {
        let mut pages: Vec<Rc<[T]>> = Vec::new();
        for (at, items) in items.chunks(Self::PAGE_LENGTH).enumerate() {
            // The page before is often the same too, in an array that is mostly zeros.
            let candidates =
                earlier.and_then(|group| group.get(at)).into_iter().chain(pages.last());
            let same = candidates.into_iter().find(|page| ***page == *items).cloned();
            pages.push(same.unwrap_or_else(|| items.into()));
        }
        let is_same = |group: &&Group<T>| {
            group.len() == pages.len() && group.iter().zip(&pages).all(|(a, b)| Rc::ptr_eq(a, b))
        };
        earlier.filter(is_same).cloned().unwrap_or_else(|| pages.into())
    }

    pub fn restore(&self, items: &mut Vec<T>) {
        items.clear();
        self.0.iter().flat_map(|group| group.iter()).for_each(|page| items.extend_from_slice(page));
    }

    /// The bytes that it holds and `earlier` does not.
    pub fn cost(&self, earlier: Option<&Self>) -> usize {
        let mut bytes = size_of_val(&self.0[..]);
        for (at, group) in self.0.iter().enumerate() {
            let old = earlier.and_then(|earlier| earlier.0.get(at));
            if old.is_some_and(|old| Rc::ptr_eq(old, group)) {
                continue;
            }
            bytes += size_of_val(&group[..]);
            for (at, page) in group.iter().enumerate() {
                let mut others =
                    old.and_then(|old| old.get(at)).into_iter().chain(group[..at].last());
                bytes += if others.any(|other| Rc::ptr_eq(other, page)) {
                    0
                } else {
                    size_of_val(&page[..])
                };
            }
        }
        bytes
    }
}
