//! Narration with blanks: `{name}`, `{enemy.name}` and any `{formula}` without dice.

use super::Term;
use super::problem::FormulaProblem;
use super::{Formula, Name, spell_word};
use crate::diagnostic::{Diagnostic, Passage};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Whose {
    Own,
    Enemy,
}

#[derive(Clone, Debug)]
pub enum Piece<N = Name> {
    Text(String),
    Name(Whose),
    Value(Formula<N>),
}

#[derive(Clone, Debug)]
pub struct Template<N = Name> {
    pub pieces: Vec<Piece<N>>,
    pub passage: Passage,
}

impl Template {
    pub fn parse(passage: Passage) -> Result<Self, Diagnostic> {
        let mut pieces = Vec::new();
        let mut rest = passage.clone();
        while let Some(open) = rest.text().find('{') {
            pieces.push(Piece::Text(rest.text()[..open].replace("}}", "}")));
            let inside = rest.rest(open + 1);
            let length = if inside.text().starts_with('{') {
                pieces.push(Piece::Text("{".into()));
                0
            } else {
                let unclosed = || rest.part(open..open + 1).blame(FormulaProblem::UnclosedBrace);
                let length = inside.text().find('}').ok_or_else(unclosed)?;
                pieces.push(placeholder(inside.part(0..length).trim())?);
                length
            };
            rest = inside.rest(length + 1);
        }
        pieces.push(Piece::Text(rest.text().replace("}}", "}")));
        pieces.retain(|piece| !matches!(piece, Piece::Text(text) if text.is_empty()));
        Ok(Self { pieces, passage })
    }
}

fn placeholder(passage: Passage) -> Result<Piece, Diagnostic> {
    match spell_word(passage.text()).as_str() {
        "name" => Ok(Piece::Name(Whose::Own)),
        "enemy.name" | "target.name" => Ok(Piece::Name(Whose::Enemy)),
        _ => Formula::parse_without_dice(passage, "a placeholder").map(Piece::Value),
    }
}

impl<N> Template<N> {
    pub fn formulas(&self) -> impl Iterator<Item = &Formula<N>> {
        self.pieces.iter().filter_map(|piece| match piece {
            Piece::Value(formula) => Some(formula),
            Piece::Text(_) | Piece::Name(_) => None,
        })
    }

    pub fn names(&self, whose: Whose) -> bool {
        self.pieces.iter().any(|piece| matches!(piece, Piece::Name(named) if *named == whose))
    }

    pub fn link<M, E>(&self, resolve: &mut impl FnMut(&N) -> Result<Term<M>, E>) -> Result<Template<M>, E> {
        let pieces = self.pieces.iter().map(|piece| match piece {
            Piece::Text(text) => Ok(Piece::Text(text.clone())),
            Piece::Name(whose) => Ok(Piece::Name(*whose)),
            Piece::Value(formula) => formula.link(resolve).map(Piece::Value),
        });
        Ok(Template { pieces: pieces.collect::<Result<_, _>>()?, passage: self.passage.clone() })
    }
}
