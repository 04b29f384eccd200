//! What games and commands remember from one line to the next, filed by type.

use std::any::{Any, TypeId};

use rustc_hash::FxHashMap;

#[derive(Default)]
pub struct Notes(FxHashMap<TypeId, Box<dyn Any>>);

impl Notes {
    pub fn get<T: Any + Default>(&mut self) -> &mut T {
        let note = self.0.entry(TypeId::of::<T>()).or_insert_with(|| Box::new(T::default()));
        note.downcast_mut().expect("a note is filed under its own type")
    }
}

/// A list has been printed, so a number on the next line stands for one of these.
#[derive(Default)]
pub struct NumberedLines(pub Vec<String>);
