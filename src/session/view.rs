//! A game's position, and the moves that it offers.

use serde::Serialize;
use serde_json::Value;

use crate::outcome::Conclusion;
use crate::page::Page;

/// A game as it stands. What it serializes to is the game's JSON, less the fields that the session
/// adds for every game, such as `mode` and `legal`.
pub trait View: Data {
    /// What is shown after every move, on a screen `width` columns wide.
    fn page(&self, width: usize) -> Page;
}

/// `Serialize`, in a form that a trait object can have.
pub trait Data {
    fn data(&self) -> Value;
}

impl<T: Serialize> Data for T {
    fn data(&self) -> Value {
        serde_json::to_value(self).expect("a view has only text for keys")
    }
}

/// The fields that every game's JSON has, around its own.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct PositionFrame<'a> {
    pub mode: &'static str,
    pub seed: u64,
    pub outcome: Option<Conclusion>,
    #[serde(flatten)]
    #[cfg_attr(test, schemars(skip))]
    pub view: Value,
    #[serde(flatten)]
    #[cfg_attr(test, schemars(skip))]
    pub occasion: Option<Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ranked: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub share: Option<String>,
    /// The name of the save that it keeps for itself.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub autosave: Option<&'a str>,
    pub legal: Vec<String>,
    pub options: Vec<MoveOption>,
    pub events: Vec<Value>,
}

/// A move as a button would show it.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct MoveOption {
    /// A line that makes it.
    #[serde(rename = "move")]
    pub line: String,
    pub label: String,
    /// What it would do, in words. It is empty where the label says all.
    pub does: String,
    /// For an attack, the least and the most that it is likely to take.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub damage: Option<[i64; 2]>,
    /// Whom it is for, where there is a choice.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub target: Option<MoveTarget>,
    /// Why it cannot be made now.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub refused: Option<String>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct MoveTarget {
    /// The `move` of the same command without a target.
    pub command: String,
    /// `hero` or `enemy`.
    pub side: &'static str,
    pub place: usize,
}

impl MoveOption {
    pub fn new(line: impl Into<String>, label: impl Into<String>, does: impl Into<String>) -> Self {
        Self {
            line: line.into(),
            label: label.into(),
            does: does.into(),
            damage: None,
            target: None,
            refused: None,
        }
    }
}

/// The line of each option that is not refused.
pub fn legal(options: &[MoveOption]) -> Vec<String> {
    options.iter().filter(|option| option.refused.is_none()).map(|option| option.line.clone()).collect()
}

/// One JSON object with the fields of another added.
pub fn merged(mut object: Value, more: Value) -> Value {
    if let (Value::Object(object), Value::Object(more)) = (&mut object, more) {
        object.extend(more);
    }
    object
}
